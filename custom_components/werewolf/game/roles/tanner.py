"""The Tanner."""

from typing import override

from ..day import VOTE
from ..deaths import kill, shown
from ..facts import Fact
from ..role import Role, Side
from ..state import Player, State
from ..wins import Condition, Outcome, Win


class Tanner(Role):
    """Wins alone by being voted out."""

    id = "tanner"
    side = Side.ALONE
    emblem = "tarot-12-the-hanged-man"

    @override
    def when_voted_out(self, state: State, player: Player) -> list[Fact]:
        # His win is immediate, so his lover has no time to grieve.
        kill(state, player.seat, VOTE)
        return [Fact("voted_out", (player.seat,)), *shown(state, (player.seat,))]


class TannerVotedOut(Condition):
    """The Tanner got his wish."""

    outcomes = (Outcome(Tanner.id, Tanner.emblem),)

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        for player in state.players:
            if player.cause == VOTE and isinstance(player.role, Tanner):
                return Win(Tanner.id, (player.seat,))
        return None
