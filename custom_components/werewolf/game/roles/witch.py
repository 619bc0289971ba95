"""The Witch."""

from typing import override

from ..facts import Fact, Move, Seats
from ..night_action import PACK, NightAction
from ..role import Role, Side
from ..stage import pick_one
from ..state import Attack, Player, Shield, State
from ..views import Choice


class Potions(NightAction):
    """She sees the pack's victim, and may use one of her two potions."""

    verbs = ("heal", "poison")
    skips_a_peaceful_night = True

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        victim = _victim(state)
        return (Fact("victim", whom=victim) if victim else Fact("no_victim"),)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        heal = pick_one("heal", _victim(state), once=True)
        poison = pick_one("poison", state.living(), once=True)
        return tuple(potion for potion in heal + poison if potion.verb not in player.spent)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.at(move.seat).spent.append(move.verb)
            if move.verb == "heal":
                state.night.shields.append(Shield(move.verb, move.targets[0], (PACK,)))
            else:
                state.night.attacks.append(Attack(move.verb, move.targets[0]))


def _victim(state: State) -> Seats:
    return tuple(attack.target for attack in state.night.attacks if attack.kind == PACK)


class Witch(Role):
    """Has one healing potion and one poison."""

    id = "witch"
    side = Side.VILLAGE
    emblem = "witch-flight"
    place = 4
    advanced = False
    action = Potions

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        left = [potion for potion in ("heal", "poison") if potion not in player.spent]
        return (Fact(f"potions.{'_'.join(left) or 'none'}"),)
