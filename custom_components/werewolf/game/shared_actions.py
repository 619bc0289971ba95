"""The night actions that several roles share. One that a single role has is in that role's file."""

from collections import Counter
from typing import override

from .facts import Fact, Look, Move, Seats
from .night_action import BY_THE_PACK, PACK, NightAction, Tonight
from .role import Role
from .stage import pick_one
from .state import Attack, Player, Shield, State
from .views import Choice

PROTECT = "protect"
BETRAY = "betray"
INSPECT = "inspect"


def packs_victim(state: State) -> Seats:
    """The seat that the pack attacks tonight, if it has picked one."""
    return tuple(attack.target for attack in state.night.attacks if attack.kind == PACK)


def victim_notice(state: State) -> Fact:
    """What a role that acts after the pack is told of its victim."""
    victim = packs_victim(state)
    return Fact("victim", whom=victim) if victim else Fact("no_victim")


def new_role_notice(player: Player) -> tuple[Fact, ...]:
    """What a player who has just chosen another role is told: the role, and their new allies."""
    allies = (Fact(player.role.allies_are, whom=player.knows),) if player.knows else ()
    return Fact("now_role", term=player.role_id), *allies


class Protect(NightAction):
    """Shields one player from the wolves or the Mafia."""

    verbs = (PROTECT,)
    skips_a_peaceful_night = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one(PROTECT, state.living())

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        state.night.shields += [
            Shield(m.verb, m.targets[0], (*BY_THE_PACK, BETRAY), m.seat) for m in moves
        ]


class Hunt(NightAction):
    """The wolves or the Mafia agree on a victim. On a peaceful night they only meet."""

    verbs = (PACK,)

    @override
    def is_made_by(self, role: Role) -> bool:
        return role.wolf

    @override
    def cues(self, tonight: Tonight) -> tuple[Fact, ...]:
        call = Fact(f"{'meet' if tonight.peaceful else 'call'}.{self.role.id}")
        return call, *[Fact(f"warn.{role.id}") for role in tonight.possible_roles if role.peeks]

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        if Tonight.of(state).peaceful:
            return ()
        return pick_one(PACK, tuple(p.seat for p in state.players if p.alive and not p.role.wolf))

    @override
    def picks(self, player: Player, moves: list[Move]) -> tuple[Move, ...]:
        return tuple(move for move in moves if move.seat != player.seat and move.targets)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        if not moves:
            return
        picks = Counter(move.targets[0] for move in moves)
        most = max(picks.values())
        leaders = sorted(seat for seat, count in picks.items() if count == most)
        # Chance never picks a player who is leaving.
        candidates = [seat for seat in leaders if seat not in state.leaving] or leaders[:1]
        victim = candidates[0]
        if len(candidates) > 1:
            victim = state.chance(PACK).choice(candidates)
            state.record(Fact("victim_drawn", whom=(victim,)))
        state.night.attacks.append(Attack(PACK, victim))


class Kill(NightAction):
    """An action in which every pick is an attack, of the kind that its verb names."""

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        state.night.attacks += [Attack(move.verb, move.targets[0]) for move in moves]


class Inspect(NightAction):
    """A look at one player. The answer stands, whatever that player later becomes."""

    verbs: tuple[str, ...] = (INSPECT,)
    is_final = True
    gives_an_answer = True
    finds_wolves = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one(INSPECT, state.living(but=player.seat), final=True)

    @override
    def accept(self, state: State, move: Move) -> None:
        for target in move.targets:
            state.at(move.seat).seen.append(Look(target, state.at(target).role.looks_like_a_wolf()))

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        # Until the look is made, the card's fine print says what it will do, or why there is none.
        return self.answer(state, player, moves) or self.role.fine_print(state, player)

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        own = [move for move in moves if move.seat == player.seat and move.targets]
        return tuple(self.recap_entry(state, move) for move in own)

    @override
    def recap_entry(self, state: State, move: Move) -> Fact:
        wolf = state.at(move.seat).seen[-1].wolf
        return Fact("saw_wolf" if wolf else "saw_no_wolf", (move.seat,), move.targets)
