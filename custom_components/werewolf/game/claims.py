"""The claims that players pin on the deck in a one-night game. Any of them may be a lie."""

from collections import Counter
from collections.abc import Sequence

from .errors import RefusedError
from .facts import ClaimForm, Statement
from .rulesets import Ruleset
from .state import State
from .views import Choice, DeckEntry


def deck(state: State, ruleset: Ruleset, cards: Sequence[str]) -> tuple[DeckEntry, ...]:
    """The roles of `cards` in their order, each with the players who claim it."""
    return tuple(
        DeckEntry(
            role,
            count,
            forms_of(ruleset, role),
            tuple(p.seat for p in state.players if p.claim == role),
        )
        for role, count in Counter(cards).items()
    )


def forms_of(ruleset: Ruleset, role: str) -> tuple[ClaimForm, ...]:
    """What a player who claims a role can say that they did with it."""
    action = ruleset.action_of(role)
    return action.claims if action else ()


def check(state: State, ruleset: Ruleset, claim: Statement) -> None:
    """Refuse a claim of a night's move that its role could not have made.

    Whether it was made, and whether the cards were as it says, is for the table to judge.
    """
    cards = state.in_play()
    if claim.role is None or claim.role not in cards or not {*claim.cards} <= {*cards}:
        raise RefusedError("not_in_the_deck")
    form = next((f for f in forms_of(ruleset, claim.role) if f.verb == claim.verb), None)
    if form is None:
        raise RefusedError("illegal_verb")
    others = tuple(player.seat for player in state.players if player.seat != claim.seat)
    choice = Choice(form.verb, others, form.targets, form.targets)
    if choice.of_the_centre:
        choice = choice._replace(targets=tuple(range(1, len(state.centre) + 1)))
    choice.check(claim.targets)
    if len(claim.cards) not in (0, form.cards):
        raise RefusedError("wrong_number_of_cards", needed=form.cards)
