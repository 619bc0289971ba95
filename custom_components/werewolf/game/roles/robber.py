"""The Robber."""

from typing import override

from ..card_actions import CardAction
from ..facts import ClaimForm, Fact
from ..role import Level, Role, Side
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice


class Rob(CardAction):
    """Swaps cards with another player, and looks at the new one."""

    verbs = ("rob",)
    claims = (ClaimForm("rob", targets=1, cards=1),)
    gives_an_answer = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("rob", state.living(but=player.seat), final=True)

    @override
    def places_seen(self, state: State, move: Fact) -> tuple[int, ...]:
        return move.whom


class Robber(Role):
    """Takes another player's card, and leaves them his own."""

    id = "robber"
    side = Side.VILLAGE
    emblem = "robber-mask"
    level = Level.PLAIN
    only_where_listed = True
    action = Rob
