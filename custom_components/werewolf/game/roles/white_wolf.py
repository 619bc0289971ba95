"""The White Wolf."""

from typing import override

from ..night_action import Tonight
from ..role import Level, Role, Side
from ..shared_actions import BETRAY, Kill
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice


class Betray(Kill):
    """Every other night he may turn on another wolf."""

    verbs = (BETRAY,)

    @override
    def is_due(self, tonight: Tonight) -> bool:
        return tonight.number % 2 == 0

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        prey = tuple(seat for seat in state.wolves(but=player.seat) if state.at(seat).alive)
        return pick_one(BETRAY, prey)


class WhiteWolf(Role):
    """Hunts with the pack, and wins as the last one alive."""

    id = "white_wolf"
    side = Side.ALONE
    emblem = "wolf-howl"
    level = Level.EXPERT
    place = 11
    needs_a_pack = True
    wolf = True
    action = Betray
