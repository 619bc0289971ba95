"""Talks to a running Home Assistant, as a signed-in user."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any, Self

from aiohttp import ClientSession, ClientWebSocketResponse


class CommandError(Exception):
    """Home Assistant has refused a command."""


class Client:
    """One connection to the WebSocket API."""

    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self._socket = socket
        self._ids = count(1)
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._listeners: dict[int, Callable[[Any], None]] = {}
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, http: ClientSession, access_token: str) -> Self:
        """Sign in."""
        socket = await http.ws_connect("/api/websocket")
        await socket.receive_json()
        await socket.send_json({"type": "auth", "access_token": access_token})
        if (answer := await socket.receive_json())["type"] != "auth_ok":
            raise CommandError(answer)
        return cls(socket)

    async def command(self, kind: str, /, **fields: object) -> Any:  # noqa: ANN401
        """Send a command, and return its result."""
        return await self._send(next(self._ids), kind, fields)

    async def listen(self, event_type: str, listener: Callable[[Any], None]) -> None:
        """Hand the data of every event of a type to a listener."""
        await self.subscribe(
            "subscribe_events", lambda e: listener(e["data"]), event_type=event_type
        )

    async def subscribe(self, kind: str, listener: Callable[[Any], None], **fields: object) -> None:
        """Send a command that goes on answering, and hand each answer to a listener."""
        number = next(self._ids)
        self._listeners[number] = listener
        await self._send(number, kind, fields)

    async def call(self, action: str, /, **data: object) -> None:
        """Do an action, one of Werewolf's if it has no domain."""
        await self._call(action, data, response=False)

    async def get(self, action: str, /, **data: object) -> Any:  # noqa: ANN401
        """Do an action, and return its response."""
        return (await self._call(action, data, response=True))["response"]

    async def states(self) -> dict[str, Any]:
        """Every entity's state."""
        return {state["entity_id"]: state for state in await self.command("get_states")}

    async def until(self, condition: Callable[[Any], object], seconds: float = 120) -> Any:  # noqa: ANN401
        """Wait until something holds of the table, and return that table."""
        async with asyncio.timeout(seconds):
            while not condition(table := await self.get("get_table")):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return table

    async def close(self) -> None:
        """Hang up."""
        await self._socket.close()
        await self._reader

    async def _call(self, action: str, data: dict[str, object], *, response: bool) -> Any:  # noqa: ANN401
        domain, _, service = action.rpartition(".")
        return await self.command(
            "call_service",
            domain=domain or "werewolf",
            service=service,
            service_data=data,
            return_response=response,
        )

    async def _send(self, number: int, kind: str, fields: dict[str, object]) -> Any:  # noqa: ANN401
        self._answers[number] = answer = asyncio.get_running_loop().create_future()
        await self._socket.send_json({"id": number, "type": kind, **fields})
        return await answer

    async def _read(self) -> None:
        async for frame in self._socket:
            if not isinstance(frame.data, str):
                break
            message = frame.json()
            if message["type"] == "event":
                self._listeners[message["id"]](message["event"])
            elif not (answer := self._answers.pop(message["id"])).done():
                if message["success"]:
                    answer.set_result(message["result"])
                else:
                    answer.set_exception(CommandError(message["error"]["message"]))
        for answer in self._answers.values():
            if not answer.done():
                answer.set_exception(ConnectionError("Home Assistant has gone"))
