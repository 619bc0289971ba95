"""The Insomniac."""

from typing import override

from ..card_actions import CardAction
from ..facts import ClaimForm, Fact, Move
from ..role import Level, Role, Side
from ..state import Player, State

WAKE = "wake"


class WakeLast(CardAction):
    """Sees the card that she holds, once every swap has been made."""

    verbs = ()
    claims = (ClaimForm(WAKE, targets=0, cards=1),)

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return (self.fact_of(state, Move(player.seat, WAKE)),)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for player in self.actors(state):
            player.note(seen := self.fact_of(state, Move(player.seat, WAKE)))
            state.record(seen)


class Insomniac(Role):
    """Learns at the end of the night which card she now holds."""

    id = "insomniac"
    side = Side.VILLAGE
    emblem = "tired-eye"
    level = Level.PLAIN
    only_where_listed = True
    action = WakeLast
