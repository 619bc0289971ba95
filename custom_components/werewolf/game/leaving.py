"""A player who has to leave by day. One who leaves by night is out with the dawn's deaths."""

from .deaths import LEFT, kill_in_public
from .facts import Departures, Fact
from .state import State


def take_out(state: State, seat: int) -> Departures:
    """Put a leaving player out, with a lover who dies of grief. Neither gets a Hunter's shot.

    Their own moves in this step are forgotten. Other players' moves that name them become void.
    """
    aftermath, out = kill_in_public(state, seat, LEFT, may_act=False)
    of_those_who_stay = [move for move in (*state.void, *state.moves) if move.seat not in out]
    state.void, state.moves = [], []
    for move in of_those_who_stay:
        names_the_dead = any(not state.at(target).alive for target in move.seats)
        (state.void if names_the_dead else state.moves).append(move)
    return Departures((Fact(LEFT, (seat,)), *aftermath), out)


def void_notice(state: State, seat: int) -> tuple[Fact, ...]:
    """What a player is told until they have replaced a move that a departure has made void."""
    return tuple(Fact("choice_void", whom=move.seats) for move in state.void if move.seat == seat)
