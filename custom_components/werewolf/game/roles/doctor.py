"""The Doctor."""

from ..calls import Protect
from ..role import Role, Side


class Doctor(Role):
    """Saves one player from the Mafia each night."""

    id = "doctor"
    side = Side.TOWN
    emblem = "medical-pack"
    call = Protect
