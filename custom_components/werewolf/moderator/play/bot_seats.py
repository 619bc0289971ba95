"""When the bots speak and answer in one step. It goes by public facts, and never by their roles."""

from collections.abc import Callable
from random import Random

from ...bots.driver import Bots
from ...game.engine import Game
from ...game.facts import DONE, Fact, Phase, Wait
from ..changes import Changes
from ..table import SavedTable
from .clock import Clock

A_MOMENT = 4
"""What is left of a wait that only one person could use."""

_RNG = Random()


class BotSeats:
    """`review` is called after they have answered."""

    def __init__(
        self,
        game: Game,
        table: SavedTable,
        clock: Clock,
        changes: Changes,
        review: Callable[[], None],
    ) -> None:
        self._game, self._table, self._clock = game, table, clock
        self._changes, self._review = changes, review
        self._bots = Bots(game, table.bots, _RNG)
        self._talk = self._bots.conversation()
        self._talked = False
        if game.step.wait is Wait.READY:
            self._bots.take_turns()

    def begin(self) -> None:
        """Answer at once, except where the talk comes first."""
        if self._game.step.wait not in (Wait.DISCUSSION, Wait.FLOOR):
            self._answer()

    def follow_a_move(self) -> None:
        """Go along with a person's pick, and end the talk once every person is done with it."""
        game, people = self._game, self._table.people_alive
        if (
            people
            and sum(move.verb == DONE for move in game.state.moves) >= people
            and not self._talked
        ):
            self.finish()
            self._answer()
        self._bots.take_turns([seat for seat in self._bots.seats if game.seat_view(seat).picks])

    def listen(self) -> None:
        """Give them a turn to answer what a person has said."""
        self._talk = self._bots.conversation()

    def speak(self) -> list[Fact]:
        """The next bot's words. Once none has more to say, they hold nothing up."""
        if said := next(self._talk, None):
            self._changes.save_soon()
            return [statement.fact for statement in said]
        if not self._talked and self._bots.seats:
            self._talked = True
            self._stand_aside()
            self._changes.publish()
        return []

    def finish(self) -> None:
        """What there was no time to say before a vote is still put on the screens."""
        if self._game.step.phase is Phase.DEFENCE or self._game.step.wait is Wait.DISCUSSION:
            for _ in self._talk:
                pass

    def _stand_aside(self) -> None:
        clock, step, people = self._clock, self._game.step, self._table.people_alive
        call, cue = self._table.settings.call_seconds, step.cues[0]
        if step.wait is Wait.DISCUSSION:
            self._answer()
        elif step.wait is Wait.FLOOR:
            # People get the first chance to accuse, and several of them need time to talk.
            clock.after((0, call / 2, 2 * call)[min(people, 2)], self._open_a_case)
        elif step.wait is Wait.SECOND:
            if set(self._game.asked()) <= set(self._bots.seats):
                clock.finish()
        elif step.wait in (Wait.WORDS, Wait.SPEECH):
            speakers = () if step.phase is Phase.ACCUSATION else cue.who or cue.whom
            if not people or (speakers and speakers[0] in self._bots.seats):
                clock.finish()
            elif len(self._bots.seats) == len(self._table.seats) - 1:
                clock.cap(call / 2 if step.wait is Wait.SPEECH else A_MOMENT)

    def _open_a_case(self) -> None:
        self._answer()
        if not self._table.people_are_in:
            self._clock.finish()

    def _answer(self) -> None:
        # After a pause the choices that stand are kept, a bot's too.
        if bots := [seat for seat in self._game.unanswered() if seat in self._bots.seats]:
            self._bots.take_turns(bots)
            self._changes.save_soon()
            self._review()
