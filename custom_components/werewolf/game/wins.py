"""How a game ends. A ruleset lists its conditions in order, and the first that holds decides."""

from collections.abc import Callable
from typing import NamedTuple, override

from . import roles
from .day import VOTE
from .facts import Fact, Phase, Seats, Step
from .roles import Side
from .stage import Stage
from .state import Player, State


class Win(NamedTuple):
    """An outcome and its winners."""

    outcome: str
    winners: Seats = ()


DRAW = Win("draw")
PLAY_ON = Win("play_on")

type Condition = Callable[[State, list[Player]], Win | None]
"""Takes the game and its living players."""


def tanner_voted_out(state: State, _living: list[Player]) -> Win | None:
    """The Tanner got his wish."""
    for player in state.players:
        if player.cause == VOTE and player.role is roles.TANNER:
            return Win(player.role_id, (player.seat,))
    return None


def nobody_alive(_state: State, living: list[Player]) -> Win | None:
    """The village is empty."""
    return None if living else DRAW


def lovers_alone(state: State, living: list[Player]) -> Win | None:
    """Only a pair of mixed lovers is left."""
    pair = _mixed_lovers(state)
    return Win("lovers", pair) if tuple([p.seat for p in living]) == pair else None


def all_charmed(state: State, living: list[Player]) -> Win | None:
    """Everyone else alive dances to the Piper's tune."""
    free = [player for player in living if player.seat not in state.charmed]
    if len(free) == 1 and free[0].role is roles.PIPER:
        return Win(free[0].role_id, (free[0].seat,))
    return None


def lone_killer(_state: State, living: list[Player]) -> Win | None:
    """A killer who plays alone wins as the last one alive. Until then, no side can win."""
    for player in living:
        if player.role_id in (roles.WHITE_WOLF.id, roles.SERIAL_KILLER.id):
            return PLAY_ON if living[1:] else Win(player.role_id, (player.seat,))
    return None


def no_wolves(side: Side) -> Condition:
    """`side` wins once no wolf is alive."""

    def condition(state: State, living: list[Player]) -> Win | None:
        return None if any(player.role.wolf for player in living) else _side_wins(state, side)

    return condition


def parity(side: Side) -> Condition:
    """`side` wins once the wolves match or outnumber everyone else."""

    def condition(state: State, living: list[Player]) -> Win | None:
        wolves = sum([player.role.wolf for player in living])
        return _side_wins(state, side) if wolves * 2 >= len(living) else None

    return condition


def _mixed_lovers(state: State) -> Seats:
    teams = {state.at(seat).role.team for seat in state.lovers}
    return state.lovers if len(teams) > 1 else ()


def _side_wins(state: State, side: Side) -> Win:
    strays = _mixed_lovers(state)
    winners = tuple([p.seat for p in state.players if p.role.side is side and p.seat not in strays])
    return Win(side.value, winners) if winners else DRAW


def judge(state: State, conditions: tuple[Condition, ...]) -> Win | None:
    """The win that holds now, if any."""
    living = [player for player in state.players if player.alive]
    for condition in conditions:
        if win := condition(state, living):
            return None if win is PLAY_ON else win
    return None


def finish(state: State, win: Win) -> Step:
    """End the game."""
    state.outcome, state.winners = win
    state.accusation = state.mark = None
    state.draw_offered = False
    state.leaving = []
    return Step(Phase.OVER, (Fact(f"over.{win.outcome}", win.winners),), news=True)


class Check(Stage):
    """The win check that follows a whole chain of deaths."""

    def __init__(self, stage_id: str, conditions: tuple[Condition, ...]) -> None:
        self.id = stage_id
        self._conditions = conditions

    @override
    def open(self, state: State) -> Step | None:
        win = judge(state, self._conditions)
        return finish(state, win) if win else None
