"""The WebSocket for screens without a login. It may face the internet."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSMessage, WSMsgType, web
from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import JSON_DECODE_EXCEPTIONS, json_loads

from ..game.errors import RefusedError
from . import limits
from .frame_handler import FrameHandler
from .protocol import ServerFrame
from .screen import Screen
from .screens import OpenScreens

SOCKET_PATH = "/api/werewolf/socket"
_PING_AFTER = 30
_CONTENT = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)
_FLUSH_SECONDS = 0.3


class _Connection:
    """One guest's socket. It writes from a queue, so that a slow client delays nobody else."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self.screen = Screen(self._send, self.close)
        self._request = request
        self._socket = socket
        self._unsent: deque[bytes] = deque()
        self._wake = asyncio.Event()
        self.closing = asyncio.Event()

    def close(self) -> None:
        """Send what is queued, and hang up."""
        self.screen.gone = True
        self.closing.set()
        self._wake.set()

    def abort(self) -> None:
        """Close the connection at once, and drop the frames that are queued."""
        self.close()
        self._unsent.clear()
        if transport := self._request.transport:
            transport.abort()

    async def write(self) -> None:
        """Send frames until the socket is closed."""
        with suppress(ConnectionError):
            while self._unsent or not self.closing.is_set():
                if self._unsent:
                    await self._socket.send_frame(self._unsent.popleft(), WSMsgType.TEXT)
                else:
                    self._wake.clear()
                    await self._wake.wait()
            await self._socket.close()

    def _send(self, frame: ServerFrame) -> None:
        if len(self._unsent) >= limits.UNSENT_FRAMES:
            self.abort()
        elif not self.closing.is_set():
            self._unsent.append(json_bytes(frame))
            self._wake.set()


class GuestSockets:
    """Every open guest socket."""

    def __init__(self, hass: HomeAssistant, screens: OpenScreens, frames: FrameHandler) -> None:
        self._hass = hass
        self._screens = screens
        self._frames = frames
        self._open: list[_Connection] = []

    def close(self) -> None:
        """Hang up on everyone. Left open, the sockets would hold up a shutdown."""
        for connection in self._open:
            connection.close()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Run one socket until it closes."""
        # Compression would let a frame's size, and the time that it takes, depend on its content.
        socket = web.WebSocketResponse(
            max_msg_size=limits.FRAME_BYTES + 1, compress=False, autoping=False
        )
        await socket.prepare(request)
        connection = _Connection(request, socket)
        self._make_room()
        self._open.append(connection)
        start = self._hass.async_create_background_task
        writer = start(connection.write(), "werewolf socket out")
        reader = start(self._read(connection, socket), "werewolf socket in")
        timer = self._hass.loop.call_later(
            limits.SECONDS_TO_IDENTIFY, self._close_if_unidentified, connection
        )
        try:
            await connection.closing.wait()
            self._screens.dismiss(connection.screen)
            await asyncio.wait([writer], timeout=_FLUSH_SECONDS)
        finally:
            timer.cancel()
            self._open.remove(connection)
            self._screens.dismiss(connection.screen)
            if not writer.done():
                connection.abort()
            reader.cancel()
            writer.cancel()
        return socket

    async def _read(self, connection: _Connection, socket: web.WebSocketResponse) -> None:
        screen = connection.screen
        allowance = limits.Bucket(limits.FRAME_BURST, limits.FRAMES_PER_SECOND)
        try:
            while (message := await _next_message(socket)) and not connection.closing.is_set():
                if allowance.empty:
                    self._screens.refuse(screen, RefusedError("too_fast"))
                    break
                allowance.take()
                if message.type is WSMsgType.PING:
                    await socket.pong(message.data)
                elif message.type is not WSMsgType.PONG:
                    await self._handle(connection, _decoded(message))
                # Frames that have arrived together would otherwise keep the event loop.
                await asyncio.sleep(0)
        except ConnectionError:
            connection.abort()
        finally:
            connection.close()

    async def _handle(self, connection: _Connection, frame: object) -> None:
        """Handle a frame to the end, even if its socket goes away meanwhile."""
        handling = self._frames.handle(connection.screen, frame)
        await asyncio.shield(self._hass.async_create_background_task(handling, "werewolf frame"))

    def _make_room(self) -> None:
        """Close the oldest unidentified sockets, so that a new one fits within the limit."""
        strangers = [c for c in self._open if not c.screen.identified and not c.closing.is_set()]
        for connection in strangers[: 1 - limits.STRANGERS]:
            self._screens.refuse(connection.screen, RefusedError("too_many_screens"))
            connection.close()

    def _close_if_unidentified(self, connection: _Connection) -> None:
        if not connection.screen.identified:
            self._screens.refuse(connection.screen, RefusedError("too_slow"))
            connection.close()


async def _next_message(socket: web.WebSocketResponse) -> WSMessage | None:
    """The next message, or None once the client has closed or has not answered a ping.

    aiohttp's own heartbeat would let pings past the rate limit, and can outlive its socket.
    """
    for _ in range(2):
        with suppress(TimeoutError):
            message = await socket.receive(_PING_AFTER)
            return message if message.type in _CONTENT else None
        await socket.ping()
    return None


def _decoded(message: WSMessage) -> object:
    with suppress(*JSON_DECODE_EXCEPTIONS):
        return json_loads(message.data) if message.type is WSMsgType.TEXT else None
    return None
