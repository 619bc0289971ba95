"""What is kept of finished games. It holds facts and ids, and no wording."""

from dataclasses import dataclass, field

from ..game.codec import DamagedError
from ..game.facts import Fact
from ..game.role import ROLES


@dataclass(frozen=True, slots=True)
class Part:
    """One player's part in a finished game."""

    name: str
    role: str
    won: bool
    bot: bool


@dataclass(frozen=True, slots=True)
class GameRecord:
    """The summary of a finished game."""

    ended: str
    ruleset: str
    outcome: str
    players: tuple[Part, ...]
    awards: tuple[Fact, ...] = ()
    cards: tuple[str, ...] = ()
    """The cards that were dealt. A player's own `role` is the one with which they ended."""


@dataclass(frozen=True, slots=True)
class StoredRound:
    """One round of the last game."""

    night: tuple[Fact, ...]
    day: tuple[Fact, ...]


@dataclass(slots=True)
class Standing:
    """One person's totals. They outlast the hundred games that are kept."""

    name: str
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_side: dict[str, int] = field(default_factory=dict)
    wins_by_role: dict[str, int] = field(default_factory=dict)

    def add(self, part: Part, ruleset: str, outcome: str) -> None:
        """Count one more game. A lovers' win is against their own sides, so counts for no side."""
        self.name = part.name
        self.games += 1
        self.streak = self.streak + 1 if part.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if part.won:
            self.wins += 1
            self.wins_by_role[part.role] = self.wins_by_role.get(part.role, 0) + 1
            if outcome != "lovers":
                side = ROLES[part.role].side.within(ruleset).value
                self.wins_by_side[side] = self.wins_by_side.get(side, 0) + 1


@dataclass(slots=True)
class Archive:
    """The content of the history file.

    `last_id` is the id of the last game that was recorded. It keeps that game from being counted
    twice, even after the history has been cleared.
    """

    last_id: str | None = None
    games: list[GameRecord] = field(default_factory=list)
    story: tuple[StoredRound, ...] = ()
    standings: dict[str, Standing] = field(default_factory=dict)


def check(archive: Archive) -> None:
    """Raise `DamagedError` if an archive from disk names a seat that its game did not have."""
    for game in archive.games:
        if not all(
            1 <= seat <= len(game.players)
            for each in game.awards
            for seat in (*each.who, *each.whom)
        ):
            raise DamagedError("an award is for a seat that was not there")
    if archive.games:
        seats = range(1, len(archive.games[-1].players) + 1)
        facts = [fact for each in archive.story for fact in (*each.night, *each.day)]
        if not all(seat in seats for fact in facts for seat in (*fact.who, *fact.whom)):
            raise DamagedError("the story names a seat that was not there")
