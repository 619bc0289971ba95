"""One step of the game while it is under way: its clock, its reminders and the bots' turns."""

from collections.abc import Callable
import math

from ...game.errors import RefusedError
from ...game.facts import Fact
from ...game.needs import Asks, Hurry, Length, Reminder
from ...narration.script import CUE_AT, LONG_SILENCE, until_the_cue
from ..changes import Changes
from ..feed import PushTime
from ..speech.planner import SpeechPlanner
from ..table import SavedTable
from .bot_seats import A_MOMENT, BotSeats
from .clock import Clock
from .current_game import CurrentGame

LAST_SECONDS = 10
NOT_READY_AFTER_SECONDS = 60
NOT_VOTED_WITH_SECONDS_LEFT = 15
TIME_SHORT_WITH_SECONDS_LEFT = 30


class OpenStep:
    """The step that is under way. A new one is made to go on, to resume, or to ask again.

    `on_time_up` is called when the wait is over. `seconds` replaces the step's usual length.
    """

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        current: CurrentGame,
        table: SavedTable,
        changes: Changes,
        planner: SpeechPlanner,
        on_time_up: Callable[[], None],
        seconds: float | None = None,
    ) -> None:
        self._game = game = current.game
        self._table, self._changes, self._planner = table, changes, planner
        self._on_time_up = on_time_up
        self._all_voted = False
        self.needs = game.step.needs
        self.shown = False
        """Whether its prompts have been given out."""
        self.nearly_over = False
        """Whether a wait in the dark is in its last seconds."""
        self.clock = Clock(seconds or self._seconds(), self._end)
        self.bots = BotSeats(current, table, self.clock, changes, self.end_or_shorten_wait)
        if game.settled or table.step_is_over:
            self.clock.finish()

    @property
    def takes_answers(self) -> bool:
        """Whether its prompts are on the screens, and its time is not up."""
        return self.shown and not self.clock.done

    def show(self) -> None:
        """Give out the prompts, and have the phones told of the step."""
        self.shown = True
        self._changes.publish(PushTime.STEP)

    def start_clock(self) -> None:
        """Let the time run, now that the step has been announced."""
        if self.clock.started or self.clock.done:
            return
        for reminder in self.needs.reminders:
            self._schedule(reminder)
        self.clock.start()
        self.bots.begin()

    def hurry(self) -> None:
        """Move on at the host's wish, in the way that the step allows."""
        match self.needs.hurry:
            case Hurry.NEVER:
                raise RefusedError("no_wait")
            case Hurry.LAST_SECONDS:
                self.clock.cap(LAST_SECONDS)
                self._changes.publish(PushTime.NEW_DEADLINE)
            case Hurry.AT_ONCE:
                self._planner.drop_lines()
                self.clock.finish()

    def extend(self, seconds: int) -> None:
        """Add time, and save it, so that a restart does not take it away again."""
        if self.clock.seconds is None:
            raise RefusedError("no_clock")
        self.clock.extend(seconds)
        self.nearly_over &= (self.clock.left or 0) <= CUE_AT
        self.save_time_left()
        self._changes.publish(PushTime.NEW_DEADLINE)

    def save_time_left(self) -> None:
        """Write down how long the step still has, for when it is opened again."""
        if left := self.clock.left:
            self._table.seconds_left = math.ceil(left)

    def silence_left(self) -> int:
        """The seconds until the narrator next speaks, in a wait in the dark. Otherwise 0."""
        clock = self.clock
        if not (self.takes_answers and clock.seconds and clock.left and self.needs.dark):
            return 0
        # In a long wait the narrator says that it is nearly over, with so many seconds left.
        reminder_at = clock.seconds - until_the_cue(clock.seconds)
        return int(clock.left - reminder_at if clock.left > reminder_at else clock.left)

    def follow_a_move(self) -> None:
        """Let the bots react to a person's move, and see whether that has ended the wait."""
        self.bots.follow_a_move()
        self.end_or_shorten_wait()

    def follow_a_departure(self) -> None:
        """Go on without a player who has left. If that ends the step, its lines are not needed."""
        if self._game.settled:
            self._planner.drop_lines()
        self.follow_a_move()

    def end_or_shorten_wait(self) -> None:
        """End the wait if nothing is left to wait for. Shorten a vote in which all have voted."""
        game, table, clock = self._game, self._table, self.clock
        if game.settled:
            clock.finish()
        elif self.needs.asks is Asks.BALLOT and not game.still_awaited() and not self._all_voted:
            self._all_voted = True
            seconds = A_MOMENT if table.bots_are_in and table.people_alive <= 1 else LAST_SECONDS
            # After a departure, everyone keeps a call's length in which to think again.
            promised = table.settings.call_seconds - clock.elapsed
            clock.cap(max(seconds, promised) if game.state.departures.out else seconds)

    def _seconds(self) -> float | None:
        """A discussion goes on where it was. Any other step has its full time, or more if added."""
        table, state = self._table, self._game.state
        share_alive = len(state.living()) / len(state.players)
        full = table.settings.seconds(self.needs.length, share_alive)
        if full and self.needs.takes_a_turn_each:
            sharing = table.most_on_one_screen
            full = max(full, table.settings.seconds_when_shared(self.needs.length, sharing))
        if full is None or table.seconds_left is None:
            return full
        keeps_its_time = self.needs.length is Length.DISCUSSION
        return table.seconds_left if keeps_its_time else max(full, table.seconds_left)

    def _end(self) -> None:
        # The narrator may still be speaking. A pause or a restart then must not reopen the step.
        self._table.step_is_over = True
        self._changes.save_soon()
        self._on_time_up()

    def _schedule(self, reminder: Reminder) -> None:
        clock, planner, seconds = self.clock, self._planner, self.clock.seconds or 0
        match reminder:
            case Reminder.NEARLY_OVER if seconds >= LONG_SILENCE:
                clock.warn(CUE_AT, self._say_that_it_is_nearly_over)
            case Reminder.HALF_TIME_PUSH:
                # Time that the host has added does not put the second push off.
                half = min(self._table.settings.call_seconds, seconds) / 2
                clock.after(half, lambda: self._changes.publish(PushTime.HALF_TIME))
            case Reminder.NOT_READY:
                clock.after(NOT_READY_AFTER_SECONDS, lambda: self._name_the_slow("not_ready"))
            case Reminder.NOT_VOTED:
                clock.warn(NOT_VOTED_WITH_SECONDS_LEFT, lambda: self._name_the_slow("not_voted"))
            case Reminder.TIME_SHORT if seconds > 2 * TIME_SHORT_WITH_SECONDS_LEFT:
                clock.warn(TIME_SHORT_WITH_SECONDS_LEFT, lambda: planner.remark(Fact("time_short")))

    def _say_that_it_is_nearly_over(self) -> None:
        self._planner.add_line(self._planner.script().call_ending())
        self.nearly_over = True
        # The screens and the lights must not wait for a speaker that is slow, or deaf.
        self._changes.publish()

    def _name_the_slow(self, key: str) -> None:
        if slow := self._game.still_awaited():
            self._planner.remark(Fact(key, slow))
