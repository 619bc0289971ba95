"""The Serial Killer."""

from typing import override

from ..night_action import BY_THE_PACK
from ..role import Level, Role, Side
from ..shared_actions import Kill
from ..stage import pick_one
from ..state import Attack, Player, State
from ..views import Choice


class Stab(Kill):
    """Attacks any other player."""

    verbs = ("stab",)
    skips_a_peaceful_night = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("stab", state.living(but=player.seat))


class SerialKiller(Role):
    """Kills each night, cannot be killed by the pack, and wins as the last one alive."""

    id = "serial_killer"
    side = Side.ALONE
    emblem = "bowie-knife"
    level = Level.EXPERT
    place = 12
    action = Stab

    @override
    def immunity(self, attack: Attack) -> str | None:
        return "immune" if attack.kind in BY_THE_PACK else None
