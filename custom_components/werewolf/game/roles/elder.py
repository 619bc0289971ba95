"""The Elder."""

from typing import override

from ..night_action import BY_THE_PACK
from ..role import Role, Side
from ..state import Attack, Player

SPARE_LIFE = "spare_life"


class Elder(Role):
    """Survives the first pack attack that would have killed him."""

    id = "elder"
    side = Side.VILLAGE
    emblem = "beard"
    place = 5

    @override
    def last_defence(self, player: Player, attack: Attack) -> str | None:
        if attack.kind not in BY_THE_PACK or SPARE_LIFE in player.spent:
            return None
        player.spent.append(SPARE_LIFE)
        return SPARE_LIFE
