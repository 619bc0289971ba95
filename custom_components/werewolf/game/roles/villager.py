"""The Villager."""

from ..role import Role, Side


class Villager(Role):
    """Talks and votes."""

    id = "villager"
    side = Side.VILLAGE
    emblem = "farmer"
