"""The Hunter."""

from typing import override

from ..role import Role, Side
from ..state import Player, State


class Hunter(Role):
    """Shoots one player on dying."""

    id = "hunter"
    side = Side.VILLAGE
    emblem = "crossbow"

    @override
    def on_death(self, state: State, player: Player) -> None:
        state.shooter = player.seat
