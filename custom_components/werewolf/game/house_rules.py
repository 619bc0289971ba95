"""The rules that a table may change."""

from dataclasses import dataclass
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
    """Each field's name is the rule's public id. Actions, entities and scenarios derive theirs."""

    reveal: Reveal = Reveal.NONE
    ballots: Ballots = Ballots.OPEN
    peaceful_first_night: bool = False
    tell_charmed: bool = False
    dead_see_all: bool = False
    detective_eliminates: bool = True
    lawyer: bool = False
    trial: bool = False


RULE_OPTIONS: dict[str, type[StrEnum]] = {"reveal": Reveal, "ballots": Ballots}
RULE_SWITCHES = tuple(rule for rule in HouseRules.__slots__ if rule not in RULE_OPTIONS)
