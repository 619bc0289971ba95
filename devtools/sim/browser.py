"""Chromium under Playwright, kept from calling home."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import json
import os
import shutil
from typing import Any

from playwright.async_api import Browser, Page, async_playwright

PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 760}, "has_touch": True}
SMALL_PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
TV: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}

_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first has no windows of its own to draw, and so is the quickest."""
_FEATURES_OFF = [
    # Each window would load the address bar's pop-ups, which costs more than a guest's page does.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's own, so those of its entries that matter here are repeated.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
]
_QUIET = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    # As on a phone or a TV browser: no sound before a tap.
    "--autoplay-policy=document-user-activation-required",
]


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    """The system's Chromium, or else Playwright's own."""
    installed = map(shutil.which, _PROGRAMS)
    path = os.environ.get("CHROMIUM") or next(filter(None, installed), None)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_QUIET)
        try:
            yield browser
        finally:
            await browser.close()


async def open_page(browser: Browser, url: str, token: str | None = None, **device: Any) -> Page:  # noqa: ANN401
    """Open an address on a device of its own. With a token, it is signed in to Home Assistant."""
    # With no graphics card, a sky that fades takes more processor time than a whole game.
    device = {"reduced_motion": "reduce", **device}
    context = await browser.new_context(service_workers="block", locale="en-GB", **device)
    if token:
        origin = "/".join(url.split("/")[:3])
        tokens = {"access_token": token, "hassUrl": origin, "clientId": None, "expires": 9e15}
        script = f"localStorage.hassTokens = {json.dumps(json.dumps(tokens))}"
        await context.add_init_script(script)
    page = await context.new_page()
    await page.goto(url)
    return page


async def join(browser: Browser, url: str, name: str) -> Page:
    """Open the join link on a phone, and give a name."""
    page = await open_page(browser, url, **PHONE)
    await page.get_by_label("Your name").fill(name)
    await page.get_by_role("button", name="Join").click()
    return page


async def bytes_fetched(page: Page) -> int:
    """All that has come over the wire for a page, headers included."""
    await page.wait_for_load_state("networkidle")
    sizes = await page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    return int(sum(sizes))


async def hide_the_sidebar(page: Page) -> None:
    """Give a dashboard the whole width, as it has when it is cast."""
    await page.locator("ha-sidebar").wait_for(state="attached")
    dock = "new CustomEvent('hass-dock-sidebar', {detail: {dock: 'always_hidden'}})"
    await page.locator("home-assistant").evaluate(f"app => app.dispatchEvent({dock})")
