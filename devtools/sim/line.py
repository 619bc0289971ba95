"""The Wi-Fi between one device and Home Assistant. It can be slow, or fail in three ways."""

import asyncio
from contextlib import suppress

from yarl import URL


class Line:
    """A relay on loopback."""

    def __init__(self, to: str) -> None:
        self.url = ""
        self.delay = 0.0
        self._to = URL(to)
        self._down = False
        self._dead: set[asyncio.StreamWriter] = set()
        self._refusing = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._ends: list[asyncio.StreamWriter] = []
        self._server: asyncio.Server | None = None

    async def open(self) -> None:
        """Listen on a free port."""
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def drop(self) -> None:
        """Go dead. What is sent from now on is lost, and neither end is told."""
        self._down = True

    def cut(self) -> None:
        """Close every connection, and refuse new ones."""
        self._refusing = True
        self._hang_up()

    def mend(self) -> None:
        """Come back after a drop or a cut. The connections from before do not."""
        self._down = self._refusing = False
        self._hang_up()

    def reroute(self) -> None:
        """Come back after a drop by another way. The old connections stay open, and dead."""
        self._down = False
        self._dead.update(self._ends)

    def stall(self) -> None:
        """Hold back what is sent, as TCP does while a phone is out of range."""
        self._flowing.clear()

    def flow(self) -> None:
        """Deliver what was held back, on the same connections."""
        self._flowing.set()

    def close(self) -> None:
        """Stop for good."""
        self.cut()
        self.flow()
        if self._server:
            self._server.close()

    def _hang_up(self) -> None:
        while self._ends:
            self._ends.pop().transport.abort()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            far_reader, far_writer = await asyncio.open_connection(self._to.host, self._to.port)
        except ConnectionError:
            writer.transport.abort()
            return
        self._ends += [writer, far_writer]
        if self._refusing:
            self._hang_up()
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                await asyncio.sleep(self.delay)
                await self._flowing.wait()
                if not (self._down or writer in self._dead):
                    writer.write(data)
                    await writer.drain()
        writer.close()
