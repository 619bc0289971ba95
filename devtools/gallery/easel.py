"""The built pages in a browser, with recorded views on their socket and no Home Assistant."""

import asyncio
from functools import cache
import json
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.async_api import Browser, Page, Route, WebSocketRoute

from custom_components.werewolf.web import assets, qr, routes
from custom_components.werewolf.wording import catalogue
from devtools.sim.guest import Frame

from .recording import ADDRESS

_words = cache(catalogue.load_all)
_ORIGIN = "http://127.0.0.1"
_HAS_DRAWN = """async ([element, frame]) => {
    const screen = document.querySelector(`${element}-page`).shadowRoot.querySelector(element);
    const { view, words } = screen?.session ?? {};
    if (view?.number !== frame.number || words?.language !== frame.language) return false;
    await screen.updateComplete;
    await document.fonts.ready;
    return true;
}"""


class Easel:
    """One screen. `sent` is every frame that the page has sent, but for its pings."""

    page: Page

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.sent: list[Frame] = []
        self._socket: WebSocketRoute | None = None
        self._opened = asyncio.Event()
        self._views = 0

    @classmethod
    async def open(cls, browser: Browser, kind: str, **device: Any) -> Self:  # noqa: ANN401
        """Open the `player` or the `tv` page on a device of its own."""
        easel = cls(kind)
        context = await browser.new_context(**{"reduced_motion": "reduce", **device})
        await context.add_init_script("localStorage['werewolf-token'] = 'recorded'")
        await context.route("**/*", easel._serve)
        await context.route_web_socket("**/*", easel._connected)
        easel.page = await context.new_page()
        await easel.page.goto(f"{_ORIGIN}/ww/tv/CODE" if kind == "tv" else f"{_ORIGIN}/ww")
        await easel._opened.wait()
        return easel

    def send(self, frame: Frame) -> None:
        """Send the page any frame, as the server would."""
        assert self._socket  # noqa: S101
        self._socket.send(json.dumps(frame))

    async def show(self, view: Frame) -> None:
        """Send the page a view, and wait until it is drawn."""
        self._views += 1
        self.send({**view, "number": self._views})
        awaited = {"number": self._views, "language": view["language"]}
        while not await self.page.evaluate(_HAS_DRAWN, [f"werewolf-{self.kind}", awaited]):  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def close(self) -> None:
        """Close the device."""
        await self.page.context.close()

    def _connected(self, socket: WebSocketRoute) -> None:
        self._socket = socket
        socket.on_message(self._received)

    def _received(self, message: str | bytes) -> None:
        frame = json.loads(message)
        if frame["type"] == "ping":
            self.send({"type": "pong"})
        else:
            self.sent.append(frame)
            self._opened.set()

    async def _serve(self, route: Route) -> None:
        _, _, folder, name = f"{urlsplit(route.request.url).path}//".split("/")[:4]
        stem = name.partition(".")[0]
        if folder == "static":
            await route.fulfill(path=assets.FOLDER / name)
        elif folder == "words":
            gentle = "gentle" in route.request.url
            words = routes.screen_words(_words(), stem, host=False, gentle=gentle)
            await route.fulfill(json=words)
        elif folder == "qr":
            picture = qr.image(f"{ADDRESS}/ww/{stem}", "svg")
            await route.fulfill(body=picture, content_type="image/svg+xml")
        else:
            script = f"{assets.STATIC}/{self.kind}.js"
            page, headers = routes.page(self.kind, script, catalogue.load("en"), "127.0.0.1")
            await route.fulfill(body=page, content_type="text/html", headers=headers)
