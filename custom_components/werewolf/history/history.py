"""Finished games: the last one's whole story, the last hundred in short, and the leaderboard."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from datetime import timedelta
from typing import Self, TypedDict

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..common.signals import Signal
from ..common.storage import Saved
from ..game.errors import RefusedError
from ..game.facts import Fact
from ..game.views import Recap
from ..wording import names
from ..wording.catalogue import Words
from .archive import Archive, GameRecord, Part, Standing, StoredRound, check
from .awards import awards

KEPT_GAMES = 100
AN_EVENING = timedelta(hours=6)


class ToldFact(TypedDict):
    """A fact, both as data and as a sentence."""

    what: str
    who: list[str]
    whom: list[str]
    text: str


class GameSummary(TypedDict):
    """Who was what in a finished game, and who won."""

    ruleset: str
    outcome: str
    winners: list[str]
    roles: dict[str, str]
    awards: list[ToldFact]


class PastGame(GameSummary):
    """A game in the history's list."""

    ended: str


class ToldRound(TypedDict):
    """A night, and the day after it."""

    round: int
    night: list[ToldFact]
    day: list[ToldFact]


class Story(GameSummary):
    """A game with all that happened in it."""

    rounds: list[ToldRound]


class Score(TypedDict):
    """One player's wins in the games of one evening."""

    name: str
    wins: int
    games: int


class History:
    """The saved record of finished games. It changes only when a game ends or it is cleared."""

    def __init__(self, saved: Saved[Archive]) -> None:
        self.changed: Signal[()] = Signal()
        self._saved = saved

    @classmethod
    async def load(cls, hass: HomeAssistant) -> Self:
        """Read the history from disk."""
        saved = Saved(hass, "history", Archive())
        await saved.load(check)
        return cls(saved)

    @property
    def played(self) -> int:
        """How many games are kept."""
        return len(self._saved.value.games)

    @property
    def played_tonight(self) -> bool:
        """Whether the last game was finished this evening."""
        games = self._saved.value.games
        ended = dt_util.parse_datetime(games[-1].ended) if games else None
        return ended is not None and dt_util.as_utc(ended) > dt_util.utcnow() - AN_EVENING

    def record(self, game_id: str, recap: Recap, seats: Sequence[tuple[str, bool]]) -> None:
        """Add a finished game, once. Each seat is a name, and whether it is a bot's."""
        archive = self._saved.value
        if archive.last_id == game_id:
            return
        parts = tuple(
            Part(name, role, number in recap.winners, bot)
            for number, ((name, bot), role) in enumerate(zip(seats, recap.roles, strict=True), 1)
        )
        ended = dt_util.utcnow().isoformat(timespec="seconds")
        archive.last_id = game_id
        archive.games.append(
            GameRecord(ended, recap.ruleset, recap.outcome, parts, awards(recap), recap.dealt)
        )
        del archive.games[:-KEPT_GAMES]
        archive.story = tuple(StoredRound(chapter.night, chapter.day) for chapter in recap.rounds)
        for part in parts:
            if not part.bot:
                standing = archive.standings.setdefault(names.key(part.name), Standing(part.name))
                standing.add(part, recap.ruleset, recap.outcome)
        self._saved.save_soon()
        self.changed.send()

    async def flush(self) -> None:
        """Finish writing a game that has just been recorded."""
        await self._saved.flush()

    async def clear(self) -> None:
        """Forget every game and the leaderboard."""
        self._saved.value = Archive(self._saved.value.last_id)
        await self._saved.save()
        self.changed.send()

    def recap(self, words: Words) -> Story:
        """The last finished game."""
        archive = self._saved.value
        if not archive.games:
            raise RefusedError("no_recap")
        game = archive.games[-1]
        rounds: list[ToldRound] = [
            {
                "round": number,
                "night": _worded_facts(each.night, game, words),
                "day": _worded_facts(each.day, game, words),
            }
            for number, each in enumerate(archive.story, 1)
        ]
        return {**_summary(game, words), "rounds": rounds}

    def games(self, words: Words) -> list[PastGame]:
        """The games that are kept, newest first."""
        return [
            {"ended": game.ended, **_summary(game, words)} for game in self._saved.value.games[::-1]
        ]

    def evening(self, ruleset: str, players: Sequence[str]) -> list[Score]:
        """These players' wins in the latest evening's games of a ruleset, best first.

        An evening reaches back to the last break of six hours. Bots are in its score too.
        """
        wins, games, later = Counter[str](), Counter[str](), None
        for game in reversed(self._saved.value.games):
            ended = dt_util.parse_datetime(game.ended)
            if ended is None or (later and later - dt_util.as_utc(ended) > AN_EVENING):
                break
            later = dt_util.as_utc(ended)
            for part in game.players if game.ruleset == ruleset else ():
                games[names.key(part.name)] += 1
                wins[names.key(part.name)] += part.won
        scores = [
            Score(name=name, wins=wins[names.key(name)], games=games[names.key(name)])
            for name in players
        ]
        return sorted(scores, key=lambda score: (-score["wins"], score["games"]))

    def roles_met(self, players: Sequence[str]) -> Counter[str]:
        """In how many of the kept games any of these people has had each role at their table."""
        wanted = {names.key(name) for name in players}
        return Counter(
            role
            for game in self._saved.value.games
            if any(names.key(part.name) in wanted for part in game.players if not part.bot)
            for role in {*game.cards, *(part.role for part in game.players)}
        )

    def leaderboard(self, most: int | None = None) -> list[Standing]:
        """The people who have played, best first."""
        standings = self._saved.value.standings.values()
        return deepcopy(sorted(standings, key=lambda s: (-s.wins, s.games, s.name))[:most])


def _worded_facts(facts: tuple[Fact, ...], game: GameRecord, words: Words) -> list[ToldFact]:
    players = [part.name for part in game.players]
    return [
        {
            "what": fact.key,
            "who": [players[seat - 1] for seat in fact.who],
            "whom": [players[seat - 1] for seat in fact.whom],
            "text": words.fact("recap", fact, players, game.ruleset),
        }
        for fact in facts
    ]


def _summary(game: GameRecord, words: Words) -> GameSummary:
    return {
        "ruleset": game.ruleset,
        "outcome": game.outcome,
        "winners": [part.name for part in game.players if part.won],
        "roles": {part.name: part.role for part in game.players},
        "awards": _worded_facts(game.awards, game, words),
    }
