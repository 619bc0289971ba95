"""The public feed: all that anyone may know. Entities, the room and the TV get nothing else."""

import asyncio
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..common.signals import Signal
from ..game import talk
from ..game.errors import RefusedError
from ..game.facts import Fact, Result
from ..game.needs import Needs
from ..game.rulesets import RULESETS
from ..game.settings import Settings
from ..game.step_names import Phase, Wait
from ..game.views import PublicSeat, PublicView
from ..narration.line import Line
from ..wording.catalogue import Words

_NO_NEEDS = Needs()


class Pause(StrEnum):
    """Why a game is paused."""

    HOST = "host"
    RESTART = "restart"
    RELOAD = "reload"
    VOICE = "voice"
    AWAY = "away"
    ERROR = "error"


class PushTime(Enum):
    """A time at which every phone may be sent something. None depends on a secret."""

    STEP = auto()
    HALF_TIME = auto()
    NEW_DEADLINE = auto()
    PAUSE = auto()
    END = auto()
    PRACTICE = auto()


class Occupant(NamedTuple):
    """Who has a seat. `practice` is the seconds that they took for the practice call."""

    name: str
    bot: bool
    device_id: str | None
    practice: float | None
    moves: int
    """How often the seat has been moved to another device, so a host can see a move is done."""
    portrait: str
    left: bool
    """The host has removed them from the game."""
    spoken: str
    """How the narrator says the name. It is empty if the narrator says the seat's number."""


class Ending(NamedTuple):
    """How far the narrator has got with the story of a game that is over."""

    unmasked: bool
    """Whether the wolves have been named."""
    telling: Fact | None


@dataclass(frozen=True, slots=True)
class TableView:
    """The game's public view, with the lobby, the clock and the caption."""

    settings: Settings
    preset: str | None
    saved_deals: tuple[tuple[str, Settings], ...]
    players: tuple[Occupant, ...]
    waiting: tuple[Occupant, ...]
    locked: bool
    join_code: str | None
    tv_code: str
    practising: bool
    roles: tuple[str, ...]
    """The cards in play, or in a lobby those that would be dealt."""
    game: PublicView | None
    """The game's public view, without any news that the room has yet to hear."""
    untold_from: PublicView | None
    """While news is being told, the game as it was before any of it."""
    telling: Result | None
    """The dawn or the vote that is being told, as far as it has got."""
    ending: Ending | None
    knows_the_game: bool
    teaching: bool
    open: bool
    """Whether the game's step is under way, and its prompts are shown."""
    pause: Pause | None
    eyes_closed: bool
    """Whether anybody may have their eyes closed. That can outlast the night, and the game too."""
    unheard: bool
    """Whether a line that opens or closes eyes could not be heard, and is being tried again."""
    holds_room: bool
    """Whether the game has taken over the lights, and is holding automations off."""
    holds_speakers: bool
    caption: Line | None
    deadline: float | None
    """When the present wait ends, on the event loop's clock."""
    length: float | None
    """The seconds of the open step's wait, even before its clock has started."""
    nearly_over: bool
    """Whether a wait in the dark is in its last seconds."""

    @property
    def seconds(self) -> float | None:
        """The whole length of the wait, while its clock runs."""
        return self.length if self.deadline else None

    @property
    def phase(self) -> Phase:
        """The game's phase, or without a game the lobby or idle phase."""
        if self.game:
            return self.game.step.phase
        return Phase.LOBBY if self.join_code else Phase.IDLE

    @property
    def idle(self) -> bool:
        """Whether there is neither a game nor a lobby."""
        return self.phase is Phase.IDLE

    @property
    def in_lobby(self) -> bool:
        """Whether a lobby is open, and nothing has been dealt yet."""
        return self.phase is Phase.LOBBY

    @property
    def over(self) -> bool:
        """Whether the table has heard how its game ended, and has not put it away yet."""
        return self.game is not None and self.game.outcome is not None

    @property
    def needs(self) -> Needs:
        """What the game's step asks for, even while it is paused. With no game, nothing."""
        return self.game.step.needs if self.game else _NO_NEEDS

    @property
    def open_needs(self) -> Needs:
        """What the game's step asks for while its prompts are shown, and otherwise nothing."""
        return self.needs if self.open else _NO_NEEDS

    @property
    def dark(self) -> bool:
        """Whether the room should be dim, in either kind of night."""
        return self.eyes_closed or (self.needs.in_plain_sight and not self.pause)

    @property
    def wave(self) -> int | None:
        """Which wave of a quick night this is, counting from 1."""
        return self.game.step.wave if self.game else None

    @property
    def ruleset(self) -> str:
        """The game's ruleset. The settings may already name another, for the next game."""
        return self.game.ruleset if self.game else self.settings.ruleset

    @property
    def scene(self) -> str:
        """The phase, or within it a kind of step that has no phase of its own."""
        return (self.game and self.game.step.scene) or self.phase.value

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names in seat order."""
        return tuple(player.name for player in self.players)

    @property
    def seats(self) -> tuple[PublicSeat, ...]:
        """What is known of each seat."""
        if self.game:
            return self.game.seats
        return tuple(PublicSeat(seat) for seat in range(1, len(self.players) + 1))

    @property
    def running(self) -> bool:
        """Whether a game has been dealt and is not over yet."""
        return self.game is not None and self.game.outcome is None

    @property
    def round(self) -> int:
        """The round's number: 1 for the first night and the day after it, and 0 before."""
        return self.game.round if self.game else 0

    @property
    def call(self) -> str | None:
        """The role that is awake."""
        return self.game.step.call if self.game and self.open else None

    @property
    def wait(self) -> Wait:
        """The released name of what the table is waiting for."""
        return self.game.step.wait if self.game and self.open else Wait.NONE

    @property
    def speaker(self) -> int | None:
        """The seat that has the floor."""
        return self.game.step.speaker if self.game else None

    @property
    def may_say(self) -> tuple[str, ...]:
        """The statements that the living can make now. Most are for a table with bots."""
        bots = any(p.bot and seat.alive for p, seat in zip(self.players, self.seats, strict=True))
        if not self.open_needs.takes_statements:
            return ()
        return talk.verbs(RULESETS[self.ruleset], self.roles, bots=bots)

    @property
    def one_night(self) -> bool:
        """Whether the game is one night in which cards move, with a score for the evening."""
        return RULESETS[self.ruleset].one_night

    @property
    def phones(self) -> dict[str, str]:
        """Who plays on each companion app phone, or waits with it, by its device id."""
        return {
            each.device_id: each.name for each in (*self.players, *self.waiting) if each.device_id
        }

    def result_text(self, result: Result, words: Words) -> str:
        """A dawn or a vote in a sentence or two."""
        return words.facts("narration", result.facts, self.names, self.ruleset)

    def require_lobby(self) -> None:
        """Refuse unless a lobby is open."""
        if self.running:
            raise RefusedError("game_running")
        if not self.in_lobby:
            raise RefusedError("no_lobby")


class PublicFeed:
    """The table as it was last shown."""

    def __init__(self, view: TableView) -> None:
        self.view = view
        self.changed: Signal[TableView, TableView] = Signal()
        """Sent with the new view and the old, only when something public is different."""
        self.push_times: Signal[PushTime] = Signal()

    async def news_told(self) -> None:
        """Return once the narrator has told whatever news is being held back now."""
        told = asyncio.Event()
        stop = self.changed.listen(lambda view, _old: None if view.untold_from else told.set())
        try:
            if self.view.untold_from:
                await told.wait()
        finally:
            stop()
