"""The Sheriff's badge: the election on the first day, and handing it on."""

from typing import override

from .. import predictions
from ..ballots import ballot_papers, count, tell_the_count, voters
from ..deaths import add_to_result
from ..facts import Fact, Result, Seats
from ..stage import Offers, OnePick, Stage, pick_one
from ..state import State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase

ELECT = "elect"


class Election(Stage):
    """The village elects its Sheriff, before the first discussion."""

    id = "election"

    @override
    def open(self, state: State) -> Step | None:
        if not (state.rules.sheriff and state.round == 1):
            return None
        return Step(StepKind.VOTE, Phase.VOTE, (Fact(self.id),), scene=self.id)

    @override
    def candidates(self, state: State) -> Seats:
        return state.living()

    @override
    def offers(self, state: State) -> Offers:
        return ballot_papers(state, ELECT, state.living())


class Elected(Stage):
    """Counts the election, which the player with the most votes wins.

    A tie is drawn by lot. If nobody has voted, the lot is among all of the living.
    """

    id = "elected"

    @override
    def open(self, state: State) -> Step | None:
        if state.stage != Election.id:
            return None
        counted = count(state, ELECT)
        predictions.settle(state, counted.leaders)
        state.sheriff = state.chance("sheriff").choice(counted.leaders or state.living())
        fact = Fact(self.id if len(counted.leaders) == 1 else "sheriff_drawn", (state.sheriff,))
        state.record(fact)
        tally, ballots = counted.tally, counted.ballots
        result = Result(Phase.VOTE, state.round, (fact,), (), tally, ballots, Election.id)
        return tell_the_count(state, result, scene=Election.id)


class Bequest(OnePick):
    """A Sheriff who has died names an heir, once the game is known to go on."""

    def __init__(self, when: str, phase: Phase) -> None:
        self.id = f"bequest.{when}"
        self._phase = phase

    @override
    def open(self, state: State) -> Step | None:
        if state.sheriff is None or state.at(state.sheriff).alive:
            return None
        cue = Fact("bequest", (state.sheriff,))
        return Step(StepKind.DECISION, self._phase, (cue,), speaker=state.sheriff, scene="bequest")

    @override
    def offers(self, state: State) -> Offers:
        heirs = pick_one("bequeath", voters(state), final=True)
        return {state.sheriff: heirs} if state.sheriff and heirs else {}


class Bequeathed(Stage):
    """The badge has a new holder, or is lost."""

    def __init__(self, when: str) -> None:
        self.id = f"bequeathed.{when}"
        self._bequest = f"bequest.{when}"

    @override
    def open(self, state: State) -> Step | None:
        if state.stage != self._bequest:
            return None
        if state.closed:
            (move,) = state.closed
            (state.sheriff,) = move.targets
            state.record(fact := Fact("bequeathed", (move.seat,), move.targets))
        else:
            fact = state.lose_the_badge()
        add_to_result(state, [fact])
        return Step(StepKind.NOTICE, state.step.phase, (fact,), scene="bequest")

    @override
    def close(self, state: State) -> str:
        # The heir may already have died, of grief for a player who has left in this step.
        return self._bequest


def handing_on(when: str, phase: Phase) -> tuple[Stage, Stage]:
    """The bequest and its result, for the place in the round that `when` names."""
    return Bequest(when, phase), Bequeathed(when)
