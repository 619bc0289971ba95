"""The one owner of the running game: its task, clock and pause, whose eyes are open, the room.

A control changes what is saved, and `controls.py` says whether the task then begins anew. The task
alone speaks. It shows a role its choices, or lets the light up, only after a line that closes the
last role's eyes has been told, so no control and no failure can find a way round that.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
import logging
import math
import secrets

from homeassistant.core import HomeAssistant

from ..codes import new_token
from ..game.engine import Game
from ..game.errors import RefusedError
from ..game.facts import Fact, Phase, Seats, Wait
from ..game.views import Choice, PublicView, Recap, SeatView
from ..narration.line import Eyes, Line
from ..narration.script import Script, joined
from ..options import Options
from .announcer import EYES_CLOSE_IN, Announcer, UnheardError
from .changes import Changes
from .clock import Clock
from .controls import Control, Effect, RunState, effect_of
from .feed import Moment, Pause
from .presence import Presence
from .step import LAST_SECONDS, OpenStep, people_are_in
from .table import Announcement, Table
from .voice import Voice

_LOGGER = logging.getLogger(__name__)

ROOM_BACK_AFTER = 15 * 60
LONGEST_GOODBYE = 30


class GameRunner:
    """Its public methods that are not coroutines are called within a change."""

    def __init__(
        self,
        hass: HomeAssistant,
        table: Table,
        changes: Changes,
        voice: Voice,
        options: Callable[[], Options],
    ) -> None:
        self._hass = hass
        self._table = table
        self._changes = changes
        self._voice = voice
        self._options = options
        self._game = Game(table.game) if table.game else None
        self._announcer = Announcer(table, changes, voice, self._script, self._silence)
        self._agenda = self._announcer.agenda
        self._presence = Presence(self._deserted)

        self._task: asyncio.Task[None] | None = None
        self._stirred = asyncio.Event()
        """Set when the waiting task has something to say, or its time is up."""
        self._lit = asyncio.Event()
        self._step: OpenStep | None = None
        self._holds_room = table.eyes.dark
        self._paused_by: str | None = None
        if self._game and not self._game.over:
            table.pause, view = table.pause or Pause.RESTART, self._game.public_view()
            self._agenda.news = self._script().step(view) if view.step.news else []

    # What the moderator publishes

    @property
    def state(self) -> RunState:
        """It follows from the rest, so it cannot go out of step."""
        if self._game is None or self._game.over:
            if self._table.eyes is not Eyes.OPEN:
                return RunState.ENDING
            return RunState.OVER if self._game else RunState.IDLE
        if self._table.pause is None:
            started = self._step and self._step.clock.started
            return RunState.WAITING if started else RunState.SPEAKING
        if self._table.eyes.dark:
            return RunState.CLOSING_EYES
        return RunState.PAUSED if self._holds_room else RunState.RESTING

    @property
    def pause_reason(self) -> Pause | None:
        """Whatever paused the game, a narrator that cannot be heard is what the host must know."""
        pause = self._table.pause
        return Pause.VOICE if pause and self.unheard else pause

    @property
    def unheard(self) -> bool:
        """Whether a line that eyes depend on is being tried again and again."""
        return self._announcer.unheard

    @property
    def holds_room(self) -> bool:
        """Whether the lights are the game's."""
        return self._holds_room

    @property
    def holds_speakers(self) -> bool:
        """Whether anything is being said, or may be soon."""
        return self._holds_room or self._task is not None

    @property
    def caption(self) -> Line | None:
        """The line that is being said, or during a game the last one."""
        return self._announcer.caption if self._game or self._task else None

    @property
    def open_clock(self) -> Clock | None:
        """The clock of the step, while its prompts are shown."""
        step = self._step
        return step.clock if step and step.shown and not step.clock.done else None

    def public_view(self) -> PublicView | None:
        """What everyone knows of the game."""
        return self._game.public_view() if self._game else None

    def seat_view(self, seat: int) -> SeatView | None:
        """What one seat knows beyond that."""
        if self._game is None:
            return None
        view = self._game.seat_view(seat)
        if self._table.pause:
            view = view._replace(guessing=None)
        return (
            view if self.open_clock else view._replace(prompt=None, told=(), picks=(), awake=False)
        )

    def finished_game(self) -> tuple[str, Recap] | None:
        """The game's id and its whole truth, once it is over."""
        return (self._game.state.id, self._game.recap()) if self._game and self._game.over else None

    # The controls

    def start(self) -> None:
        """Deal."""
        table, settings = self._table, self._table.settings
        with self._control(Control.START):
            listed = settings.cards(len(table.seats))
            deck = settings.draw(len(table.seats), secrets.SystemRandom())
            seed, game_id = secrets.randbits(63), new_token()[:12]
            self._game = Game.deal(
                settings.ruleset, deck, settings.rules, seed, game_id, listed=listed
            )
            table.game = self._game.state
            self._announcer.use_captions(on=False)

    def act(self, seat: int, prompt_id: str, verb: str, targets: Seats) -> Choice:
        """Take a player's answer to a prompt, and return the choice that it makes."""
        with self._control(Control.ACT):
            if (guessing := self._running.seat_view(seat).guessing) and guessing.id == prompt_id:
                return self._running.guess(seat, verb, targets)
            prompt = self._running.prompt(seat) if self.open_clock else None
            if prompt is None or prompt.id != prompt_id:
                raise RefusedError("no_prompt")
            choice = prompt.check(verb, targets)
            self._running.act(seat, verb, targets)
            self._open_step().follow_a_move()
        return choice

    def pause(self, host: str | None, reason: Pause = Pause.HOST) -> None:
        """Stop the clock."""
        with self._control(Control.PAUSE):
            clock = self.open_clock
            if clock and clock.left and self._running.step.wait is Wait.DISCUSSION:
                self._table.discussion_left = math.ceil(clock.left)
            self._table.pause, self._paused_by = reason, host
            self._changes.publish(Moment.PAUSE)

    def resume(self, host: str | None, *, captions: bool) -> None:
        """Announce the present step again, and go on."""
        with self._control(Control.RESUME):
            if self._table.pause:
                self._announce(Fact("host.resumed"), host=host)
            elif not captions:
                raise RefusedError("no_game")
            self._table.pause = None
            self._announcer.use_captions(on=captions)

    def advance(self, host: str | None) -> None:
        """End the present wait. A vote or a shot gets its last seconds."""
        with self._control(Control.ADVANCE):
            step = self._running.step
            if step.phase is Phase.NIGHT:
                raise RefusedError("not_at_night")
            clock = self._open_step().clock
            if step.wait is Wait.NONE:
                raise RefusedError("no_wait")
            if step.wait in (Wait.VOTE, Wait.SHOT, Wait.DECISION):
                clock.cap(LAST_SECONDS)
                self._changes.publish(Moment.NEW_DEADLINE)
            else:
                self._agenda.drop_lines()
                clock.finish()
            self._announce(Fact("host.advanced"), host=host)

    def extend(self, seconds: int, host: str | None) -> None:
        """Add time to the present wait."""
        with self._control(Control.EXTEND):
            clock = self._open_step().clock
            if clock.seconds is None:
                raise RefusedError("no_clock")
            clock.extend(seconds)
            self._changes.publish(Moment.NEW_DEADLINE)
            self._announce(Fact("host.extended", count=seconds), host=host)

    def repeat(self, host: str | None) -> None:
        """Say the last line again."""
        with self._control(Control.REPEAT):
            if (line := self._agenda.last_line) is None and self._task is None:
                raise RefusedError("nothing_said")
            if host:
                self._announce(Fact("host.repeated"), host=host)
            if line:
                self._agenda.add(replace(line, silence=self._silence()))
                self._stir()

    def remove(self, seat: int, host: str | None) -> None:
        """Take a player out of the game."""
        with self._control(Control.REMOVE):
            aftermath = self._running.remove(seat)[1:]
            self._announce(Fact("host.removed", (seat,)), host=host)
            for fact in aftermath:
                self._announce(fact)
            if self._step and not self._running.over:
                self._step.review()

    def declare_draw(self, host: str | None) -> None:
        """End a game in which nobody has died for three rounds."""
        with self._control(Control.DRAW):
            self._running.accept_draw()
            self._announce(Fact("host.draw"), host=host)

    def end(self, host: str | None) -> None:
        """Abandon the game, or put away one that is over."""
        with self._control(Control.END):
            if self._game and not self._game.over:
                self._announce(Fact("host.ended"), host=host)
            self._forget_the_game()

    def put_away(self) -> None:
        """Make way for a new game. Whoever asks for one in a lit room can wake the others."""
        with self._control(Control.NEW_GAME):
            if self._table.eyes is Eyes.WAKING:
                self._announcer.give_up()
            self._forget_the_game()

    def seat_moved(self, seat: int | None, host: str | None) -> None:
        """Tell the table that somebody else may now have read a card."""
        if seat and self._game and not self._game.over:
            self._announce(Fact("host.moved", (seat,)), host=host)

    def times_changed(self, host: str | None) -> None:
        """Tell the table, since the host plays too."""
        self._announce(Fact("host.retimed"), host=host)
        self.render_ahead()

    def remark(self, fact: Fact) -> None:
        """Say something that may be dropped if the game moves on."""
        self._agenda.add(self._script().line(fact))
        self._stir()

    def render_ahead(self) -> None:
        """Have the narrator get ready for the deal or the day, and for the round after it."""
        now = self._script()
        at_night = self._game is not None and self._game.step.phase is Phase.NIGHT
        first = now.day_ahead() if now.round and not at_night else now.ahead()
        self._voice.narrator.prepare([*first, *self._script(1).ahead()])

    def wake(self) -> None:
        """See to what a crash has left dark or unsaid."""
        if self._table.eyes is not Eyes.OPEN or self._agenda:
            if self._table.pause:
                self._changes.publish(Moment.PAUSE)
            self._stir()

    async def close(self) -> None:
        """Pause the game, give the table a while to close its eyes, and stop."""
        async with self._changes.showing():
            if self.state.playing:
                self.pause(None, Pause.RELOAD)
                await self._changes.save()
        self._lit.clear()
        if self._table.eyes.dark and self._task:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._lit.wait(), LONGEST_GOODBYE)
        async with self._changes.showing():
            self._halt()
            self._changes.close()
        await self._voice.close()

    @contextmanager
    def _control(self, control: Control) -> Iterator[None]:
        """Refuse as the table says, or let the block make its change and then follow it up."""
        effect, was_over = effect_of(control, self.state), self._game and self._game.over
        yield
        if self._game and self._game.over and not was_over:
            self._table.pause, effect = None, Effect.REDIRECT
            for line in self._agenda.news:
                self._announce(*line.facts)
        if effect is Effect.REDIRECT:
            self._redirect()
        elif self.state.playing:
            self._presence.someone_is_there()

    def _forget_the_game(self) -> None:
        table = self._table
        self._game = table.game = table.pause = table.discussion_left = None
        if table.eyes is Eyes.OPEN:
            self._announcer.caption = None
        self._agenda.drop_lines()

    def _announce(self, *facts: Fact, host: str | None = None) -> None:
        self._agenda.announce(Announcement(facts, self._names(), host))
        self._stir()

    def _deserted(self) -> None:
        async def pause() -> None:
            async with self._changes.saving():
                if self.state.playing and people_are_in(self._running, self._bots()):
                    self.pause(None, Pause.AWAY)

        self._hass.async_create_background_task(pause(), "werewolf pause")

    # The task

    def _redirect(self) -> None:
        """Drop what the task was doing, and set it to what is called for now."""
        self._halt()
        game, table = self._game, self._table
        if game is None or table.pause:
            self._holds_room = table.eyes.dark or (self._holds_room and game is not None)
            self._run(self._rest)
            return
        self._holds_room = True
        if not game.over:
            self._presence.someone_is_there()
        if game.step.phase is Phase.NIGHT and not game.step.is_dusk:
            self._announcer.darken()
        else:
            self._open(game)
        self._run(partial(self._play, game))

    def _halt(self) -> None:
        """Stop the task, though not the line that it has begun, and take the prompts away."""
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        if self._step:
            self._step.clock.finish()
        self._presence.stop()
        self._agenda.drop_lines()
        self._task = self._step = None
        self._announcer.unheard = False

    def _stir(self) -> None:
        """Have the task look at the agenda. With none, only a crash can have left eyes closed."""
        self._stirred.set()
        if self._task is None and self._table.eyes is Eyes.OPEN:
            self._run(self._announcer.catch_up)
        elif self._task is None:
            self._redirect()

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
                await self._announcer.catch_up()
                async with self._changes.showing():
                    if not self._agenda:
                        self._task, self._holds_room = None, False
        except Exception as error:
            unheard = isinstance(error, UnheardError)
            if not unheard:
                _LOGGER.exception("The game could not go on")
            async with self._changes.saving():
                if self.state.playing:
                    self.pause(None, Pause.VOICE if unheard else Pause.ERROR)
                else:
                    self._announcer.give_up()
                    self._task, self._holds_room = None, False

    async def _play(self, game: Game) -> None:
        if self._step is None:
            await self._announcer.send_to_sleep()
            async with self._changes.showing():
                self._open(game)
        elif game.step.phase is not Phase.NIGHT:
            await self._wake_the_room(None if game.over else self._announcer.catch_up)
        while not game.over:
            lead_in = await self._see_out(game)
            async with self._changes.saving():
                game.advance()
                self._table.discussion_left = None
                if game.step.is_dusk and self._nobody_has_played(game):
                    self.pause(None, Pause.AWAY)
                    return
                if game.step.phase is not Phase.NIGHT:
                    self._announcer.let_the_light_come()
                self._open(game, lead_in)
        self._presence.stop()

    def _open(self, game: Game, lead_in: Line | None = None) -> None:
        """Begin the game's step. A `lead_in` closes the last role's eyes, so the prompts wait."""
        table, view = self._table, game.public_view()
        share_alive = sum(seat.alive for seat in view.seats) / len(view.seats)
        seconds = table.discussion_left or table.settings.seconds(view.step.wait, share_alive)
        lines = self._script().step(view)
        if lead_in:
            lines[0] = joined(lead_in, lines[0])
        self._agenda.begin_step(lines, news=view.step.news)
        self._voice.narrator.prepare(lines, urgent=True)
        if view.step.is_dusk:
            self._announcer.darken()
            self._presence.this_round = False
            self._announcer.new_round()
        if view.step.phase in (Phase.DEAL, Phase.DAWN):
            self.render_ahead()
        self._step = OpenStep(game, self._bots(), Clock(seconds, self._time_is_up), self._changes)
        if lead_in is None:
            self._step.show()

    async def _see_out(self, game: Game) -> Line | None:
        """Say a step's lines, and wait for its time. Return a line that is left to the next."""
        step = self._step
        assert step is not None  # noqa: S101
        if game.call_follows() and self._voice.narrator.joins_lines:
            self._agenda.drop_lines()
            await self._announcer.catch_up()
            return self._script().step(game.public_view())[0]
        await self._announcer.catch_up()
        if not step.shown:
            step.show()
        if game.step.wait is not Wait.NONE:
            async with self._changes.showing():
                step.start_clock(self._table.settings, self.remark)
            await self._wait(step.clock)
        elif game.step.phase is Phase.NIGHT and not game.call_follows():
            # The light, or everyone's eyes, may be next.
            await asyncio.sleep(EYES_CLOSE_IN)
            await self._announcer.catch_up()
        return None

    async def _rest(self) -> None:
        """See the table through a pause, or out of a game that was abandoned."""
        rests_at, reason = self._hass.loop.time() + ROOM_BACK_AFTER, self._table.pause
        if reason is None:
            await self._wake_the_room(self._announcer.catch_up)
            return
        line = self._script().line(Fact(f"paused.{reason}"), host=self._paused_by)
        self._agenda.add(line)

        async def say_why() -> None:
            # With the light, that is enough to open the table's eyes.
            if await self._announcer.say(replace(line, eyes=Eyes.OPEN)):
                self._agenda.drop_lines()
                self._agenda.last_line = line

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
        announcer, patience = self._announcer, None if self.state.playing else ROOM_BACK_AFTER
        if self._table.eyes.dark:
            await announcer.close_eyes(patience)
            async with self._changes.saving():
                announcer.let_the_light_come()
                self._holds_room &= self._game is not None
                self._lit.set()
            if first_words:
                with suppress(UnheardError):
                    await first_words()
        await announcer.open_eyes(patience)

    async def _wait(self, clock: Clock) -> None:
        while True:
            self._stirred.clear()
            await self._announcer.catch_up()
            if clock.done:
                return
            await self._stirred.wait()

    def _time_is_up(self) -> None:
        self._stirred.set()
        if self._voice.speaking:
            self._changes.publish()

    def _silence(self) -> int:
        """The seconds of a night's wait that a remark in the middle of it leaves."""
        clock = self.open_clock
        return int(clock.left or 0) if clock and self._table.eyes.dark else 0

    def _script(self, rounds_ahead: int = 0) -> Script:
        table, view = self._table, self.public_view()
        return Script(
            table.settings,
            self._names(),
            view.roles if view else table.settings.deck(len(table.seats)),
            (view.round if view else 0) + rounds_ahead,
            table.variant,
            self._options().style == "teaching",
        )

    @property
    def _running(self) -> Game:
        assert self._game is not None  # noqa: S101
        return self._game

    def _open_step(self) -> OpenStep:
        if self._step is None or self._step.clock.done:
            raise RefusedError("no_wait")
        return self._step

    def _names(self) -> tuple[str, ...]:
        return tuple([seat.name for seat in self._table.seats])

    def _bots(self) -> list[int]:
        return [number for number, seat in enumerate(self._table.seats, 1) if seat.bot]

    def _nobody_has_played(self, game: Game) -> bool:
        return not self._presence.this_round and people_are_in(game, self._bots())
