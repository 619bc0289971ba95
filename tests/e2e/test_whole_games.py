"""From the deal to the win, with nobody moderating."""

import asyncio
from contextlib import suppress
from itertools import cycle
from random import Random

from playwright.async_api import Error as BrowserError
from playwright.async_api import expect
import pytest

from custom_components.werewolf.game.rulesets import WEREWOLF
from devtools.sim import thumb
from devtools.sim.browser import PHONE, TV, open_page
from devtools.sim.guest import Guest
from devtools.sim.house import LAMPS

from . import audit
from .checks import watch_for_errors

HURRY = 3
"""The full table's clock runs so many times faster. Its waits for players are as much longer."""


async def seat_phones(house, relay, names):
    phones = []
    for number, name in enumerate(names):
        phones.append(
            await relay.add_phone(house.http, house.token, "Phone", apple=number % 2 == 1)
        )
        await house.client.call("add_player", name=name, device_id=phones[-1].device_id)
    return [asyncio.create_task(thumb.play(phone, Random(n))) for n, phone in enumerate(phones)]


async def lamps(house):
    states = await house.client.states()
    return [(states[lamp]["state"], states[lamp]["attributes"]) for lamp in LAMPS]


@pytest.mark.timeout(400)
@pytest.mark.long
async def test_five_phones_play_and_the_card_shows_it(house, relay, browser):
    client, before = house.client, await lamps(house)
    page = await open_page(browser, f"{house.url}/werewolf-tv", house.token, **TV)
    card = page.locator("werewolf-card")
    await expect(card).to_contain_text("No game is on")
    await client.call("new_game", call_seconds=3, discussion_seconds=1, vote_seconds=3)
    thumbs = await seat_phones(house, relay, ["Ann", "Bo", "Cy", "Di", "<i>Ed</i>"])
    await expect(card.locator(".seat .name")).to_have_text(["Ann", "Bo", "Cy", "Di", "<i>Ed</i>"])
    await client.call("start_game")

    await expect(card.locator(".caption")).to_contain_text("Werewolves, open your eyes")
    await expect(card.locator("werewolf-clock")).to_contain_text("0:0")
    assert (await lamps(house))[0][1]["brightness"] == 13
    table = await client.until(lambda table: table["outcome"], 240)
    await expect(card.locator("h1")).to_contain_text("win")
    graves = sum(not seat["alive"] for seat in table["seats"])
    await expect(card.locator(".seat .grave")).to_have_count(graves)
    async with asyncio.timeout(30):
        while await lamps(house) != before:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    for task in thumbs:
        assert task.cancel()


async def tap(page, selector):
    with suppress(BrowserError):
        if await page.locator(selector).count():
            await page.locator(selector).first.click(timeout=1000)


async def choose(page):
    """Pick the first player on offer, confirm if asked to, and say Ready."""
    if not await page.locator("[aria-pressed=true]").count():
        await tap(page, "button.seat")
    await tap(page, ".confirm .verbs button:last-child, .verbs button:text-is('Ready')")


async def tap_along(page):
    while True:
        await choose(page)
        await asyncio.sleep(0.3)


async def pass_round(page, names):
    for name in cycle(names):
        await tap(page, f"button:has-text('I am {name}')")
        await choose(page)
        await tap(page, "button:text-is('Hide, and pass it on')")
        await asyncio.sleep(0.2)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("configuration", [audit.CONFIGURATION], ids=["audited"])
async def test_fifteen_play_every_role_on_apps_in_browsers_and_on_a_shared_tablet(
    own_house, relay, browser
):
    house = own_house
    await house.furnish()
    client, roles = house.client, [role.id for role in WEREWOLF.specials[:13]]
    pace = {"call_seconds": 2 * HURRY, "discussion_seconds": HURRY, "vote_seconds": 7 * HURRY}
    # A first night with deaths can end the game before anyone has voted.
    rules = {"reveal": "role", "peaceful_first_night": True}
    links = await client.get("new_game", roles=roles, werewolves=2, **rules, **pace)
    players = await seat_phones(house, relay, [f"App {letter}" for letter in "ABCDEFGHIJ"])
    pages = {
        name: await open_page(browser, links["join_url"], **PHONE) for name in ("Kit", "Lu", "Max")
    }
    errors = [watch_for_errors(page) for page in pages.values()]
    for name, page in pages.items():
        await page.get_by_label("Your name").fill(name)
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("You are in.")).to_be_visible()
    await pages["Max"].get_by_text("Someone has no phone?").click()
    for name in ("Gran", "Kid"):
        await pages["Max"].get_by_label("Their name").fill(name)
        await pages["Max"].get_by_text("Add to this screen").click()
        await expect(pages["Max"].locator(".seat").last).to_contain_text(name)
    players += [asyncio.create_task(tap_along(pages[name])) for name in ("Kit", "Lu")]
    players.append(asyncio.create_task(pass_round(pages["Max"], ("Max", "Gran", "Kid"))))

    tv = await Guest.connect(house.http)
    await tv.ask("watch", code=links["tv_code"])
    records = audit.Audit(house, tv)
    await records.start()

    await client.call("start_game")
    night = await client.until(lambda table: table["phase"] == "night")
    assert all(seat["ready"] for seat in night["seats"])
    await records.sample()
    await client.call("hardware_sim.hurry", times=HURRY)
    await client.until(lambda table: table["outcome"], 520)
    await records.finish()
    recap = await client.get("get_recap")
    assert set(recap["roles"].values()) == {"werewolf", "villager", *roles}
    voters = {
        name
        for page in recap["rounds"]
        for entry in page["day"]
        if entry["what"] == "ballots.vote"
        for name in entry["who"]
    }
    for kind in (("App A", "App C"), ("App B", "App D"), ("Kit", "Lu"), ("Max", "Gran", "Kid")):
        assert voters & set(kind)
    for page in pages.values():
        await expect(page.get_by_text("What happened")).to_be_visible()
    assert errors == [[]] * 3
    for task in players:
        assert task.cancel()
