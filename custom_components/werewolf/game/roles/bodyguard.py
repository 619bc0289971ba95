"""The Bodyguard."""

from typing import override

from ..role import Level, Role, Side
from ..shared_actions import PROTECT, Protect
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice


class Guard(Protect):
    """Protects one player, but never the same one two nights running."""

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        his = [s for s in state.last_shields if s.kind == PROTECT and s.by in (None, player.seat)]
        return pick_one(PROTECT, state.living(but=his[0].target if his else None))


class Bodyguard(Role):
    """Shields one player from the wolves each night."""

    id = "bodyguard"
    side = Side.VILLAGE
    emblem = "checked-shield"
    level = Level.PLAIN
    place = 2
    most = 3
    action = Guard
