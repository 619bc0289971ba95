"""Puts the moderator's parts together, and publishes what they hold."""

from collections.abc import Callable
from typing import Self

from homeassistant.core import HomeAssistant

from ..common.storage import Saved
from ..config.options import Options
from ..game.facts import Phase
from ..history.history import History
from ..narration.narrator import Narrator
from ..wording.catalogue import Words
from . import table_file
from .changes import Changes
from .feed import PublicFeed, PushTime, TableView
from .host import HostCommands
from .lobby.lobby import Lobby
from .lobby.saved_deals import SavedDeals
from .play.conductor import Conductor
from .play.runner import GameRunner
from .seats import Seating
from .speech.voice import Voice
from .table import SavedTable


class Moderator:
    """Hands out `feed`, `seating` and `host`, and keeps the rest to itself."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        saved: Saved[SavedTable],
        history: History,
        voice: Voice,
        options: Callable[[], Options],
        words: Callable[[], Words],
    ) -> None:
        self._saved = saved
        self._history = history
        self._changes = changes = Changes(self._publish, self._save, saved.save_soon)
        self._lobby = Lobby(saved.value, words)
        self._conductor = Conductor(hass, saved.value, changes, voice, options)
        self._runner = GameRunner(saved.value, changes, self._conductor)
        self.feed = PublicFeed(self._view())
        self.seating = Seating(self.feed, changes, self._lobby, self._runner)
        self.host = HostCommands(
            self.feed, changes, self._lobby, SavedDeals(saved.value, words), self._runner
        )
        self.seating.refresh()

    @classmethod
    async def load(
        cls,
        hass: HomeAssistant,
        history: History,
        narrator: Narrator,
        options: Callable[[], Options],
        words: Callable[[], Words],
    ) -> Self:
        """Bring back the table. A game that was running comes back paused."""
        saved = await table_file.load(hass)
        moderator = cls(hass, saved, history, Voice(hass, narrator, words), options, words)
        await moderator._record()
        return moderator

    async def wake(self) -> None:
        """Once the speakers are there, see to what a crash has left dark or unsaid."""
        async with self._changes.showing():
            self._conductor.wake()

    async def close(self) -> None:
        """Stop everything. At night, eyes are closed first, as the light is about to return."""
        await self._conductor.close()
        await self._saved.flush()

    async def _save(self) -> None:
        await self._saved.save()
        await self._record()

    async def _record(self) -> None:
        if finished := self._runner.finished_game():
            seats = [(seat.name, seat.bot) for seat in self._saved.value.seats]
            await self._history.record(*finished, seats)

    def _publish(self, moments: list[PushTime]) -> None:
        feed = self.feed
        old, feed.view = feed.view, self._view()
        self.seating.refresh()
        if feed.view != old:
            feed.changed.send(feed.view, old)
            if feed.view.phase is Phase.LOBBY:
                self._conductor.render_ahead()
        for moment in moments:
            feed.moments.send(moment)

    def _view(self) -> TableView:
        table, lobby, conductor = self._saved.value, self._lobby, self._conductor
        game, clock = conductor.public_view(), conductor.open_clock
        telling, so_far = conductor.telling, None
        if game and telling:
            game, so_far = telling.view(game), telling.result(game)
        return TableView(
            settings=table.settings,
            preset=table.preset,
            saved_deals=tuple(table.saved_deals.items()),
            players=tuple(lobby.occupant(seat) for seat in table.seats),
            waiting=tuple(lobby.occupant(seat) for seat in table.waiting),
            locked=table.locked,
            join_code=table.join_code,
            tv_code=table.tv_code,
            practising=lobby.practising,
            roles=game.roles if game else table.settings.deck(len(table.seats)),
            game=game,
            untold_from=telling.before if telling else None,
            telling=so_far,
            knows_the_game=table.knows_the_game,
            teaching=conductor.teaching,
            open=clock is not None,
            pause=conductor.pause_reason,
            eyes_closed=table.eyes.dark,
            unheard=conductor.unheard,
            holds_room=conductor.holds_room,
            holds_speakers=conductor.holds_speakers,
            caption=conductor.caption,
            deadline=clock.deadline if clock else None,
            length=clock.seconds if clock else None,
        )
