"""The Lycan."""

from typing import override

from ..role import Role, Side


class Lycan(Role):
    """A villager whom the Seer takes for a wolf."""

    id = "lycan"
    side = Side.VILLAGE
    emblem = "werewolf"
    most = 3

    @override
    def looks_like_a_wolf(self) -> bool:
        return True
