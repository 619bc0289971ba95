"""The Idiot."""

from typing import override

from ..facts import Fact
from ..role import PARDON, Role, Side
from ..state import Player, State


class Idiot(Role):
    """Is pardoned the first time that he is voted out, and loses his vote."""

    id = "idiot"
    side = Side.VILLAGE
    emblem = "jester-hat"
    place = 6

    @override
    def pardon(self, state: State, player: Player) -> Fact | None:
        if PARDON in player.spent:
            return None
        player.spent.append(PARDON)
        player.revealed = True
        pardon = Fact("pardoned", (player.seat,))
        state.record(pardon)
        return pardon
