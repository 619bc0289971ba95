"""The Cursed."""

from typing import override

from ..facts import Fact
from ..night_action import PACK
from ..role import Role, Side
from ..stage import Stage
from ..state import Attack, Player, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from .werewolf import Werewolf

CURSE = "curse"


class CheckCard(Stage):
    """Everyone checks their card at every dawn, so that one who has turned is not noticed."""

    id = "check_card"
    only_with = "cursed"

    @override
    def open(self, state: State) -> Step:
        return Step(StepKind.CHECK_CARD, Phase.DAWN, (Fact(self.id),), scene=self.id)


class Cursed(Role):
    """The pack's attack makes him one of them."""

    id = "cursed"
    side = Side.VILLAGE
    emblem = "cursed-star"
    most = 3
    turns = True

    @override
    def last_defence(self, player: Player, attack: Attack) -> str | None:
        if attack.kind != PACK:
            return None
        player.spent.append(CURSE)
        return CURSE

    @override
    def becomes(self, state: State, player: Player) -> str | None:
        return Werewolf.id if CURSE in player.spent else None
