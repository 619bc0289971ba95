"""The step that resolves a night's attacks and protections, and those that follow from it."""

from collections.abc import Sequence
from typing import override

from ..deaths import LEFT, add_result, add_to_result, deserted_badge, grieve, kill, shown
from ..facts import Fact, Result, Seats
from ..house_rules import HouseRules
from ..night_action import PACK
from ..role import ROLES
from ..roles.werewolf import Werewolf
from ..stage import Stage
from ..state import Attack, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase


def dawn_cue(rules: HouseRules, night: int | None = None) -> Fact:
    """The first words of a dawn. After a quick night they tell nobody to open their eyes."""
    return Fact("dawn.quick" if rules.quick_night else "dawn", count=night)


def take_the_leavers(state: State) -> Seats:
    """Return who has to leave with this dawn, and stop marking them as leaving."""
    left = tuple(seat for seat in state.living() if seat in state.leaving)
    state.leaving = []
    return left


class Dawn(Stage):
    """Resolves the night: its deaths happen together, then grief. The table is told no causes."""

    id = "dawn"
    lines = ("nobody_died",)

    @override
    def open(self, state: State) -> Step:
        left = take_the_leavers(state)
        causes: dict[int, str] = {}
        wounds, state.wounds = [w for w in state.wounds if state.at(w.target).alive], []
        for attack in (*state.night.attacks, *wounds):
            if stopped_by := _what_stops(state, attack):
                state.record(Fact(f"stopped.{stopped_by}", whom=(attack.target,)))
            else:
                causes.setdefault(attack.target, attack.kind)

        for seat in left:
            kill(state, seat, LEFT, may_act=False)
        killed = tuple(sorted(causes.keys() - left))
        for seat in killed:
            kill(state, seat, causes[seat])
        dead = tuple(sorted(killed + grieve(state)))

        facts = [Fact("died", dead) if dead else Fact("nobody_died"), *shown(state, dead)]
        if left:
            facts += [Fact(LEFT, left), *shown(state, left), *deserted_badge(state)]
        if not dead:
            state.record(facts[0])
        add_result(state, Result(Phase.DAWN, state.round, tuple(facts), tuple(sorted(dead + left))))
        return Step(StepKind.DAWN, Phase.DAWN, (dawn_cue(state.rules, state.round), *facts))


def _what_stops(state: State, attack: Attack) -> str | None:
    """Name the first thing that stops an attack."""
    target = state.at(attack.target)
    if immunity := target.role.immunity(attack):
        return immunity
    for shield in state.night.shields:
        if shield.target == attack.target and attack.kind in shield.stops:
            return shield.kind
    if defence := target.role.last_defence(target, attack):
        return defence
    if attack.kind == PACK and attack.target == state.night.infected:
        target.becoming = Werewolf.id
        return "infect"
    return None


class ShowMark(Stage):
    """Tells the table whom the Raven has marked.

    It comes after all of the dawn's deaths, so that a mark on a player who has died is never shown.
    """

    id = "mark"

    @override
    def open(self, state: State) -> Step | None:
        seat = state.night.mark
        if seat is None or not state.at(seat).alive:
            return None
        state.mark = seat
        fact = Fact("marked", whom=(seat,))
        add_to_result(state, [fact])
        return Step(StepKind.NOTICE, state.step.phase, (fact,))


class CheckCard(Stage):
    """Everyone checks their card at every dawn, so that one who has turned is not noticed."""

    id = "check_card"
    lines = ("check_card",)

    @override
    def is_for(self, cards: Sequence[str]) -> bool:
        return any(ROLES[card].has_cards_checked for card in cards)

    @override
    def open(self, state: State) -> Step:
        return Step(StepKind.CHECK_CARD, Phase.DAWN, (Fact(self.id),), scene=self.id)


class Daybreak(Stage):
    """Starts the day's part of the recap. It has no step."""

    id = "daybreak"

    @override
    def open(self, state: State) -> None:
        state.story[-1].day = []
