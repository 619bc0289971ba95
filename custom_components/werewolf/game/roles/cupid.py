"""Cupid, and the lovers' win."""

from typing import override

from ..facts import Fact, Move
from ..night_action import NightAction, Tonight
from ..role import Role, Side
from ..state import Player, State
from ..views import Choice
from ..wins import Condition, Outcome, Win, mixed_lovers


class Link(NightAction):
    """On the first night only. Chance picks for a Cupid who is silent."""

    verbs = ("link",)
    everyone_reads = "lovers"

    @override
    def is_due(self, tonight: Tonight) -> bool:
        return tonight.number == 1

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        living = state.living()
        return (Choice("link", living, 2, 2),) if living[1:] else ()

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        if moves:
            state.lovers = moves[0].targets
        elif self.actors(state) and len(staying := state.staying()) > 1:
            state.lovers = tuple(sorted(state.chance().sample(staying, 2)))
            state.record(Fact("link_drawn", whom=state.lovers))

    @override
    def secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        facts = []
        if self.is_made_by(player.role) and state.lovers:
            facts.append(Fact("lovers", whom=state.lovers))
        if player.seat in state.lovers:
            (partner,) = (seat for seat in state.lovers if seat != player.seat)
            facts += [Fact("lover", whom=(partner,)), _prospects(state, player, partner)]
        return tuple(facts)


def _prospects(state: State, player: Player, partner: int) -> Fact:
    """How a lover now wins, from the cards in play and the seats that they know, and no more."""
    known = partner in player.knows
    teams = {
        other.role.team
        for other in state.players
        if other is not player and (other.seat in player.knows) == known
    }
    if player.role.side is Side.ALONE:
        return Fact("love.alone")
    if not state.sides_are_public():
        return Fact("love.unsure")
    if player.role.team not in teams:
        return Fact("love.apart")
    return Fact("love.unsure" if len(teams) > 1 else "love.together")


class Cupid(Role):
    """Makes two lovers."""

    id = "cupid"
    side = Side.VILLAGE
    emblem = "cupidon-arrow"
    place = 8
    advanced = False
    action = Link


class LoversAlone(Condition):
    """Only a pair of mixed lovers is left."""

    outcomes = (Outcome("lovers", Cupid.emblem),)

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        pair = mixed_lovers(state)
        return Win("lovers", pair) if tuple(p.seat for p in living) == pair else None
