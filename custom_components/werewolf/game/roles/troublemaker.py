"""The Troublemaker."""

from typing import override

from ..card_actions import CardAction
from ..facts import ClaimForm
from ..role import Level, Role, Side
from ..state import Player, State
from ..views import Choice


class Swap(CardAction):
    """Swaps two other players' cards, unseen."""

    verbs = ("swap",)
    claims = (ClaimForm("swap", targets=2, cards=0),)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        others = state.living(but=player.seat)
        return (Choice("swap", others, 2, 2, final=True),) if others[1:] else ()


class Troublemaker(Role):
    """Swaps the cards of two other players."""

    id = "troublemaker"
    side = Side.VILLAGE
    emblem = "body-swapping"
    level = Level.PLAIN
    only_where_listed = True
    action = Swap
