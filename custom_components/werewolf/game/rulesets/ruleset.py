"""What a ruleset is made of."""

from collections.abc import Sequence

from ..house_rules import HouseRules
from ..night_plan import NightPlan
from ..role import ROLES, Role, Side
from ..stage import Stage
from ..wins import Condition

THE_REST = ()
"""Stands in a ruleset's waves for every role that is in no other wave."""


class Ruleset:
    """One game that the engine can play. A round is its night and then its day."""

    def __init__(  # noqa: PLR0913
        self,
        ruleset_id: str,
        *,
        plain: type[Role],
        wolf: type[Role],
        sides: tuple[Side, ...],
        default_specials: tuple[type[Role], ...],
        night: tuple[type[Role], ...],
        waves: dict[str, tuple[type[Role], ...]],
        day: tuple[Stage, ...],
        wins: tuple[Condition, ...],
    ) -> None:
        """Define a game. It has every role that is on one of its `sides`.

        `night` lists the roles that act, in the order of a called night. `waves` groups them for a
        quick night, by names that saved games keep. `day` lists the stages from dawn to dusk. The
        first of `wins` that holds decides the game.
        """
        self.id = ruleset_id
        self.plain, self.wolf = ROLES[plain.id], ROLES[wolf.id]
        mine = [role for role in ROLES.values() if role.side in sides or role.in_both_games]
        mine.sort(key=lambda role: (role.place, role.id))
        self.specials = tuple(role for role in mine if role not in (self.plain, self.wolf))
        self.default_specials = tuple(ROLES[role.id] for role in default_specials)
        self.roles = (self.wolf, *self.specials, self.plain)
        """Every role, in the order in which lists show them."""
        self.night = tuple(role.action(ROLES[role.id]) for role in night if role.action)
        rest = set(night).difference(*waves.values())
        self.waves = {
            name: [action for action in self.night if type(action.role) in (roles or rest)]
            for name, roles in waves.items()
        }
        self.day = day
        self.wins = wins

    def night_plan(self, cards: Sequence[str], rules: HouseRules) -> NightPlan:
        """The plan of the nights of a game with these cards in play."""
        return NightPlan(self.night, self.waves, cards, rules)

    def day_stages(self, cards: Sequence[str]) -> list[Stage]:
        """The stages from dawn to dusk of a game with these cards in play."""
        return [stage for stage in self.day if stage.only_with in (None, *cards)]
