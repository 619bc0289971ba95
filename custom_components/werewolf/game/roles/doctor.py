"""The Doctor."""

from ..calls import Protect
from ..role import Role, Side


class Doctor(Role):
    """Saves one player from the Mafia each night."""

    id = "doctor"
    side = Side.TOWN
    emblem = "medical-pack"
    place = 15
    advanced = False
    most = 3
    call = Protect
    wakes_at = 30
