"""The Raven."""

from typing import override

from ..errors import RefusedError
from ..facts import Move
from ..house_rules import HouseRules
from ..night_action import NightAction
from ..role import Role, Side
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice


class Mark(NightAction):
    """Marks any living player, who then starts the day's vote with two votes against them."""

    verbs = ("mark",)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("mark", state.living())

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.night.mark = move.targets[0]


class Raven(Role):
    """Puts two votes on a player each night."""

    id = "raven"
    side = Side.VILLAGE
    emblem = "raven"
    place = 7
    action = Mark

    @override
    def check_rules(self, rules: HouseRules) -> None:
        if rules.accusations:
            raise RefusedError("no_vote_to_mark")
