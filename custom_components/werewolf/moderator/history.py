"""Finished games: the last one's whole story, the last hundred in short, and the leaderboard."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from homeassistant.util import dt as dt_util

from ..game.errors import RefusedError
from ..game.facts import Fact
from ..game.roles import ROLES
from ..game.views import Recap
from ..storage import Saved
from ..wording.catalogue import Words
from . import names
from .signal import Signal
from .table import Seat

KEPT_GAMES = 100


@dataclass(frozen=True, slots=True)
class Played:
    """One player's part in a finished game."""

    name: str
    role: str
    won: bool
    bot: bool


@dataclass(frozen=True, slots=True)
class Record:
    """A finished game in short."""

    ended: str
    ruleset: str
    outcome: str
    players: tuple[Played, ...]


@dataclass(frozen=True, slots=True)
class Page:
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

    def add(self, played: Played) -> None:
        """Count one more game."""
        self.name = played.name
        self.games += 1
        self.streak = self.streak + 1 if played.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if played.won:
            side = ROLES[played.role].side.value
            self.wins += 1
            self.wins_by_side[side] = self.wins_by_side.get(side, 0) + 1
            self.wins_by_role[played.role] = self.wins_by_role.get(played.role, 0) + 1


@dataclass(slots=True)
class Archive:
    """What is saved. `last_id` keeps a game from counting twice, even after a clearing."""

    last_id: str | None = None
    games: list[Record] = field(default_factory=list)
    story: tuple[Page, ...] = ()
    standings: dict[str, Standing] = field(default_factory=dict)


class History:
    """Changes only when a game ends, or when it is cleared."""

    def __init__(self, saved: Saved[Archive]) -> None:
        self.changed: Signal[()] = Signal()
        self._saved = saved
        self._archive = saved.value

    @property
    def played(self) -> int:
        """How many games are kept."""
        return len(self._archive.games)

    async def record(self, game_id: str, recap: Recap, seats: Sequence[Seat]) -> None:
        """Add a finished game, once."""
        archive = self._archive
        if archive.last_id == game_id:
            return
        players = tuple(
            Played(seat.name, role, number in recap.winners, seat.bot)
            for number, (seat, role) in enumerate(zip(seats, recap.roles, strict=True), 1)
        )
        ended = dt_util.utcnow().isoformat(timespec="seconds")
        archive.last_id = game_id
        archive.games.append(Record(ended, recap.ruleset, recap.outcome, players))
        del archive.games[:-KEPT_GAMES]
        archive.story = tuple(Page(chapter.night, chapter.day) for chapter in recap.rounds)
        for played in players:
            if not played.bot:
                key = names.key(played.name)
                archive.standings.setdefault(key, Standing(played.name)).add(played)
        await self._saved.save()
        self.changed.send()

    async def clear(self) -> None:
        """Forget every game and the leaderboard."""
        self._archive = self._saved.value = Archive(self._archive.last_id)
        await self._saved.save()
        self.changed.send()

    def recap(self, words: Words) -> dict[str, Any]:
        """The last finished game, as `werewolf.get_recap` gives it."""
        return recap_of(self._archive, words)

    def games(self) -> list[dict[str, Any]]:
        """The games that are kept, newest first."""
        return [
            {
                "ended": game.ended,
                "ruleset": game.ruleset,
                "outcome": game.outcome,
                "winners": [played.name for played in game.players if played.won],
                "roles": {played.name: played.role for played in game.players},
            }
            for game in reversed(self._archive.games)
        ]

    def leaderboard(self, most: int | None = None) -> list[dict[str, Any]]:
        """The people who have played, best first."""
        ranked = sorted(self._archive.standings.values(), key=lambda s: (-s.wins, s.games, s.name))
        return [asdict(standing) for standing in ranked[:most]]


def recap_of(archive: Archive, words: Words) -> dict[str, Any]:
    """The archive's last game, with each fact both as data and as a sentence."""
    if not archive.games:
        raise RefusedError("no_recap")
    game = archive.games[-1]
    players = [played.name for played in game.players]

    def told(facts: tuple[Fact, ...]) -> list[dict[str, Any]]:
        return [
            {
                "what": fact.key,
                "who": [players[seat - 1] for seat in fact.who],
                "whom": [players[seat - 1] for seat in fact.whom],
                "text": words.fact("recap", fact, players, game.ruleset),
            }
            for fact in facts
        ]

    return {
        "ruleset": game.ruleset,
        "outcome": game.outcome,
        "winners": [played.name for played in game.players if played.won],
        "roles": {played.name: played.role for played in game.players},
        "rounds": [
            {"round": number, "night": told(page.night), "day": told(page.day)}
            for number, page in enumerate(archive.story, 1)
        ],
    }


def check(archive: Archive, words: Words) -> None:
    """Raise unless an archive from disk is usable."""
    if archive.games:
        recap_of(archive, words)
