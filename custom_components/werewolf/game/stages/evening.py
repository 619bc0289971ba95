"""How a day ends in both games: last words, an offer of a draw, and time to react."""

from typing import override

from ..deaths import VOTE, add_to_result, kill_in_public
from ..facts import Fact
from ..stage import Stage
from ..state import State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase

QUIET_ROUNDS = 3


class LastWords(Stage):
    """Whoever has been voted out speaks, before their card is shown."""

    id = "last_words"

    @override
    def open(self, state: State) -> Step | None:
        if state.condemned is None:
            return None
        cue = Fact(self.id, (state.condemned,))
        return Step(StepKind.WORDS, Phase.VERDICT, (cue,), speaker=state.condemned, scene=self.id)

    @override
    def after_leaving(self, state: State) -> None:
        state.settled = state.condemned is None


class Sentence(Stage):
    """After their last words, the player who was voted out dies."""

    id = "sentence"

    @override
    def open(self, state: State) -> Step | None:
        if (seat := state.condemned) is None:
            return None
        aftermath, out = kill_in_public(state, seat, VOTE)
        add_to_result(state, aftermath, out)
        cues = (Fact("farewell", (seat,)), *aftermath)
        return Step(StepKind.RESULT, Phase.VERDICT, cues, scene=LastWords.id)


class Stalemate(Stage):
    """After three rounds without a death the host is offered a draw, until someone dies."""

    id = "stalemate"

    @override
    def open(self, state: State) -> Step | None:
        if state.round - state.last_death < QUIET_ROUNDS:
            return None
        state.draw_offered = True
        cue = Fact("draw_offered", count=state.round - state.last_death)
        return Step(StepKind.NOTICE, Phase.VERDICT, (cue,))


class React(Stage):
    """Gives the table a moment between a verdict and the night.

    It is skipped on a day that the host has ended, which has no vote to react to.
    """

    id = "react"
    lines = ("react",)

    @override
    def open(self, state: State) -> Step | None:
        if not (state.result and state.result.tally):
            return None
        return Step(StepKind.WORDS, Phase.VERDICT, (Fact(self.id),), scene=self.id)
