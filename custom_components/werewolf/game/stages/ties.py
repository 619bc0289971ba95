"""A tie that no Scapegoat has settled: the Sheriff's decision, then a runoff, then nobody."""

from typing import override

from ..ballots import Counted, ballot_papers, vote_out
from ..deaths import add_to_result
from ..facts import Fact, Phase, Seats, Step, Wait
from ..stage import Offers, OnePick, Stage, pick_one
from ..state import State
from .day import Verdict, Vote

RUNOFF = "runoff"


def _tied(state: State) -> Seats:
    """Those of the tied who have not left since."""
    return tuple(seat for seat in state.tied if state.at(seat).alive)


def _still_a_tie(state: State) -> bool:
    return len(_tied(state)) > 1


def _settle(state: State) -> None:
    state.tied, state.pleaded, state.mark = (), (), None


class Decide(OnePick):
    """The Sheriff picks one of the tied."""

    id = "decide"

    @override
    def open(self, state: State) -> Step | None:
        if not (_still_a_tie(state) and (sheriff := tuple(self.offers(state)))):
            return None
        cue = Fact(self.id, sheriff, _tied(state))
        return Step(Phase.VOTE, (cue,), Wait.DECISION, scene="decision")

    @override
    def offers(self, state: State) -> Offers:
        choices = pick_one(self.id, _tied(state), final=True)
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
        _settle(state)
        facts, out = vote_out(state, move.targets[0])
        add_to_result(state, [decided, *facts], out)
        return Step(Phase.VERDICT, (decided, *facts), news=True)


class Plea(Stage):
    """Each of the tied speaks in turn."""

    id = "plea"

    @override
    def open(self, state: State) -> Step | None:
        due = [seat for seat in _tied(state) if seat not in state.pleaded]
        if not (state.rules.runoff and due and _still_a_tie(state)):
            return None
        cue = Fact("next_plea" if state.pleaded else self.id, (due[0],))
        state.pleaded += cue.who
        return Step(Phase.VOTE, (cue,), Wait.WORDS, scene=self.id)

    @override
    def review(self, state: State) -> None:
        state.settled = not state.at(state.pleaded[-1]).alive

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
        return Step(Phase.VOTE, (Fact(self.id, whom=_tied(state)),), Wait.VOTE, scene=RUNOFF)

    @override
    def offers(self, state: State) -> Offers:
        return ballot_papers(state, self.id, _tied(state))


class RunoffVerdict(Verdict):
    """It is counted as the first vote was, and a second tie means nobody."""

    id = "runoff_verdict"

    @override
    def open(self, state: State) -> Step | None:
        if state.stage != Revote.id:
            return None
        candidates, state.tied, state.pleaded = _tied(state), (), ()
        return self.give(state, Revote.id, candidates, RUNOFF)

    @override
    def tie(self, state: State, counted: Counted) -> tuple[list[Fact], Seats]:
        return self.nobody(state, counted)


class TieStands(Stage):
    """Nothing has settled it."""

    id = "tie_stands"

    @override
    def open(self, state: State) -> Step | None:
        if not state.tied:
            return None
        _settle(state)
        fact = Fact(self.id)
        state.record(fact)
        add_to_result(state, [fact])
        return Step(Phase.VERDICT, (fact,), news=True)
