"""The Miller."""

from typing import override

from ..role import Role, Side


class Miller(Role):
    """An honest citizen whom the Detective takes for Mafia."""

    id = "miller"
    side = Side.TOWN
    emblem = "windmill"

    @override
    def looks_like_a_wolf(self) -> bool:
        return True
