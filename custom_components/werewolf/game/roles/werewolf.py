"""The Werewolf."""

from ..role import Role, Side
from ..shared_actions import Hunt


class Werewolf(Role):
    """Picks a victim with the pack."""

    id = "werewolf"
    side = Side.WOLVES
    emblem = "wolf-head"
    wolf = True
    action = Hunt
