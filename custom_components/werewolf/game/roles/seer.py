"""The Seer."""

from ..role import Role, Side
from ..shared_actions import Inspect


class Seer(Role):
    """Learns each night whether one player is a wolf."""

    id = "seer"
    side = Side.VILLAGE
    emblem = "crystal-ball"
    place = 1
    advanced = False
    most = 3
    action = Inspect
