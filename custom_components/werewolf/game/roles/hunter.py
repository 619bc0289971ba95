"""The Hunter."""

from typing import override

from ..role import Level, Role, Side
from ..state import Player, ShotDue, State


class Hunter(Role):
    """Shoots one player on dying."""

    id = "hunter"
    side = Side.VILLAGE
    emblem = "crossbow"
    level = Level.PLAIN
    place = 3
    most = 3

    @override
    def on_death(self, state: State, player: Player) -> None:
        state.shots_due.append(ShotDue(state.serial, player.seat))
