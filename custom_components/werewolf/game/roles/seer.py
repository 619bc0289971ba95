"""The Seer."""

from ..role import Level, Role, Side
from ..shared_actions import Inspect


class Seer(Role):
    """Learns each night whether one player is a wolf."""

    id = "seer"
    side = Side.VILLAGE
    emblem = "crystal-ball"
    level = Level.PLAIN
    place = 1
    most = 3
    action = Inspect
