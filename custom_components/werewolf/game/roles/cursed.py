"""The Cursed."""

from typing import override

from ..facts import Fact, Phase, Step, Wait
from ..role import Role, Side
from ..stage import Stage
from ..stages.night import PACK
from ..state import Attack, Player, State

CURSE = "curse"


class CheckCard(Stage):
    """Everyone looks, at every dawn, so that the one who has turned does not stand out."""

    id = "check_card"

    @override
    def open(self, state: State) -> Step:
        return Step(Phase.DAWN, (Fact(self.id),), Wait.READ, scene=self.id)


class Cursed(Role):
    """The pack's attack makes him one of them."""

    id = "cursed"
    side = Side.VILLAGE
    emblem = "cursed-star"
    most = 3
    turns = True
    at_dawn = CheckCard

    @override
    def last_defence(self, player: Player, attack: Attack) -> str | None:
        if attack.kind != PACK:
            return None
        player.spent.append(CURSE)
        return CURSE

    @override
    def turns_now(self, state: State, player: Player) -> bool:
        return CURSE in player.spent
