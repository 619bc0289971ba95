"""What every role has in common. The roles themselves are in `roles/`, one to a file."""

from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, override

from .facts import Fact, Seats

if TYPE_CHECKING:
    from .night import Call
    from .state import Attack, Player, State

ROLES: dict[str, Role] = {}
"""Every role that has been defined, by its id."""


class Side(StrEnum):
    """Whom a role wins with."""

    VILLAGE = "village"
    WOLVES = "wolves"
    ALONE = "alone"
    TOWN = "town"
    MAFIA = "mafia"


class Role:
    """A role. Each of its powers overrides one hook, and the engine knows only the hooks."""

    id: ClassVar[str]
    side: ClassVar[Side]
    emblem: ClassVar[str]
    """The name of an icon from game-icons.net."""
    wolf: ClassVar[bool] = False
    """Is one of the pack or the Mafia."""
    call: ClassVar[type[Call] | None] = None
    """Its turn at night."""

    @override
    def __init_subclass__(cls) -> None:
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

    def when_voted_out(self, state: State, player: Player) -> list[Fact] | None:
        """Put something else in place of the usual death, and return what the table is told."""
        return None

    def on_death(self, state: State, player: Player) -> None:
        """Act on dying. Not called for a player who leaves, or grieves for one who has."""
