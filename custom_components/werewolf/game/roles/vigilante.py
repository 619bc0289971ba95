"""The Vigilante."""

from typing import override

from ..facts import Fact, Move
from ..role import Role, Side
from ..shared_actions import Kill
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice

AMBUSH = "ambush"


class Ambush(Kill):
    """Attacks any other player, once in the game."""

    verbs = (AMBUSH,)
    skips_a_peaceful_night = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return (
            ()
            if AMBUSH in player.spent
            else pick_one(AMBUSH, state.living(but=player.seat), once=True)
        )

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        super().settle(state, moves)
        for move in moves:
            state.at(move.seat).spent.append(AMBUSH)


class Vigilante(Role):
    """May kill one player, on a night of his choosing."""

    id = "vigilante"
    side = Side.TOWN
    emblem = "revolver"
    action = Ambush

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("ambush_spent"),) if AMBUSH in player.spent else ()
