"""A client of the guest socket, without a browser."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import Any, Self

from aiohttp import ClientWebSocketResponse, WSMsgType

type Frame = dict[str, Any]


class Guest:
    """Keeps every frame that it is sent, with the loop's time of its arrival."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self.frames: list[Frame] = []
        self.times: list[float] = []
        self.view: Frame = {}
        self.token = ""
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, http: Any) -> Self:  # noqa: ANN401
        """Open a socket with an aiohttp client that knows Home Assistant's address."""
        return cls(await http.ws_connect("/api/werewolf/socket"))

    @property
    def table(self) -> Frame:
        """The last view's table."""
        return dict(self.view["table"])

    @property
    def me(self) -> Frame:
        """The last view's seat."""
        return dict(self.view["me"])

    async def ask(self, kind: str, **fields: object) -> Frame:
        """Send a frame, and return the next view or error."""
        sent = len(self.frames)
        await self.socket.send_json({"type": kind, **fields})
        await self.until(lambda: any(frame["type"] != "seat" for frame in self.frames[sent:]))
        return next(frame for frame in self.frames[sent:] if frame["type"] != "seat")

    async def act(self, verb: str, *targets: int) -> Frame:
        """Answer the present prompt."""
        return await self.ask("act", prompt=self.me["prompt"]["id"], verb=verb, targets=targets)

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for frames until something holds."""
        while not condition():
            if self._reader.done():
                raise ConnectionError("the socket has closed")
            self._news.clear()
            await self._news.wait()

    async def next_frame(self) -> None:
        """Wait for one more frame."""
        seen = len(self.frames)
        await self.until(lambda: len(self.frames) > seen)

    async def play(self, rng: Random) -> None:
        """Answer every prompt once. A vote goes to the first on the list, so the table agrees."""
        answered = None
        while True:
            prompt = self.view.get("me", {}).get("prompt")
            if prompt and prompt["id"] != answered and self.table["wait"] != "discussion":
                answered, choice = prompt["id"], prompt["choices"][0]
                targets = rng.sample(choice["targets"], choice["max"])
                if choice["verb"] == "vote":
                    targets = choice["targets"][:1]
                await self.act(choice["verb"], *targets)
            else:
                await self.next_frame()

    async def closed(self) -> None:
        """Wait until the server has hung up."""
        await asyncio.wait([self._reader])

    async def close(self) -> None:
        """Hang up."""
        await self.socket.close()
        await self.closed()

    async def _read(self) -> None:
        try:
            async for message in self.socket:
                if message.type is not WSMsgType.TEXT:
                    break
                self.times.append(asyncio.get_running_loop().time())
                self.frames.append(frame := message.json())
                if frame["type"] == "view":
                    self.view = frame
                self.token = frame.get("token", self.token)
                self._news.set()
        finally:
            self._news.set()
