"""A stage holds the rules of one step. A ruleset's round is a list of stages."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import override

from .facts import Fact, Move, Seats
from .state import Player, State
from .step import Step
from .views import Choice

type Offers = dict[int, tuple[Choice, ...]]


class Stage(ABC):
    """The rules of one step. A stage keeps no state of its own.

    Saved games name their stage, so a released `id` never changes.
    """

    id: str
    only_with: str | None = None
    """The id of a role without which the stage is left out of the game."""
    lines: tuple[str, ...] = ()
    """The keys of its usual lines by day that name nobody, and so can be rendered ahead."""

    def is_for(self, cards: Sequence[str]) -> bool:
        """Whether a game with these cards in play has the stage."""
        return self.only_with in (None, *cards)

    @abstractmethod
    def open(self, state: State) -> Step | None:
        """Begin the step, or return None to be skipped."""

    def offers(self, state: State) -> Offers:
        """What each seat may choose now. A seat with nothing to choose is left out."""
        return {}

    def accept(self, state: State, move: Move) -> None:  # noqa: B027
        """Apply whatever a legal move changes at once, before the step closes."""

    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        """What a living player is told in private for as long as the step lasts."""
        return ()

    def is_awake(self, player: Player) -> bool:
        """Whether the step has a living player open their eyes in the night."""
        return False

    def picks(self, state: State, player: Player) -> tuple[Move, ...]:
        """The other players' standing answers that a living player may see."""
        return ()

    def spectacle(self, state: State) -> list[Fact]:
        """The standing answers, for the dead who see everything."""
        return []

    def candidates(self, state: State) -> Seats:
        """The seats that the coming vote is between, if this step leads to one or is one."""
        return ()

    def after_leaving(self, state: State) -> None:  # noqa: B027
        """Take account of a player who has just left. The answers that involved them are gone."""

    def can_be_in(self, state: State) -> bool:
        """Whether a saved game that is in this stage holds all that the stage relies on."""
        return True

    def close(self, state: State) -> str | None:
        """Apply the standing answers. Return a stage's id to go there and not to the next."""
        return None


class OnePick(Stage):
    """A step in which one player makes one final choice, in public."""

    @override
    def accept(self, state: State, move: Move) -> None:
        state.settled = True

    @override
    def after_leaving(self, state: State) -> None:
        state.settled = bool(state.moves) or not self.offers(state)


def pick_one(
    verb: str, targets: Seats, *, final: bool = False, once: bool = False
) -> tuple[Choice, ...]:
    """The choice of one seat among `targets`, or no choice if there are none."""
    return (Choice(verb, targets, 1, 1, final, once),) if targets else ()
