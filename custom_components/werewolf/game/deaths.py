"""Dying, and what follows from it: grief, what a death shows, the Hunter's shot."""

from dataclasses import replace
from typing import override

from .facts import Fact, Phase, Result, Seats, Step, Wait
from .house_rules import Reveal
from .stage import Offers, OnePick, Stage, pick_one
from .state import State

LEFT = "left"


def kill(state: State, seat: int, cause: str, *, may_act: bool = True) -> None:
    """Put a living player out of the game."""
    player = state.at(seat)
    player.alive = False
    player.cause = cause
    player.revealed |= state.rules.reveal is Reveal.ROLE
    if may_act:
        player.role.on_death(state, player)
    if state.mark == seat:
        state.mark = None
    if state.condemned == seat:
        state.condemned = None
    state.last_death = state.round
    state.draw_offered = False
    state.record(Fact(f"died.{cause}", (seat,), term=player.role_id))


def grieve(state: State) -> Seats:
    """Let a lover follow the other into death, and return the seat that did."""
    living = tuple(seat for seat in state.lovers if state.at(seat).alive)
    # A verdict stands, even if its lover leaves during the last words.
    if len(living) != 1 or state.condemned in living:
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
    """A Sheriff who has left hands nothing on."""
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


def announce(state: State, result: Result, scene: str | None = None) -> Step:
    """The step that tells a dawn or a vote."""
    if state.result:
        state.earlier += (state.result,)
    state.result = result
    return Step(result.kind, result.facts, news=True, scene=scene)


def add_to_result(state: State, facts: list[Fact], out: Seats = ()) -> None:
    """Extend the last dawn or vote with what followed from it."""
    last = state.result
    assert last is not None  # noqa: S101
    state.result = replace(last, facts=(*last.facts, *facts), out=last.out + out)


class Shot(OnePick):
    """A Hunter who has just died takes aim."""

    def __init__(self, when: str) -> None:
        self.id = f"shot.{when}"

    @override
    def open(self, state: State) -> Step | None:
        if state.shots_due and state.shooter is None:
            state.shots_due.sort()
            state.shooter = state.shots_due.pop(0).seat
        if state.shooter is None or not state.living():
            state.shooter, state.shots_due = None, []
            return None
        state.at(state.shooter).revealed = True
        return Step(Phase.SHOT, (Fact("shot", (state.shooter,)),), Wait.SHOT)

    @override
    def offers(self, state: State) -> Offers:
        shoot = pick_one("shoot", state.living(), final=True)
        return {state.shooter: shoot} if state.shooter and shoot else {}


class ShotResult(Stage):
    """The Hunter's target falls, or the shot is forfeit."""

    def __init__(self, when: str) -> None:
        self.id = f"shot_result.{when}"
        self._shot = f"shot.{when}"

    @override
    def open(self, state: State) -> Step | None:
        if state.shooter is None:
            return None
        hunter, state.shooter = (state.shooter,), None
        targets = state.closed[0].targets if state.closed else ()
        facts = [Fact("shoots" if targets else "holds_fire", hunter, targets)]
        state.record(*facts)
        out: Seats = ()
        if targets:
            aftermath, out = kill_in_public(state, targets[0], "shoot")
            facts += aftermath
        add_to_result(state, facts, out)
        return Step(Phase.SHOT, tuple(facts), news=True)

    @override
    def close(self, state: State) -> str:
        return self._shot
