"""The Sorcerer."""

from typing import override

from ..facts import Fact, Move
from ..role import Role, Side
from ..shared_actions import Inspect
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice
from .seer import Seer

A_SEER, NO_SEER = "scried_seer", "scried_no_seer"


class Scry(Inspect):
    """Finds out whether one other player is a Seer."""

    verbs = ("scry",)
    finds_wolves = False

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("scry", state.living(but=player.seat), final=True)

    @override
    def accept(self, state: State, move: Move) -> None:
        for target in move.targets:
            key = A_SEER if isinstance(state.at(target).role, Seer) else NO_SEER
            state.at(move.seat).notes.append(Fact(key, (move.seat,), move.targets))

    @override
    def recap_entry(self, state: State, move: Move) -> Fact:
        return state.at(move.seat).notes[-1]


class Sorcerer(Role):
    """Looks for the Seer, and wins with wolves whom he does not know."""

    id = "sorcerer"
    side = Side.WOLVES
    emblem = "warlock-eye"
    action = Scry
