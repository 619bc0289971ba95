"""The Wolf-Father."""

from typing import override

from ..facts import Fact, Move
from ..night_action import NightAction
from ..role import Level, Role, Side
from ..shared_actions import packs_victim, victim_notice
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice

INFECT = "infect"


class Infect(NightAction):
    """Once in the game, makes the pack's victim turn in place of dying."""

    verbs = (INFECT,)
    skips_a_peaceful_night = True

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return self.role.fine_print(state, player) or (victim_notice(state),)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return () if INFECT in player.spent else pick_one(INFECT, packs_victim(state), once=True)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.at(move.seat).spent.append(INFECT)
            state.night.infected = move.targets[0]


class WolfFather(Role):
    """A wolf who can win one victim for the pack."""

    id = "wolf_father"
    side = Side.WOLVES
    emblem = "direwolf"
    level = Level.EXPERT
    wolf = True
    turns = True
    has_cards_checked = True
    action = Infect

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("infection_spent"),) if INFECT in player.spent else ()
