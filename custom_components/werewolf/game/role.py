"""What every role has in common. The roles themselves are in `roles/`, one to a file."""

from enum import StrEnum
from typing import TYPE_CHECKING, override

from .facts import Fact, Seats

if TYPE_CHECKING:
    from .night_action import NightAction
    from .state import Attack, Player, State


class Side(StrEnum):
    """Whom a role wins with."""

    VILLAGE = "village"
    WOLVES = "wolves"
    ALONE = "alone"
    TOWN = "town"
    MAFIA = "mafia"

    def within(self, ruleset: str) -> Side:
        """What the side is called in a ruleset, for a card that is dealt in both."""
        return _IN_MAFIA.get(self, self) if ruleset == "mafia" else self


_IN_MAFIA = {Side.VILLAGE: Side.TOWN, Side.WOLVES: Side.MAFIA}
OWN_SIDES = tuple(_IN_MAFIA)
"""The sides that an owner's card can be on."""


class _Roles(dict[str, "Role"]):
    def __missing__(self, role_id: str) -> Role:
        if own_name(role_id) is None:
            raise KeyError(role_id)
        return OwnRole(role_id)


ROLES = _Roles()
"""Every role that has been defined, by its id. It also answers for the id of an owner's card."""


def own_name(role_id: str) -> str | None:
    """The name of an owner's card. Its id is its side, a colon and that name."""
    side, _, name = role_id.partition(":")
    return name if name and side in OWN_SIDES else None


class Role:
    """A role. Each of its powers overrides one hook, and the engine knows only the hooks."""

    id: str
    side: Side
    emblem: str
    """The name of an icon from game-icons.net."""
    in_both_games = False
    """Otherwise its side says whether it is Werewolf's or Mafia's."""
    place = 100
    """Where it stands in lists. Roles with the same place go by their ids."""
    advanced = True
    """Is kept out of a newcomer's way."""
    least = 1
    most = 1
    """How many of it one deal may have."""

    wolf = False
    """Is one of the pack or the Mafia."""
    needs_a_pack = False
    """Cannot be dealt as the only wolf."""
    turns = False
    """May become a Werewolf during the game."""
    peeks = False
    """The wolves are warned of it in their call."""
    takes_the_blame = False
    """Is voted out in the place of players who tie."""
    wins_if_voted_out = False
    """Nothing then follows from its death, not even grief."""
    allies_are = "knows"
    """The key of the sentence that names them."""

    action: type[NightAction] | None = None
    """What it does at night. Its ruleset says where in the night that comes."""

    @override
    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            ROLES[cls.id] = cls()

    @property
    def team(self) -> str:
        """The side, except that each role that plays alone is a side of its own."""
        return self.id if self.side is Side.ALONE else self.side

    def allies(self, state: State, player: Player) -> Seats:
        """Whom the holder is shown with their card."""
        return state.wolves(but=player.seat) if self.wolf else ()

    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        """What the holder's card says beyond the role's own words, as things stand now."""
        return ()

    def looks_like_a_wolf(self) -> bool:
        """What an inspection finds."""
        return self.wolf

    def immunity(self, attack: Attack) -> str | None:
        """Name what makes an attack fail before any shield counts."""
        return None

    def last_defence(self, player: Player, attack: Attack) -> str | None:
        """Name what stops an attack that has got past every shield, and use it up."""
        return None

    def ballot_weight(self, player: Player) -> int:
        """How many votes the holder's ballot counts for. With none, they cannot vote."""
        return 1

    def pardon(self, state: State, player: Player) -> Fact | None:
        """Stay in although voted out, and return what the table is told."""
        return None

    def on_death(self, state: State, player: Player) -> None:
        """Act on dying. Not called for a player who leaves, or grieves for one who has."""

    def becomes(self, state: State, player: Player) -> str | None:
        """The id of the role that a living holder changes to, as a chain of deaths ends."""
        return None


class OwnRole(Role):
    """One of the owner's cards. To the rules it is a Villager, or a Minion who knows nobody."""

    def __init__(self, role_id: str) -> None:
        self.id = role_id
        self.side = Side(role_id.partition(":")[0])
