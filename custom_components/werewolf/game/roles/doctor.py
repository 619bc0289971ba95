"""The Doctor."""

from ..role import Level, Role, Side
from ..shared_actions import Protect


class Doctor(Role):
    """Saves one player from the Mafia each night."""

    id = "doctor"
    side = Side.TOWN
    emblem = "medical-pack"
    level = Level.PLAIN
    place = 15
    most = 3
    action = Protect
