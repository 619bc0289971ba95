"""How a game ends. A ruleset lists its conditions in order, and the first that holds decides."""

from abc import ABC, abstractmethod
from typing import NamedTuple, override

from . import guesses, predictions, suspicions
from .facts import Fact, Seats
from .role import Role, Side
from .stage import Stage
from .state import Player, State
from .step import Step
from .step_kinds import StepKind
from .step_names import Phase


class Outcome(NamedTuple):
    """A way for a game to end. The TV shows a `sinister` one under a dark sky."""

    id: str
    emblem: str
    sinister: bool = False


class Win(NamedTuple):
    """An outcome's id, and its winners."""

    outcome: str
    winners: Seats = ()


LOVERS = "lovers"
DRAW = Win("draw")
PLAY_ON = Win("play_on")


class Condition(ABC):
    """One line in a ruleset's order of wins."""

    outcomes: tuple[Outcome, ...]

    @abstractmethod
    def judge(self, state: State, living: list[Player]) -> Win | None:
        """Return the win if this condition is met, and otherwise None.

        Return `PLAY_ON` to keep the later conditions from being checked.
        """


class NobodyAlive(Condition):
    """The game is a draw if nobody is alive."""

    outcomes = (Outcome(DRAW.outcome, "gavel"),)

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        return None if living else DRAW


class LastAlive(Condition):
    """A killer who plays alone wins as the last one alive. Until then, no side can win."""

    def __init__(self, *killers: type[Role]) -> None:
        self.outcomes = tuple(Outcome(role.id, role.emblem, sinister=True) for role in killers)
        self._killers = killers

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        for player in living:
            if isinstance(player.role, self._killers):
                return PLAY_ON if living[1:] else Win(player.role_id, (player.seat,))
        return None


class _SideWins(Condition):
    def __init__(self, plain: type[Role]) -> None:
        self.outcomes = (Outcome(plain.side.value, plain.emblem, sinister=plain.wolf),)
        self._side: Side = plain.side

    def _win(self, state: State) -> Win:
        excluded_lovers = lovers_side(state)
        side = [player.seat for player in state.players if state.side(player) is self._side]
        winners = tuple(seat for seat in side if seat not in excluded_lovers)
        return Win(self._side.value, winners) if winners else DRAW


class NoWolves(_SideWins):
    """A role's side wins once no wolf is alive."""

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        return None if any(player.role.wolf for player in living) else self._win(state)


class Parity(_SideWins):
    """A role's side wins once the wolves match or outnumber everyone else.

    When the table plays to the end, it wins only once nobody else is alive.
    """

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        if state.rules.play_to_the_end:
            is_alone = all(state.side(player) is self._side for player in living)
            return self._win(state) if is_alone else None
        wolves = sum(player.role.wolf for player in living)
        return self._win(state) if wolves * 2 >= len(living) else None


def mixed_lovers(state: State) -> Seats:
    """The lovers, if they are of different sides."""
    teams = {state.at(seat).role.team for seat in state.lovers}
    return state.lovers if len(teams) > 1 else ()


def lovers_side(state: State) -> Seats:
    """Those who win only if the lovers do: mixed lovers, and by a house rule their Cupid."""
    lovers = mixed_lovers(state)
    with_them = lovers and state.rules.cupid_wins
    return tuple(
        p.seat for p in state.players if p.seat in lovers or (with_them and p.role.makes_lovers)
    )


def played_for(state: State, player: Player) -> str:
    """Whom a player has won or lost a finished game with: a side, or the lovers."""
    won_without_them = player.seat in state.winners and state.outcome != LOVERS
    is_bound = player.seat in lovers_side(state) and not won_without_them
    return LOVERS if is_bound else state.side(player).value


def judge(state: State, conditions: tuple[Condition, ...]) -> Win | None:
    """The win that holds now, if any. Asking changes nothing."""
    living = [player for player in state.players if player.alive]
    for condition in conditions:
        if win := condition.judge(state, living):
            return None if win is PLAY_ON else win
    return None


def finish(state: State, win: Win) -> Step:
    """End the game with this win, and return the step that announces it."""
    state.outcome, state.winners = win
    state.accusation = state.mark = None
    state.draw_offered = False
    state.leaving, state.tied, state.condemned = [], (), None
    state.sheriff = state.sheriff if state.sheriff in state.living() else None
    state.record(*suspicions.scores(state), *guesses.scores(state), *predictions.scores(state))
    return Step(StepKind.ENDING, Phase.OVER, (Fact(f"over.{win.outcome}", win.winners),))


class WinCheck(Stage):
    """The win check that follows a whole chain of deaths."""

    def __init__(self, stage_id: str, conditions: tuple[Condition, ...]) -> None:
        self.id = stage_id
        self._conditions = conditions

    @override
    def open(self, state: State) -> Step | None:
        win = judge(state, self._conditions)
        return finish(state, win) if win else None
