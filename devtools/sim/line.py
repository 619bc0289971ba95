"""The Wi-Fi between one device and Home Assistant. It can be slow, or drop."""

import asyncio
from contextlib import suppress

from yarl import URL


class Line:
    """A relay on loopback. What is sent while it is down is lost, and neither end is told."""

    def __init__(self, to: str) -> None:
        self.url = ""
        self.delay = 0.0
        self._to = URL(to)
        self._down = False
        self._ends: list[asyncio.StreamWriter] = []
        self._server: asyncio.Server | None = None

    async def open(self) -> None:
        """Listen on a free port."""
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def drop(self) -> None:
        """Go dead."""
        self._down = True

    def mend(self) -> None:
        """Come back. The connections from before do not."""
        self._down = False
        while self._ends:
            self._ends.pop().transport.abort()

    def close(self) -> None:
        """Stop for good."""
        self.mend()
        if self._server:
            self._server.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(self._to.host, self._to.port)
        self._ends += [writer, far_writer]
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                await asyncio.sleep(self.delay)
                if not self._down:
                    writer.write(data)
                    await writer.drain()
        writer.close()
