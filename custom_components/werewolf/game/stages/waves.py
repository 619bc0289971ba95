"""The stages of a quick night: waves in which everyone chooses at once, each with a card after it.

Nobody closes their eyes. So every living player is asked something in every wave, and is told
something after it, whether or not they have a power.
"""

from collections.abc import Iterator, Sequence
from typing import override

from .. import suspicions
from ..facts import QUICK_DUSK, Fact, Move
from ..night_action import PASS, NightAction, Tonight
from ..stage import Offers
from ..state import Player, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from .night import Dusk, NightStage

SCENE = "wave"


class QuickDusk(Dusk):
    """Begins a round, and has no step. The night falls with the words of its first wave."""

    @override
    def plan(self, tonight: Tonight) -> None:
        return None


class Wave(NightStage):
    """Asks for some actions at once. It is left out of a night that has none of them."""

    def __init__(
        self,
        name: str,
        actions: Sequence[NightAction],
        earlier: Sequence[Wave],
        order: Sequence[NightAction],
    ) -> None:
        """`earlier` are the waves before this one, and `order` is that of a called night."""
        self.id = f"wave.{name}"
        self.name = name
        self._actions, self._earlier = actions, tuple(earlier)
        self._verbs_in_order = [verb for action in order for verb in action.verbs]

    def actions(self, tonight: Tonight) -> list[NightAction]:
        """The wave's actions that take place in such a night."""
        return [action for action in self._actions if action.takes_place(tonight)]

    def number(self, tonight: Tonight) -> int:
        """The wave's place among those that such a night has, counting from 1."""
        return 1 + sum(bool(wave.actions(tonight)) for wave in self._earlier)

    @override
    def plan(self, tonight: Tonight) -> Step | None:
        if not self.actions(tonight):
            return None
        if (number := self.number(tonight)) > 1:
            return Step(StepKind.WAVE, Phase.NIGHT, (Fact("wave.next"),), scene=SCENE, wave=number)
        peace = [Fact("wave.peaceful")] if tonight.peaceful else []
        cues = (Fact(QUICK_DUSK, count=tonight.number), *peace, Fact("wave.first"))
        return Step(StepKind.FIRST_WAVE, Phase.NIGHT, cues, scene=SCENE, wave=number)

    @override
    def offers(self, state: State) -> Offers:
        offers = {seat: (*suspicions.choices(state, seat), PASS) for seat in state.living()}
        for action, moves in self._with_their_moves(state):
            for player in action.actors(state):
                if action.is_final and any(m.seat == player.seat for m in moves):
                    del offers[player.seat]
                elif choices := action.offer(state, player):
                    offers[player.seat] = choices
        return offers

    @override
    def accept(self, state: State, move: Move) -> None:
        for action, moves in self._with_their_moves(state):
            if move in moves:
                action.accept(state, move)

    @override
    def is_awake(self, player: Player) -> bool:
        return True

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        # An answer is kept for the card, when everyone has something to read.
        mine = self._made_by(state, player)
        return tuple(fact for action, _ in mine for fact in action.told(state, player, []))

    @override
    def picks(self, state: State, player: Player) -> tuple[Move, ...]:
        mine = self._made_by(state, player)
        return tuple(move for action, moves in mine for move in action.picks(player, moves))

    @override
    def spectacle(self, state: State) -> list[Fact]:
        made = self._with_their_moves(state)
        return [action.recap_entry(state, move) for action, moves in made for move in moves]

    @override
    def close(self, state: State) -> None:
        suspicions.note(state)
        state.record(*self.spectacle(state))
        made = list(self._with_their_moves(state))
        living = [state.at(seat) for seat in state.living()]
        for player in living:
            player.just_learnt = ()
        for action, moves in made:
            actors = action.actors(state)
            action.settle(state, moves)
            for player in actors:
                player.just_learnt += action.answer(state, player, moves)
        # Of two attacks on one player, the one that a called night has first is the cause of death.
        state.night.attacks.sort(key=lambda attack: self._verbs_in_order.index(attack.kind))
        read_by_all = [action for action, _ in made if action.is_read_by_everyone(state.rules)]
        for player in living:
            for action in read_by_all:
                player.just_learnt += action.tell_secrets(state, player) or (
                    action.nothing_to_read,
                )
            player.learnt_tonight += player.just_learnt

    def _with_their_moves(self, state: State) -> Iterator[tuple[NightAction, list[Move]]]:
        """Each of tonight's actions in this wave, with the standing picks that answer it."""
        for action in self.actions(Tonight.of(state)):
            actors = [player.seat for player in action.actors(state)]
            yield action, [m for m in state.moves if m.verb in action.verbs and m.seat in actors]

    def _made_by(self, state: State, player: Player) -> list[tuple[NightAction, list[Move]]]:
        made = self._with_their_moves(state)
        return [(action, moves) for action, moves in made if action.involves(player)]


class WaveCard(NightStage):
    """Everyone reads what they have learnt in a wave, if only that it was nothing."""

    def __init__(self, wave: Wave) -> None:
        self.id = f"wave_card.{wave.name}"
        self._wave = wave

    @override
    def plan(self, tonight: Tonight) -> Step | None:
        if not self._wave.actions(tonight):
            return None
        number = self._wave.number(tonight)
        return Step(StepKind.WAVE_CARD, Phase.NIGHT, (Fact("wave.over"),), scene=SCENE, wave=number)

    @override
    def is_awake(self, player: Player) -> bool:
        return True

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return player.just_learnt or (Fact("nothing_learnt"),)
