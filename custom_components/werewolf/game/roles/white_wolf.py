"""The White Wolf."""

from typing import override

from ..calls import BETRAY, Kill
from ..house_rules import HouseRules
from ..role import Role, Side
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice
from .werewolf import Werewolf


class Betray(Kill):
    """Every other night he may turn on a Werewolf."""

    @override
    def is_due(self, night: int, rules: HouseRules) -> bool:
        return night % 2 == 0

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        prey = [p.seat for p in state.players if p.alive and isinstance(p.role, Werewolf)]
        return pick_one(BETRAY, tuple(prey))


class WhiteWolf(Role):
    """Hunts with the pack, and wins as the last one alive."""

    id = "white_wolf"
    side = Side.ALONE
    emblem = "wolf-howl"
    place = 11
    needs_a_pack = True
    wolf = True
    call = Betray
    wakes_at = 50
