"""The one day of a one-night game, as far as the count of its vote."""

from typing import override

from ..ballots import count, tell_the_count
from ..deaths import LEFT, VOTE, add_result, kill
from ..facts import Fact, Result
from ..stage import Offers, Stage, pick_one
from ..state import Showdown, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from .dawn import dawn_cue, take_the_leavers

LEAST_VOTES = 2


class Morning(Stage):
    """Wakes the table. Nobody has died, so the narrator has only leavers to tell of."""

    id = "dawn"

    @override
    def open(self, state: State) -> Step:
        left = take_the_leavers(state)
        for seat in left:
            kill(state, seat, LEFT, may_act=False)
        told = (Fact(LEFT, left),) if left else ()
        add_result(state, Result(Phase.DAWN, state.round, (Fact("night_is_over"), *told), left))
        return Step(StepKind.DAWN, Phase.DAWN, (dawn_cue(state.rules, state.round), *told))


class Vote(Stage):
    """Everyone may name one other player. There is no abstaining, and silence is no ballot."""

    id = "vote"
    lines = ("vote",)

    @override
    def open(self, state: State) -> Step:
        return Step(StepKind.VOTE, Phase.VOTE, (Fact("vote"),))

    @override
    def offers(self, state: State) -> Offers:
        papers = {seat: pick_one(VOTE, state.living(but=seat)) for seat in state.living()}
        return {seat: paper for seat, paper in papers.items() if paper}


class Verdict(Stage):
    """Everyone who has the most votes is out, if that is two votes or more."""

    id = "verdict"
    lines = ("votes_in", "too_few_votes")

    @override
    def open(self, state: State) -> Step:
        state.showdown = Showdown(state.living(), tuple(state.closed))
        counted = count(state, VOTE, silence_abstains=False)
        out = counted.leaders if counted.most >= LEAST_VOTES else ()
        fact = Fact("voted_out", out) if out else Fact("too_few_votes")
        if not out:
            state.record(fact)
        for seat in out:
            kill(state, seat, VOTE, may_act=False)
        result = Result(Phase.VERDICT, state.round, (fact,), out, counted.tally, counted.ballots)
        return tell_the_count(state, result)
