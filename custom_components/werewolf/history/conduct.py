"""How each seat did in a finished game, read from its recap."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from ..game.facts import Fact
from ..game.role import ROLES
from ..game.views import Recap

_COUNTS = [
    f"{kind}.{verb}" for kind in ("ballots", "total") for verb in ("vote", "revote", "guilty")
]


@dataclass(slots=True)
class Conduct:
    """Counts by seat. Secret ballots stay secret, so they are neither right nor wrong."""

    right_votes: Counter[int] = field(default_factory=Counter)
    wrong_votes: Counter[int] = field(default_factory=Counter)
    """The ballots of those who were no wolf, against somebody who was none either."""
    votes_against: Counter[int] = field(default_factory=Counter)
    days_as_a_wolf: Counter[int] = field(default_factory=Counter)
    """The days with a vote that a wolf has survived."""
    lived: dict[int, int] = field(default_factory=dict)
    """The percentage of the game's nights and days that each has survived."""

    @classmethod
    def in_a_game(cls, recap: Recap) -> Self:
        """Go through a game from its first night to its end."""
        conduct, accused = cls(), 0
        late = {fact.who[0] for fact in recap.facts if fact.key == "turned"}
        wolves = {seat for seat, role in enumerate(recap.roles, 1) if ROLES[role].wolf} - late
        halves = [half for each in recap.rounds for half in (each.night, each.day) if half]
        for survived, half in enumerate(halves):
            for fact in half:
                if fact.key == "turned":
                    wolves.update(fact.who)
                elif fact.key.startswith("died."):
                    conduct.lived |= dict.fromkeys(fact.who, 100 * survived // len(halves))
                elif fact.key == "accuse":
                    accused = fact.whom[0]
                elif fact.key in _COUNTS:
                    conduct._count(fact, fact.whom[0] if fact.whom else accused, wolves)
            if any(fact.key in _COUNTS for fact in half):
                conduct.days_as_a_wolf.update(wolves - conduct.lived.keys())
        conduct.lived = dict.fromkeys(range(1, len(recap.roles) + 1), 100) | conduct.lived
        return conduct

    def _count(self, votes: Fact, target: int, wolves: set[int]) -> None:
        self.votes_against[target] += votes.count or 0
        (self.right_votes if target in wolves else self.wrong_votes).update(set(votes.who) - wolves)
