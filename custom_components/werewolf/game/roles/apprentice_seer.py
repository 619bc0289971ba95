"""The Apprentice Seer."""

from typing import override

from ..facts import Fact
from ..night_action import Tonight
from ..role import Role, Side
from ..role_changes import change_role
from ..stage import Stage
from ..state import Player, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from .seer import Seer


class EveningCheck(Stage):
    """Everyone checks their card before a called night, so that a new Seer knows to wake.

    A quick night needs no such step, since everyone sees their own question in it.
    """

    id = "check_card.evening"
    only_with = "apprentice_seer"
    lines = ("check_card.evening",)

    @override
    def open(self, state: State) -> Step | None:
        may_be_alive = any(role.id == self.only_with for role in Tonight.of(state).possible_roles)
        if state.rules.quick_night or not may_be_alive:
            return None
        return Step(StepKind.CHECK_CARD, Phase.VERDICT, (Fact(self.id),), scene="check_card")


def _no_seer_is_alive(state: State) -> bool:
    return not any(player.alive and isinstance(player.role, Seer) for player in state.players)


class ApprenticeSeer(Role):
    """Becomes a Seer at the first dusk at which none is alive."""

    id = "apprentice_seer"
    side = Side.VILLAGE
    emblem = "spell-book"
    may_become = (Seer.id,)

    @override
    def at_dusk(self, state: State, player: Player) -> None:
        if _no_seer_is_alive(state):
            change_role(state, player, Seer.id, Fact("promoted", (player.seat,)))

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        # She is told only once the day is over, or she would know of the Seer's death in its vote.
        dusk_is_next = state.round == 0 or state.stage == EveningCheck.id
        due = dusk_is_next and player.alive and _no_seer_is_alive(state)
        return (Fact("about_to_see"),) if due else ()
