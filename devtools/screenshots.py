"""Remakes the docs' pictures from recorded and live games, and the brand icon."""

import asyncio
from functools import partial
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, Page

from devtools.gallery.easel import Easel
from devtools.gallery.poses import POSES, strike
from devtools.gallery.recording import ADDRESS, NAMES, record
from devtools.sim.browser import PHONE, TV, chromium, hide_the_sidebar, open_page
from devtools.sim.guest import Frame, Guest
from devtools.sim.house import ROOT, House

IMAGES = ROOT / "docs" / "images"
BRAND = ROOT / "custom_components" / "werewolf" / "brand"
_PLAYERS = NAMES[:12]


async def _save(page: Page, name: str) -> None:
    await page.wait_for_timeout(300)
    await page.screenshot(path=IMAGES / f"{name}.jpg", quality=85)


async def _recorded_scenes(browser: Browser) -> None:
    recording = (await record(_PLAYERS))["en"]
    tv = await Easel.open(browser, "tv", **TV)
    for scene in ("lobby", "night", "dawn", "tie", "over", "replay"):
        await tv.show(recording.tv(scene))
        await _save(tv.page, f"tv-{scene}")
    phone = await Easel.open(browser, "player", **PHONE)
    for scene in ("vote", "own_death", "ghost", "last_wave"):
        await phone.show(recording.phone(scene))
        await _save(phone.page, f"phone-{scene}")
    for pose in ("card", "poison", "story"):
        await strike(phone, recording, POSES[pose])
        await _save(phone.page, f"phone-{pose}")


async def _live_scenes(house: House, browser: Browser) -> None:
    """The panel and the stock view are parts of Home Assistant's frontend, so they need one."""
    await house.add_integration("hardware_sim")
    await house.furnish()
    await house.client.command("werewolf/set_options", options={"address": ADDRESS})
    links = await house.client.get("new_game")
    guests = [await Guest.connect(house.http) for _ in _PLAYERS]
    for guest, name in zip(guests, _PLAYERS, strict=True):
        await guest.ask("join", code=links["join_code"], name=name)
    desktop = {"viewport": {"width": 1280, "height": 860}}
    panel = await open_page(browser, f"{house.url}/werewolf", house.token, **desktop)
    await panel.get_by_text(_PLAYERS[-1]).wait_for()
    await _save(panel, "host")
    await _stock_view(house, browser, guests)


def _waits_for(wait: str, table: Frame) -> bool:
    return bool(table["wait"] == wait)


async def _stock_view(house: House, browser: Browser, guests: list[Guest]) -> None:
    client = house.client
    page = await open_page(browser, f"{house.url}/werewolf-tv/stock", house.token, **TV)
    await page.emulate_media(color_scheme="dark")
    await hide_the_sidebar(page)
    await client.call("hardware_sim.hurry", times=20)
    await client.call("start_game")
    for wait in ("ready", "discussion"):
        await client.until(partial(_waits_for, wait))
        await client.call("advance")
    await client.until(partial(_waits_for, "vote"))
    await client.call("hardware_sim.hurry", times=1)
    for number, guest in enumerate(guests):
        await guest.act("vote", (4, 4, 7)[number % 3])
    await page.get_by_text("has the most votes").wait_for()
    await _save(page, "stock")


async def _brand(browser: Browser) -> None:
    icons = ROOT / "frontend/node_modules/@iconify-json/game-icons/icons.json"
    wolf = json.loads(icons.read_text())["icons"]["wolf-howl"]["body"]
    picture = f"""<body style="margin:0"><svg viewBox="0 0 512 512" color="#f0c674"
        style="display:block"><circle cx="256" cy="256" r="256" fill="#1a1433"/>
        <g transform="translate(36 36) scale(.86)">{wolf}</g></svg>"""
    for name, size in (("icon", 256), ("icon@2x", 512)):
        page = await browser.new_page(viewport={"width": size, "height": size})
        await page.set_content(picture)
        await page.screenshot(path=BRAND / f"{name}.png", omit_background=True)


async def _main() -> None:
    with TemporaryDirectory(prefix="werewolf-screenshots-") as folder:
        house = House(Path(folder))
        try:
            await house.start()
            async with chromium() as browser:
                await _brand(browser)
                await _recorded_scenes(browser)
                await _live_scenes(house, browser)
        finally:
            await house.close()


if __name__ == "__main__":
    asyncio.run(_main())
