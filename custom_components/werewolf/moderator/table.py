"""Everything about the table that is saved. The tokens and the game in it are secret."""

from dataclasses import dataclass, field

from ..codes import TV_CODE_LENGTH, new_code, new_token
from ..game.facts import Fact
from ..game.settings import Settings
from ..game.state import State
from ..narration.line import Eyes
from .feed import Pause


@dataclass(slots=True, eq=False)
class Seat:
    """A player, and what they play on."""

    name: str
    token: str = field(default_factory=new_token, repr=False)
    """Opens the seat's screen. Seats that share a screen share it."""
    device_id: str | None = None
    bot: bool = False
    language: str | None = None
    left: bool = False
    """Was removed from the present game. Nothing opens the seat any more."""
    key: str = field(default_factory=new_token, repr=False)
    """Signs the buttons of the seat's notifications. It never leaves Home Assistant."""
    user_id: str | None = None
    """The Home Assistant user who took it in the panel."""
    earlier_holders: list[str] = field(default_factory=list)
    """What it has been moved from."""

    @property
    def holder(self) -> str | None:
        """The id of its phone, or else of its user. A guest's seat has neither."""
        return self.device_id or self.user_id


@dataclass(frozen=True, slots=True)
class Announcement:
    """Something that the table must hear. It has its own names, since it may outlast the game."""

    facts: tuple[Fact, ...]
    names: tuple[str, ...]
    host: str | None = None


@dataclass(slots=True)
class LobbyPart:
    """The part of the table that the lobby writes. Without a join code the table is idle."""

    settings: Settings = field(default_factory=Settings)
    seats: list[Seat] = field(default_factory=list)
    waiting: list[Seat] = field(default_factory=list)
    """Guests who came during a game."""
    join_code: str | None = field(default=None, repr=False)
    tv_code: str = field(default_factory=lambda: new_code(TV_CODE_LENGTH), repr=False)
    locked: bool = False
    variant: int = 0
    """Shifts the narrator's choice of wordings from game to game."""
    saved_deals: dict[str, Settings] = field(default_factory=dict)


@dataclass(slots=True)
class Table(LobbyPart):
    """The one table of a home. The fields that it adds are the game runner's."""

    game: State | None = field(default=None, repr=False)
    pause: Pause | None = None
    discussion_left: int | None = None
    eyes: Eyes = Eyes.OPEN
    captions: bool = False
    """The host has chosen to play on at night although the narrator cannot be heard."""
    untold: list[Announcement] = field(default_factory=list)
