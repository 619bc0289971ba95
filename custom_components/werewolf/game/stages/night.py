"""The stages of a called night: dusk, and for each action a call with the steps that follow it."""

from abc import abstractmethod
from typing import override

from ..facts import DUSK, Fact, Move
from ..night_action import PASS, NightAction, Tonight
from ..role_changes import introduce_allies
from ..stage import Offers, Stage
from ..state import Night, Player, Round, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase


class NightStage(Stage):
    """A stage whose step follows from public facts alone, so that it can be known in advance."""

    @abstractmethod
    def plan(self, tonight: Tonight) -> Step | None:
        """The step that the stage has in such a night, or None if it is skipped."""

    @override
    def open(self, state: State) -> Step | None:
        return self.plan(Tonight.of(state))


class Dusk(NightStage):
    """Begins a round."""

    id = "dusk"

    @override
    def plan(self, tonight: Tonight) -> Step | None:
        return Step(StepKind.DUSK, Phase.NIGHT, (Fact(DUSK, count=tonight.number),))

    @override
    def open(self, state: State) -> Step | None:
        state.round += 1
        if state.round > 1:
            state.story.append(Round())
        state.last_shields = state.night.shields
        state.night = Night()
        state.mark = None
        for player in state.players:
            player.just_learnt = player.learnt_tonight = ()
            if player.alive:
                player.role.at_dusk(state, player)
        if state.new_wolves:
            introduce_allies(state)
        return super().open(state)


class _ActionStage(NightStage):
    """One of the stages that ask for an action. All of them are skipped when the action is."""

    name: str

    def __init__(self, action: NightAction) -> None:
        self.action = action
        self.id = f"{self.name}.{action.role.id}"

    @override
    def plan(self, tonight: Tonight) -> Step | None:
        return self.step(tonight) if self.action.takes_place(tonight) else None

    @abstractmethod
    def step(self, tonight: Tonight) -> Step:
        """The stage's step, in a night in which the action takes place."""


class Call(_ActionStage):
    """A role opens its eyes and chooses."""

    name = "call"

    @override
    def step(self, tonight: Tonight) -> Step:
        return Step(StepKind.CALL, Phase.NIGHT, self.action.cues(tonight), call=self.action.role.id)

    @override
    def offers(self, state: State) -> Offers:
        action = self.action
        finished = [move.seat for move in state.moves if move.targets and action.is_final]
        return {
            player.seat: choices
            for player in action.actors(state)
            if player.seat not in finished and (choices := action.offer(state, player))
        }

    @override
    def accept(self, state: State, move: Move) -> None:
        self.action.accept(state, move)

    @override
    def is_awake(self, player: Player) -> bool:
        return self.action.involves(player)

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        if not self.is_awake(player):
            return ()
        # A role that only learns has its whole call in which to read.
        tell = self.action.told if self.action.verbs else self.action.answer
        return tell(state, player, state.moves)

    @override
    def picks(self, state: State, player: Player) -> tuple[Move, ...]:
        return self.action.picks(player, state.moves) if self.is_awake(player) else ()

    @override
    def spectacle(self, state: State) -> list[Fact]:
        return [self.action.recap_entry(state, move) for move in _picks(state)]

    @override
    def close(self, state: State) -> None:
        state.record(*self.spectacle(state))
        self.action.settle(state, _picks(state))


def _picks(state: State) -> list[Move]:
    return [move for move in state.moves if move.verb != PASS.verb]


class Answer(_ActionStage):
    """The role stays awake to read what it has found."""

    name = "answer"

    @override
    def step(self, tonight: Tonight) -> Step:
        return Step(StepKind.ANSWER, Phase.NIGHT, (Fact(self.id),), call=self.action.role.id)

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return self.action.answer(state, player, state.closed) if self.is_awake(player) else ()

    @override
    def is_awake(self, player: Player) -> bool:
        return self.action.involves(player)


class Sleep(_ActionStage):
    """The role closes its eyes."""

    name = "sleep"

    @override
    def step(self, tonight: Tonight) -> Step:
        return Step(StepKind.SLEEP, Phase.NIGHT, (Fact(self.id),))


class EveryoneLooks(_ActionStage):
    """Everyone reads their phone, so that those who learn something do not stand out."""

    name = "look"

    @override
    def step(self, tonight: Tonight) -> Step:
        return Step(StepKind.LOOK, Phase.NIGHT, (Fact(f"look.{self.action.everyone_reads}"),))

    @override
    def open(self, state: State) -> Step | None:
        if step := super().open(state):
            for player in map(state.at, state.living()):
                self.action.tell_secrets(state, player)
        return step

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return self.action.secrets(state, player) or (self.action.nothing_to_read,)

    @override
    def is_awake(self, player: Player) -> bool:
        return True


class EveryoneSleeps(_ActionStage):
    """Everyone closes their eyes again."""

    name = "look_away"

    @override
    def step(self, tonight: Tonight) -> Step:
        return Step(StepKind.SLEEP, Phase.NIGHT, (Fact("sleep.everyone"),))
