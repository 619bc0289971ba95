"""The Tanner."""

from typing import override

from ..deaths import VOTE
from ..role import Role, Side
from ..state import Player, State
from ..wins import Condition, Outcome, Win


class Tanner(Role):
    """Wins alone by being voted out."""

    id = "tanner"
    side = Side.ALONE
    emblem = "tarot-12-the-hanged-man"
    place = 9
    wins_if_voted_out = True


class TannerVotedOut(Condition):
    """The Tanner wins once he has been voted out."""

    outcomes = (Outcome(Tanner.id, Tanner.emblem),)

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        for player in state.players:
            if player.cause == VOTE and isinstance(player.role, Tanner):
                return Win(Tanner.id, (player.seat,))
        return None
