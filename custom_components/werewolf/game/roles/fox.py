"""The Fox."""

from typing import override

from ..facts import Fact, Move
from ..role import Level, Role, Side
from ..shared_actions import Inspect
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice

FOUND, NOT_FOUND = "sniffed_wolf", "sniffed_none"


class Sniff(Inspect):
    """Finds out whether one player or either of their neighbours is a wolf.

    The first seat in the answer is the one that was picked.
    """

    verbs = ("sniff",)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        if self.role.fine_print(state, player):
            return ()
        return pick_one("sniff", state.living(), final=True)

    @override
    def accept(self, state: State, move: Move) -> None:
        for target in move.targets:
            group = (target, *state.neighbours(target))
            key = FOUND if any(state.at(seat).role.wolf for seat in group) else NOT_FOUND
            state.at(move.seat).notes.append(Fact(key, (move.seat,), group))

    @override
    def recap_entry(self, state: State, move: Move) -> Fact:
        return state.at(move.seat).notes[-1]


class Fox(Role):
    """Learns each night whether a wolf is among three players, until he finds none."""

    id = "fox"
    side = Side.VILLAGE
    emblem = "fox-head"
    level = Level.EXPERT
    action = Sniff

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("no_scent"),) if any(note.key == NOT_FOUND for note in player.notes) else ()
