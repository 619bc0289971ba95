"""One step of the game while it is under way: its clock, its reminders and the bots' turns."""

from collections.abc import Callable

from ...game.engine import Game
from ...game.facts import Fact, Wait
from ...narration.script import CUE_AT, LONG_SILENCE
from ..changes import Changes
from ..feed import PushTime
from ..table import SavedTable
from .bot_seats import A_MOMENT, BotSeats
from .clock import Clock

LAST_SECONDS = 10
NOT_READY_AFTER = 60
NOT_VOTED_AT = 15
TIME_SHORT_AT = 30


class OpenStep:
    """It is the runner's, and is dropped whenever the game moves on or is interrupted."""

    def __init__(self, game: Game, table: SavedTable, clock: Clock, changes: Changes) -> None:
        self.clock = clock
        self.shown = False
        """Whether its prompts are on the screens."""
        self._game = game
        self._table = table
        self._changes = changes
        self._all_voted = False
        self.bots = BotSeats(game, table, clock, changes, self._review)
        if game.settled:
            clock.finish()

    def show(self) -> None:
        """Give out the prompts."""
        self.shown = True
        self._changes.publish(PushTime.STEP)

    def start_clock(self, remark: Callable[[Fact], None], cue: Callable[[], None]) -> None:
        """Let the time run, now that the step has been announced."""
        clock, wait, call = self.clock, self._game.step.wait, self._table.settings.call_seconds

        def name_the_slow(key: str) -> None:
            if slow := self._game.unanswered():
                remark(Fact(key, slow))

        if wait in (Wait.CALL, Wait.LOOK) and (clock.seconds or 0) >= LONG_SILENCE:
            clock.warn(CUE_AT, cue)
        if wait is Wait.CALL:
            clock.after(
                min(call, clock.seconds or call) / 2,
                lambda: self._changes.publish(PushTime.HALF_TIME),
            )
        elif wait is Wait.READY:
            clock.after(NOT_READY_AFTER, lambda: name_the_slow("not_ready"))
        elif wait is Wait.VOTE:
            clock.warn(NOT_VOTED_AT, lambda: name_the_slow("not_voted"))
        elif wait is Wait.DISCUSSION and (clock.seconds or 0) > 2 * TIME_SHORT_AT:
            clock.warn(TIME_SHORT_AT, lambda: remark(Fact("time_short")))
        clock.start()
        if not clock.done:
            self.bots.begin()

    def follow_a_move(self) -> None:
        """Take account of a person's move, or of a player who has left."""
        self.bots.follow_a_move()
        self._review()

    def _review(self) -> None:
        game = self._game
        if game.settled:
            self.clock.finish()
        elif game.step.wait is Wait.VOTE and not game.unanswered() and not self._all_voted:
            self._all_voted = True
            alone = self._table.bots_are_in and self._table.people_alive <= 1
            self.clock.cap(A_MOMENT if alone else LAST_SECONDS)
