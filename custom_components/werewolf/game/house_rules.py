"""The rules that a table may change."""

from collections.abc import Collection
from dataclasses import dataclass, field, fields
from enum import StrEnum


class Reveal(StrEnum):
    """What a death shows."""

    NONE = "none"
    SIDE = "side"
    ROLE = "role"


class Ballots(StrEnum):
    """When the table sees how each player voted: at the close, at once, or never."""

    OPEN = "open"
    LIVE = "live"
    SECRET = "secret"  # noqa: S105


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The rules that a table may change. Each field's name is the rule's public id."""

    reveal: Reveal = Reveal.NONE
    ballots: Ballots = Ballots.OPEN
    quick_night: bool = field(default=False, kw_only=True)
    peaceful_first_night: bool = False
    tell_charmed: bool = False
    dead_see_all: bool = False
    sheriff: bool = False
    runoff: bool = False
    last_words: bool = False
    untimed_discussion: bool = False
    mystery_deal: bool = False
    detective_eliminates: bool = True
    lawyer: bool = False
    trial: bool = False
    both_potions: bool = False
    blind_witch: bool = False
    loyal_lovers: bool = False
    cupid_wins: bool = False
    accusations: bool = False
    play_to_the_end: bool = False

    def only(self, rules: Collection[str]) -> HouseRules:
        """These rules, with all but the named ones back at their defaults."""
        return HouseRules(**{rule: getattr(self, rule) for rule in rules})


RULE_OPTIONS: dict[str, type[StrEnum]] = {
    rule.name: type(rule.default)
    for rule in fields(HouseRules)
    if isinstance(rule.default, StrEnum)
}
RULE_SWITCHES = tuple(rule.name for rule in fields(HouseRules) if rule.name not in RULE_OPTIONS)
OF_MANY_NIGHTS = (
    *("reveal", "ballots", "quick_night", "peaceful_first_night"),
    *("dead_see_all", "last_words", "mystery_deal", "play_to_the_end"),
)
"""The rules that matter to any game in which players die over several nights."""
