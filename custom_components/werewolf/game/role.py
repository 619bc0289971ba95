"""What every role has in common. The roles themselves are in `roles/`, one to a file."""

from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING, override

from .facts import Fact, Seats

if TYPE_CHECKING:
    from .house_rules import HouseRules
    from .night_action import NightAction
    from .state import Attack, Player, State


PARDON = "pardon"
"""What a player has spent once they were voted out and spared. They have no ballot after that."""


class Level(IntEnum):
    """How hard a role is for a table to play with."""

    PLAIN = 1
    """It needs no explaining, and makes nothing that anyone is told untrue."""
    TWIST = 2
    EXPERT = 3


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
    """The name of an owner's card, or None if the id is not that of one.

    Such an id is the card's side, a colon and its name.
    """
    side, _, name = role_id.partition(":")
    return name if name and side in OWN_SIDES else None


class Role:
    """A role. Each of its powers overrides one hook, and the engine knows only the hooks."""

    id: str
    side: Side
    emblem: str
    """The name of an icon from game-icons.net."""
    in_both_games = False
    """Whether the role is in both Werewolf and Mafia. If not, its side says which it is in."""
    only_where_listed = False
    """Whether the role is only in the rulesets that list it, whatever its side."""
    place = 100
    """The role's position in lists. Roles with the same place are sorted by id."""
    level = Level.TWIST
    least = 1
    most = 1
    """The fewest and the most cards of the role in a deal that has it."""

    wolf = False
    """Whether the holder is one of the pack or the Mafia."""
    needs_a_pack = False
    """Whether the role can be dealt only together with an ordinary wolf."""
    turns = False
    """Whether the role can make a Werewolf of somebody during the game."""
    has_cards_checked = False
    """Whether everyone checks their card at each dawn, since somebody may have turned unawares."""
    may_become: tuple[str, ...] = ()
    """The roles that are called for as long as the holder may be alive, to take them over."""
    adds_to_the_centre = 0
    """How many plain cards the role adds to the deck. As many then stay in the centre."""
    makes_lovers = False
    peeks = False
    """Whether the holder may peek at the wolves, who are warned of that in their call."""
    takes_the_blame = False
    """Whether the holder is voted out in the place of players who tie."""
    wins_if_voted_out = False
    """Whether the holder wins by being voted out. Nothing follows that death, not even grief."""
    allies_are = "knows"
    """The wording key of the sentence that names the holder's allies."""

    action: type[NightAction] | None = None
    """What the role does at night. Its ruleset says when, and may give it another action."""

    @override
    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            ROLES[cls.id] = cls()

    @property
    def team(self) -> str:
        """The side, except that each role that plays alone is a side of its own."""
        return self.id if self.side is Side.ALONE else self.side

    @property
    def changes_a_card(self) -> bool:
        """Whether a player's card may come to say something else, with this role in play."""
        return bool(self.turns or self.may_become or self.adds_to_the_centre)

    def check_rules(self, rules: HouseRules) -> None:
        """Refuse house rules under which the role would have nothing to do."""

    def allies(self, state: State, player: Player) -> Seats:
        """The seats that the holder is shown as allies, together with their card."""
        return state.wolves(but=player.seat) if self.wolf else ()

    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        """What the holder's card says beyond the role's own words, as things stand now."""
        return (Fact("no_ballot"),) if PARDON in player.spent else ()

    def looks_like_a_wolf(self) -> bool:
        """Whether an inspection reports the holder as a wolf."""
        return self.wolf

    def immunity(self, attack: Attack) -> str | None:
        """The name of what makes the holder immune to an attack, if any. It precedes shields."""
        return None

    def last_defence(self, player: Player, attack: Attack) -> str | None:
        """Use up whatever stops an attack that no shield has stopped, and return its name."""
        return None

    def ballot_weight(self, player: Player) -> int:
        """How many votes the holder's ballot counts for. With none, they cannot vote."""
        # A pardon outlasts a change of role, or getting the vote back would give the change away.
        return 0 if PARDON in player.spent else 1

    def pardon(self, state: State, player: Player) -> Fact | None:
        """Spare a holder who is voted out and return what the table is told, or return None."""
        return None

    def on_death(self, state: State, player: Player) -> None:
        """React to the holder's death.

        It is not called for a player who leaves, or who dies of grief for one who has left.
        """

    def becomes(self, state: State, player: Player) -> str | None:
        """The id of the role that a living holder changes to, as a chain of deaths ends."""
        return None

    def after_deaths(self, state: State, player: Player) -> None:
        """React to a chain of deaths that has ended. It is called for a dead holder too."""

    def at_dusk(self, state: State, player: Player) -> None:
        """Do whatever falls due for a living holder as a night begins."""


class OwnRole(Role):
    """One of the owner's cards. To the rules it is a Villager, or a Minion who knows nobody."""

    def __init__(self, role_id: str) -> None:
        self.id = role_id
        self.side = Side(role_id.partition(":")[0])
