"""Moves a seat to another phone, for a flat battery. The table is always told."""

from ..game.errors import RefusedError
from ..game.facts import Fact
from .board import Board
from .signal import Signal
from .table import JOIN_CODE_LENGTH, Seat, new_code, new_token, same_code


class Moving:
    """The old phone keeps the seat until the new one has it."""

    def __init__(self, board: Board) -> None:
        self.moved: Signal[Seat, str | None] = Signal()
        """Sent with the seat, and the companion app phone that it was on before."""
        self._board = board

    async def to_phone(self, name: str, device_id: str, host: str | None) -> None:
        """Move a seat to a phone with the companion app."""
        async with self._board.held():
            seat = self._person(name)
            self._board.table.require_free_phone(device_id)
            before = await self._move(seat, device_id, new_token(), host)
        self.moved.send(seat, before)

    def offer(self, name: str, host: str | None) -> str:
        """A one-time code with which any browser can take a seat over."""
        code = new_code(JOIN_CODE_LENGTH)
        self._board.live.claims[self._person(name).name] = (code, host)
        return code

    def offered(self, code: str) -> str | None:
        """The name of the seat that a code offers."""
        claims = self._board.live.claims.items()
        return next((name for name, (known, _) in claims if same_code(code, known)), None)

    async def claim(self, code: str, token: str | None) -> str:
        """Take a seat over, and return its token. With one, the seat joins that screen."""
        async with self._board.held():
            if (name := self.offered(code)) is None:
                raise RefusedError("wrong_code")
            seat = self._person(name)
            _, host = self._board.live.claims[name]
            before = await self._move(seat, None, token or new_token(), host)
        self.moved.send(seat, before)
        return seat.token

    def _person(self, name: str) -> Seat:
        if self._board.table.join_code is None:
            raise RefusedError("no_lobby")
        seat = self._board.table.named(name)
        if seat.bot:
            raise RefusedError("is_bot", name=seat.name)
        return seat

    async def _move(
        self, seat: Seat, device_id: str | None, token: str, host: str | None
    ) -> str | None:
        board = self._board
        before, seat.device_id, seat.token = seat.device_id, device_id, token
        seat.key = new_token()
        board.live.claims.pop(seat.name, None)
        await board.save()
        if board.view.running and (number := board.table.number(seat)):
            fact = Fact("host.moved", (number,))
            board.voice.say(board.script().line(fact, host=host, night=board.live.eyes_closed))
        return before
