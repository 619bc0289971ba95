"""The push relay, on loopback. It can be slow, or refuse."""

import asyncio
from collections import Counter
from http import HTTPStatus

from aiohttp import web

from .phone import Http, Phone

DAILY_LIMIT = 500


class Relay:
    """Routes can be added to `app` until it is started."""

    def __init__(self) -> None:
        self.delay = 0.0
        self.status = HTTPStatus.CREATED
        self.url = ""
        self.phones: dict[str, Phone] = {}
        self.app = web.Application()
        self.app.router.add_post("/push", self._push)
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.1)
        self._sent: Counter[str] = Counter()

    async def start(self) -> None:
        """Listen on a free port."""
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        """Stop listening."""
        await self._runner.cleanup()

    async def add_phone(
        self, http: Http, access_token: str, name: str, *, apple: bool, model: str | None = None
    ) -> Phone:
        """Register a new phone with Home Assistant."""
        phone = Phone(name, apple=apple, model=model)
        self.phones[phone.push_token] = phone
        await phone.register(http, access_token, f"{self.url}/push")
        return phone

    async def _push(self, request: web.Request) -> web.Response:
        push = await request.json()
        token, status = push["push_token"], self.status
        await asyncio.sleep(self.delay)
        self._sent[token] += push["message"] != "clear_notification"
        if self._sent[token] > DAILY_LIMIT:
            status = HTTPStatus.TOO_MANY_REQUESTS
        if status is HTTPStatus.CREATED:
            self.phones[token].receive(push)
        return web.json_response({"errorMessage": status.phrase}, status=status)
