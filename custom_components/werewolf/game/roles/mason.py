"""The Masons."""

from typing import override

from ..facts import Seats
from ..role import Level, Role, Side
from ..state import Player, State


class Mason(Role):
    """Knows the other Masons."""

    id = "mason"
    side = Side.VILLAGE
    emblem = "trowel"
    level = Level.PLAIN
    in_both_games = True
    least = 2
    most = 3
    allies_are = "masons"

    @override
    def allies(self, state: State, player: Player) -> Seats:
        return tuple(p.seat for p in state.players if p.role is self and p is not player)
