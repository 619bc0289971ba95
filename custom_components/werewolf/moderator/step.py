"""One step of the game while it is under way: its clock, its reminders and the bots' turns."""

from collections.abc import Callable, Sequence
from random import Random

from ..bots.driver import take_turns
from ..game.engine import Game
from ..game.facts import Fact, Wait
from ..game.settings import Settings
from .changes import Changes
from .clock import Clock
from .feed import Moment

LAST_SECONDS = 10
NOT_READY_AFTER = 60
NOT_VOTED_AT = 15
TIME_SHORT_AT = 30

_RNG = Random()


class OpenStep:
    """It is the runner's, and is dropped whenever the game moves on or is interrupted."""

    def __init__(self, game: Game, bots: Sequence[int], clock: Clock, changes: Changes) -> None:
        self.clock = clock
        self.shown = False
        """Whether its prompts are on the screens."""
        self._game = game
        self._bots = bots
        self._changes = changes
        self._all_voted = False
        if game.step.wait is Wait.READY:
            take_turns(game, bots, _RNG)
        if game.settled:
            clock.finish()

    def show(self) -> None:
        """Give out the prompts."""
        self.shown = True
        self._changes.publish(Moment.STEP)

    def start_clock(self, settings: Settings, remark: Callable[[Fact], None]) -> None:
        """Let the time run, now that the step has been announced."""
        clock, wait, call = self.clock, self._game.step.wait, settings.call_seconds

        def name_the_slow(key: str) -> None:
            if slow := self._game.unanswered():
                remark(Fact(key, slow))

        if wait is Wait.CALL:
            clock.after(
                min(call, clock.seconds or call) / 2,
                lambda: self._changes.publish(Moment.HALF_TIME),
            )
        elif wait is Wait.READY:
            clock.after(NOT_READY_AFTER, lambda: name_the_slow("not_ready"))
        elif wait is Wait.VOTE:
            clock.warn(NOT_VOTED_AT, lambda: name_the_slow("not_voted"))
        elif wait is Wait.DISCUSSION and (clock.seconds or 0) > 2 * TIME_SHORT_AT:
            clock.warn(TIME_SHORT_AT, lambda: remark(Fact("time_short")))
        clock.start()
        if wait is Wait.FLOOR and people_are_in(self._game, self._bots):
            clock.after(2 * call, self._bots_answer)
        elif not clock.done:
            self._bots_answer()

    def follow_a_move(self) -> None:
        """Let bots that have seen a person's pick go along with it."""
        if bots := [seat for seat in self._bots if self._game.seat_view(seat).picks]:
            take_turns(self._game, bots, _RNG)
        self.review()

    def review(self) -> None:
        """Take account of a move, or of a player who has left."""
        game = self._game
        if game.settled:
            self.clock.finish()
        elif game.step.wait is Wait.VOTE and not game.unanswered() and not self._all_voted:
            self._all_voted = True
            self.clock.cap(LAST_SECONDS)

    def _bots_answer(self) -> None:
        # After a pause the choices that stand are kept, a bot's too.
        if bots := [seat for seat in self._bots if seat in self._game.unanswered()]:
            take_turns(self._game, bots, _RNG)
            self._changes.save_soon()
            self.review()
        if self._nobody_to_wait_for():
            self.clock.finish()

    def _nobody_to_wait_for(self) -> bool:
        """A bot has no last words, and with only bots left Mafia's floor would never close."""
        game = self._game
        if game.step.wait is Wait.WORDS and game.public_view().speaker in self._bots:
            return True
        return game.step.wait in (Wait.WORDS, Wait.FLOOR) and not people_are_in(game, self._bots)


def people_are_in(game: Game, bots: Sequence[int]) -> bool:
    """Whether anybody who is not a bot is alive."""
    return bool(set(game.state.living()) - set(bots))
