"""Opens the game's steps one after another, and shows their news as the narrator tells it.

A player who leaves by day is news like any other. They go once the earlier news has been told, and
the screens show it when the narrator has said it.
"""

import math

from ...common.signals import Signal
from ...game.facts import Fact
from ...game.needs import OnLeaving
from ...narration.line import Line
from ..changes import Changes
from ..speech.planner import SpeechPlanner
from ..speech.untold_news import REMOVED
from ..table import SavedTable
from .current_game import CurrentGame
from .open_step import OpenStep


class Steps:
    """Holds the step that is under way. It never waits: the runner's task tells it when to act."""

    def __init__(
        self, table: SavedTable, changes: Changes, current: CurrentGame, planner: SpeechPlanner
    ) -> None:
        self.under_way: OpenStep | None = None
        """The step that is under way. There is none during a pause."""
        self.time_is_up: Signal[()] = Signal()
        self.ended_by_a_departure: Signal[()] = Signal()
        """Sent when a player's leaving has ended the game. Its ending has yet to be opened."""
        self._table, self._changes = table, changes
        self._current, self._planner = current, planner

    @property
    def answerable(self) -> OpenStep | None:
        """The present step, if its prompts are on the screens and its time is not up."""
        return self.under_way if self.under_way and self.under_way.takes_answers else None

    def silence_left(self) -> int:
        """The seconds until the narrator next speaks, in a wait in the dark. Otherwise 0."""
        return self.under_way.silence_left() if self.under_way else 0

    def open(self, lead_in: Line | None = None, seconds: float | None = None) -> OpenStep:
        """Queue the lines of the game's step, and set its clock, which does not run yet.

        Its prompts are shown now, unless news has to be told first, or a `lead_in` that closes the
        last role's eyes. `seconds` replaces its usual length.
        """
        current, table, planner = self._current, self._table, self._planner
        self.close()
        # A step whose time ran out before a pause is not announced again, unless it has news.
        if current.news or not table.step_is_over:
            planner.begin_step(current.game.public_view(), lead_in, current.news)
        self.under_way = OpenStep(
            current, table, self._changes, planner, self.time_is_up.send, seconds
        )
        if lead_in is None and current.news is None:
            self.under_way.show()
        return self.under_way

    def close(self) -> None:
        """Stop the present step's clock, and take its prompts away."""
        if self.under_way:
            self.under_way.clock.cancel()
        self.under_way = None

    def advance(self) -> None:
        """Close the present step, and move the game on to the next, which is not opened yet."""
        if self.under_way:
            self.under_way.bots.finish_talking()
        self.close()
        self._current.advance()
        self._table.forget_the_steps_time()

    def hear(self, line: Line) -> None:
        """Note that the narrator has got to the words of a line, which may be news."""
        if news := self._current.news:
            news.hear(line)
            self._changes.save_soon()
            if news.all_said:
                self.carry_on_after_news()

    def carry_on_after_news(self) -> None:
        """Show all of the news, give out the prompts, and let anyone go who has had to wait."""
        had_news = self._current.news is not None
        self._current.stop_holding_news()
        self._planner.cancel_tale()
        if self.under_way and (had_news or not self.under_way.shown):
            self.under_way.show()
        self._let_leavers_go()

    def remove(self, seat: int, host: str | None) -> None:
        """Take a player out of the game. If they cannot go yet, the table hears that they will."""
        self._current.mark_as_leaving(seat)
        removed = Fact(REMOVED, (seat,))
        if not self._let_leavers_go(removed, host):
            self._planner.announce(removed, host=host)

    def _let_leavers_go(self, first_words: Fact | None = None, host: str | None = None) -> bool:
        """Put out whoever is leaving, and announce it. Return false if nobody can go now."""
        if not self._current.running:
            return False
        game = self._current.game
        was_settled, speaker = game.settled, game.step.speaker
        if not (facts := self._current.let_leavers_go()):
            return False
        # With `first_words` only one player goes: any earlier leaver has gone, or is waiting too.
        self._planner.announce(first_words or facts[0], host=host, news=True)
        for fact in facts[1:]:
            self._planner.announce(fact, news=True)

        always_asks_again = game.step.needs.on_leaving is OnLeaving.ASK_AGAIN
        lost_its_final_answer = was_settled and not game.settled
        has_a_new_speaker = game.step.speaker != speaker and not self._table.step_is_over
        if game.over:
            self._table.forget_the_steps_time()
            self.ended_by_a_departure.send()
        elif lost_its_final_answer or (
            not game.settled and (always_asks_again or has_a_new_speaker)
        ):
            self._ask_again()
        elif self.under_way:
            self.under_way.follow_a_departure()
        self._changes.save_soon()
        return True

    def _ask_again(self) -> None:
        """Put the step's question again, with at least a call's length in which to answer it."""
        table, earlier = self._table, self.under_way
        left = earlier.clock.left if earlier else table.seconds_left
        table.step_is_over = False
        table.seconds_left = math.ceil(max(left or 0, table.settings.call_seconds))
        if earlier:
            has_a_clock = earlier.clock.seconds is not None
            step = self.open(seconds=table.seconds_left if has_a_clock else None)
            # The prompts stay on the screens while the departure is told, so that no tap is lost.
            step.shown = earlier.shown
            step.end_or_shorten_wait()
