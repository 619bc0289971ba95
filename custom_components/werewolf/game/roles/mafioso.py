"""The Mafioso."""

from ..role import Role, Side
from ..shared_actions import Hunt


class Mafioso(Role):
    """Picks a victim with the Mafia."""

    id = "mafioso"
    side = Side.MAFIA
    emblem = "fedora"
    wolf = True
    action = Hunt
