"""The running game's one task: it speaks, waits, and goes from step to step.

A control changes what is saved, and may have the task begin anew. The task shows a role its
choices, or lets the light up, only after a line that closes the last role's eyes has been told, so
no control and no failure can find a way round that.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
import logging
import math

from homeassistant.core import HomeAssistant

from ...config.options import Options
from ...game.engine import Game
from ...game.facts import Fact, Phase, Wait
from ...game.views import PublicView
from ...narration.line import Eyes, Line
from ...narration.script import Script, joined, until_the_cue
from ..changes import Changes
from ..feed import Pause, PushTime
from ..speech.announcer import EYES_CLOSE_IN, Announcer, UnheardError
from ..speech.tales import Tales
from ..speech.untold_news import UntoldNews, as_news, is_news
from ..speech.voice import Voice
from ..table import Announcement, SavedNews, SavedTable
from .clock import Clock
from .controls import RunState
from .open_step import OpenStep
from .presence import Presence

_LOGGER = logging.getLogger(__name__)

ROOM_BACK_AFTER = 15 * 60
LONGEST_GOODBYE = 30


class Conductor:
    """Its public methods that are not coroutines are called within a change."""

    def __init__(
        self,
        hass: HomeAssistant,
        table: SavedTable,
        changes: Changes,
        voice: Voice,
        options: Callable[[], Options],
    ) -> None:
        self._hass = hass
        self._table = table
        self._changes = changes
        self._voice = voice
        self._options = options
        self.game = Game(table.game) if table.game else None
        self.announcer = Announcer(table, changes, voice, self.script, self.silence, self._said)
        self.agenda = self.announcer.agenda
        self.presence = Presence(self._deserted)

        self._task: asyncio.Task[None] | None = None
        self._stirred = asyncio.Event()
        """Set when the waiting task has something to say, or its time is up."""
        self._lit = asyncio.Event()
        self.step: OpenStep | None = None
        self._telling: UntoldNews | None = None
        self._holds_room = table.eyes.dark
        self._tales = Tales(hass, voice, self.agenda, options)
        self._paused_by: str | None = None
        if self.game and table.news:
            self.telling = UntoldNews(table.news, self.game.public_view())
        if self.game and not self.game.over:
            table.pause, view = table.pause or Pause.RESTART, self.game.public_view()
            self.agenda.news = self.script().step(view) if view.step.news else []

    @property
    def state(self) -> RunState:
        """It follows from the rest, so it cannot go out of step."""
        if self.game is None or self.game.over:
            if self._table.eyes is not Eyes.OPEN:
                return RunState.ENDING
            return RunState.OVER if self.game else RunState.IDLE
        if self._table.pause is None:
            started = self.step and self.step.clock.started
            return RunState.WAITING if started else RunState.SPEAKING
        if self._table.eyes.dark:
            return RunState.CLOSING_EYES
        return RunState.PAUSED if self._holds_room else RunState.RESTING

    @property
    def telling(self) -> UntoldNews | None:
        """The step's news, until the room has heard all of it."""
        return self._telling

    @telling.setter
    def telling(self, telling: UntoldNews | None) -> None:
        self._telling, self._table.news = telling, telling.news if telling else None

    @property
    def pause_reason(self) -> Pause | None:
        """Whatever paused the game, a narrator that cannot be heard is what the host must know."""
        pause = self._table.pause
        return Pause.VOICE if pause and self.unheard else pause

    @property
    def unheard(self) -> bool:
        """Whether a line that eyes depend on is being tried again and again."""
        return self.announcer.unheard

    @property
    def holds_room(self) -> bool:
        """Whether the lights are the game's."""
        return self._holds_room

    @property
    def teaching(self) -> bool:
        """Whether newcomers get their lessons and tips."""
        return self._options().style == "teaching" and not self._table.knows_the_game

    @property
    def busy(self) -> bool:
        """Whether the task is running."""
        return self._task is not None

    @property
    def holds_speakers(self) -> bool:
        """Whether anything is being said, or may be soon."""
        return self._holds_room or self._task is not None

    @property
    def caption(self) -> Line | None:
        """The line that is being said, or during a game the last one."""
        return self.announcer.caption if self.game or self._task else None

    @property
    def open_clock(self) -> Clock | None:
        """The clock of the step, while its prompts are shown."""
        step = self.step
        return step.clock if step and step.shown and not step.clock.done else None

    def public_view(self) -> PublicView | None:
        """What everyone knows of the game, and what the narrator is about to tell them."""
        return self.game.public_view() if self.game else None

    def remark(self, *facts: Fact) -> None:
        """Say something that may be dropped if the game moves on."""
        self.agenda.add(self.script().line(*facts))
        self.stir()

    def render_ahead(self) -> None:
        """Have the narrator get ready for the deal or the day, and for the round after it."""
        now = self.script()
        at_night = self.game is not None and self.game.step.phase is Phase.NIGHT
        first = now.day_ahead() if now.round and not at_night else now.ahead()
        self._voice.narrator.prepare([*first, *self.script(1).ahead()])

    def wake(self) -> None:
        """See to what a crash has left dark or unsaid."""
        if self.telling and not self._table.pause:
            self.redirect()
        elif self._table.eyes is not Eyes.OPEN or self.agenda:
            if self._table.pause:
                self._changes.publish(PushTime.PAUSE)
            self.stir()

    async def close(self) -> None:
        """Pause the game, give the table a while to close its eyes, and stop."""
        async with self._changes.showing():
            if self.state.playing:
                self._pause(Pause.RELOAD)
                await self._changes.save()
        self._lit.clear()
        if self._table.eyes.dark and self._task:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._lit.wait(), LONGEST_GOODBYE)
        async with self._changes.showing():
            self._halt()
            self._changes.close()
        await self._voice.close()

    def stop_the_clock(self, host: str | None, reason: Pause) -> None:
        """Pause the game. The task has to begin anew after this."""
        clock = self.open_clock
        if clock and clock.left and self.game and self.game.step.wait is Wait.DISCUSSION:
            self._table.discussion_left = math.ceil(clock.left)
        self._table.pause, self._paused_by = reason, host
        self._changes.publish(PushTime.PAUSE)

    def _pause(self, reason: Pause) -> None:
        self.stop_the_clock(None, reason)
        self.redirect()

    def announce(self, *facts: Fact, host: str | None = None) -> None:
        """Tell the table something that it must hear."""
        self.agenda.announce(Announcement(facts, self._names(), host))
        self.stir()

    def _deserted(self) -> None:
        async def pause() -> None:
            async with self._changes.saving():
                if self.state.playing and self._table.people_are_in:
                    self._pause(Pause.AWAY)

        self._hass.async_create_background_task(pause(), "werewolf pause")

    def redirect(self) -> None:
        """Drop what the task was doing, and set it to what is called for now."""
        self._halt()
        game, table = self.game, self._table
        if game is None or table.pause:
            self._holds_room = table.eyes.dark or (self._holds_room and game is not None)
            self._run(self._rest)
            return
        self._holds_room = True
        if not game.over:
            self.presence.someone_is_there()
        if game.step.phase is Phase.NIGHT and not game.step.is_dusk:
            self.announcer.darken()
        else:
            self._open(game)
        self._run(partial(self._play, game))

    def _halt(self) -> None:
        """Stop the task, though not the line that it has begun, and take the prompts away."""
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        if self.step:
            self.step.clock.finish()
        self.presence.stop()
        self._tales.drop()
        self.agenda.drop_lines()
        self._task = self.step = None
        self.announcer.unheard = False

    def stir(self) -> None:
        """Have the task look at the agenda. With none, only a crash can have left eyes closed."""
        self._stirred.set()
        if self._task is None and self._table.eyes is Eyes.OPEN:
            self._run(self.announcer.catch_up)
        elif self._task is None:
            self.redirect()

    def _run(self, work: Callable[[], Awaitable[None]]) -> None:
        self._task = self._hass.async_create_background_task(
            self._see_to(work), "werewolf runner", eager_start=False
        )

    async def _see_to(self, work: Callable[[], Awaitable[None]]) -> None:
        """Do the work, say what is left, and give the room back. Whatever fails, pause."""
        try:
            await self._voice.finish()
            await self._changes.settled()
            await work()
            while self._task is asyncio.current_task():
                await self.announcer.catch_up()
                async with self._changes.showing():
                    if not self.agenda:
                        self._retire()
        except Exception as error:
            unheard = isinstance(error, UnheardError)
            if not unheard:
                _LOGGER.exception("The game could not go on")
            async with self._changes.saving():
                if self.state.playing:
                    self._pause(Pause.VOICE if unheard else Pause.ERROR)
                else:
                    self.announcer.give_up()
                    self._retire()

    def _retire(self) -> None:
        """News waits through a pause. That of a game that is over has nothing to wait for."""
        self._task, self._holds_room = None, False
        if self._table.pause is None:
            self._all_is_told()

    async def _play(self, game: Game) -> None:
        if self.step is None:
            await self.announcer.send_to_sleep()
            async with self._changes.showing():
                self._open(game)
        elif game.step.phase is not Phase.NIGHT:
            await self._wake_the_room(None if game.over else self.announcer.catch_up)
        while not game.over:
            step = self.step
            assert step is not None  # noqa: S101
            lead_in = await self._see_out(game, step)
            async with self._changes.saving():
                step.bots.finish()
                before = deepcopy(game.state)
                game.advance()
                now = game.public_view()
                self.telling = UntoldNews(SavedNews(before), now) if is_news(now) else None
                self._table.discussion_left = None
                if game.step.is_dusk and self._nobody_has_played():
                    self._pause(Pause.AWAY)
                    return
                if game.step.phase is not Phase.NIGHT:
                    self.announcer.let_the_light_come()
                self._open(game, lead_in)
        self.presence.stop()

    def _open(self, game: Game, lead_in: Line | None = None) -> None:
        """Begin the game's step. A `lead_in` closes the last role's eyes, so the prompts wait."""
        table, view = self._table, game.public_view()
        share_alive = sum(seat.alive for seat in view.seats) / len(view.seats)
        seconds = table.discussion_left or table.settings.seconds(view.step.wait, share_alive)
        lines = self.script().step(view)
        if lead_in:
            lines[0] = joined(lead_in, lines[0])
        if self.telling:
            lines = [as_news(line) for line in lines]
            if not self.telling.news.said:
                lines = self._tales.ask(view, self.script(), lines)
        self.agenda.begin_step(lines, news=view.step.news)
        self._voice.narrator.prepare(lines, urgent=True)
        if view.step.is_dusk:
            self.announcer.darken()
            self.presence.this_round = False
            self.announcer.new_round()
        if view.step.phase in (Phase.DEAL, Phase.DAWN):
            self.render_ahead()
        self.step = OpenStep(game, table, Clock(seconds, self._time_is_up), self._changes)
        if lead_in is None and self.telling is None:
            self.step.show()

    def _said(self, line: Line) -> None:
        if self.telling:
            self.telling.hear(line)
            self._changes.save_soon()
            if self.telling.done:
                self._all_is_told()

    def _all_is_told(self) -> None:
        self.telling = None
        self._tales.drop()
        if self.step and not self.step.shown:
            self.step.show()

    async def _see_out(self, game: Game, step: OpenStep) -> Line | None:
        """Say a step's lines, and wait for its time. Return a line that is left to the next."""
        if game.call_follows() and self._voice.narrator.joins_lines:
            self.agenda.drop_lines()
            await self.announcer.catch_up()
            return self.script().step(game.public_view())[0]
        await self.announcer.catch_up()
        self._all_is_told()
        if game.step.wait is not Wait.NONE:
            async with self._changes.showing():
                step.start_clock(self.remark, self._cue)
            await self._wait(step.clock, step.bots.speak)
        elif game.step.phase is Phase.NIGHT and not game.call_follows():
            # The light, or everyone's eyes, may be next.
            await asyncio.sleep(EYES_CLOSE_IN)
            await self.announcer.catch_up()
        return None

    async def _rest(self) -> None:
        """See the table through a pause, or out of a game that was abandoned."""
        rests_at, reason = self._hass.loop.time() + ROOM_BACK_AFTER, self._table.pause
        if reason is None:
            await self._wake_the_room(self.announcer.catch_up)
            return
        line = self.script().line(Fact(f"paused.{reason}"), host=self._paused_by)
        self.agenda.add(line)

        async def say_why() -> None:
            # With the light, that is enough to open the table's eyes.
            if await self.announcer.say(replace(line, eyes=Eyes.OPEN)):
                self.agenda.drop_lines()
                self.agenda.last_line = line

        await self._wake_the_room(say_why)
        if reason not in (Pause.RESTART, Pause.RELOAD):
            clock = Clock(rests_at - self._hass.loop.time(), self._stirred.set)
            clock.start()
            try:
                await self._wait(clock)
            finally:
                clock.finish()

    async def _wake_the_room(self, first_words: Callable[[], Awaitable[None]] | None) -> None:
        """The only way, besides the dawn, in which a dark room gets its light back."""
        announcer, patience = self.announcer, None if self.state.playing else ROOM_BACK_AFTER
        if self._table.eyes.dark:
            await announcer.close_eyes(patience)
            async with self._changes.saving():
                announcer.let_the_light_come()
                self._holds_room &= self.game is not None
                self._lit.set()
            if first_words:
                with suppress(UnheardError):
                    await first_words()
        await announcer.open_eyes(patience)

    async def _wait(self, clock: Clock, words: Callable[[], list[Fact]] = list) -> None:
        """Until the time is up, say what comes up, and in every silence the bots' next `words`."""
        while True:
            self._stirred.clear()
            await self.announcer.catch_up()
            if clock.done:
                return
            if said := words():
                self.remark(*said)
            await self._stirred.wait()

    def _cue(self) -> None:
        self.agenda.add(self.script().call_ending())
        self.stir()

    def _time_is_up(self) -> None:
        self._stirred.set()
        if self._voice.speaking:
            self._changes.publish()

    def silence(self) -> int:
        """The seconds of a night's wait that a remark in the middle of it leaves."""
        clock = self.open_clock
        if not (clock and clock.seconds and clock.left and self._table.eyes.dark):
            return 0
        after_the_cue = clock.seconds - until_the_cue(clock.seconds)
        return int(clock.left - after_the_cue if clock.left > after_the_cue else clock.left)

    def script(self, rounds_ahead: int = 0) -> Script:
        """The lines of this round, or of a later one."""
        table, view = self._table, self.public_view()
        return Script(
            table.settings,
            self._names(),
            view.roles if view else table.settings.deck(len(table.seats)),
            (view.round if view else 0) + rounds_ahead,
            table.variant,
            self.teaching,
            self._options().style != "brief",
            view.days if view else (),
        )

    def _names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self._table.seats)

    def _nobody_has_played(self) -> bool:
        return not self.presence.this_round and self._table.people_are_in
