"""Breaks a tie that no Scapegoat has settled: by the Sheriff, else a runoff, else not at all."""

from typing import override

from ..ballots import Counted, ballot_papers, vote_out
from ..deaths import add_to_result
from ..facts import Fact, Seats
from ..stage import Offers, OnePick, Stage, pick_one
from ..state import State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from .day import Verdict, Vote

RUNOFF = "runoff"


def _still_a_tie(state: State) -> bool:
    return len(state.still_tied()) > 1


def _end_the_tie(state: State) -> None:
    state.tied, state.pleaded, state.mark = (), (), None


def _ask_again_or_give_up(state: State, question: Step | None) -> None:
    """After a player has left, replace the step with `question`, about those still tied.

    If there is no question left to ask, drop the answers and end the wait.
    """
    state.step, state.settled = question or state.step, question is None
    if question is None:
        state.moves = []


class Decide(OnePick):
    """The Sheriff picks one of the tied."""

    id = "decide"

    @override
    def open(self, state: State) -> Step | None:
        if not (_still_a_tie(state) and (sheriff := tuple(self.offers(state)))):
            return None
        cue = Fact(self.id, sheriff, state.still_tied())
        return Step(StepKind.DECISION, Phase.VOTE, (cue,), speaker=state.sheriff, scene="decision")

    @override
    def after_leaving(self, state: State) -> None:
        _ask_again_or_give_up(state, self.open(state))
        state.settled |= bool(state.moves)

    @override
    def offers(self, state: State) -> Offers:
        choices = pick_one(self.id, state.still_tied(), final=True)
        return {seat: choices for seat in state.living() if choices and seat == state.sheriff}


class Decision(Stage):
    """The one whom the Sheriff has picked is voted out."""

    id = "decision"

    @override
    def open(self, state: State) -> Step | None:
        if state.stage != Decide.id or not state.closed:
            return None
        (move,) = state.closed
        decided = Fact("decided", (move.seat,), move.targets)
        state.record(decided)
        _end_the_tie(state)
        facts, out = vote_out(state, move.targets[0])
        add_to_result(state, [decided, *facts], out)
        return Step(StepKind.RESULT, Phase.VERDICT, (decided, *facts))


class Plea(Stage):
    """Each of the tied speaks in turn."""

    id = "plea"

    @override
    def open(self, state: State) -> Step | None:
        due = [seat for seat in state.still_tied() if seat not in state.pleaded]
        if not (state.rules.runoff and due and _still_a_tie(state)):
            return None
        cue = Fact("next_plea" if state.pleaded else self.id, (due[0],))
        state.pleaded += cue.who
        return Step(StepKind.WORDS, Phase.VOTE, (cue,), speaker=due[0], scene=self.id)

    @override
    def candidates(self, state: State) -> Seats:
        return state.still_tied()

    @override
    def after_leaving(self, state: State) -> None:
        state.settled = not (_still_a_tie(state) and state.step.speaker in state.still_tied())

    @override
    def close(self, state: State) -> str:
        return self.id


class Revote(Vote):
    """A second vote, between the tied."""

    id = "revote"

    @override
    def open(self, state: State) -> Step | None:
        if not (state.rules.runoff and _still_a_tie(state)):
            return None
        cue = Fact(self.id, whom=state.still_tied())
        return Step(StepKind.VOTE, Phase.VOTE, (cue,), scene=RUNOFF)

    @override
    def after_leaving(self, state: State) -> None:
        _ask_again_or_give_up(state, self.open(state))

    @override
    def candidates(self, state: State) -> Seats:
        return state.still_tied()

    @override
    def offers(self, state: State) -> Offers:
        return ballot_papers(state, self.id, state.still_tied(), loyal=state.rules.loyal_lovers)


class RunoffVerdict(Verdict):
    """Counts a runoff as the first vote was counted. After a second tie nobody is out."""

    id = "runoff_verdict"

    @override
    def open(self, state: State) -> Step | None:
        if state.stage != Revote.id or not _still_a_tie(state):
            return None
        candidates, state.tied, state.pleaded = state.still_tied(), (), ()
        state.record(Fact(RUNOFF, whom=candidates))
        return self.give_verdict(state, Revote.id, candidates, RUNOFF)

    @override
    def settle_tie(self, state: State, counted: Counted) -> tuple[list[Fact], Seats]:
        return self.let_tie_stand(state, counted)


class TieStands(Stage):
    """Nothing has settled the tie, so nobody is out."""

    id = "tie_stands"

    @override
    def open(self, state: State) -> Step | None:
        if not state.tied:
            return None
        _end_the_tie(state)
        fact = Fact(self.id)
        state.record(fact)
        add_to_result(state, [fact])
        return Step(StepKind.RESULT, Phase.VERDICT, (fact,))
