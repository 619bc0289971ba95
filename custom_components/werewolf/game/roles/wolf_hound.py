"""The Wolf-Hound."""

from typing import override

from ..facts import Fact, Move
from ..night_action import NightAction, Tonight
from ..role import Level, Role, Side
from ..role_changes import change_role, introduce_allies
from ..shared_actions import new_role_notice
from ..state import Player, State
from ..views import Choice
from .werewolf import Werewolf


class Howl(NightAction):
    """On the first night he may join the pack, in time to hunt with it."""

    verbs = ("howl",)

    @override
    def is_due(self, tonight: Tonight) -> bool:
        return tonight.number == 1

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return (Choice("howl", once=True),)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            change_role(state, state.at(move.seat), Werewolf.id)
            introduce_allies(state)

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return new_role_notice(player) if moves else ()


class WolfHound(Role):
    """Chooses between the village and the pack."""

    id = "wolf_hound"
    side = Side.VILLAGE
    emblem = "hound"
    level = Level.EXPERT
    turns = True
    action = Howl
