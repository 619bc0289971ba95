"""The Drunk."""

from dataclasses import replace
from typing import override

from ..card_actions import CardAction, pick_from_the_centre
from ..facts import ClaimForm, Move
from ..role import Role, Side
from ..state import Player, State
from ..views import Choice

TAKE = "take"


class Stumble(CardAction):
    """Swaps his card with a centre card, unseen. If he is silent, chance picks one."""

    verbs = (TAKE,)
    claims = (ClaimForm(TAKE, targets=1, cards=0),)
    may_pass = False

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_from_the_centre(state, TAKE, 1)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for drunk in self.actors(state):
            # A player who has to leave keeps their card, so chance does not take it from them.
            if not moves and drunk.seat not in state.leaving:
                number = state.chance(TAKE).randint(1, len(state.centre))
                moves = [Move(drunk.seat, TAKE, (number,))]
                drawn = replace(self.fact_of(state, moves[0]), key="card.take_drawn")
                drunk.note(drawn)
                state.record(drawn)
        super().settle(state, moves)


class Drunk(Role):
    """Ends the night with a centre card, and does not know which role it is."""

    id = "drunk"
    side = Side.VILLAGE
    emblem = "wine-bottle"
    only_where_listed = True
    action = Stumble
