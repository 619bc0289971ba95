"""The Idiot."""

from typing import override

from ..facts import Fact
from ..role import Role, Side
from ..state import Player, State

PARDON = "pardon"


class Idiot(Role):
    """Is pardoned the first time that he is voted out, and loses his vote."""

    id = "idiot"
    side = Side.VILLAGE
    emblem = "jester-hat"
    place = 6
    advanced = False

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("no_ballot"),) if PARDON in player.spent else ()

    @override
    def ballot_weight(self, player: Player) -> int:
        return 0 if PARDON in player.spent else 1

    @override
    def pardon(self, state: State, player: Player) -> Fact | None:
        if PARDON in player.spent:
            return None
        player.spent.append(PARDON)
        player.revealed = True
        pardon = Fact("pardoned", (player.seat,))
        state.record(pardon)
        return pardon
