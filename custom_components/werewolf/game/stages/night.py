"""How a night runs: dusk, then each call with the steps that belong to it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import override

from ..facts import DUSK, Fact, Move, Phase, Step, Wait
from ..house_rules import HouseRules, Reveal
from ..role import ROLES, Role
from ..stage import Offers, Stage
from ..state import Night, Player, Round, State
from ..turning import introduce_new_wolves
from ..views import Choice

PACK = "attack"
PASS = Choice("pass")


def is_peaceful(night: int, rules: HouseRules) -> bool:
    """Whether nobody can be killed in a night."""
    return night == 1 and rules.peaceful_first_night


class Dusk(Stage):
    """Begins a round."""

    id = "dusk"

    @override
    def open(self, state: State) -> Step:
        state.round += 1
        if state.round > 1:
            state.story.append(Round())
        state.last_shields = state.night.shields
        state.night = Night()
        state.mark = None
        introduce_new_wolves(state)
        return Step(Phase.NIGHT, (Fact(DUSK, count=state.round),))


class Call(Stage):
    """One role's turn. Whether it happens, and for how long, depends on public facts alone."""

    violent = False
    """Is not called on a peaceful night."""
    answered = False
    """Is followed by a pause in which to read an answer."""
    look: str | None = None
    """Is followed by everyone looking at their phone, for this reason."""

    def __init__(self, role: Role) -> None:
        self.role = role
        self.id = f"call.{role.id}"

    def stages(self) -> Iterator[Stage]:
        """The call, and the steps that follow from it."""
        yield self
        if self.answered:
            yield _Answer(self)
        yield _Sleep(self)
        if self.look:
            yield _Look(self)
            yield _LookAway(self)

    def wakes(self, role: Role) -> bool:
        """Whether the holder of a role opens their eyes."""
        return role is self.role

    def awake(self, state: State) -> list[Player]:
        """The players who open their eyes."""
        return [p for p in state.players if p.alive and self.wakes(p.role)]

    def is_due(self, night: int, rules: HouseRules) -> bool:
        """Whether this is one of the role's nights."""
        return not (self.violent and is_peaceful(night, rules))

    def is_called(self, state: State) -> bool:
        """Whether the call is made tonight. Nobody dies before dawn, so this holds all night."""
        return self.is_due(state.round, state.rules) and any(map(self.wakes, _at_large(state)))

    def cues(self, night: int, rules: HouseRules, at_large: Iterable[Role]) -> tuple[Fact, ...]:
        """The words that wake the role. `at_large` are the roles that may still be in the game."""
        return (Fact(self.id),)

    @abstractmethod
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        """What a player who is awake may choose, besides passing."""

    def settle(self, state: State, moves: list[Move]) -> None:
        """Apply the choices that stand as the call ends. Passes are left out."""

    def story(self, state: State, move: Move) -> Fact:
        """How the recap tells a choice."""
        return Fact(move.verb, (move.seat,), move.targets)

    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        """What a player reads after a call that is `answered`."""
        return ()

    def has_its_look(self, rules: HouseRules) -> bool:
        """Whether the call's `look` takes place."""
        return True

    def secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        """What a player learns from the call's `look`."""
        return ()

    @override
    def open(self, state: State) -> Step | None:
        if not self.is_called(state):
            return None
        cues = self.cues(state.round, state.rules, _at_large(state))
        return Step(Phase.NIGHT, cues, Wait.CALL, self.role.id)

    @override
    def offers(self, state: State) -> Offers:
        return {
            player.seat: (*choices, PASS)
            for player in self.awake(state)
            if (choices := self.choices(state, player))
        }

    @override
    def is_awake(self, player: Player) -> bool:
        return self.wakes(player.role)

    @override
    def spectacle(self, state: State) -> list[Fact]:
        return [self.story(state, move) for move in state.moves if move.targets]

    @override
    def close(self, state: State) -> None:
        state.record(*self.spectacle(state))
        self.settle(state, [move for move in state.moves if move.targets])


def _at_large(state: State) -> list[Role]:
    """The roles that somebody alive may hold, as far as the table can tell."""
    cards = list(state.in_play())
    turning = any(ROLES[card].turns for card in cards)
    for player in state.players:
        if not player.alive and player.revealed and player.role_id in cards:
            cards.remove(player.role_id)
    # A Werewolf who was shown may have been dealt something else.
    roles = [ROLES[card] for card in dict.fromkeys([*cards, *["werewolf"] * turning])]
    if state.rules.reveal is Reveal.SIDE and state.sides_are_public():
        sides = {state.side(p) for p in state.players if p.alive and not p.revealed}
        return [role for role in roles if role.side.within(state.ruleset) in sides]
    return roles


class _AfterCall(Stage):
    """A step that happens only if the one before it, of the same call, did."""

    name: str
    follows: tuple[str, ...]

    def __init__(self, call: Call) -> None:
        self.call = call
        self.id = f"{self.name}.{call.role.id}"
        self._after = {f"{name}.{call.role.id}" for name in self.follows}

    @override
    def open(self, state: State) -> Step | None:
        return self.begin(state) if state.stage in self._after else None

    @abstractmethod
    def begin(self, state: State) -> Step | None:
        """Begin the step."""


class _Answer(_AfterCall):
    name = "answer"
    follows = ("call",)

    @override
    def begin(self, state: State) -> Step:
        return Step(Phase.NIGHT, (Fact(self.id),), Wait.READ, self.call.role.id)

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return self.call.answer(state, player, state.closed)

    @override
    def is_awake(self, player: Player) -> bool:
        return self.call.is_awake(player)


class _Sleep(_AfterCall):
    name = "sleep"
    follows = ("call", "answer")

    @override
    def begin(self, state: State) -> Step:
        return Step(Phase.NIGHT, (Fact(self.id),))


class _Look(_AfterCall):
    name = "look"
    follows = ("sleep",)

    @override
    def begin(self, state: State) -> Step | None:
        if not self.call.has_its_look(state.rules):
            return None
        for seat in state.living():
            for fact in self.call.secrets(state, state.at(seat)):
                state.at(seat).note(fact)
        return Step(Phase.NIGHT, (Fact(f"look.{self.call.look}"),), Wait.LOOK)

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return self.call.secrets(state, player) or (Fact(f"no_{self.call.look}"),)

    @override
    def is_awake(self, player: Player) -> bool:
        return True


class _LookAway(_AfterCall):
    name = "look_away"
    follows = ("look",)

    @override
    def begin(self, state: State) -> Step:
        return Step(Phase.NIGHT, (Fact("sleep.everyone"),))


def call_follows(state: State, stages: Sequence[Stage]) -> bool:
    """Whether the first of these stages sends a role to sleep, and the next thing is a call."""
    sleep, *later = stages
    if not isinstance(sleep, _Sleep) or (sleep.call.look and sleep.call.has_its_look(state.rules)):
        return False
    return any(isinstance(stage, Call) and stage.is_called(state) for stage in later)
