"""Holds the table, saves it, and publishes its views. Every change goes through here."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from ..game.engine import Game
from ..game.errors import RefusedError
from ..game.facts import Phase
from ..game.views import Prompt, SeatView
from ..options import Options
from ..storage import Saved
from .clock import Clock
from .history import History
from .practice import Practice
from .script import Script
from .signal import Signal
from .table import Table
from .view import Moment, Player, TableView
from .voice import Voice


@dataclass(slots=True)
class Live:
    """What is true of this very moment, and so is not saved."""

    clock: Clock | None = None
    """The clock of the step that is under way."""
    eyes_closed: bool = False
    holds_room: bool = False
    practice: Practice | None = None
    claims: dict[str, tuple[str, str | None]] = field(default_factory=dict)
    """For each name whose seat is being moved: the one-time code, and which host asked."""


class Board:
    """The table as it is, and as it was last shown."""

    def __init__(
        self, saved: Saved[Table], history: History, voice: Voice, options: Callable[[], Options]
    ) -> None:
        self.table = saved.value
        self.game = Game(self.table.game) if self.table.game else None
        self.history = history
        self.voice = voice
        self.live = Live()
        self.changed: Signal[TableView, TableView] = Signal()
        """Sent with the new view and the old, only when something public is different."""
        self.touched: Signal[()] = Signal()
        """Sent when anything may be different. Its timing is a secret: it is for screens alone."""
        self.moments: Signal[Moment] = Signal()
        self._saved = saved
        self._options = options
        self._lock = asyncio.Lock()
        self._mine: tuple[SeatView, ...] = ()
        self.view = self._table_view()
        voice.changed.listen(self.publish)

    def mine(self, seat: int) -> SeatView | None:
        """What one seat knows, if there is a game."""
        return self._mine[seat - 1] if seat <= len(self._mine) else None

    def prompt(self, seat: int) -> Prompt | None:
        """What one seat may choose, in a game or in the lobby's practice call."""
        if mine := self.mine(seat):
            return mine.prompt
        practice = self.live.practice
        return practice.prompt(seat) if practice and seat <= len(self.table.seats) else None

    def running_game(self) -> Game:
        """The game, or a refusal if none is running."""
        if self.game is None or self.game.over:
            raise RefusedError("no_game")
        return self.game

    def clear(self) -> None:
        """Put the game away. The seats stay, but for those who have left."""
        table = self.table
        self.game = table.game = table.pause = table.discussion_left = None
        self.live = Live()
        self.voice.caption = self.voice.last_told = None
        table.seats = [seat for seat in table.seats if not seat.left]

    def script(self, rounds_ahead: int = 0) -> Script:
        """The narrator's lines for the present round, or a later one."""
        return Script(
            self.table.settings,
            tuple([seat.name for seat in self.table.seats]),
            self.game.public_view().roles if self.game else self._deck(),
            (self.game.state.round if self.game else 0) + rounds_ahead,
            self.table.variant,
            self._options().style == "teaching",
        )

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """One change at a time, and nobody sees any of it until it is whole."""
        try:
            async with self._lock:
                yield
        finally:
            self.publish()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """A change that is on disk before anybody sees it."""
        async with self.held():
            yield
            await self.save()

    async def save(self) -> None:
        """Write the table, and the game's record if it has just ended."""
        await self._saved.save()
        if self.game and self.game.over:
            await self.history.record(self.game.state.id, self.game.recap(), self.table.seats)

    def save_soon(self) -> None:
        """Write the table within a moment."""
        self._saved.save_soon()

    async def close(self) -> None:
        """Write whatever is still unwritten."""
        await self._saved.flush()

    def publish(self) -> None:
        """Show the table as it is now. In the middle of a change, that is left to its end."""
        if self._lock.locked():
            return
        old, self.view = self.view, self._table_view()
        self._mine = self._seat_views()
        self.touched.send()
        if self.view != old:
            self.changed.send(self.view, old)

    def _seat_views(self) -> tuple[SeatView, ...]:
        if self.game is None:
            return ()
        views = [self.game.seat_view(seat) for seat in range(1, len(self.table.seats) + 1)]
        if self.view.open:
            return tuple(views)
        return tuple([view._replace(prompt=None, told=(), picks=()) for view in views])

    def _deck(self) -> tuple[str, ...]:
        try:
            return tuple(self.table.settings.cards(len(self.table.seats)))
        except RefusedError:
            return ()

    def _table_view(self) -> TableView:
        table, live = self.table, self.live
        game = self.game.public_view() if self.game else None
        clock = live.clock if live.clock and not live.clock.done else None
        times = live.practice.times if live.practice else {}
        lobby = Phase.LOBBY if table.join_code else Phase.IDLE
        return TableView(
            phase=game.step.phase if game else lobby,
            settings=table.settings,
            players=tuple([Player(s.name, s.bot, times.get(s.name)) for s in table.seats]),
            waiting=tuple([seat.name for seat in table.waiting]),
            locked=table.locked,
            join_code=table.join_code,
            practising=live.practice is not None,
            roles=game.roles if game else self._deck(),
            game=game,
            open=clock is not None,
            pause=table.pause,
            eyes_closed=live.eyes_closed,
            holds_room=live.holds_room,
            speaking=self.voice.speaking,
            caption=self.voice.caption if game or self.voice.speaking else None,
            deadline=clock.deadline if clock else None,
            seconds=clock.seconds if clock and clock.deadline else None,
        )
