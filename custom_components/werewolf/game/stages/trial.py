"""A day of accusations. Each has a second, comments, a defence and a verdict."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import override

from .. import predictions
from ..ballots import (
    public_ballots,
    record_vote,
    tell_the_count,
    vote_out,
    voters,
    weigh_the_ballots,
)
from ..codec import DamagedError
from ..deaths import add_result
from ..facts import Accusation, Count, Fact, Move, Result, Seats
from ..stage import Offers, Stage, pick_one
from ..state import State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from ..views import Choice
from .evening import LastWords

FLOOR = "floor"
CONVICTED = "convicted"
ACQUITTED = "acquitted"
GUILTY = "guilty"
INNOCENT = "innocent"
_NEEDED_FOR_A_TRIAL = 3


class Floor(Stage):
    """Free discussion, until someone accuses or the host ends the day.

    An accusation needs a third player to second it, so with two left the day ends at once.
    """

    id = FLOOR
    lines = ("floor", "floor_again")

    @override
    def open(self, state: State) -> Step:
        state.accusation = None
        if _too_few(state):
            return _adjourn(state)
        key = "floor_again" if accusations_today(state) else "floor"
        return Step(StepKind.FLOOR, Phase.DISCUSSION, (Fact(key, count=len(state.living())),))

    @override
    def offers(self, state: State) -> Offers:
        if _too_few(state):
            return {}
        return {
            seat: pick_one("accuse", state.living(but=seat), final=True) for seat in state.living()
        }

    @override
    def accept(self, state: State, move: Move) -> None:
        state.settled = True

    @override
    def after_leaving(self, state: State) -> None:
        state.settled = bool(state.moves) or _too_few(state)

    @override
    def close(self, state: State) -> str | None:
        for move in state.moves:
            state.accusation = Accusation(move.seat, move.targets[0])
            state.record(Fact("accuse", (move.seat,), move.targets))
            return None
        return "adjourn" if state.step.kind is StepKind.FLOOR else LastWords.id


def accusations_today(state: State) -> int:
    """How many accusations the table has heard since dawn."""
    return sum(fact.key == "accuse" for fact in state.story[-1].day or ())


def _too_few(state: State) -> bool:
    return len(state.living()) < _NEEDED_FOR_A_TRIAL


def _adjourn(state: State) -> Step:
    fact = Fact("adjourned")
    state.record(fact)
    add_result(state, Result(Phase.VERDICT, state.round, (fact,)))
    return Step(StepKind.RESULT, Phase.VERDICT, (fact,))


class _Hearing(Stage):
    """A step of an open accusation. The accusation is dropped if the accused leaves."""

    @override
    def open(self, state: State) -> Step | None:
        return self.begin(state, _case(state))

    @abstractmethod
    def begin(self, state: State, case: Accusation) -> Step | None:
        """Begin the step, or return None to be skipped."""

    @override
    def after_leaving(self, state: State) -> None:
        case = _case(state)
        if case.lawyer and not state.at(case.lawyer).alive:
            state.accusation = replace(case, lawyer=None)
        state.settled |= not state.at(case.accused).alive

    @override
    def candidates(self, state: State) -> Seats:
        case = _case(state)
        return (case.accused,) if case.seconder and state.at(case.accused).alive else ()

    @override
    def can_be_in(self, state: State) -> bool:
        return state.accusation is not None

    @override
    def close(self, state: State) -> str | None:
        case = _case(state)
        return self.conclude(state, case) if state.at(case.accused).alive else FLOOR

    def conclude(self, state: State, case: Accusation) -> str | None:  # noqa: ARG002
        """End the step, with the accused still at the table."""
        return None


def _case(state: State) -> Accusation:
    if state.accusation is None:
        raise DamagedError("a hearing was saved without its accusation")
    return state.accusation


class Second(_Hearing):
    """The accuser says why, and a third player must second."""

    id = "second"

    @override
    def begin(self, state: State, case: Accusation) -> Step:
        cue = Fact("accused", (case.accuser,), (case.accused,))
        return Step(StepKind.SECOND, Phase.ACCUSATION, (cue,))

    @override
    def offers(self, state: State) -> Offers:
        case = _case(state)
        others = [seat for seat in state.living(but=case.accused) if seat != case.accuser]
        return dict.fromkeys(others, (Choice("second", final=True),))

    @override
    def accept(self, state: State, move: Move) -> None:
        state.accusation = replace(_case(state), seconder=move.seat)
        state.settled = True

    @override
    def after_leaving(self, state: State) -> None:
        if not state.moves:
            state.accusation, state.settled = replace(_case(state), seconder=None), False
        super().after_leaving(state)

    @override
    def conclude(self, state: State, case: Accusation) -> str | None:
        if case.seconder is None:
            return None
        state.record(Fact("second", (case.seconder,)))
        return Comments.id


class Lapse(_Hearing):
    """Nobody seconded."""

    id = "lapse"

    @override
    def begin(self, state: State, case: Accusation) -> Step:
        fact = Fact("lapsed", whom=(case.accused,))
        state.record(fact)
        return Step(StepKind.LAPSE, Phase.ACCUSATION, (fact,))

    @override
    def conclude(self, state: State, case: Accusation) -> str:
        return FLOOR


class Comments(_Hearing):
    """The table comments, while the accused may appoint a Lawyer."""

    id = "comments"

    @override
    def begin(self, state: State, case: Accusation) -> Step:
        assert case.seconder is not None  # noqa: S101
        cues = [Fact("seconded", (case.seconder,), (case.accused,))]
        if state.rules.lawyer:
            cues.append(Fact("may_appoint", (case.accused,)))
        return Step(StepKind.COMMENTS, Phase.ACCUSATION, tuple(cues))

    @override
    def offers(self, state: State) -> Offers:
        if not state.rules.lawyer:
            return {}
        accused = _case(state).accused
        return {accused: pick_one("appoint", state.living(but=accused))}

    @override
    def conclude(self, state: State, case: Accusation) -> None:
        for move in state.moves:
            state.accusation = replace(case, lawyer=move.targets[0])
            state.record(Fact("appoint", (move.seat,), move.targets))


class Speech(_Hearing):
    """One speech on the clock. `cue` gives its line, or None where the house rules skip it."""

    def __init__(self, stage_id: str, cue: Callable[[State, Accusation], Fact | None]) -> None:
        self.id = stage_id
        self._cue = cue

    @override
    def begin(self, state: State, case: Accusation) -> Step | None:
        if (cue := self._cue(state, case)) is None:
            return None
        speaker = cue.who[0] if cue.who else case.accused
        return Step(StepKind.SPEECH, Phase.DEFENCE, (cue,), speaker=speaker, scene=self.id)

    @override
    def after_leaving(self, state: State) -> None:
        # The accused takes over from a Lawyer who has left. Nobody takes over from an accuser.
        super().after_leaving(state)
        speech = self.open(state)
        state.step = speech or state.step
        state.settled |= speech is None


def prosecution(state: State, case: Accusation) -> Fact | None:
    """The cue for the accuser's speech, or None without a trial or if the accuser has left."""
    if state.rules.trial and state.at(case.accuser).alive:
        return Fact("prosecution", (case.accuser,), (case.accused,))
    return None


