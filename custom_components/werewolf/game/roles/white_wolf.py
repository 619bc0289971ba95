"""The White Wolf."""

from typing import override

from ..night_action import Tonight
from ..role import Role, Side
from ..shared_actions import BETRAY, Kill
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice
from .werewolf import Werewolf


class Betray(Kill):
    """Every other night he may turn on a Werewolf."""

    verbs = (BETRAY,)

    @override
    def is_due(self, tonight: Tonight) -> bool:
        return tonight.number % 2 == 0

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
    action = Betray
