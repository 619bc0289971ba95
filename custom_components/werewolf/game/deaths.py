"""Dying, and what follows from it: a lover's grief, and what a death shows."""

from dataclasses import replace

from .facts import Fact, Result, Seats
from .house_rules import Reveal
from .state import State

LEFT = "left"
VOTE = "vote"
"""The cause of death of a player who was voted out. It is also the verb of a ballot."""


def kill(state: State, seat: int, cause: str, *, may_act: bool = True) -> None:
    """Put a living player out of the game."""
    player = state.at(seat)
    player.alive = False
    player.cause = cause
    if state.rules.reveal is Reveal.ROLE:
        player.revealed, player.shown_as = True, None
    if may_act:
        player.role.on_death(state, player)
    if state.mark == seat:
        state.mark = None
    if state.condemned == seat:
        state.condemned = None
    state.last_death = state.round
    state.draw_offered = False
    state.record(Fact(f"died.{cause}", (seat,), term=player.holds))


def grieve(state: State) -> Seats:
    """Let a lover follow the other into death, and return the seat that did."""
    living = tuple(seat for seat in state.lovers if state.at(seat).alive)
    # A lover who has been voted out dies of that verdict and not of grief, even if their partner
    # leaves during the last words.
    if len(living) != 1 or state.condemned in living:
        return ()
    # Once a Tanner has won, nobody grieves.
    if any(p.cause == VOTE and p.role.wins_if_voted_out for p in state.players):
        return ()
    deserted = any(state.at(seat).cause == LEFT for seat in state.lovers)
    kill(state, living[0], "grief", may_act=not deserted)
    return living


def shown(state: State, seats: Seats) -> list[Fact]:
    """What the house rule lets the table learn from these deaths."""
    if state.rules.reveal is Reveal.ROLE:
        return [Fact("shown.role", (seat,), term=state.at(seat).role_id) for seat in seats]
    if state.rules.reveal is Reveal.SIDE:
        return [Fact(f"shown.{state.side(state.at(seat))}", (seat,)) for seat in seats]
    return []


def deserted_badge(state: State) -> list[Fact]:
    """Lose the badge if the Sheriff has left, and return what the table is told of that."""
    left = state.sheriff and state.at(state.sheriff).cause == LEFT
    return [state.lose_the_badge()] if left else []


def kill_in_public(
    state: State, seat: int, cause: str, *, may_act: bool = True
) -> tuple[list[Fact], Seats]:
    """Kill a player by day. Return the lines that follow the death itself, and who is out."""
    kill(state, seat, cause, may_act=may_act)
    facts = shown(state, (seat,))
    if grieving := grieve(state):
        facts += [Fact("grief", grieving, (seat,)), *shown(state, grieving)]
    return [*facts, *deserted_badge(state)], (seat, *grieving)


def add_result(state: State, result: Result) -> None:
    """Put a new dawn or vote on the public record."""
    if state.result:
        state.earlier += (state.result,)
    state.result = result


def add_to_result(state: State, facts: list[Fact], out: Seats = ()) -> None:
    """Extend the last dawn or vote with what followed from it."""
    last = state.result
    assert last is not None  # noqa: S101
    state.result = replace(last, facts=(*last.facts, *facts), out=last.out + out)
