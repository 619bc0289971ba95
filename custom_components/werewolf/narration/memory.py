"""What the narrator remembers of earlier games. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game.facts import Seats


@dataclass(frozen=True, slots=True)
class Past:
    """A person's record before this game."""

    games: int = 0
    wins: int = 0
    streak: int = 0


@dataclass(frozen=True, slots=True)
class LastGame:
    """Tonight's last game, if it was of the same ruleset. Its players have their present seats."""

    outcome: str
    run: int
    """How many games in a row have had that outcome."""
    wolves: Seats
    first_out: Seats
    voted_out: Seats


@dataclass(frozen=True, slots=True)
class Memory:
    """`people` has each seat's past, and None for a bot."""

    people: Sequence[Past | None] = ()
    last_game: LastGame | None = None
    roles_met: frozenset[str] = frozenset()
    """The roles that anybody at the table has had in a game."""

    @property
    def seats(self) -> dict[int, Past]:
        """Each person's past, by their seat."""
        return {seat: past for seat, past in enumerate(self.people, 1) if past}
