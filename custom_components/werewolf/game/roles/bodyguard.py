"""The Bodyguard."""

from typing import override

from ..calls import PROTECT, Protect
from ..role import Role, Side
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice


class Guard(Protect):
    """Never the same player two nights running."""

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        last = next((s.target for s in state.last_shields if s.kind == PROTECT), None)
        return pick_one(PROTECT, state.living(but=last))


class Bodyguard(Role):
    """Shields one player from the wolves each night."""

    id = "bodyguard"
    side = Side.VILLAGE
    emblem = "checked-shield"
    call = Guard
