"""The Werewolf."""

from ..calls import Hunt
from ..role import Role, Side


class Werewolf(Role):
    """Picks a victim with the pack."""

    id = "werewolf"
    side = Side.WOLVES
    emblem = "wolf-head"
    wolf = True
    call = Hunt
    wakes_at = 40
