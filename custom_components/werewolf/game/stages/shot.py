"""The Hunter's shot, and its result."""

from typing import override

from ..deaths import add_to_result, kill_in_public
from ..facts import Fact, Seats
from ..stage import Offers, OnePick, Stage, pick_one
from ..state import State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase


class Shot(OnePick):
    """A Hunter who has just died takes aim."""

    def __init__(self, when: str) -> None:
        self.id = f"shot.{when}"

    @override
    def open(self, state: State) -> Step | None:
        if state.shots_due and state.shooter is None:
            state.shots_due.sort()
            state.shooter = state.shots_due.pop(0).seat
        if state.shooter is None or not state.living():
            state.shooter, state.shots_due = None, []
            return None
        state.at(state.shooter).revealed = True
        return Step(StepKind.SHOT, Phase.SHOT, (Fact("shot", (state.shooter,)),))

    @override
    def offers(self, state: State) -> Offers:
        shoot = pick_one("shoot", state.living(), final=True)
        return {state.shooter: shoot} if state.shooter and shoot else {}


class ShotResult(Stage):
    """The Hunter's target falls, or the shot is forfeit. Then the next Hunter may shoot."""

    def __init__(self, when: str) -> None:
        self.id = f"shot_result.{when}"
        self._shot = f"shot.{when}"

    @override
    def open(self, state: State) -> Step | None:
        if state.shooter is None:
            return None
        hunter, state.shooter = (state.shooter,), None
        targets = state.closed[0].targets if state.closed else ()
        facts = [Fact("shoots" if targets else "holds_fire", hunter, targets)]
        state.record(*facts)
        out: Seats = ()
        if targets:
            aftermath, out = kill_in_public(state, targets[0], "shoot")
            facts += aftermath
        add_to_result(state, facts, out)
        return Step(StepKind.RESULT, Phase.SHOT, tuple(facts))

    @override
    def close(self, state: State) -> str:
        return self._shot


def stages(when: str) -> tuple[Stage, Stage]:
    """The shot and its result, for the place in the round that `when` names."""
    return Shot(when), ShotResult(when)
