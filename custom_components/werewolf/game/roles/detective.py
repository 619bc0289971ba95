"""The Detective."""

from typing import override

from ..facts import Fact, Move
from ..role import Level, Role, Side
from ..shared_actions import Inspect
from ..state import Attack, Player, State


class Investigate(Inspect):
    """A look that also eliminates a Mafioso, unless the table has turned that off."""

    skips_a_peaceful_night = True

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        answer = super().answer(state, player, moves)
        if answer and state.rules.detective_eliminates and player.seen[-1].wolf:
            return (*answer, Fact("eliminated", whom=answer[0].whom))
        return answer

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
    level = Level.PLAIN
    place = 14
    most = 3
    action = Investigate

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("find_eliminates"),) if state.rules.detective_eliminates else ()
