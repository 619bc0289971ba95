"""The Mafioso."""

from ..calls import Hunt
from ..role import Role, Side


class Mafioso(Role):
    """Picks a victim with the Mafia."""

    id = "mafioso"
    side = Side.MAFIA
    emblem = "fedora"
    wolf = True
    call = Hunt
    wakes_at = 10
