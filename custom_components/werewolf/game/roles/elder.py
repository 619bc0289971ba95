"""The Elder."""

from typing import override

from ..night_action import PACK
from ..role import Role, Side
from ..state import Attack, Player

SPARE_LIFE = "spare_life"


class Elder(Role):
    """Survives the first pack attack that would have killed him."""

    id = "elder"
    side = Side.VILLAGE
    emblem = "beard"
    place = 5
    advanced = False

    @override
    def last_defence(self, player: Player, attack: Attack) -> str | None:
        if attack.kind != PACK or SPARE_LIFE in player.spent:
            return None
        player.spent.append(SPARE_LIFE)
        return SPARE_LIFE
