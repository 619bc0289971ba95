"""The Big Bad Wolf."""

from typing import override

from ..facts import Fact, Move
from ..night_action import MAUL
from ..role import Role, Side
from ..shared_actions import Kill, packs_victim, victim_notice
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice


class Maul(Kill):
    """Attacks a second player for the pack, for as long as the pack is whole."""

    verbs = (MAUL,)
    skips_a_peaceful_night = True

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return self.role.fine_print(state, player) or (victim_notice(state),)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        if _a_wolf_is_out(state):
            return ()
        spared = (*state.wolves(), *packs_victim(state))
        return pick_one(MAUL, tuple(seat for seat in state.living() if seat not in spared))


def _a_wolf_is_out(state: State, but: tuple[int, ...] = ()) -> bool:
    return any(not state.at(seat).alive for seat in state.wolves() if seat not in but)


class BigBadWolf(Role):
    """A wolf with a victim of his own, until a wolf has died or left."""

    id = "big_bad_wolf"
    side = Side.WOLVES
    emblem = "midnight-claw"
    wolf = True
    action = Maul

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        # He does not learn of a new wolf before dusk, not even by that wolf's death.
        return (Fact("no_more_mauling"),) if _a_wolf_is_out(state, but=state.new_wolves) else ()
