"""Before the deal: the settings, and who sits where."""

from collections.abc import Callable, Mapping
from itertools import count
import secrets
from typing import Any

from ..game.deal import MAX_PLAYERS
from ..game.errors import RefusedError
from ..game.facts import Fact
from ..wording.catalogue import Words
from . import names
from .board import Board
from .conductor import Conductor
from .practice import Practice
from .table import JOIN_CODE_LENGTH, TV_CODE_LENGTH, Seat, new_code
from .view import Moment

_BOT_NAMES = ("Ash", "Birch", "Cedar", "Elm", "Fern", "Hazel", "Ivy", "Juniper", "Larch", "Maple")
_VARIANTS = 60


class Lobby:
    """Every method refuses before it changes anything."""

    def __init__(self, board: Board, conductor: Conductor, words: Callable[[], Words]) -> None:
        self._board = board
        self._table = board.table
        self._conductor = conductor
        self._words = words

    async def open(self, changes: Mapping[str, Any]) -> None:
        """Open a lobby, with the last table and those who have been waiting."""
        board, table = self._board, self._table
        async with board.changing():
            self._require_no_game()
            table.settings = table.settings.changed(changes)
            self._conductor.halt()
            board.voice.drop_backlog()
            board.clear()
            table.join_code = new_code(JOIN_CODE_LENGTH)
            table.variant = secrets.randbelow(_VARIANTS)
            table.locked = False
            self._seat_the_waiting()
        self._prepare()

    async def configure(self, changes: Mapping[str, Any], *, lobby_only: bool = True) -> None:
        """Change some settings."""
        async with self._board.changing():
            self._require_no_game()
            if lobby_only:
                self.require_open()
            self._table.settings = self._table.settings.changed(changes)
        self._prepare()

    async def add(self, seat: Seat) -> None:
        """Seat a player whom the host has chosen."""
        async with self._board.changing():
            self.require_open()
            self._admit(seat, self._table.seats)
        self._prepare()

    async def join(self, seat: Seat) -> None:
        """Seat a player who has come by themselves. During a game they wait for the next."""
        table = self._table
        async with self._board.changing():
            if table.join_code is None:
                raise RefusedError("no_lobby")
            if table.locked:
                raise RefusedError("locked")
            self._admit(seat, table.waiting if self._board.game else table.seats)
        self._prepare()

    async def fill(self, players: int) -> None:
        """Add bots until the table has so many players."""
        table = self._table
        async with self._board.changing():
            self.require_open()
            taken = {names.key(seat.name) for seat in (*table.seats, *table.waiting)}
            for index in count():
                if len(table.seats) >= players:
                    break
                again, tree = divmod(index, len(_BOT_NAMES))
                name = self._words().text("terms.bot", name=_BOT_NAMES[tree])
                name = f"{name} {again + 1}" if again else name
                if names.key(name) not in taken:
                    table.seats.append(Seat(name, bot=True))
        self._prepare()

    async def remove(self, name: str) -> None:
        """Free a seat."""
        table = self._table
        async with self._board.changing():
            self.require_open()
            seat = table.named(name)
            (table.seats if table.number(seat) else table.waiting).remove(seat)
            self._board.live.practice = None
            self._seat_the_waiting()

    async def rename(self, name: str, new_name: str) -> None:
        """Give a player another name."""
        async with self._board.changing():
            self.require_open()
            seat = self._table.named(name)
            seat.name = self._free_name(new_name, but=seat)
            self._board.live.practice = None

    async def reorder(self, name: str, position: int) -> None:
        """Put a player in another place at the table."""
        table = self._table
        async with self._board.changing():
            self.require_open()
            if (number := table.number(table.named(name))) is None:
                raise RefusedError("table_full", most=MAX_PLAYERS)
            table.seats.insert(position - 1, table.seats.pop(number - 1))
            self._board.live.practice = None

    async def lock(self, *, locked: bool) -> None:
        """Keep new guests out, or let them in again."""
        async with self._board.changing():
            if self._table.join_code is None:
                raise RefusedError("no_lobby")
            self._table.locked = locked

    async def set_language(self, token: str, language: str | None) -> None:
        """Word the notifications of a screen's seats in a language, or in the room's."""
        for seat in self._table.opened_by(token):
            seat.language = language
        self._board.save_soon()

    async def renew_tv_code(self) -> None:
        """Shut out every screen that has the old code."""
        async with self._board.changing():
            self._table.tv_code = new_code(TV_CODE_LENGTH)

    async def practise(self) -> None:
        """Call everyone at once, as a rehearsal."""
        board = self._board
        async with board.held():
            self.require_open()
            board.live.practice = Practice(self._table)
            board.voice.drop_backlog()
            board.voice.say(board.script().line(Fact("practice")))
        board.moments.send(Moment.PRACTICE)

    def require_open(self) -> None:
        """Refuse unless a lobby is open."""
        self._require_no_game()
        if self._table.join_code is None or self._board.game:
            raise RefusedError("no_lobby")

    def _require_no_game(self) -> None:
        if self._board.game and not self._board.game.over:
            raise RefusedError("game_running")

    def _admit(self, seat: Seat, place: list[Seat]) -> None:
        seat.name = self._free_name(seat.name)
        self._table.require_free_phone(seat.device_id)
        if len(place) >= MAX_PLAYERS:
            raise RefusedError("table_full", most=MAX_PLAYERS)
        place.append(seat)

    def _free_name(self, typed: str, but: Seat | None = None) -> str:
        name = names.clean(typed)
        for other in (*self._table.seats, *self._table.waiting):
            if other is not but and names.key(other.name) == names.key(name):
                raise RefusedError("name_taken", name=other.name)
        return name

    def _seat_the_waiting(self) -> None:
        """At a full table, a person who has waited takes a bot's seat."""
        table = self._table
        while table.waiting:
            if len(table.seats) >= MAX_PLAYERS:
                if not (bots := [seat for seat in table.seats if seat.bot]):
                    return
                table.seats.remove(bots[-1])
            table.seats.append(table.waiting.pop(0))

    def _prepare(self) -> None:
        board = self._board
        if board.game is None and self._table.join_code:
            board.voice.narrator.prepare([*board.script().ahead(), *board.script(1).ahead()])
