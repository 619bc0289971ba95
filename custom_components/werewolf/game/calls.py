"""The calls that several roles share. One that belongs to a single role is in that role's file."""

from collections import Counter
from collections.abc import Iterable
from typing import override

from .facts import Fact, Look, Move
from .house_rules import HouseRules
from .role import Role
from .stage import pick_one
from .stages.night import PACK, Call, is_peaceful
from .state import Attack, Player, Shield, State
from .views import Choice

PROTECT = "protect"
BETRAY = "betray"


class Protect(Call):
    """Shields one player from the wolves or the Mafia."""

    violent = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one(PROTECT, state.living())

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        state.night.shields += [Shield(m.verb, m.targets[0], (PACK, BETRAY), m.seat) for m in moves]


class Hunt(Call):
    """The wolves or the Mafia agree on a victim. On a peaceful night they only meet."""

    @override
    def wakes(self, role: Role) -> bool:
        return role.wolf

    @override
    def cues(self, night: int, rules: HouseRules, at_large: Iterable[Role]) -> tuple[Fact, ...]:
        call = Fact(f"{'meet' if is_peaceful(night, rules) else 'call'}.{self.role.id}")
        return call, *[Fact(f"warn.{role.id}") for role in at_large if role.peeks]

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        if is_peaceful(state.round, state.rules):
            return ()
        return pick_one(PACK, tuple(p.seat for p in state.players if p.alive and not p.role.wolf))

    @override
    def picks(self, state: State, player: Player) -> tuple[Move, ...]:
        if not self.wakes(player.role):
            return ()
        return tuple(move for move in state.moves if move.seat != player.seat and move.targets)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        if not moves:
            return
        picks = Counter([move.targets[0] for move in moves])
        most = max(picks.values())
        leaders = sorted([seat for seat, count in picks.items() if count == most])
        victim = leaders[0]
        if len(leaders) > 1:
            victim = state.chance().choice(leaders)
            state.record(Fact("victim_drawn", whom=(victim,)))
        state.night.attacks.append(Attack(PACK, victim))


class Kill(Call):
    """A call whose every move is an attack of its verb's kind."""

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        state.night.attacks += [Attack(move.verb, move.targets[0]) for move in moves]


class Inspect(Call):
    """A look at one player. The answer is final, and stands whatever that player becomes."""

    answered = True

    def has_looked(self, state: State, player: Player) -> bool:
        """Whether a holder has had tonight's look."""
        return any(move.seat == player.seat and move.targets for move in state.moves)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        if self.has_looked(state, player):
            return ()
        return pick_one("inspect", state.living(but=player.seat), final=True)

    @override
    def accept(self, state: State, move: Move) -> None:
        for target in move.targets:
            state.at(move.seat).seen.append(Look(target, state.at(target).role.looks_like_a_wolf()))

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return self.answer(state, player, state.moves)

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return tuple(self.story(state, m) for m in moves if m.seat == player.seat and m.targets)

    @override
    def story(self, state: State, move: Move) -> Fact:
        wolf = state.at(move.seat).seen[-1].wolf
        return Fact("saw_wolf" if wolf else "saw_no_wolf", (move.seat,), move.targets)
