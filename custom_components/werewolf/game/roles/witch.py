"""The Witch."""

from typing import override

from ..facts import Fact, Move
from ..night_action import PACK, NightAction
from ..role import Role, Side
from ..shared_actions import packs_victim, victim_notice
from ..stage import pick_one
from ..state import Attack, Player, Shield, State
from ..views import Choice


class Potions(NightAction):
    """She sees the pack's victim, and may use her potions."""

    verbs = ("heal", "poison")
    skips_a_peaceful_night = True

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        blind = state.rules.blind_witch and "heal" in player.spent
        return (Fact("victim_unseen") if blind else victim_notice(state),)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        heal = pick_one("heal", packs_victim(state), once=True)
        poison = pick_one("poison", state.living(), once=True)
        left = [potion for potion in heal + poison if potion.verb not in player.spent]
        return tuple(potion._replace(adds=state.rules.both_potions) for potion in left)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.at(move.seat).spent.append(move.verb)
            if move.verb == "heal":
                state.night.shields.append(Shield(move.verb, move.targets[0], (PACK,)))
            else:
                state.night.attacks.append(Attack(move.verb, move.targets[0]))


class Witch(Role):
    """Has one healing potion and one poison."""

    id = "witch"
    side = Side.VILLAGE
    emblem = "witch-flight"
    place = 4
    action = Potions

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        left = [potion for potion in ("heal", "poison") if potion not in player.spent]
        keys = ["_".join(left) or "none"]
        if left[1:] and state.rules.both_potions:
            keys.append("both_in_a_night")
        if "heal" in left and state.rules.blind_witch:
            keys.append("blind")
        return tuple(Fact(f"potions.{key}") for key in keys)
