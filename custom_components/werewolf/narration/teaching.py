"""What the narrator says as the cards are dealt: the deck, how to win, and what is new."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..game.facts import Fact
from ..game.role import ROLES, Side
from ..game.rulesets import RULESETS
from ..game.settings import Settings
from .memory import Memory

_MOST_NEW_ROLES = 4
"""More would not be remembered. Every role in play can be looked up on the phones."""


def at_the_deal(
    settings: Settings, cards: Sequence[str], memory: Memory, *, teaching: bool, varied: bool
) -> Iterator[tuple[Fact, ...]]:
    """The facts of each line."""
    yield (Fact("deal"),)
    if cards:
        yield (Fact("in_play"), *_cards_in_play(settings, cards))
    if teaching:
        yield (Fact("manners"),)
        yield tuple(_goals(settings, cards))
    # A table that knows the game may still be new to a role, or to the quick night.
    if varied:
        for role in _new_roles(settings, cards, memory, teaching=teaching)[:_MOST_NEW_ROLES]:
            yield (Fact("new_role", term=role),)
    if varied and settings.rules_in_force.quick_night:
        yield (Fact("manners.quick"),)


def _cards_in_play(settings: Settings, cards: Sequence[str]) -> list[Fact]:
    """In a mystery deal, only the number of wolves is sure."""
    ruleset, counts = RULESETS[settings.ruleset], Counter(cards)
    wolves, mystery = counts.pop(ruleset.wolf.id, 0), settings.rules_in_force.mystery_deal
    del counts[ruleset.plain.id]
    if mystery:
        wolves += sum(ROLES[card].wolf for card in counts)
    facts = [Fact(f"cards.{ruleset.wolf.id}", count=wolves)] if wolves else []
    if mystery and counts:
        facts.append(Fact("maybe_in_play"))
    return facts + [
        Fact("cards.several" if count > 1 else "cards.special", term=card, count=count)
        for card, count in counts.items()
    ]


def _goals(settings: Settings, cards: Sequence[str]) -> Iterator[Fact]:
    """How the two main sides win, and then each side that the deal adds."""
    yield Fact("goals.to_the_end" if settings.rules_in_force.play_to_the_end else "goals")
    for role in [ROLES[card] for card in dict.fromkeys(cards)]:
        if role.side is Side.ALONE or role.makes_lovers:
            yield Fact(f"goal.{role.id}")


def _new_roles(
    settings: Settings, cards: Sequence[str], memory: Memory, *, teaching: bool
) -> list[str]:
    """The special roles that nobody here has met, but for those that the night will explain.

    A table without a past that has said that it knows the game is taken at its word.
    """
    ruleset = RULESETS[settings.ruleset]
    new = [
        role for role in ruleset.specials if role.id in cards and role.id not in memory.roles_met
    ]
    if not teaching:
        return [role.id for role in new if memory.roles_met]
    is_quick = settings.rules_in_force.quick_night
    return [role.id for role in new if is_quick and ruleset.action_of(role.id)]
