"""The Cursed."""

from typing import override

from ..night_action import BY_THE_PACK
from ..role import Level, Role, Side
from ..state import Attack, Player, State
from .werewolf import Werewolf

CURSE = "curse"


class Cursed(Role):
    """The pack's attack makes him one of them."""

    id = "cursed"
    side = Side.VILLAGE
    emblem = "cursed-star"
    level = Level.EXPERT
    most = 3
    turns = True
    has_cards_checked = True

    @override
    def last_defence(self, player: Player, attack: Attack) -> str | None:
        if attack.kind not in BY_THE_PACK:
            return None
        player.spent.append(CURSE)
        return CURSE

    @override
    def becomes(self, state: State, player: Player) -> str | None:
        return Werewolf.id if CURSE in player.spent else None
