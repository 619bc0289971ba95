"""The Knight."""

from typing import override

from ..facts import Fact
from ..night_action import BY_THE_PACK
from ..role import Role, Side
from ..state import Attack, Player, State

WOUND = "wound"


class Knight(Role):
    """If the pack kills him, the next living wolf round the table dies one dawn later."""

    id = "knight"
    side = Side.VILLAGE
    emblem = "black-knight-helm"

    @override
    def after_deaths(self, state: State, player: Player) -> None:
        if player.cause not in BY_THE_PACK or WOUND in player.spent:
            return
        player.spent.append(WOUND)
        living = [seat for seat in state.wolves() if state.at(seat).alive]
        for seat in sorted(living, key=lambda seat: seat < player.seat)[:1]:
            state.wounds.append(Attack(WOUND, seat))
            state.record(Fact("wounded", (player.seat,), (seat,)))
