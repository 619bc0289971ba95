"""The Doctor."""

from ..role import Role, Side
from ..shared_actions import Protect


class Doctor(Role):
    """Saves one player from the Mafia each night."""

    id = "doctor"
    side = Side.TOWN
    emblem = "medical-pack"
    place = 15
    advanced = False
    most = 3
    action = Protect
