"""The rules that a table may change."""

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
    """The rules that a table may change. Each field's name is the rule's public id.

    A rule that matters to one ruleset alone names it as `only`.
    """

    reveal: Reveal = Reveal.NONE
    ballots: Ballots = Ballots.OPEN
    quick_night: bool = field(default=False, kw_only=True)
    peaceful_first_night: bool = False
    tell_charmed: bool = field(default=False, metadata={"only": "werewolf"})
    dead_see_all: bool = False
    sheriff: bool = field(default=False, metadata={"only": "werewolf"})
    runoff: bool = field(default=False, metadata={"only": "werewolf"})
    last_words: bool = False
    untimed_discussion: bool = field(default=False, metadata={"only": "werewolf"})
    mystery_deal: bool = False
    detective_eliminates: bool = field(default=True, metadata={"only": "mafia"})
    lawyer: bool = field(default=False, metadata={"only": "mafia"})
    trial: bool = field(default=False, metadata={"only": "mafia"})


RULE_OPTIONS: dict[str, type[StrEnum]] = {
    rule.name: type(rule.default)
    for rule in fields(HouseRules)
    if isinstance(rule.default, StrEnum)
}
RULE_SWITCHES = tuple(rule.name for rule in fields(HouseRules) if rule.name not in RULE_OPTIONS)


def rules_of(ruleset: str) -> list[str]:
    """The house rules that matter to a ruleset."""
    return [r.name for r in fields(HouseRules) if r.metadata.get("only", ruleset) == ruleset]
