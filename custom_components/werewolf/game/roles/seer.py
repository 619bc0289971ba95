"""The Seer."""

from ..calls import Inspect
from ..role import Role, Side


class Seer(Role):
    """Learns each night whether one player is a wolf."""

    id = "seer"
    side = Side.VILLAGE
    emblem = "crystal-ball"
    place = 1
    advanced = False
    most = 3
    call = Inspect
    wakes_at = 80
