"""The Detective."""

from typing import override

from ..calls import Inspect
from ..facts import Move
from ..role import Role, Side
from ..state import Attack, State


class Investigate(Inspect):
    """A look that also eliminates a Mafioso, unless the table has turned that off."""

    violent = True

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            if state.rules.detective_eliminates and state.at(move.seat).seen[-1].wolf:
                state.night.attacks.append(Attack(move.verb, move.targets[0]))


class Detective(Role):
    """Learns each night whether one player is Mafia."""

    id = "detective"
    side = Side.TOWN
    emblem = "magnifying-glass"
    call = Investigate
