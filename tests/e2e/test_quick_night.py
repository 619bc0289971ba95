"""A whole game of quick nights in real browsers: a host, a guest, and two who share a phone."""

import asyncio
from contextlib import suppress
from random import Random

from playwright.async_api import Error as BrowserError
from playwright.async_api import expect
import pytest

from devtools.sim.browser import SMALL_PHONE, TV, join, open_page
from devtools.sim.guest import Guest

from .checks import watch_for_errors


async def tap(control):
    with suppress(BrowserError):
        if await control.count():
            await control.first.click(timeout=1500)


async def play(page):
    """Take the phone when it is passed, and answer with the first face that may be picked."""
    while True:
        await tap(page.locator(".people .main"))
        if await page.locator(".status").filter(has_text="not chosen").count():
            await tap(page.locator("button.seat[aria-disabled=false]"))
            await tap(page.locator(".wave-answer .main[aria-disabled=false]"))
        await tap(page.get_by_role("button", name="Ready").filter(has_not_text="✓"))
        await tap(page.get_by_role("button", name="Hide, and pass it on"))
        await asyncio.sleep(0.5)


@pytest.mark.long
@pytest.mark.timeout(600)
async def test_a_game_of_quick_nights_is_chosen_in_the_lobby_and_played_to_its_end(
    house, browser, tmp_path
):
    client, spoken = house.client, []
    await client.command("werewolf/set_options", options={"style": "teaching"})
    pace = {"call_seconds": 12, "discussion_seconds": 2, "vote_seconds": 12}
    links = await client.get("new_game", roles=["seer", "witch"], werewolves=1, **pace)
    host = await open_page(browser, f"{house.url}/werewolf", house.token, **SMALL_PHONE)
    tv = await open_page(browser, links["tv_url"], **TV)
    guest, shared = [await join(browser, links["join_url"], name) for name in ("Ann", "Bo")]
    errors = [watch_for_errors(page) for page in (guest, shared, tv)]
    await shared.get_by_text("Someone has no phone?").click()
    await shared.get_by_label("Their name").fill("Gran")
    await shared.keyboard.press("Enter")
    others = [await Guest.connect(house.http) for _ in range(2)]
    for other, name in zip(others, ("Cy", "Di"), strict=True):
        await other.ask("join", code=links["join_code"], name=name)
    await host.get_by_label("Your name").fill("Kim")
    for label in ("Play on this screen", "Next: Which game", "Eyes stay open"):
        await host.get_by_role("button", name=label).click()
    await expect(host.get_by_text("6 players · Werewolf · Quick night")).to_be_visible()
    await host.screenshot(path=tmp_path / "lobby.png")

    def note(change):
        if change["entity_id"] == "sensor.werewolf_narration" and change["new_state"]:
            spoken.append(change["new_state"]["state"])

    await client.listen("state_changed", note)
    await host.get_by_role("button", name="Deal the cards").click()
    players = [asyncio.create_task(play(page)) for page in (host, guest, shared)]
    players += [asyncio.create_task(other.play(Random(0))) for other in others]
    await client.until(lambda table: table["wave"] and table["nearly_over"], 120)
    for name, page in (("host", host), ("guest", guest), ("shared", shared), ("tv", tv)):
        await page.screenshot(path=tmp_path / f"{name}.png")
    await client.until(lambda table: table["outcome"], 400)
    (tmp_path / "spoken.txt").write_text("\n".join(spoken))
    for page in (host, guest, shared):
        await expect(page.get_by_text("What happened")).to_be_visible()
    recap = await client.get("get_recap")
    night = [fact for each in recap["rounds"] for fact in (*each["night"], *each["day"])]
    chose = {fact["who"][0] for fact in night if fact["what"] in ("suspected", "attack")}
    assert chose >= {"Kim", "Ann", "Bo", "Gran"}
    assert [line for line in spoken if "your eyes" in line] == []
    assert errors == [[]] * 3
    for task in players:
        assert task.cancel()
