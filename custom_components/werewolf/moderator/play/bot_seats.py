"""When the bots speak and answer in one step. It goes by public facts, and never by their roles."""

from collections.abc import Callable

from ...bots.driver import Bots
from ...game.facts import DONE, Fact
from ...game.needs import Asks, Length, Talk
from ..changes import Changes
from ..table import SavedTable
from .clock import Clock
from .current_game import CurrentGame

A_MOMENT = 4
"""The seconds that are left of a wait that only one person could use."""


class BotSeats:
    """The bots of a real table during one step. `on_answer` is called after any have answered."""

    def __init__(
        self,
        current: CurrentGame,
        table: SavedTable,
        clock: Clock,
        changes: Changes,
        on_answer: Callable[[], None],
    ) -> None:
        self._game, self._table, self._clock = current.game, table, clock
        self._changes, self._on_answer = changes, on_answer
        self._needs = self._game.step.needs
        self._bots = Bots(self._game, table.bots, current.chance)
        self._conversation = self._bots.conversation()
        self._have_had_their_say = False
        if self._needs.asks is Asks.READY:
            self._bots.take_turns()

    def begin(self) -> None:
        """Have the bots answer as the clock starts, unless the table talks first."""
        if self._needs.talk is not Talk.FREE:
            self._answer()

    def follow_a_move(self) -> None:
        """Let the bots react to a person's move, and end the talk once every person is done."""
        game, people = self._game, self._table.people_alive
        done = sum(move.verb == DONE for move in game.state.moves)
        if people and done >= people and not self._have_had_their_say:
            self.finish_talking()
            self._answer()
        self._bots.think_again()

    def let_them_reply(self) -> None:
        """Give every bot another turn to speak, because a person has said something."""
        self._conversation = self._bots.conversation()

    def next_words(self) -> list[Fact]:
        """What the next bot says. Once none has more to say, the bots stop holding the step up."""
        if said := next(self._conversation, None):
            self._changes.save_soon()
            return [fact for statement in said for fact in statement.facts]
        if not self._have_had_their_say and self._bots.seats:
            self._have_had_their_say = True
            self._stop_holding_up()
            self._changes.publish()
        return []

    def finish_talking(self) -> None:
        """Before a vote, put on the screens whatever the bots have had no time to say aloud."""
        if self._needs.leads_to_a_vote:
            for _ in self._conversation:
                pass

    def _stop_holding_up(self) -> None:
        clock, needs, people = self._clock, self._needs, self._table.people_alive
        call = self._table.settings.call_seconds
        if needs.asks is Asks.DONE_TALKING:
            self._answer()
        elif needs.talk is Talk.FREE:
            # People get the first chance to accuse, and several of them need time to talk.
            clock.after((0, call / 2, 2 * call)[min(people, 2)], self._accuse_somebody)
        elif needs.asks is Asks.VOLUNTEER:
            if set(self._game.asked()) <= set(self._bots.seats):
                clock.finish()
        elif needs.talk is Talk.SPEECH:
            if not people or self._game.step.speaker in self._bots.seats:
                clock.finish()
            elif len(self._bots.seats) == len(self._table.seats) - 1:
                clock.cap(call / 2 if needs.length is Length.TWO_CALLS else A_MOMENT)

    def _accuse_somebody(self) -> None:
        self._answer()
        if not self._table.people_are_in:
            self._clock.finish()

    def _answer(self) -> None:
        # After a pause the choices that stand are kept, a bot's too.
        if bots := [seat for seat in self._game.unanswered() if seat in self._bots.seats]:
            self._bots.take_turns(bots)
            self._changes.save_soon()
            self._on_answer()
