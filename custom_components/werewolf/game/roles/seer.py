"""The Seer."""

from ..calls import Inspect
from ..role import Role, Side


class Seer(Role):
    """Learns each night whether one player is a wolf."""

    id = "seer"
    side = Side.VILLAGE
    emblem = "crystal-ball"
    call = Inspect
