"""The Bear Tamer."""

from typing import override

from ..deaths import add_to_result
from ..facts import Fact
from ..role import Role, Side
from ..stage import Stage
from ..state import State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase


class Growl(Stage):
    """The bear growls at dawn. The whole table hears it, and does not learn whose bear it is."""

    id = "growl"
    lines = ("growl",)
    only_with = "bear_tamer"

    @override
    def open(self, state: State) -> Step | None:
        tamers = [p.seat for p in state.players if p.alive and isinstance(p.role, BearTamer)]
        if not any(state.at(n).role.wolf for seat in tamers for n in state.neighbours(seat)):
            return None
        fact = Fact(self.id)
        state.record(fact)
        add_to_result(state, [fact])
        return Step(StepKind.NOTICE, Phase.DAWN, (fact,), scene=self.id)


class BearTamer(Role):
    """His bear growls at dawn if a neighbour is a wolf."""

    id = "bear_tamer"
    side = Side.VILLAGE
    emblem = "bear-head"
