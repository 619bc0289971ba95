"""The Sheriff's badge: the election on the first day, and handing it on."""

from typing import override

from ..ballots import ballot_papers, count, voters
from ..deaths import add_to_result, announce
from ..facts import Fact, Phase, Result, Step, Wait
from ..stage import Offers, OnePick, Stage, pick_one
from ..state import State

ELECT = "elect"


class Election(Stage):
    """Before the first discussion."""

    id = "election"

    @override
    def open(self, state: State) -> Step | None:
        if not (state.rules.sheriff and state.round == 1):
            return None
        return Step(Phase.VOTE, (Fact(self.id),), Wait.VOTE, scene=self.id)

    @override
    def offers(self, state: State) -> Offers:
        return ballot_papers(state, ELECT, state.living())


class Elected(Stage):
    """Most votes wins. Chance picks among the tied, or among all if nobody has voted."""

    id = "elected"

    @override
    def open(self, state: State) -> Step | None:
        if state.stage != Election.id:
            return None
        counted = count(state, ELECT)
        state.sheriff = state.chance().choice(counted.leaders or state.living())
        fact = Fact(self.id if len(counted.leaders) == 1 else "sheriff_drawn", (state.sheriff,))
        state.record(fact)
        tally, ballots = counted.tally, counted.ballots
        result = Result(Phase.VOTE, state.round, (fact,), (), tally, ballots, Election.id)
        return announce(state, result, scene=Election.id)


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
        return Step(self._phase, (cue,), Wait.DECISION, scene="bequest")

    @override
    def offers(self, state: State) -> Offers:
        heirs = pick_one("bequeath", voters(state), final=True)
        return {state.sheriff: heirs} if state.sheriff and heirs else {}


class Bequeathed(Stage):
    """The badge has a new holder, or is lost."""

    def __init__(self, when: str) -> None:
        self.id = f"bequeathed.{when}"
        self._after = f"bequest.{when}"

    @override
    def open(self, state: State) -> Step | None:
        if state.stage != self._after:
            return None
        if state.closed:
            (move,) = state.closed
            (state.sheriff,) = move.targets
            state.record(fact := Fact("bequeathed", (move.seat,), move.targets))
        else:
            fact = state.lose_the_badge()
        add_to_result(state, [fact])
        return Step(state.step.phase, (fact,), scene="bequest")


def handing_on(when: str, phase: Phase) -> tuple[Stage, Stage]:
    """The two steps, for one place in the round."""
    return Bequest(when, phase), Bequeathed(when)
