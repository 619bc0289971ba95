"""Owns the history, and makes every change to it. `records` is what can be read."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Self

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..common.signals import Signal
from ..game.errors import RefusedError
from ..game.settings import Settings
from ..game.views import Recap
from ..wording import names
from ..wording.catalogue import Words
from . import export, people, tables, tally
from .archive import GameRecord, Odds, Part, Placed, Season, StoredRound
from .awards import awards
from .conduct import Conduct
from .people import Guest
from .records import Records
from .shelf import Shelf
from .tables import Profile
from .tally import Tallies

ALL = "all"
"""Stands for every season together, where a season's name is asked for."""
MOST_SEASONS = 500

type Weigh = Callable[[Settings, int, str], Awaitable[tuple[float, float] | None]]
"""Gives the two numbers of `Odds` for a deal, so many players and an outcome, if there are any."""


async def _without_a_meter(_deal: Settings, _players: int, _outcome: str) -> None:
    return None


class History:
    """A game is counted as soon as it is recorded, and rated once its deal has been weighed."""

    def __init__(self, hass: HomeAssistant, shelf: Shelf, tallies: Tallies, weigh: Weigh) -> None:
        self.changed: Signal[()] = Signal()
        self._hass, self._shelf, self._tallies, self._weigh = hass, shelf, tallies, weigh
        self.records = Records(shelf.archive, shelf.games, tallies)
        self.changes = 0
        """Counts the changes, so that a panel can tell when to ask for the records again."""
        self._editing = asyncio.Lock()
        self._housework: asyncio.Task[None] | None = None

    @classmethod
    async def load(cls, hass: HomeAssistant, weigh: Weigh = _without_a_meter) -> Self:
        """Read the history from disk, and add it up."""
        shelf = await Shelf.load(hass)
        tallies = await hass.async_add_executor_job(Tallies, shelf.archive, shelf.games)
        return cls(hass, shelf, tallies, weigh)

    def start_housework(self) -> None:
        """In the background, weigh the deals that wait for it, and move old games to volumes."""
        if self._housework is None or self._housework.done():
            self._housework = self._hass.async_create_background_task(
                self._do_housework(), "werewolf history", eager_start=False
            )

    async def close(self) -> None:
        """Stop the housework, which goes on after the next start, and finish writing."""
        if self._housework:
            self._housework.cancel()
            await asyncio.wait([self._housework])
        await self.flush()

    async def flush(self) -> None:
        """Finish writing a game that has just been recorded."""
        await self._shelf.saved.flush()

    def has(self, game_id: str) -> bool:
        """Whether this game is the one that was recorded last."""
        return self._shelf.archive.last_id == game_id

    def record(
        self, game_id: str, recap: Recap, deal: Settings, seats: Sequence[Guest | str]
    ) -> None:
        """Add a finished game. Each seat is a guest, or the name of a bot."""
        archive, games = self._shelf.archive, self._shelf.games
        archive.last_id = game_id
        ids = iter(people.enrol(archive, [seat for seat in seats if isinstance(seat, Guest)]))
        seated = [(next(ids), s.name) if isinstance(s, Guest) else (None, s) for s in seats]
        self._shelf.add(
            GameRecord(
                number=games[-1].number + 1 if games else 1,
                season=len(archive.seasons) - 1,
                ended=dt_util.utcnow().isoformat(timespec="seconds"),
                ruleset=recap.ruleset,
                outcome=recap.outcome,
                players=_parts(recap, seated),
                awards=awards(recap),
                cards=recap.dealt,
                story=tuple(StoredRound(chapter.night, chapter.day) for chapter in recap.rounds),
                deal_to_weigh=deal,
            )
        )
        self._publish()
        self.start_housework()

    async def rated(self) -> None:
        """Wait until the latest games are in the ratings."""
        if self._housework:
            await asyncio.wait([self._housework])

    async def season(self, name: str | None, words: Words) -> tuple[str, list[Profile]]:
        """A season's name and its people, best first. Without a name it is the present one."""
        seasons = self.records.season_names(words)
        wanted, keys = names.key(name or seasons[-1]), [names.key(each) for each in seasons]
        if wanted == ALL:
            return ALL, self.records.profiles(self._tallies.all_time)
        if wanted == keys[-1]:
            return seasons[-1], self.records.profiles(self._tallies.season)
        if wanted not in keys:
            raise RefusedError("unknown_season", name=name, seasons=", ".join(seasons))
        number, shelf = keys.index(wanted), self._shelf
        closed = await self._hass.async_add_executor_job(
            tally.of_a_season, shelf.archive, list(shelf.games), number
        )
        return seasons[number], self.records.profiles(closed)

    async def as_csv(self, words: Words) -> str:
        """Every game, for a spreadsheet."""
        shelf, seasons = self._shelf, self.records.season_names(words)
        return await self._hass.async_add_executor_job(
            export.as_csv, shelf.archive, list(shelf.games), seasons
        )

    async def new_season(self, typed: str, words: Words) -> None:
        """Close the present season with its podium, and open another."""
        name = names.clean(typed)
        await self.rated()
        async with self._editing:
            archive, seasons = self._shelf.archive, self.records.season_names(words)
            if names.key(name) in (ALL, *map(names.key, seasons)):
                raise RefusedError("season_exists", name=name)
            if len(seasons) >= MOST_SEASONS:
                raise RefusedError("too_many_seasons", most=MOST_SEASONS)
            archive.seasons[-1].podium = tuple(
                Placed(id_, place, row["games"], row["wins"], row["rating"])
                for id_, row in tables.by_rating(archive, self._tallies.season).items()
                if (place := row["place"]) and place <= tables.ON_A_PODIUM
            )
            archive.seasons.append(Season(name))
            self._tallies.begin_a_season()
            await self._save()

    async def rename(self, name: str, typed: str, *, merge: bool) -> None:
        """Give a record another name. If that has a record too, `merge` makes them one."""
        new_name = names.clean(typed)
        async with self._editing:
            archive = self._shelf.archive
            id_, other = people.require(archive, name), people.named(archive, new_name)
            if other is None or other == id_:
                people.rename(archive, id_, new_name)
            elif merge:
                people.merge(archive, id_, into=other)
                await self._add_up_anew()
            else:
                raise RefusedError("record_exists", name=archive.people[other].name)
            await self._save()

    async def forget(self, name: str) -> list[str]:
        """Remove a person's record and their name from every game. Return the names they had."""
        async with self._editing:
            archive = self._shelf.archive
            had = people.forget(archive, people.require(archive, name))
            await self._save()
            return had

    async def clear(self) -> None:
        """Forget every game, person and season."""
        async with self._editing:
            await self._shelf.clear()
            self._tallies = Tallies(self._shelf.archive, self._shelf.games)
            self._publish()

    async def _add_up_anew(self) -> None:
        archive, games = self._shelf.archive, list(self._shelf.games)
        self._tallies = await self._hass.async_add_executor_job(Tallies, archive, games)

    async def _save(self) -> None:
        self._publish()
        await self._shelf.saved.save()

    def _publish(self) -> None:
        self._tallies.catch_up(self._shelf.games)
        self.records = Records(self._shelf.archive, self._shelf.games, self._tallies)
        self.changes += 1
        self.changed.send()

    async def _do_housework(self) -> None:
        while True:
            while game := self._next_to_weigh():
                assert game.deal_to_weigh  # noqa: S101
                odds = await self._weigh(game.deal_to_weigh, len(game.players), game.outcome)
                game.odds, game.deal_to_weigh = Odds(*odds) if odds else None, None
                self._shelf.saved.save_soon()
                self._publish()
            async with self._editing:
                await self._shelf.move_old_games()
            if not self._next_to_weigh():
                return

    def _next_to_weigh(self) -> GameRecord | None:
        return next((game for game in self._shelf.archive.games if game.deal_to_weigh), None)


def _parts(recap: Recap, seated: Sequence[tuple[str | None, str]]) -> tuple[Part, ...]:
    conduct = Conduct.in_a_game(recap)
    return tuple(
        Part(
            person=person,
            name=name,
            role=recap.roles[seat - 1],
            side=recap.sides[seat - 1],
            won=seat in recap.winners,
            votes=conduct.right_votes[seat] + conduct.wrong_votes[seat],
            hits=conduct.right_votes[seat],
            lived=conduct.lived[seat],
        )
        for seat, (person, name) in enumerate(seated, 1)
    )
