"""The ending of a one-night game: the night is replayed, and then the cards are turned.

Each move and each card is a step of its own, so that no screen shows it before it is said.
"""

from abc import abstractmethod
from dataclasses import replace
from typing import override

from .. import places
from ..codec import DamagedError
from ..deaths import VOTE, add_to_result, kill
from ..facts import Fact
from ..roles.hunter import Hunter
from ..stage import Stage
from ..state import Showdown, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from ..views import Replayed

SHOOT = "shoot"
_REPLAY, _CARDS = "replay", "cards"


def replayed(state: State) -> tuple[Replayed, ...]:
    """The moves that the table has been told. They leave out which cards were seen."""
    told = places.moves_of_the_night(state)[: state.showdown.replayed] if state.showdown else []
    return tuple(
        Replayed(replace(move, cards=()), places.named_by(state, move), move.key in places.SWAPS)
        for move in told
    )


def showdown_of(state: State) -> Showdown:
    """The showdown of a game whose vote has closed."""
    if state.showdown is None:
        raise DamagedError("an ending was saved without its vote")
    return state.showdown


def _telling(fact: Fact, scene: str) -> Step:
    return Step(StepKind.REPLAY, Phase.VERDICT, (fact,), scene=scene)


class _ShowdownStage(Stage):
    """A stage that follows the close of the vote."""

    @override
    def open(self, state: State) -> Step | None:
        return self.begin(state, showdown_of(state))

    @abstractmethod
    def begin(self, state: State, showdown: Showdown) -> Step | None:
        """Begin the step, or return None to be skipped."""

    @override
    def can_be_in(self, state: State) -> bool:
        return state.showdown is not None


class Rewind(_ShowdownStage):
    """Lays the cards out as they were dealt, face down."""

    id = "rewind"
    lines = ("rewind",)

    @override
    def begin(self, state: State, showdown: Showdown) -> Step:
        return _telling(Fact("rewind" if places.moves_of_the_night(state) else "no_moves"), _REPLAY)


class Replay(_ShowdownStage):
    """Tells the night's next move, for as long as there is one."""

    id = "replay"

    @override
    def begin(self, state: State, showdown: Showdown) -> Step | None:
        if showdown.replayed >= len(places.moves_of_the_night(state)):
            return None
        showdown.replayed += 1
        return _telling(replayed(state)[-1].fact, _REPLAY)

    @override
    def close(self, state: State) -> str:
        return self.id


class TurnTheCentre(_ShowdownStage):
    """Shows the centre cards."""

    id = "turn_the_centre"

    @override
    def begin(self, state: State, showdown: Showdown) -> Step:
        showdown.centre_turned = True
        state.record(fact := Fact("shown.centre", cards=tuple(state.centre)))
        return _telling(fact, _CARDS)


class TurnACard(_ShowdownStage):
    """Shows the next player's card. Those who were voted out come last, since theirs decide."""

    id = "turn_a_card"

    @override
    def begin(self, state: State, showdown: Showdown) -> Step | None:
        face_down = [player for player in state.players if not player.revealed]
        if not face_down:
            return None
        player = min(face_down, key=lambda each: each.cause == VOTE)
        player.revealed = True
        key = "shown.kept" if player.holds == player.card else "shown.swapped"
        return _telling(Fact(key, (player.seat,), term=player.holds), _CARDS)

    @override
    def close(self, state: State) -> str:
        return self.id


class LastShot(_ShowdownStage):
    """If whoever holds the Hunter's card was voted out, so is the player whom they voted for."""

    id = "last_shot"

    @override
    def begin(self, state: State, showdown: Showdown) -> Step | None:
        showdown.all_shown = True
        for ballot in showdown.ballots:
            hunter, target = state.at(ballot.seat), state.at(ballot.targets[0])
            if hunter.holds == Hunter.id and hunter.cause == VOTE and target.cause != VOTE:
                state.record(fact := Fact("shoots", (hunter.seat,), (target.seat,)))
                kill(state, target.seat, SHOOT, may_act=False)
                add_to_result(state, [fact], (target.seat,))
                return Step(StepKind.RESULT, Phase.VERDICT, (fact,), scene=_CARDS)
        return None
