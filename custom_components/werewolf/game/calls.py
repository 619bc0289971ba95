"""What each role does when it is called at night."""

from collections import Counter
from typing import override

from . import roles
from .facts import Fact, Move, Seats
from .night import PACK, Call, is_peaceful
from .roles import Role
from .stage import pick_one
from .state import Attack, Player, Shield, State
from .views import Choice


class Link(Call):
    """Cupid makes two lovers on the first night."""

    role = roles.CUPID
    look = "lovers"

    @override
    def is_due(self, state: State) -> bool:
        return state.round == 1

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        living = state.living()
        return (Choice("link", living, 2, 2),) if living[1:] else ()

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        awake = self.awake(state)
        if moves:
            state.lovers = moves[0].targets
        elif awake and (choices := self.choices(state, awake[0])):
            state.lovers = tuple(sorted(state.chance().sample(choices[0].targets, 2)))
            state.record(Fact("link_drawn", whom=state.lovers))

    @override
    def secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        facts = []
        if player.role is self.role and state.lovers:
            facts.append(Fact("lovers", whom=state.lovers))
        if player.seat in state.lovers:
            facts.append(Fact("lover", whom=tuple(s for s in state.lovers if s != player.seat)))
        return tuple(facts)


class Protect(Call):
    """The Bodyguard or the Doctor shields one player."""

    violent = True

    def __init__(self, role: Role, *, repeats: bool) -> None:
        self.role = role
        self._repeats = repeats

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        last = next((s.target for s in state.last_shields if s.kind == "protect"), None)
        return pick_one("protect", state.living(but=None if self._repeats else last))

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        state.night.shields += [Shield(m.verb, m.targets[0], (PACK, "betray")) for m in moves]


class Hunt(Call):
    """The wolves or the Mafia agree on a victim. On a peaceful night they only meet."""

    def __init__(self, role: Role) -> None:
        self.role = role

    @override
    def wakes(self, role: Role) -> bool:
        return role.wolf

    @override
    def cue(self, state: State) -> Fact:
        return Fact(f"{'meet' if is_peaceful(state) else 'call'}.{self.role.id}")

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        if is_peaceful(state):
            return ()
        return pick_one(PACK, tuple([p.seat for p in state.players if p.alive and not p.role.wolf]))

    @override
    def picks(self, state: State, player: Player) -> tuple[Move, ...]:
        if not self.wakes(player.role):
            return ()
        return tuple([move for move in state.moves if move.seat != player.seat and move.targets])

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


class Betray(Kill):
    """Every other night the White Wolf may turn on a Werewolf."""

    role = roles.WHITE_WOLF

    @override
    def is_due(self, state: State) -> bool:
        return state.round % 2 == 0

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        prey = [p.seat for p in state.players if p.alive and p.role is roles.WEREWOLF]
        return pick_one("betray", tuple(prey))


class Stab(Kill):
    """The Serial Killer kills another player."""

    role = roles.SERIAL_KILLER
    violent = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("stab", state.living(but=player.seat))


class Potions(Call):
    """The Witch sees the pack's victim, and may use one of her two potions."""

    role = roles.WITCH
    violent = True

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        if player.role is not self.role:
            return ()
        victim = _victim(state)
        return (Fact("victim", whom=victim) if victim else Fact("no_victim"),)

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        potions = pick_one("heal", _victim(state)) + pick_one("poison", state.living())
        return tuple([potion for potion in potions if potion.verb not in player.spent])

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.at(move.seat).spent.append(move.verb)
            if move.verb == "heal":
                state.night.shields.append(Shield(move.verb, move.targets[0], (PACK,)))
            else:
                state.night.attacks.append(Attack(move.verb, move.targets[0]))


def _victim(state: State) -> Seats:
    return tuple([attack.target for attack in state.night.attacks if attack.kind == PACK])


class Inspect(Call):
    """The Seer looks at one player, and the answer is final."""

    role = roles.SEER
    answered = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        if any(move.targets for move in state.moves):
            return ()
        return pick_one("inspect", state.living(but=player.seat), final=True)

    @override
    def accept(self, state: State, move: Move) -> None:
        state.at(move.seat).looks += move.targets

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return self.answer(state, player, state.moves)

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return tuple([_seen(state, m) for m in moves if m.seat == player.seat and m.targets])

    @override
    def story(self, state: State, move: Move) -> Fact:
        return _seen(state, move)


def _seen(state: State, move: Move) -> Fact:
    wolf = state.at(move.targets[0]).role.wolf
    return Fact("saw_wolf" if wolf else "saw_no_wolf", (move.seat,), move.targets)


class Investigate(Inspect):
    """The Detective's look also eliminates a Mafioso, unless the table has turned that off."""

    role = roles.DETECTIVE
    violent = True

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            if state.rules.detective_eliminates and state.at(move.targets[0]).role.wolf:
                state.night.attacks.append(Attack(move.verb, move.targets[0]))


class Mark(Call):
    """The Raven puts two votes on a player."""

    role = roles.RAVEN

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("mark", state.living())

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.night.mark = move.targets[0]


class Charm(Call):
    """The Piper charms one or two more players."""

    role = roles.PIPER
    look = "charmed"

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        free = tuple([seat for seat in state.living(but=player.seat) if seat not in state.charmed])
        return (Choice("charm", free, 1, min(2, len(free))),) if free else ()

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            state.charmed = tuple(sorted(state.charmed + move.targets))
            state.at(move.seat).note(Fact("charmed", whom=state.charmed))

    @override
    def looks_tonight(self, state: State) -> bool:
        return state.rules.tell_charmed

    @override
    def secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        return (Fact("charmed", whom=state.charmed),) if player.seat in state.charmed else ()
