"""Puts the moderator's parts together, and publishes what they hold."""

from collections.abc import Callable
from random import Random
from typing import Self

from homeassistant.core import HomeAssistant

from ..common.storage import Saved
from ..config.options import Options
from ..history.history import History
from ..narration.narrator import Narrator
from ..wording.catalogue import Words
from . import table_file
from .changes import Changes
from .feed import Pause, PublicFeed, PushTime, TableView
from .host import HostCommands
from .lobby.lobby import Lobby
from .lobby.regulars import PersonOf, Regulars, guest_in
from .lobby.saved_deals import SavedDeals
from .play.current_game import CurrentGame
from .play.host_controls import HostControls
from .play.moves import PlayerMoves
from .play.runner import GameRunner
from .play.steps import Steps
from .seats import Seating
from .speech.announcer import Announcer
from .speech.planner import SpeechPlanner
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
        chance: Random,
        person_of: PersonOf,
    ) -> None:
        self._saved, self._history, table = saved, history, saved.value
        self._changes = changes = Changes(self._publish, self._save, saved.save_soon)
        self._lobby = lobby = Lobby(table, voice.words, Regulars(history, person_of))
        self._current = current = CurrentGame(table, chance)
        self._planner = planner = SpeechPlanner(
            hass, table, current.public_view, current.recap, history, voice, options
        )
        self._steps = steps = Steps(table, changes, current, planner)
        self._announcer = announcer = Announcer(table, changes, voice, planner, steps.silence_left)
        announcer.line_shown.listen(steps.hear)
        announcer.line_shown.listen(planner.hear)
        parts = (table, changes, current, steps, planner, announcer)
        self._runner = runner = GameRunner(hass, *parts, voice)
        self._record_the_ending()
        self.feed = feed = PublicFeed(self._view())
        moves = PlayerMoves(table, current, steps, runner, planner)
        self.seating = Seating(feed, changes, lobby, moves, planner)
        deals = SavedDeals(table, voice.words)
        self.host = HostCommands(
            feed, changes, lobby, deals, HostControls(*parts, runner), runner, planner
        )
        self.seating.refresh()

    @classmethod
    async def load(  # noqa: PLR0913
        cls,
        hass: HomeAssistant,
        history: History,
        narrator: Narrator,
        options: Callable[[], Options],
        words: Callable[[], Words],
        *,
        chance: Random,
        person_of: PersonOf = lambda _user_id, _device_id: None,
    ) -> Self:
        """Bring back the table. A game that was running comes back paused.

        `chance` shuffles the cards, so outside tests it must be one that nobody can predict.
        """
        saved = await table_file.load(hass)
        return cls(hass, saved, history, Voice(hass, narrator, words), options, chance, person_of)

    async def wake(self) -> None:
        """Once the speakers are there, see to what a crash has left dark or unsaid."""
        async with self._changes.showing():
            self._runner.recover()

    async def close(self) -> None:
        """Stop everything. At night, eyes are closed first, as the light is about to return."""
        await self._runner.close()
        await self._history.close()
        await self._saved.flush()

    async def _save(self) -> None:
        # The history goes first, since this save may be the one that puts a finished game away.
        await self._history.flush()
        await self._saved.save()

    def _record_the_ending(self) -> None:
        if (ending := self._current.told_ending()) and not self._history.has(ending[0]):
            seats = [seat.name if seat.bot else guest_in(seat) for seat in self._saved.value.seats]
            self._history.record(*ending, seats)

    def _publish(self, push_times: list[PushTime]) -> None:
        feed = self.feed
        self._record_the_ending()
        old, feed.view = feed.view, self._view()
        self.seating.refresh()
        if feed.view != old:
            feed.changed.send(feed.view, old)
            if feed.view.in_lobby:
                self._planner.render_ahead()
        for push_time in push_times:
            feed.push_times.send(push_time)

    def _view(self) -> TableView:
        table, lobby, runner = self._saved.value, self._lobby, self._runner
        game, news, announcer = self._current.told_view(), self._current.news, self._announcer
        clock = step.clock if (step := self._steps.answerable) else None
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
            untold_from=news.before if news else None,
            telling=news.result_so_far(self._current.game.public_view()) if news else None,
            ending=self._planner.epilogue.view if game and game.outcome else None,
            knows_the_game=table.knows_the_game,
            teaching=self._planner.teaching,
            open=clock is not None,
            # Whatever has paused the game, the host must know of a narrator that cannot be heard.
            pause=Pause.VOICE if table.pause and announcer.unheard else table.pause,
            eyes_closed=table.eyes.dark,
            unheard=announcer.unheard,
            holds_room=runner.holds_room,
            holds_speakers=runner.holds_room or runner.busy,
            caption=announcer.caption if game or runner.busy else None,
            deadline=clock.deadline if clock else None,
            length=clock.seconds if clock else None,
            nearly_over=bool(step and step.nearly_over),
        )
