"""Everything about the table that is saved. The tokens and the game in it are secret."""

from collections import Counter
from dataclasses import dataclass, field

from ..common.codes import TV_CODE_LENGTH, new_code, new_token
from ..config.presets import PRESETS, deal_for
from ..game.facts import Fact
from ..game.settings import Settings
from ..game.state import State
from ..narration.line import Eyes
from .feed import Pause


@dataclass(slots=True, eq=False)
class SavedSeat:
    """A player, and what they play on."""

    name: str
    token: str = field(default_factory=new_token, repr=False)
    """Opens the seat's screen. Seats that share a screen share it."""
    device_id: str | None = None
    bot: bool = False
    language: str | None = None
    left: bool = False
    """Whether the player was removed from the present game. Nothing opens the seat any more."""
    key: str = field(default_factory=new_token, repr=False)
    """Signs the buttons of the seat's notifications. It never leaves Home Assistant."""
    user_id: str | None = None
    """The Home Assistant user who took it in the panel."""
    earlier_holders: list[str] = field(default_factory=list)
    """The ids of the phones and users that the seat has been moved from."""
    portrait: str | None = None
    """An animal's id, or the path of a picture."""
    known_by: tuple[str, ...] = ()
    """The ids by which the history knows the player again: their person, phone or browser."""

    @property
    def holder(self) -> str | None:
        """The id of its phone, or else of its user. A guest's seat has neither."""
        return self.device_id or self.user_id


@dataclass(frozen=True, slots=True)
class Announcement:
    """Something that the table must hear.

    It keeps its own copy of the players' names, since it may be said after the game is gone.
    """

    facts: tuple[Fact, ...]
    names: tuple[str, ...]
    host: str | None = None
    news: bool = False
    """Whether what it tells is kept off the screens until it is said."""


@dataclass(slots=True)
class SavedNews:
    """News that is being told: the game as it was before it, and what has been said so far."""

    before: State = field(repr=False)
    said: list[Fact] = field(default_factory=list)


@dataclass(slots=True)
class SavedLobby:
    """The part of the table that the lobby writes. Without a join code the table is idle."""

    settings: Settings = field(default_factory=Settings)
    seats: list[SavedSeat] = field(default_factory=list)
    waiting: list[SavedSeat] = field(default_factory=list)
    """Guests who came during a game."""
    join_code: str | None = field(default=None, repr=False)
    tv_code: str = field(default_factory=lambda: new_code(TV_CODE_LENGTH), repr=False)
    locked: bool = False
    variant: int = 0
    """Shifts the narrator's choice of wordings from game to game."""
    knows_the_game: bool = False
    saved_deals: dict[str, Settings] = field(default_factory=dict)
    preset: str | None = None
    """The preset in use. While there is one, the deal adapts to the number of seats."""
    respellings: dict[str, str] = field(default_factory=dict)
    """How the narrator says some names, by the key of each name. The newest is last."""

    def settings_for(self, players: int) -> Settings:
        """The settings, with the deal that a preset in use has for so many players."""
        if self.preset in PRESETS:
            return self.settings.changed(deal_for(self.preset, players))
        return self.settings

    def follow_the_preset(self) -> None:
        """If a preset is in use, update the deal for the present number of seats."""
        self.settings = self.settings_for(len(self.seats))


@dataclass(slots=True)
class SavedTable(SavedLobby):
    """The one table of a home. The fields that it adds are the game runner's."""

    game: State | None = field(default=None, repr=False)
    pause: Pause | None = None
    seconds_left: int | None = None
    """What the game's step had left when it was last paused, extended or asked again."""
    step_is_over: bool = False
    """The step's wait has ended, and the game has yet to go on to the next."""
    eyes: Eyes = Eyes.OPEN
    captions: bool = False
    """The host has chosen to play on at night although the narrator cannot be heard."""
    untold: list[Announcement] = field(default_factory=list)
    """The announcements that the table has yet to hear, oldest first."""
    news: SavedNews | None = None

    def forget_the_steps_time(self) -> None:
        """Let the next step that is opened have its own full time."""
        self.seconds_left, self.step_is_over = None, False

    @property
    def bots(self) -> list[int]:
        """The seats of the bots."""
        return [number for number, seat in enumerate(self.seats, 1) if seat.bot]

    @property
    def people_alive(self) -> int:
        """How many who are not bots are still in the game."""
        living = self.game.living() if self.game else ()
        return sum(not self.seats[number - 1].bot for number in living)

    @property
    def most_on_one_screen(self) -> int:
        """How many living players share the fullest screen."""
        living = self.game.living() if self.game else ()
        return max(Counter(self.seats[number - 1].token for number in living).values(), default=0)

    @property
    def people_are_in(self) -> bool:
        """Whether anybody who is not a bot is still in the game."""
        return self.people_alive > 0

    @property
    def bots_are_in(self) -> bool:
        """Whether a bot is still in the game."""
        return self.game is not None and len(self.game.living()) > self.people_alive
