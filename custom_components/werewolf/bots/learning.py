"""How one group's games differ from the bots'."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

_DOUBT = 0.5
"""How far groups are taken to differ, in log odds. That is 12 points at an even chance."""
_LONGEST_ODDS = 0.05
_STEPS = 8


class Lean(NamedTuple):
    """What so many `games` of this group add to the log odds that the good side wins."""

    shift: float = 0
    games: int = 0

    def applied_to(self, share: float) -> float:
        """The good side's share of the wins in this group, from its share among bots."""
        raised = share * exp(self.shift)
        return raised / (raised + 1 - share) if self.shift else share


def learned(lessons: Sequence[tuple[float, bool]]) -> Lean:
    """The likeliest lean, from each game's share among bots and whether the good side won.

    It is a logistic regression of one number, with a normal prior, solved by Newton's method. The
    prior weighs as much as 16 even games, so one evening moves the meter only a little.
    """
    shares = [min(max(share, _LONGEST_ODDS), 1 - _LONGEST_ODDS) for share, _ in lessons]
    wins, lean = sum(won for _, won in lessons), Lean(0, len(lessons))
    for _ in range(_STEPS):
        chances = [lean.applied_to(share) for share in shares]
        slope = wins - sum(chances) - lean.shift / _DOUBT**2
        curve = sum(chance * (1 - chance) for chance in chances) + 1 / _DOUBT**2
        # A long step could overshoot, when the group wins what the bots nearly always lose.
        lean = lean._replace(shift=lean.shift + min(max(slope / curve, -1), 1))
    return lean
