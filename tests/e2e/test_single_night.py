"""Three people find Single Night in the lobby, and play it in real browsers."""

import asyncio

from playwright.async_api import expect
import pytest

from devtools.sim.browser import SMALL_PHONE, TV, join, open_page

from .checks import watch_for_errors
from .test_quick_night import tap


async def play(page):
    """Take the phone when it is passed, and answer with the first things that may be picked."""
    while True:
        await tap(page.locator(".people .main"))
        if await page.locator(".status").filter(has_text="not chosen").count():
            may_be_picked = page.locator(".stage button[aria-disabled=false]")
            await tap(may_be_picked.last)
            confirm = page.locator(".wave-answer .main[aria-disabled=false]")
            if await page.locator(".wave-answer").count():
                await tap(confirm if await confirm.count() else may_be_picked)
        await tap(page.get_by_role("button", name="Ready", exact=True))
        await tap(page.get_by_role("button", name="Hide, and pass it on"))
        await asyncio.sleep(0.5)


@pytest.mark.long
@pytest.mark.timeout(400)
async def test_a_lobby_of_three_is_offered_the_game_plays_it_and_deals_again(
    house, browser, tmp_path
):
    client = house.client
    pace = {"call_seconds": 12, "discussion_seconds": 4, "vote_seconds": 15}
    links = await client.get("new_game", quick_night=True, **pace)
    host = await open_page(browser, f"{house.url}/werewolf", house.token, **SMALL_PHONE)
    tv = await open_page(browser, links["tv_url"], **TV)
    shared = await join(browser, links["join_url"], "Bo")
    errors = [watch_for_errors(page) for page in (shared, tv)]
    await shared.get_by_text("Someone has no phone?").click()
    await shared.get_by_label("Their name").fill("Gran")
    await shared.keyboard.press("Enter")
    await host.get_by_label("Your name").fill("Kim")
    await host.get_by_role("button", name="Play on this screen").click()
    await expect(host.get_by_text("made for a table of this size")).to_be_visible()
    await host.screenshot(path=tmp_path / "offer.png")
    for label in ("Play Single Night", "Deal the cards"):
        await host.get_by_role("button", name=label).click()
    players = [asyncio.create_task(play(page)) for page in (host, shared)]
    await client.until(lambda table: table["scene"] == "cards", 200)
    await expect(tv.locator(".face-up")).to_have_count(6)
    table = await client.until(lambda table: table["outcome"])
    for task in players:
        assert task.cancel()
    assert len(table["result"]["ballots"]) == 3
    for page in (host, shared, tv):
        await expect(page.get_by_text("Tonight's score")).to_be_visible()
    await host.screenshot(path=tmp_path / "over.png")
    await host.get_by_role("button", name="Deal the next round").click()
    await expect(host.get_by_role("button", name="Tap to turn it over")).to_be_visible()
    assert errors == [[]] * 2
