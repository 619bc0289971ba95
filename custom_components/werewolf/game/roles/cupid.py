"""Cupid, and the lovers' win."""

from typing import override

from ..facts import Fact, Move
from ..night_action import NightAction, Tonight
from ..role import Role, Side
from ..state import Player, State
from ..views import Choice
from ..wins import LOVERS, Condition, Outcome, Win, lovers_side, mixed_lovers


class Link(NightAction):
    """Makes two players lovers on the first night. If Cupid is silent, they are drawn."""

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
            state.lovers = tuple(sorted(state.chance("lovers").sample(staying, 2)))
            state.record(Fact("link_drawn", whom=state.lovers))

    @override
    def secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        facts = []
        if self.is_made_by(player.role) and state.lovers:
            facts.append(Fact("lovers", whom=state.lovers))
        if player.seat in state.lovers:
            (partner,) = (seat for seat in state.lovers if seat != player.seat)
            facts += [Fact("lover", whom=(partner,)), _how_lover_wins(state, player, partner)]
        return tuple(facts)


def _how_lover_wins(state: State, player: Player, partner: int) -> Fact:
    """The note that tells a lover how they can now win.

    It uses only what that lover may know: the cards in play, and their own allies.
    """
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
    makes_lovers = True
    action = Link

    @override
    def fine_print(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("wins_with_the_lovers"),) if state.rules.cupid_wins else ()


class LoversAlone(Condition):
    """The lovers win if they are of different sides and nobody else is alive."""

    outcomes = (Outcome(LOVERS, Cupid.emblem),)

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        alone = tuple(player.seat for player in living) == mixed_lovers(state)
        return Win(LOVERS, lovers_side(state)) if alone else None