def defence(state: State, case: Accusation) -> Fact:
    """The cue for the defence, which the accused or their Lawyer gives."""
    key = "alibi" if state.rules.trial else "defence"
    if case.lawyer:
        return Fact(f"{key}_by_lawyer", (case.lawyer,), (case.accused,))
    return Fact(key, whom=(case.accused,))


class Ballot(_Hearing):
    """Everyone with a ballot, the accused too, votes guilty or innocent."""

    id = "ballot"

    @override
    def begin(self, state: State, case: Accusation) -> Step:
        return Step(StepKind.VOTE, Phase.VOTE, (Fact("ballot", whom=(case.accused,)),))

    @override
    def offers(self, state: State) -> Offers:
        return dict.fromkeys(voters(state), (Choice(GUILTY), Choice(INNOCENT)))


class Judgement(Stage):
    """Guilty votes convict if they are more than half of all that could be cast."""

    id = "judgement"
    lines = ("votes_in",)

    @override
    def open(self, state: State) -> Step:
        accused = _case(state).accused
        weights, sheriff = weigh_the_ballots(state)
        verbs = [move.verb for move in state.closed for _ in range(weights[move.seat])]
        tally = tuple(Count(verb, None, verbs.count(verb)) for verb in (GUILTY, INNOCENT))
        ballots = public_ballots(state)
        record_vote(state, ballots, tally)

        guilty = tally[0].votes
        out: Seats = ()
        convicted = guilty * 2 > sum(weights.values())
        predictions.settle(state, (accused,) if convicted else ())
        if convicted:
            facts, out = vote_out(state, accused, Fact(CONVICTED, (accused,), count=guilty))
            if facts[0].key != CONVICTED:
                facts.insert(0, Fact("found_guilty", (accused,)))
        else:
            facts = [Fact(ACQUITTED, (accused,), count=guilty)]
            state.record(*facts)
        result = Result(Phase.VERDICT, state.round, tuple(facts), out, tally, ballots)
        return tell_the_count(
            state, replace(result, accusation=_case(state), counted_twice=sheriff)
        )

    @override
    def close(self, state: State) -> str:
        state.accusation = None
        return FLOOR if state.step.cues[0].key == ACQUITTED else LastWords.id


class Adjourn(Stage):
    """The host has ended the day with nobody out."""

    id = "adjourn"
    lines = ("adjourned",)

    @override
    def open(self, state: State) -> Step:
        return _adjourn(state)


STAGES = (
    Floor(),
    Second(),
    Lapse(),
    Comments(),
    Speech("prosecution", prosecution),
    Speech("defence", defence),
    Ballot(),
    Judgement(),
    Adjourn(),
)
"""They repeat until somebody is convicted, or the host ends the day. The last words come next."""
