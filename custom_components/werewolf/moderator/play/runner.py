"""Runs the game in time. It is the one owner of the game's task and of its pause.

A control never speaks or touches the light. It changes what is saved, and may restart the task from
that. The task shows a role its choices, or lets the light up, only after the table has been told a
line that closes the last role's eyes. No control and no failing device gets round that.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
import logging

from homeassistant.core import HomeAssistant

from ...game.errors import RefusedError
from ...game.facts import Fact
from ...narration.line import Eyes, Line
from ..changes import Changes
from ..feed import Pause, PushTime
from ..speech.announcer import EYES_CLOSE_IN, Announcer, UnheardError
from ..speech.planner import SpeechPlanner
from ..speech.voice import Voice
from ..table import SavedTable
from .clock import Clock
from .controls import Control, Effect, RunState, effect_of
from .current_game import CurrentGame
from .open_step import OpenStep
from .presence import Presence
from .steps import Steps
from .task import GameTask

_LOGGER = logging.getLogger(__name__)

ROOM_BACK_AFTER = 15 * 60
"""After so many seconds of a pause, or of failing to wake the table, the room is given back."""
LONGEST_WAIT_AT_UNLOAD = 30
"""The seconds that an unload at night waits for the table to be told to close its eyes."""


class GameRunner:
    """Plays the steps, and sits out the pauses.

    Call `control`, `pause`, `resume` and `recover` inside `Changes.saving` or `Changes.showing`.
    """

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        table: SavedTable,
        changes: Changes,
        current: CurrentGame,
        steps: Steps,
        planner: SpeechPlanner,
        announcer: Announcer,
        voice: Voice,
    ) -> None:
        self._table, self._changes, self._current, self._steps = table, changes, current, steps
        self._planner, self._announcer, self._voice = planner, announcer, voice
        self._presence = Presence(hass, self._pause_a_deserted_game)
        self._task = GameTask(hass)
        self._has_borrowed_the_room = False
        self._paused_by: str | None = None
        planner.queued.listen(self._speak_what_is_queued)
        steps.time_is_up.listen(self._time_is_up)
        steps.ended_by_a_departure.listen(self._open_the_ending)
        if current.running:
            table.pause = table.pause or Pause.RESTART

    @property
    def state(self) -> RunState:
        """The state that decides which controls are allowed. It is derived, and never stored."""
        if not self._current.running:
            if self._table.eyes is not Eyes.OPEN:
                return RunState.ENDING
            return RunState.OVER if self._current.exists else RunState.IDLE
        if self._table.pause is None:
            started = self._steps.under_way and self._steps.under_way.clock.started
            return RunState.WAITING if started else RunState.SPEAKING
        if self._table.eyes.dark:
            return RunState.CLOSING_EYES
        return RunState.PAUSED if self.holds_room else RunState.RESTING

    @property
    def busy(self) -> bool:
        """Whether the task is running: playing, sitting out a pause, or saying something."""
        return self._task.running

    @property
    def holds_room(self) -> bool:
        """Whether the lights are the game's."""
        return self._table.eyes.dark or (self._has_borrowed_the_room and self._current.exists)

    @contextmanager
    def control(self, control: Control) -> Iterator[None]:
        """Refuse a control that is not allowed now. Otherwise run the block, and follow it up."""
        effect = effect_of(control, self.state)
        yield
        if not self._current.running:
            self._table.pause = None
        if effect is Effect.NEW_TASK:
            self._restart_from_saved()
        elif self.state.playing:
            self._presence.someone_is_there()

    def pause(self, host: str | None) -> None:
        """Stop the clock. `host` is the name of whoever has asked for that."""
        with self.control(Control.PAUSE):
            self._set_pause(Pause.HOST, host)

    def resume(self, host: str | None, *, captions: bool) -> None:
        """Announce the present step again, and go on. With `captions`, even without a voice."""
        with self.control(Control.RESUME):
            if self._table.pause:
                self._planner.announce(Fact("host.resumed"), host=host)
            elif not captions:
                # The game has ended in the dark. Only waking the table by caption is left to do.
                raise RefusedError("no_game")
            self._table.pause = None
            self._announcer.use_captions(on=captions)

    def recover(self) -> None:
        """After a start, wake a table that a crash has left in the dark, and say what is unsaid."""
        if self._current.news and not self._table.pause:
            self._restart_from_saved()
        elif self._table.eyes is not Eyes.OPEN or self._planner.queue:
            if self._table.pause:
                self._changes.publish(PushTime.PAUSE)
            self._speak_what_is_queued()

    async def close(self) -> None:
        """Pause the game, give the table a while to close its eyes, and stop for good."""
        async with self._changes.showing():
            if self.state.playing:
                self._pause_the_task(Pause.RELOAD)
                await self._changes.save()
        self._announcer.light_allowed.clear()
        if self._table.eyes.dark and self._task.running:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._announcer.light_allowed.wait(), LONGEST_WAIT_AT_UNLOAD)
        async with self._changes.showing():
            self._stop_playing()
            self._changes.close()
        await self._voice.close()

    # The pause.

    def _set_pause(self, reason: Pause, host: str | None = None) -> None:
        if self._steps.under_way:
            self._steps.under_way.save_time_left()
        self._table.pause, self._paused_by = reason, host
        self._changes.publish(PushTime.PAUSE)

    def _pause_the_task(self, reason: Pause) -> None:
        self._set_pause(reason)
        self._restart_from_saved()

    async def _pause_a_deserted_game(self) -> None:
        async with self._changes.saving():
            if self.state.playing and self._table.people_are_in:
                self._pause_the_task(Pause.AWAY)

    # The task.

    def _open_step(self, lead_in: Line | None = None) -> None:
        needs = self._current.game.step.needs
        if needs.begins_a_round:
            if needs.closes_eyes:
                self._announcer.darken()
            self._announcer.begin_round()
            self._presence.seen_this_round = False
        self._steps.open(lead_in)

    def _next_step(self, lead_in: Line | None) -> None:
        self._steps.advance()
        needs = self._current.game.step.needs
        nobody_has_played = self._table.people_are_in and not self._presence.seen_this_round
        if needs.begins_a_round and nobody_has_played:
            self._pause_the_task(Pause.AWAY)
            return
        if not needs.closes_eyes:
            self._announcer.let_the_light_come()
        self._open_step(lead_in)

    def _open_the_ending(self) -> None:
        if self._table.pause:
            self._table.pause = None
            self._restart_from_saved()
        else:
            self._open_step()

    def _time_is_up(self) -> None:
        self._task.wake()
        # The task cannot go on until the line has ended, and the prompts must not wait for that.
        if self._voice.speaking:
            self._changes.publish()

    def _restart_from_saved(self) -> None:
        """Drop whatever the task was doing, and start it on what the saved table calls for."""
        self._stop_playing()
        if not self._current.exists or self._table.pause:
            self._task.start(self._run_or_pause(self._sit_out_a_pause))
            return
        self._has_borrowed_the_room = True
        if self._current.running:
            self._presence.someone_is_there()
        needs = self._current.game.step.needs
        if needs.closes_eyes and not needs.begins_a_round:
            # The step is opened once everyone has been sent back to sleep.
            self._announcer.darken()
        else:
            self._open_step()
        self._task.start(self._run_or_pause(self._play))

    def _stop_playing(self) -> None:
        """Stop the task, though not the line that it has begun, and take the prompts away."""
        self._task.stop()
        self._steps.close()
        self._presence.stop()
        self._planner.drop_lines()
        self._announcer.unheard = False

    def _speak_what_is_queued(self) -> None:
        """Wake the task to say what has been queued, and start one if none is running."""
        if self._task.running:
            self._task.wake()
        elif self._table.eyes is Eyes.OPEN:
            self._task.start(self._run_or_pause(self._announcer.say_all_queued))
        else:
            # With no task, only a crash can have left eyes closed.
            self._restart_from_saved()

    async def _run_or_pause(self, work: Callable[[], Awaitable[None]]) -> None:
        """Do the work, say what is left, and give the room back. A failure pauses a game."""
        try:
            await self._voice.finish()
            await self._changes.settled()
            await work()
            # This ends once the room is released, or the work has started another task.
            while self._task.is_the_caller:
                await self._announcer.say_all_queued()
                async with self._changes.showing():
                    if not self._planner.queue:
                        self._release_room()
        except Exception as error:
            unheard = isinstance(error, UnheardError)
            if not unheard:
                _LOGGER.exception("The game could not go on")
            async with self._changes.saving():
                if self.state.playing:
                    self._pause_the_task(Pause.VOICE if unheard else Pause.ERROR)
                else:
                    # The code that wakes the table has itself failed. As a last resort the light
                    # comes up, since the room would otherwise stay dark for good.
                    self._announcer.assume_eyes_open()
                    self._release_room()

    def _release_room(self) -> None:
        self._task.stop()
        self._has_borrowed_the_room = False
        # News waits through a pause. That of a game that is over has nothing left to wait for.
        if self._table.pause is None:
            self._steps.carry_on_after_news()

    async def _play(self) -> None:
        """Go from step to step until the game is over, or until this task has paused it."""
        game, announcer = self._current.game, self._announcer
        if self._steps.under_way is None:
            await announcer.send_to_sleep()
            async with self._changes.showing():
                self._open_step()
        elif game.over:
            await announcer.break_off_the_night(None, retry_for=ROOM_BACK_AFTER)
        elif not game.step.needs.closes_eyes:
            await announcer.break_off_the_night(announcer.say_all_queued, retry_for=None)
        while (step := self._steps.under_way) and not game.over:
            lead_in = await self._wait_for_step(step)
            async with self._changes.saving():
                # A removal may just have put the question again, or have brought news.
                if step is self._steps.under_way and self._current.news is None:
                    self._next_step(lead_in)
            if not self._task.is_the_caller:
                return
        self._presence.stop()

    async def _wait_for_step(self, step: OpenStep) -> Line | None:
        """Say a step's lines, and wait for its time. Return a line to be joined to the next."""
        game, announcer = self._current.game, self._announcer
        if game.call_follows() and self._voice.narrator.joins_lines:
            # This step is one line that closes a role's eyes. A speaker could lose it unnoticed, so
            # it is not said now, but as the first words of the next call.
            self._planner.drop_lines()
            await announcer.say_all_queued()
            return self._planner.script().step(game.public_view())[0]
        await announcer.say_all_queued()
        self._steps.carry_on_after_news()
        if step.needs.waits:
            async with self._changes.showing():
                step.start_clock()
            await self._wait_for_clock(step.clock, step.bots.next_words)
        elif step.needs.closes_eyes and not game.call_follows():
            # The light, or everyone's eyes, may be next.
            await asyncio.sleep(EYES_CLOSE_IN)
            await announcer.say_all_queued()
        return None

    async def _wait_for_clock(self, clock: Clock, words: Callable[[], list[Fact]] = list) -> None:
        """Until the time is up, say what is queued, and in every silence the bots' next `words`."""
        await self._announcer.say_all_queued()
        while not clock.done:
            if said := words():
                self._planner.remark(*said)
            await self._task.sleep()
            await self._announcer.say_all_queued()

    async def _sit_out_a_pause(self) -> None:
        """See the table through a pause, or out of a game that was abandoned."""
        announcer, planner, reason = self._announcer, self._planner, self._table.pause
        if reason is None:
            await announcer.break_off_the_night(announcer.say_all_queued, ROOM_BACK_AFTER)
            return
        room_back_at = asyncio.get_running_loop().time() + ROOM_BACK_AFTER
        why = planner.script().line(Fact(f"paused.{reason}"), host=self._paused_by)
        planner.queue.add_line(why)

        async def wake_by_saying_why() -> None:
            if await announcer.say(replace(why, eyes=Eyes.OPEN)):
                planner.drop_lines()
                planner.queue.last_line = why

        await announcer.break_off_the_night(wake_by_saying_why, ROOM_BACK_AFTER)
        if reason not in (Pause.RESTART, Pause.RELOAD):
            clock = Clock(room_back_at - asyncio.get_running_loop().time(), self._task.wake)
            clock.start()
            try:
                await self._wait_for_clock(clock)
            finally:
                clock.cancel()
