"""The host's evening in the real frontend, by taps alone, at a phone's width."""

import asyncio
from random import Random

from playwright.async_api import expect
import pytest

from devtools.sim.browser import PHONE, open_page
from devtools.sim.guest import Guest

from .checks import serious_findings


async def four_guests(house):
    code = (await house.client.get("get_links"))["join_code"]
    guests = [await Guest.connect(house.http) for _ in range(4)]
    for guest, name in zip(guests, ("Ann", "Bo", "Cy", "Di"), strict=True):
        await guest.ask("join", code=code, name=name)
    return guests


class Finger:
    def __init__(self, page):
        self.page, self.taps = page, 0

    async def __call__(self, name):
        self.taps += 1
        await self.page.get_by_role("button", name=name, exact=True).click()


async def install_and_set_up_the_room(house, page):
    client, tap = house.client, Finger(page)
    area = (await client.command("config/area_registry/create", name="Lounge"))["area_id"]
    for entity_id in ("media_player.speaker", "light.colour"):
        await client.command("config/entity_registry/update", entity_id=entity_id, area_id=area)
    await page.goto(f"{house.url}/_my_redirect/config_flow_start?domain=werewolf")
    await tap("OK")
    await tap("Submit")
    await expect(page.get_by_role("button", name="Submit")).to_have_count(0)
    await page.goto(f"{house.url}/werewolf")
    await tap("Set up the room")
    await tap("Lounge")
    await expect(page.get_by_text("Speakers: Speaker")).to_be_visible()
    await tap("Test sound and light")
    await expect(page.get_by_text("The line was played")).to_be_visible()
    await expect(page.get_by_text("Guests cannot reach")).to_be_visible()
    assert await serious_findings(page, "werewolf-panel") == []


async def choose_chaos(page, tap):
    await tap("Next: Which game")
    await page.get_by_role("button", name="Chaos").click()
    await expect(page.get_by_text("5 players · Werewolf · Chaos")).to_be_visible()
    assert await serious_findings(page, "werewolf-panel") == []
    await tap("Next: The deal")
    await expect(page.get_by_text("games between bots")).to_be_visible()
    await expect(page.get_by_text("Special roles: Seer, Cupid and Tanner")).to_be_visible()


@pytest.mark.timeout(400)
async def test_from_a_fresh_install_to_a_rematch(own_house, browser):
    house, client = own_house, own_house.client
    page = await open_page(browser, f"{house.url}/profile", house.token, **PHONE)
    await install_and_set_up_the_room(house, page)
    # Nothing that a host needs: this only makes the game quick.
    await client.command("werewolf/set_options", options={"style": "brief", "ambience": False})
    for name, value in (("call", 1), ("vote", 4)):
        number = f"number.werewolf_{name}_seconds"
        await client.call("number.set_value", entity_id=number, value=value)

    await page.goto(f"{house.url}/profile")
    await page.get_by_role("button", name="Sidebar toggle").last.click()
    tap = Finger(page)
    await page.locator("ha-sidebar").get_by_text("Werewolf").click()
    await tap("Open a lobby")
    await expect(page.get_by_text("This game needs at least 4 players").last).to_be_visible()
    guests = await four_guests(house)
    await tap("Play on this screen")
    await expect(page.get_by_text("5 players · Werewolf")).to_be_visible()
    await expect(page.locator("werewolf-panel .main")).to_have_count(1)
    assert await serious_findings(page, "werewolf-panel") == []
    await tap("Deal the cards")
    await expect(page.get_by_text("Hold to see your card")).to_be_visible()
    assert tap.taps == 3

    players = [asyncio.create_task(guest.play(Random(n))) for n, guest in enumerate(guests)]
    await tap("Ready")
    await expect(page.locator(".panel.night")).to_be_visible()
    await tap("Host")
    await tap("Pause")
    await client.until(lambda table: table["caption"] == "Host has paused the game.")
    await tap("Resume")
    while not (await client.until(lambda t: t["wait"] == "discussion" or t["outcome"]))["outcome"]:
        await tap("Host")
        await tap("Vote now")
        await client.until(lambda table: table["phase"] != "discussion")
    await expect(page.get_by_text("What happened")).to_be_visible()
    assert await serious_findings(page, "werewolf-panel") == []
    await tap("History")
    await expect(page.get_by_text("of 1")).to_have_count(5)
    await tap("Host")
    await tap("Rematch")
    await choose_chaos(page, tap)
    await tap("Deal the cards")
    await guests[0].until(lambda: guests[0].table["phase"] == "deal")
    await tap("Host")
    await tap("End the game")
    await expect(page.get_by_text("The game is abandoned")).to_be_visible()
    await tap("End the game")
    await expect(page.get_by_text("Open a lobby")).to_be_visible()
    for task in players:
        assert task.cancel()


@pytest.mark.long
async def test_someone_who_is_no_admin_hosts_and_plays_from_a_notification(house, relay, browser):
    token = await house.add_user("Kim")
    phone = await relay.add_phone(house.http, token, "Kim's iPhone", apple=True)
    page = await open_page(browser, f"{house.url}/werewolf", token, color_scheme="dark", **PHONE)
    for label in ("Open a lobby", "+ Kim's iPhone", "Fill with bots", "Change Kim", "Move down"):
        await page.get_by_role("button", name=label).click()
    await expect(page.locator("ol.lined li").nth(1)).to_contain_text("Kim")
    await page.get_by_label("Name", exact=True).fill("bot ash")
    await page.get_by_role("button", name="Rename").click()
    await expect(page.get_by_text("Bot Ash is already at the table")).to_be_visible()
    await page.locator(".steps").get_by_text("The deal").click()
    await page.get_by_role("button", name="Suggest a deal").click()
    await expect(page.get_by_role("button", name="Suggest a deal")).to_be_enabled()
    assert await serious_findings(page, "werewolf-panel") == []
    await page.get_by_role("button", name="Room").click()
    await expect(page.get_by_text("Only an administrator")).to_be_visible()
    await page.get_by_role("button", name="Done").click()
    await page.get_by_role("button", name="Deal the cards").click()

    await phone.buzzed.wait()
    await expect(page.get_by_text("Hold to see your card")).to_be_visible()
    await page.goto(house.url + phone.received[0].link)
    await page.get_by_text("Keep it open").click()
    role = await page.locator(".own-card h2").inner_text()
    assert f"Your role: {role}" in phone.received[0].text
    assert page.url == f"{house.url}/werewolf"
