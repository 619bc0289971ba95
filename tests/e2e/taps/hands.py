"""A person with a phone, in Chromium or in WebKit. They see what is in view, and tap what is there.

Playwright has no WebKit that Debian ships, so that one is driven by WebDriver.
"""

import asyncio
from base64 import b64decode
from contextlib import asynccontextmanager, suppress
import json
import os
from pathlib import Path
import signal

from aiohttp import ClientError, ClientSession

from devtools.sim.browser import PHONE, open_page
from devtools.sim.house import free_port
from devtools.sim.line import Line

_EYES = (Path(__file__).parent / "eyes.js").read_text()
PATIENCE = 40


class Chromium:
    def __init__(self, page):
        self.page = page
        self.goto, self.screenshot, self.type = page.goto, page.screenshot, page.keyboard.type

    async def run(self, expression):
        return await self.page.evaluate(expression)

    async def tap(self, points, apart):
        for number, point in enumerate(points):
            await asyncio.sleep(apart * bool(number))
            await self.page.touchscreen.tap(*point)

    async def hold(self, point):
        await self.page.mouse.move(*point)
        await self.page.mouse.down()

    async def release(self):
        await self.page.mouse.up()


class WebKit:
    def __init__(self, http, session):
        self.http, self.session = http, session

    async def command(self, path, method="POST", **body):
        url = f"/session/{self.session}/{path}"
        response = await self.http.request(method, url, json=body if method == "POST" else None)
        answer = (await response.json())["value"]
        assert response.ok, answer
        return answer

    async def goto(self, url):
        await self.command("url", url=url)

    async def screenshot(self):
        return b64decode(await self.command("screenshot", "GET"))

    async def run(self, expression):
        return await self.command("execute/sync", script=f"return ({expression})", args=[])

    async def type(self, text):
        keys = text.replace("\n", "\ue007")
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        await self.command("actions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    async def tap(self, points, apart):
        for number, point in enumerate(points):
            await asyncio.sleep(apart * bool(number))
            await self._point(*self._press(point), {"type": "pointerUp", "button": 0})

    async def hold(self, point):
        await self._point(*self._press(point))

    async def release(self):
        await self._point({"type": "pointerUp", "button": 0})

    def _press(self, point):
        move = {"type": "pointerMove", "x": int(point[0]), "y": int(point[1]), "duration": 0}
        return move, {"type": "pointerDown", "button": 0}

    async def _point(self, *actions):
        await self.command(
            "actions", actions=[{"type": "pointer", "id": "hand", "actions": actions}]
        )


@asynccontextmanager
async def in_chromium(browser):
    page = await open_page(browser, "about:blank", **PHONE)
    yield Chromium(page)
    await page.context.close()


@asynccontextmanager
async def in_webkit():
    port = free_port()
    driver = await asyncio.create_subprocess_exec(
        "WebKitWebDriver", f"--port={port}", start_new_session=True
    )
    try:
        async with ClientSession(f"http://127.0.0.1:{port}") as http:
            session = None
            while not session:
                await asyncio.sleep(0.2)
                with suppress(ClientError):
                    response = await http.post("/session", json={"capabilities": {}})
                    session = (await response.json())["value"]["sessionId"]
            webkit = WebKit(http, session)
            await webkit.command("window/rect", **PHONE["viewport"])
            yield webkit
    finally:
        os.killpg(driver.pid, signal.SIGKILL)
        await driver.wait()


class Hands:
    """`line` is this phone's own Wi-Fi."""

    def __init__(self, driver, house):
        self.driver, self.line, self._house = driver, Line(house.url), house

    async def open(self, url, **stored):
        """Go to an address, with these values in the browser's storage."""
        if stored:
            await self.driver.goto(f"{self.line.url}/ww/")
            await self.driver.run(f"void Object.assign(localStorage, {json.dumps(stored)})")
        await self.driver.goto(self.line.url + url.removeprefix(self._house.url))

    async def sit_at(self, guest):
        await self.open("/ww", **{"werewolf-token": guest.token})

    async def sign_in(self, token, path="/werewolf", **stored):
        tokens = {"access_token": token, "hassUrl": self.line.url, "clientId": None}
        await self.open(path, hassTokens=json.dumps({**tokens, "expires": 9e15}), **stored)

    async def find(self, label):
        """The middle of a control, once it can be tapped."""
        return await self._until("control", label)

    async def tap(self, *labels):
        for label in labels:
            await self.driver.tap([await self.find(label)], 0)

    async def double_tap(self, label, apart=0.2):
        await self.driver.tap([await self.find(label)] * 2, apart)
        await asyncio.sleep(0.7)

    async def fill(self, label, text):
        await self.tap(label)
        await self.driver.run("void document.execCommand('selectAll')")
        await self.driver.run("void document.execCommand('delete')")
        await self.driver.type(text)

    async def sees(self, text):
        """Wait until a text is in view and not covered, and give its box."""
        return await self._until("in view", text)

    async def has(self, text):
        """Whether a text is on the page now, in view or not."""
        return await self._look("anywhere", text)

    async def shows(self, text):
        await self._until("anywhere", text)

    async def becomes(self, state):
        """Wait until Werewolf's screen is "stale" or "current"."""
        await self._until(state, "")

    async def usable(self):
        """The labels of Werewolf's buttons and fields that are not disabled, in view or not."""
        return set(await self._look("usable", ""))

    async def reaches_home_assistant(self):
        """Wait until Home Assistant's own frontend has its connection."""
        await self._until("connected", "")

    async def _look(self, kind, text):
        return await self.driver.run(f"({_EYES})(...{json.dumps([kind, text])})")

    async def _until(self, kind, text):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not (found := await self._look(kind, text)):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
                return found
        raise AssertionError(f"{kind}: {text}")
