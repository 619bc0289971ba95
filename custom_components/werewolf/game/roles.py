"""Who can be dealt. What a role does at night is in calls.py."""

from dataclasses import dataclass
from enum import StrEnum


class Side(StrEnum):
    """Whom a role wins with."""

    VILLAGE = "village"
    WOLVES = "wolves"
    ALONE = "alone"
    TOWN = "town"
    MAFIA = "mafia"


@dataclass(frozen=True, slots=True)
class Role:
    """A role, and those of its powers that need no call."""

    id: str
    side: Side
    wolf: bool = False
    """Wakes with the pack or the Mafia, and is found out by an inspection."""
    knows_wolves: bool = False
    immune_to_pack: bool = False
    spare_life: bool = False
    shoots: bool = False
    pardoned_once: bool = False

    @property
    def team(self) -> str:
        """The side, except that each role that plays alone is a side of its own."""
        return self.id if self.side is Side.ALONE else self.side


VILLAGER = Role("villager", Side.VILLAGE)
WEREWOLF = Role("werewolf", Side.WOLVES, wolf=True, knows_wolves=True)
SEER = Role("seer", Side.VILLAGE)
BODYGUARD = Role("bodyguard", Side.VILLAGE)
HUNTER = Role("hunter", Side.VILLAGE, shoots=True)
WITCH = Role("witch", Side.VILLAGE)
ELDER = Role("elder", Side.VILLAGE, spare_life=True)
IDIOT = Role("idiot", Side.VILLAGE, pardoned_once=True)
RAVEN = Role("raven", Side.VILLAGE)
CUPID = Role("cupid", Side.VILLAGE)
TANNER = Role("tanner", Side.ALONE)
MINION = Role("minion", Side.WOLVES, knows_wolves=True)
WHITE_WOLF = Role("white_wolf", Side.ALONE, wolf=True, knows_wolves=True)
SERIAL_KILLER = Role("serial_killer", Side.ALONE, immune_to_pack=True)
PIPER = Role("piper", Side.ALONE)

TOWNSPERSON = Role("townsperson", Side.TOWN)
MAFIOSO = Role("mafioso", Side.MAFIA, wolf=True, knows_wolves=True)
DETECTIVE = Role("detective", Side.TOWN)
DOCTOR = Role("doctor", Side.TOWN)

ROLES = {role.id: role for role in tuple(globals().values()) if isinstance(role, Role)}
