"""Everything about the table that is saved. The tokens and the game in it are secret."""

from copy import deepcopy
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
import secrets

from ..bots.driver import take_turns
from ..game.codec import DamagedError
from ..game.deal import MAX_PLAYERS, MAX_WOLVES, check_specials
from ..game.engine import Game
from ..game.errors import RefusedError
from ..game.rulesets import RULESETS
from ..game.state import State
from ..wording.catalogue import Words
from . import names
from .settings import TIMES, Settings

JOIN_CODE_LENGTH = 8
TV_CODE_LENGTH = 12
_UNMISTAKABLE = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LONGEST_REHEARSAL = 5000


def new_code(length: int) -> str:
    """A code that can be read off a screen and typed."""
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(length))


def new_token() -> str:
    """A secret of 128 bits."""
    return secrets.token_hex(16)


def same_secret(given: str, known: str | None) -> bool:
    """Compare in constant time."""
    return known is not None and secrets.compare_digest(
        given.encode(errors="replace"), known.encode()
    )


def same_code(typed: str, known: str | None) -> bool:
    """Compare in constant time, whatever the letter case and spacing."""
    return same_secret("".join(typed.upper().replace("-", " ").split()), known)


class Pause(StrEnum):
    """Why a game is paused."""

    HOST = "host"
    RESTART = "restart"
    VOICE = "voice"
    AWAY = "away"
    ERROR = "error"


@dataclass(slots=True)
class Seat:
    """A player, and what they play on."""

    name: str
    token: str = field(default_factory=new_token, repr=False)
    """Opens the seat's screen. Seats that share a screen share it."""
    device_id: str | None = None
    bot: bool = False
    language: str | None = None
    left: bool = False
    key: str = field(default_factory=new_token, repr=False)
    """Signs the buttons of the seat's notifications. It never leaves Home Assistant."""


@dataclass(slots=True)
class Table:
    """The one table of a home. It is idle without a join code, and a lobby without a game."""

    settings: Settings = field(default_factory=Settings)
    seats: list[Seat] = field(default_factory=list)
    waiting: list[Seat] = field(default_factory=list)
    """Guests who came during a game."""
    join_code: str | None = field(default=None, repr=False)
    tv_code: str = field(default_factory=lambda: new_code(TV_CODE_LENGTH), repr=False)
    locked: bool = False
    variant: int = 0
    """Shifts the narrator's choice of wordings from game to game."""
    game: State | None = field(default=None, repr=False)
    pause: Pause | None = None
    discussion_left: int | None = None

    def named(self, name: str) -> Seat:
        """The player of that name, seated or waiting."""
        for seat in (*self.seats, *self.waiting):
            if names.key(seat.name) == names.key(name):
                return seat
        raise RefusedError("unknown_player", name=name)

    def number(self, seat: Seat) -> int | None:
        """Where a player sits, counted from 1. A guest who is waiting sits nowhere yet."""
        return next((n for n, other in enumerate(self.seats, 1) if other is seat), None)

    def require_free_phone(self, device_id: str | None) -> None:
        """Refuse a companion app phone that already has a seat."""
        for seat in (*self.seats, *self.waiting):
            if device_id and seat.device_id == device_id:
                raise RefusedError("phone_taken", name=seat.name)

    def opened_by(self, token: str) -> list[Seat]:
        """The players whose screen a token opens."""
        everyone = (*self.seats, *self.waiting)
        return [seat for seat in everyone if same_secret(token, seat.token) and not seat.bot]


def check(table: Table, words: Words) -> None:
    """Raise unless a table from disk is usable. Its game is proven by playing a copy to the end."""
    settings = table.settings
    check_specials(RULESETS[settings.ruleset], settings.roles)
    if (
        not all(1 <= getattr(settings, time) <= most for time, most in TIMES.items())
        or not 0 <= settings.werewolves <= MAX_WOLVES
        or len(table.seats) > MAX_PLAYERS
        or not all([table.tv_code, *[seat.token for seat in (*table.seats, *table.waiting)]])
        or (table.game and (len(table.game.players) != len(table.seats) or not table.join_code))
    ):
        raise DamagedError("the table is impossible")
    if table.game:
        _rehearse(Game(deepcopy(table.game)), [seat.name for seat in table.seats], words)


def _rehearse(game: Game, players: list[str], words: Words) -> None:
    seats = range(1, len(players) + 1)
    view = game.public_view()
    if [seat.seat for seat in view.seats] != list(seats):
        raise DamagedError("the seats are out of order")
    for fact in (*view.step.cues, *(view.result.facts if view.result else ())):
        words.fact("narration", fact, players, view.ruleset)
    for seat in seats:
        for fact in game.seat_view(seat).notes:
            words.fact("secret", fact, players, view.ruleset)
    rng = Random(0)
    for _ in range(_LONGEST_REHEARSAL):
        if game.over:
            break
        take_turns(game, seats, rng)
        game.advance()
    for chapter in game.recap().rounds:
        for fact in (*chapter.night, *chapter.day):
            words.fact("recap", fact, players, view.ruleset)
