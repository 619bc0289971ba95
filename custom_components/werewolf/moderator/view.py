"""The table's view: the game's public view, with the lobby, the clock and the caption."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ..game.facts import Phase, Wait
from ..game.views import PublicSeat, PublicView
from .line import Line
from .settings import Settings
from .table import Pause


class Moment(Enum):
    """A time at which every phone may be sent something. None depends on a secret."""

    STEP = auto()
    HALF_TIME = auto()
    PAUSE = auto()
    END = auto()
    PRACTICE = auto()


class Player(NamedTuple):
    """Who sits in a seat. `practice` is the seconds that they took for the practice call."""

    name: str
    bot: bool
    practice: float | None = None


@dataclass(frozen=True, slots=True)
class TableView:
    """All that anyone may know. Entities, the room and the TV are handed nothing else."""

    phase: Phase
    settings: Settings
    players: tuple[Player, ...]
    waiting: tuple[str, ...]
    locked: bool
    join_code: str | None
    practising: bool
    roles: tuple[str, ...]
    """The cards in play, or in a lobby those that would be dealt."""
    game: PublicView | None
    open: bool
    """The game's step has been announced and is under way."""
    pause: Pause | None
    eyes_closed: bool
    holds_room: bool
    """The lights, the speakers and the automations that are held off belong to the game."""
    speaking: bool
    caption: Line | None
    deadline: float | None
    """On the event loop's clock."""
    seconds: float | None

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names in seat order."""
        return tuple([player.name for player in self.players])

    @property
    def seats(self) -> tuple[PublicSeat, ...]:
        """What is known of each seat."""
        if self.game:
            return self.game.seats
        return tuple([PublicSeat(seat) for seat in range(1, len(self.players) + 1)])

    @property
    def running(self) -> bool:
        """From the deal until the game is over."""
        return self.game is not None and self.game.outcome is None

    @property
    def round(self) -> int:
        """1 on the first night and the day after it."""
        return self.game.round if self.game else 0

    @property
    def call(self) -> str | None:
        """The role that is awake."""
        return self.game.step.call if self.game and self.open else None

    @property
    def wait(self) -> Wait:
        """What the table is waiting for."""
        return self.game.step.wait if self.game and self.open else Wait.NONE
