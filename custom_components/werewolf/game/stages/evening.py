"""How a day ends in both games: last words, an offer of a draw, and time to react."""

from typing import override

from ..ballots import carry_out
from ..deaths import add_to_result
from ..facts import Fact, Phase, Step, Wait
from ..stage import Stage
from ..state import State

QUIET_ROUNDS = 3


class LastWords(Stage):
    """Whoever has been voted out speaks, before their card is shown."""

    id = "last_words"

    @override
    def open(self, state: State) -> Step | None:
        if state.condemned is None:
            return None
        return Step(Phase.VERDICT, (Fact(self.id, (state.condemned,)),), Wait.WORDS, scene=self.id)

    @override
    def review(self, state: State) -> None:
        state.settled = state.condemned is None


class Sentence(Stage):
    """And then they are out."""

    id = "sentence"

    @override
    def open(self, state: State) -> Step | None:
        if (seat := state.condemned) is None:
            return None
        aftermath, out = carry_out(state, seat)
        add_to_result(state, aftermath, out)
        cues = (Fact("farewell", (seat,)), *aftermath)
        return Step(Phase.VERDICT, cues, news=True, scene=LastWords.id)


class Stalemate(Stage):
    """After three rounds without a death the host is offered a draw, until someone dies."""

    id = "stalemate"

    @override
    def open(self, state: State) -> Step | None:
        if state.round - state.last_death < QUIET_ROUNDS:
            return None
        state.draw_offered = True
        return Step(Phase.VERDICT, (Fact("draw_offered", count=state.round - state.last_death),))


class React(Stage):
    """A moment between a verdict and the night. A day that the host has ended has no verdict."""

    id = "react"

    @override
    def open(self, state: State) -> Step | None:
        if not (state.result and state.result.tally):
            return None
        return Step(Phase.VERDICT, (Fact(self.id),), Wait.WORDS, scene=self.id)
