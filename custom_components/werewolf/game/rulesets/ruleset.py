"""What a ruleset is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ..house_rules import HouseRules
from ..night_action import NightAction
from ..night_plan import NightPlan
from ..role import ROLES, Role, Side
from ..stage import Stage
from ..stages import trial
from ..wins import Condition

MAX_PLAYERS = 24

THE_REST = ()
"""Stands in a ruleset's waves for every role that is in no other wave."""

type Called = type[Role] | tuple[type[Role], type[NightAction]]
"""A role that acts at night, alone or with the action that it has in place of its usual one."""


def default_wolves(players: int) -> int:
    """One wolf for up to 6 players, two for 7 to 10, and one more for every five after that."""
    return 1 + sum(players >= size for size in (7, 11, 16, 21))


def roles_on(*sides: Side) -> tuple[type[Role], ...]:
    """Every role that is on one of these sides, in the order in which lists show them."""
    roles = [role for role in ROLES.values() if role.side in sides or role.in_both_games]
    roles.sort(key=lambda role: (role.place, role.id))
    return tuple(type(role) for role in roles if not role.only_where_listed)


@dataclass(frozen=True, slots=True)
class Dealing:
    """How a ruleset's cards are dealt."""

    players: range = range(4, MAX_PLAYERS + 1)
    centre: int = 0
    """How many cards more than there are players the deck has. They lie face down."""
    usual_wolves: Callable[[int], int] = default_wolves
    copies: bool = True
    """Whether a special role may have more cards than the fewest that it needs."""

    def most(self, role: Role) -> int:
        """The most cards of a special role in one deal."""
        return role.most if self.copies else role.least


_A_CARD_EACH = Dealing()


class Ruleset:
    """One game that the engine can play. A round is its night and then its day."""

    def __init__(  # noqa: PLR0913
        self,
        ruleset_id: str,
        *,
        plain: type[Role],
        wolf: type[Role],
        specials: tuple[type[Role], ...],
        default_specials: tuple[type[Role], ...],
        house_rules: tuple[str, ...],
        night: tuple[Called, ...],
        waves: dict[str, tuple[type[Role], ...]],
        day: tuple[Stage, ...],
        wins: tuple[Condition, ...],
        day_of_accusations: tuple[Stage, ...] = (),
        dealing: Dealing = _A_CARD_EACH,
        one_night: bool = False,
    ) -> None:
        """Define a game.

        `night` lists the roles that act, in the order of a called night. `waves` groups them for a
        quick night, by names that saved games keep. `day` lists the stages from dawn to dusk, and
        `day_of_accusations` those under that house rule. The first of `wins` that holds decides the
        game.
        """
        self.id = ruleset_id
        self.plain, self.wolf = ROLES[plain.id], ROLES[wolf.id]
        self.specials = tuple(ROLES[role.id] for role in specials if role not in (plain, wolf))
        self.default_specials = tuple(ROLES[role.id] for role in default_specials)
        self.roles = (self.wolf, *self.specials, self.plain)
        """Every role, in the order in which lists show them."""
        self.dealing = dealing
        self.house_rules = house_rules
        """The ids of the house rules that matter to it. The others keep their defaults."""
        self.night = tuple(map(_action_of, night))
        rest = {type(action.role) for action in self.night}.difference(*waves.values())
        self.waves = {
            name: [action for action in self.night if type(action.role) in (roles or rest)]
            for name, roles in waves.items()
        }
        self._day, self._day_of_accusations = day, day_of_accusations or day
        self.wins = wins
        self.one_night = one_night
        """Whether a game is one night in which cards move, and one day of working out where to.

        Players then pin claims on the deck, and the evening keeps a score over its games.
        """

    @property
    def has_werewolves(self) -> bool:
        """Whether its villains are wolves, so that there is howling in its nights."""
        return self.wolf.side is Side.WOLVES

    def night_plan(self, cards: Sequence[str], rules: HouseRules) -> NightPlan:
        """The plan of the nights of a game with these cards in play."""
        return NightPlan(self.night, self.waves, cards, rules)

    def day_stages(self, cards: Sequence[str], rules: HouseRules) -> list[Stage]:
        """The stages from dawn to dusk of a game with these cards in play."""
        day = self._day_of_accusations if rules.accusations else self._day
        return [stage for stage in day if stage.is_for(cards)]

    def has_trials(self, rules: HouseRules) -> bool:
        """Whether its day is one of accusations, under these house rules."""
        return trial.STAGES[0] in self.day_stages((), rules)

    def centre_cards(self, cards: Iterable[str]) -> int:
        """How many cards lie in the centre in a game with these."""
        return self.dealing.centre + sum(ROLES[card].adds_to_the_centre for card in cards)

    def action_of(self, role_id: str) -> NightAction | None:
        """The action for which a role is called by its own name, if there is one."""
        return next((action for action in self.night if action.role.id == role_id), None)


def _action_of(called: Called) -> NightAction:
    role, action = called if isinstance(called, tuple) else (called, called.action)
    assert action is not None  # noqa: S101
    return action(ROLES[role.id])
