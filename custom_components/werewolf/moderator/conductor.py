"""Takes a game from step to step: save, show, speak, wait. It also pauses and resumes."""

import asyncio
from collections.abc import Coroutine
import logging
import math
from random import Random

from homeassistant.core import HomeAssistant

from ..bots.driver import take_turns
from ..game.engine import Game
from ..game.facts import Fact, Phase, Wait
from .board import Board
from .clock import LAST_SECONDS, Clock, length
from .line import Line
from .table import Pause
from .view import Moment
from .voice import Heard

_LOGGER = logging.getLogger(__name__)

NOT_READY_AFTER = 60
NOT_VOTED_AT = 15
TIME_SHORT_AT = 30
LIGHTS_UP_AFTER = 5
EYES_CLOSE_IN = 1.5
ROOM_BACK_AFTER = 15 * 60
AWAY_AFTER = 30 * 60


class Conductor:
    """Runs one task at a time: the game, or its pause.

    Methods that are not coroutines are called with the board held.
    """

    def __init__(self, hass: HomeAssistant, board: Board) -> None:
        self._hass = hass
        self._board = board
        self._task: asyncio.Task[None] | None = None
        self._away_timer: asyncio.TimerHandle | None = None
        self._rng = Random()
        self._anyone_there = True
        self._all_voted = False
        self.captions_will_do = False
        """The host has chosen to play on at night although the narrator cannot be heard."""
        board.voice.heard.listen(self._line_ended)

    def play(self, game: Game, *, resumed: bool = False) -> None:
        """Run the game from its present step."""
        board = self._board
        self.halt()
        board.live.holds_room = True
        board.live.eyes_closed = game.step.phase is Phase.NIGHT
        self.someone_is_there()
        if resumed and board.live.eyes_closed and not _is_dusk(game):
            # Nobody may be shown a choice until everyone's eyes are closed again.
            board.voice.say(board.script().line(Fact("back_to_sleep"), night=True))
            self._run(self._play(game, None))
        else:
            self._run(self._play(game, self._open(game)))

    def halt(self) -> None:
        """Stop whatever is running, and close the step's prompts."""
        live = self._board.live
        if self._task and self._task is not asyncio.current_task():
            self._task.cancel()
        if live.clock:
            live.clock.finish()
        if self._away_timer:
            self._away_timer.cancel()
        self._task = live.clock = self._away_timer = None

    async def pause(self, reason: Pause, host: str | None = None) -> None:
        """Pause a running game. The board is held."""
        board, clock = self._board, self._board.live.clock
        if clock and clock.left and board.running_game().step.wait is Wait.DISCUSSION:
            board.table.discussion_left = math.ceil(clock.left)
        self.halt()
        board.table.pause = reason
        await board.save()
        self.rest(reason, host)

    def rest(self, reason: Pause, host: str | None = None) -> None:
        """Tell the table that the game is paused, and bring the light back safely."""
        board = self._board
        script, night = board.script(), board.live.eyes_closed
        board.voice.drop_backlog()
        if night:
            board.voice.say(script.line(Fact("phones_down"), night=True))
        self._run(self._rest(reason, script.line(Fact(f"paused.{reason}"), host=host)))

    async def lights_are_up(self) -> None:
        """Return once a pause at night has made it safe to switch on the light."""
        up = asyncio.Event()
        stop = self._board.changed.listen(lambda view, _: None if view.eyes_closed else up.set())
        try:
            if self._board.live.eyes_closed:
                await up.wait()
        finally:
            stop()

    def someone_is_there(self) -> None:
        """Note that a person has done something."""
        self._anyone_there = True
        if self._away_timer:
            self._away_timer.cancel()
            self._away_timer = None
        if self._board.table.pause is None:
            self._away_timer = self._hass.loop.call_later(AWAY_AFTER, self._pause_soon, Pause.AWAY)

    def review(self, game: Game) -> None:
        """Take account of a move, or of a player who has left."""
        if (clock := self._board.live.clock) is None:
            return
        if game.settled:
            clock.finish()
        elif game.step.wait is Wait.VOTE and not game.unanswered() and not self._all_voted:
            self._all_voted = True
            clock.cap(LAST_SECONDS)

    def bots_follow(self, game: Game) -> None:
        """Let bots that have seen a person's pick go along with it."""
        if bots := [seat for seat in self._bots() if game.seat_view(seat).picks]:
            take_turns(game, bots, self._rng)

    def _run(self, work: Coroutine[None, None, None]) -> None:
        self._task = self._hass.async_create_background_task(
            work, "werewolf conductor", eager_start=False
        )

    async def _play(self, game: Game, clock: Clock | None) -> None:
        board = self._board
        try:
            if clock is None:
                await board.voice.finish()
                await asyncio.sleep(EYES_CLOSE_IN)
                async with board.held():
                    clock = self._open(game)
            while not game.over:
                await self._see_out(game, clock)
                async with board.held():
                    game.advance()
                    board.table.discussion_left = None
                    if _is_dusk(game) and not self._anyone_there and self._people_are_in(game):
                        await self.pause(Pause.AWAY)
                        return
                    await board.save()
                    clock = self._open(game)
            board.moments.send(Moment.STEP)
            await board.voice.finish()
            self.halt()
            board.live.holds_room = False
            board.publish()
        except Exception:
            _LOGGER.exception("The game could not go on")
            self._pause_soon(Pause.ERROR)

    def _open(self, game: Game) -> Clock:
        board, view = self._board, game.public_view()
        share_alive = sum(seat.alive for seat in view.seats) / len(view.seats)
        seconds = length(view.step.wait, board.table.settings, share_alive)
        board.live.clock = clock = Clock(board.table.discussion_left or seconds)
        board.live.eyes_closed = view.step.phase is Phase.NIGHT
        self._all_voted = False
        board.voice.say(*board.script().step(view, leads_on=game.call_follows()))
        if _is_dusk(game):
            self._anyone_there = False
        if view.step.phase in (Phase.DEAL, Phase.DAWN) and view.outcome is None:
            board.voice.narrator.prepare([*board.script().ahead(), *board.script(1).ahead()])
        if view.step.wait is Wait.READY:
            take_turns(game, self._bots(), self._rng)
        if game.settled:
            clock.finish()
        return clock

    async def _see_out(self, game: Game, clock: Clock) -> None:
        """Wait for a step's lines, then for its time."""
        board, step = self._board, game.step
        board.moments.send(Moment.STEP)
        await board.voice.finish()
        if step.wait is not Wait.NONE:
            async with board.held():
                self._start_clock(game, clock)
            await clock.wait()
        elif step.phase is Phase.NIGHT and not game.call_follows():
            # The light, or everyone's eyes, may be next.
            await asyncio.sleep(EYES_CLOSE_IN)
        clock.finish()
        if board.voice.speaking:
            board.publish()
            await board.voice.finish()

    def _start_clock(self, game: Game, clock: Clock) -> None:
        board, wait = self._board, game.step.wait
        call = board.table.settings.call_seconds
        if wait is Wait.CALL:
            clock.after(call / 2, lambda: board.moments.send(Moment.HALF_TIME))
        elif wait is Wait.READY:
            clock.after(NOT_READY_AFTER, lambda: self._name_the_slow(game, "not_ready"))
        elif wait is Wait.VOTE:
            clock.warn(NOT_VOTED_AT, lambda: self._name_the_slow(game, "not_voted"))
        elif wait is Wait.DISCUSSION and (clock.seconds or 0) > 2 * TIME_SHORT_AT:
            warning = board.script().line(Fact("time_short"))
            clock.warn(TIME_SHORT_AT, lambda: board.voice.say(warning))
        clock.start()
        if wait is Wait.FLOOR and self._people_are_in(game):
            clock.after(2 * call, lambda: self._bots_answer(game))
        elif not clock.done:
            self._bots_answer(game)

    def _bots_answer(self, game: Game) -> None:
        # After a pause the choices that stand are kept, a bot's too.
        if bots := [seat for seat in self._bots() if seat in game.unanswered()]:
            take_turns(game, bots, self._rng)
            self.review(game)
            self._board.save_soon()
        clock = self._board.live.clock
        if clock and game.step.wait is Wait.FLOOR and not self._people_are_in(game):
            clock.finish()

    def _name_the_slow(self, game: Game, key: str) -> None:
        if slow := game.unanswered():
            self._board.voice.say(self._board.script().line(Fact(key, slow)))

    def _bots(self) -> list[int]:
        return [number for number, seat in enumerate(self._board.table.seats, 1) if seat.bot]

    def _people_are_in(self, game: Game) -> bool:
        return bool(set(game.state.living()) - set(self._bots()))

    async def _rest(self, reason: Pause, line: Line) -> None:
        board = self._board
        if board.live.eyes_closed:
            board.moments.send(Moment.PAUSE)
            await board.voice.finish()
            await asyncio.sleep(LIGHTS_UP_AFTER)
        board.live.eyes_closed = False
        board.voice.say(line)
        board.publish()
        if reason is not Pause.RESTART:
            await asyncio.sleep(ROOM_BACK_AFTER)
        board.live.holds_room = False
        board.publish()

    def _line_ended(self, line: Line, heard: Heard) -> None:
        if heard is Heard.YES:
            self.captions_will_do = False
        needed = line.night and not self.captions_will_do and self._board.table.pause is None
        if heard is Heard.FAILED and needed:
            self._pause_soon(Pause.VOICE)

    def _pause_soon(self, reason: Pause) -> None:
        async def pause() -> None:
            async with self._board.held():
                game = self._board.game
                if game is None or game.over or self._board.table.pause:
                    return
                if reason is not Pause.AWAY or self._people_are_in(game):
                    await self.pause(reason)

        self._hass.async_create_background_task(pause(), "werewolf pause")


def _is_dusk(game: Game) -> bool:
    return game.step.cues[0].key == "night_falls"
