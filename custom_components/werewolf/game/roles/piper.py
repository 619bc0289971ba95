"""The Piper."""

from typing import override

from ..facts import Fact, Move
from ..house_rules import HouseRules
from ..night_action import NightAction
from ..role import Level, Role, Side
from ..state import Player, State
from ..views import Choice
from ..wins import Condition, Outcome, Win


class Charm(NightAction):
    """Charms one or two players who are not charmed yet."""

    verbs = ("charm",)
    everyone_reads = "charmed"

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        free = tuple(seat for seat in state.living(but=player.seat) if seat not in state.charmed)
        return (Choice("charm", free, 1, min(2, len(free))),) if free else ()

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.charmed = tuple(sorted(state.charmed + move.targets))
            state.at(move.seat).note(Fact("charmed", whom=state.charmed))

    @override
    def is_read_by_everyone(self, rules: HouseRules) -> bool:
        return rules.tell_charmed

    @override
    def secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("charmed", whom=state.charmed),) if player.seat in state.charmed else ()


class Piper(Role):
    """Charms players each night, and wins alone once all are."""

    id = "piper"
    side = Side.ALONE
    emblem = "pan-flute"
    level = Level.EXPERT
    place = 13
    action = Charm


class AllCharmed(Condition):
    """The Piper wins once every other living player is charmed."""

    outcomes = (Outcome(Piper.id, Piper.emblem, sinister=True),)

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        free = [player for player in living if player.seat not in state.charmed]
        if len(free) == 1 and isinstance(free[0].role, Piper):
            return Win(Piper.id, (free[0].seat,))
        return None
