"""The Minion."""

from typing import override

from ..facts import Seats
from ..role import Role, Side
from ..state import Player, State


class Minion(Role):
    """Knows the wolves and wins with them, but is not one."""

    id = "minion"
    side = Side.WOLVES
    emblem = "cowled"
    place = 10

    @override
    def allies(self, state: State, player: Player) -> Seats:
        return state.wolves()
