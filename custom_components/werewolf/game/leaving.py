"""A player who has to leave by day. One who leaves by night is out with the dawn's deaths."""

from .deaths import LEFT, kill_in_public
from .facts import Departures, Fact
from .state import State


def take_out(state: State, seat: int) -> Departures:
    """Put a leaving player out, with any lover, and void the answers that involve them."""
    aftermath, out = kill_in_public(state, seat, LEFT, may_act=False)
    gone = set(out)
    state.void = [move for move in state.void if move.seat not in gone]
    state.moves = [move for move in state.moves if move.seat not in gone]
    state.void += [move for move in state.moves if gone & {*move.targets}]
    state.moves = [move for move in state.moves if not gone & {*move.targets}]
    return Departures((Fact(LEFT, (seat,)), *aftermath), out)


def void_notice(state: State, seat: int) -> tuple[Fact, ...]:
    """What a player is told until they have replaced an answer that a departure has made void."""
    return tuple(Fact("choice_void", whom=move.targets) for move in state.void if move.seat == seat)
