"""The guest's page and the TV, live."""

import asyncio
import json
from pathlib import Path
from random import Random

from aiohttp import web
from playwright.async_api import expect
import pytest

from devtools.demo import trays
from devtools.sim.browser import PHONE, TV, bytes_fetched, join, open_page
from devtools.sim.guest import Guest
from devtools.sim.house import free_port
from devtools.sim.line import Line
from devtools.sim.relay import Relay

from .checks import watch_for_errors

NO_WAKE_LOCK = """delete Navigator.prototype.wakeLock;
    window.played = [];
    const play = HTMLMediaElement.prototype.play;
    HTMLMediaElement.prototype.play = function () { played.push(this); return play.call(this); };"""


async def test_the_pages_are_light_and_come_from_home_assistant_alone(house, browser):
    links = await house.client.get("new_game")
    phone = await join(browser, links["join_url"], "Ann")
    await expect(phone.get_by_text("You are in.")).to_be_visible()
    tv = await open_page(browser, links["tv_url"], **TV)
    await expect(tv.locator(".seat")).to_contain_text("Ann")
    for page, most in ((phone, 130_000), (tv, 200_000)):
        assert 30_000 < await bytes_fetched(page) <= most
        fetched = await page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        assert all(url.startswith((house.url, "data:")) for url in fetched)


async def test_a_guest_is_told_why_not_and_can_type_the_code(house, browser):
    links = await house.client.get("new_game")
    await house.client.call("add_player", name="Ann", bot=True)
    page = await join(browser, f"{house.url}/ww", "ann")
    await expect(page.get_by_role("alert")).to_contain_text("That code is wrong")
    await page.get_by_label("The code of the game").fill(links["join_code"].lower())
    await page.get_by_role("button", name="Join").click()
    await expect(page.get_by_role("alert")).to_contain_text("Ann is already at the table")
    await page.get_by_label("Your name").fill("Bo")
    await page.keyboard.press("Enter")
    await page.get_by_role("button", name="Roles and rules").click()
    await page.get_by_label("Language").last.select_option("de")
    await expect(page.get_by_text("Du bist dabei")).to_be_visible()
    await house.client.call("remove_player", name="Bo")
    await expect(page.get_by_role("alert")).to_contain_text("keinen Platz")


@pytest.mark.long
async def test_a_seer_holds_her_card_confirms_her_look_and_survives_a_restart(house, browser):
    client = house.client
    links = await client.get("new_game", roles=["seer"], call_seconds=6)
    guests = [await Guest.connect(house.http) for _ in range(5)]
    for guest, name in zip(guests, ("Ann", "Bo", "Cy", "Di", "Ed"), strict=True):
        await guest.ask("join", code=links["join_code"], name=name)
    await client.call("start_game")
    for guest in guests:
        await guest.until(lambda guest=guest: guest.me["role"])
    seer, wolf = (next(g for g in guests if g.me["role"] == role) for role in ("seer", "werewolf"))
    names = [seat["name"] for seat in seer.table["seats"]]
    wolfs_name = names[wolf.me["seat"] - 1]
    others = [
        asyncio.create_task(guest.play(Random(0))) for guest in guests if guest not in (seer, wolf)
    ]

    # Her battery is flat, so she takes her seat over on another phone.
    move = await client.get("move_seat", name=names[seer.me["seat"] - 1])
    page = await open_page(browser, move["url"], **PHONE)
    await page.add_init_script(NO_WAKE_LOCK)
    await page.get_by_text("Take over the seat").click()
    card = page.locator(".own-card")
    await expect(page.get_by_text("Hold to see your card")).to_be_visible()
    await page.reload()
    errors = watch_for_errors(page)
    await page.get_by_text("Hold to see your card").hover()
    await expect(card).to_have_count(0)
    await page.mouse.down()
    await expect(card).to_contain_text("Seer")
    await page.mouse.up()
    await expect(card).to_have_count(0)
    await page.get_by_role("button", name="Ready").click()
    await page.wait_for_timeout(500)
    assert await page.evaluate("played.map(video => video.paused)") == [False]
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert await page.evaluate("played.length") == 2

    await wolf.act("ready")
    await client.until(lambda table: table["call"] == "seer" and table["seconds"])
    await client.call("extend", seconds=30)
    await page.locator("button.seat").get_by_text(wolfs_name, exact=True).click()
    await expect(
        page.get_by_text("is a wolf.", exact=False).filter(has_text=wolfs_name)
    ).to_have_count(0)
    await page.get_by_role("button", name=f"Look at {wolfs_name}").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(f"{wolfs_name} is a wolf.")
    for task in others:
        task.cancel()

    tv = await open_page(browser, links["tv_url"], **TV)
    await expect(tv.locator(".seat")).to_have_count(5)
    await house.stop()
    for screen in (page, tv):
        await expect(screen.get_by_text("Reconnecting")).to_be_visible()
    await house.start()
    for screen in (page, tv):
        await expect(screen.get_by_text("Home Assistant restarted")).to_be_visible()
        await expect(screen.get_by_text("Reconnecting")).to_have_count(0)
    await page.get_by_text("Keep it open").click()
    await expect(card).to_contain_text(f"{wolfs_name} is a wolf.")
    assert errors == []


NEEDS_A_TAP = """const play = HTMLMediaElement.prototype.play;
    let tapped = false;
    addEventListener("click", () => { tapped = true }, true);
    HTMLMediaElement.prototype.play = function () {
        window.audio = this;
        // To Chromium, a page under Playwright has always been tapped.
        const refusal = new DOMException("", "NotAllowedError");
        return tapped ? play.call(this) : Promise.reject(refusal);
    };"""


async def test_the_tv_asks_for_a_tap_and_is_then_the_speaker(house, browser):
    await house.client.command("werewolf/set_options", options={"speakers": []})
    page = await open_page(browser, "about:blank", **TV)
    await page.add_init_script(NEEDS_A_TAP)
    await page.goto((await house.client.get("get_links"))["tv_url"])
    await expect(page.get_by_text("Tap for sound")).to_be_visible()
    assert not (await house.client.get("sound_check"))["heard"]
    await page.get_by_text("Tap for sound").click()
    await expect(page.get_by_text("Tap for sound")).to_have_count(0)
    assert await house.client.get("sound_check") == {"heard": True, "failures": {}}
    assert await page.evaluate("audio.src.endsWith('.mp3') && audio.currentTime") > 0.5


@pytest.mark.long
async def test_the_tv_ends_the_sounds_of_a_night_that_ended_in_an_outage(house, relay, browser):
    client, line = house.client, Line(house.url)
    # The TV plays the night's sounds where the speaker can only be sent text.
    speaker = await relay.add_phone(house.http, house.token, "Pixel", apple=False)
    speaker.receive = lambda _push: None
    options = {"speakers": ["notify.pixel"], "ambience": True}
    await client.command("werewolf/set_options", options=options)
    links = await client.get("new_game", call_seconds=100)
    await client.call("fill_with_bots")
    await line.open()
    page = await open_page(browser, "about:blank", **TV)
    await page.add_init_script(NEEDS_A_TAP)
    await page.goto(links["tv_url"].replace(house.url, line.url))
    await page.get_by_text("Tap for sound").click()
    await client.call("start_game")
    await client.until(lambda table: table["eyes_closed"])
    await page.wait_for_function("() => audio.loop && !audio.paused")
    line.cut()
    await client.call("end_game")
    await client.until(lambda table: not table["eyes_closed"] and not table["caption"])
    line.mend()
    await expect(page.get_by_text("No game is on")).to_be_visible()
    assert await page.evaluate("audio.paused")
    line.close()


SYSTEM_VOICE = """window.said = [];
    speechSynthesis.speak = (line) => {
        said.push([line.text, line.lang]);
        setTimeout(() => line.onend?.(), 300);
    };"""


@pytest.mark.long
async def test_with_no_engine_the_tv_speaks_in_its_own_voice_and_a_card_does_not(house, browser):
    (hardware,) = await house.client.command("config_entries/get", domain="hardware_sim")
    await house.request("DELETE", f"/api/config/config_entries/entry/{hardware['entry_id']}")
    options = {"speakers": [], "voice": None, "lights": [], "language": "de"}
    await house.client.command("werewolf/set_options", options=options)
    card = await open_page(browser, "about:blank", **TV)
    tv = await open_page(browser, "about:blank", **TV)
    links = await house.client.get("new_game")
    token = {"access_token": house.token, "hassUrl": house.url, "clientId": None, "expires": 9e15}
    await card.add_init_script(f"localStorage.hassTokens = {json.dumps(json.dumps(token))}")
    for page, url in ((card, f"{house.url}/werewolf-tv"), (tv, links["tv_url"])):
        await page.add_init_script(NEEDS_A_TAP + SYSTEM_VOICE)
        await page.goto(url)
        await expect(page.get_by_role("img").first).to_be_visible()
    await tv.get_by_text("Für Ton tippen").click()
    await expect(tv.get_by_text("Für Ton tippen")).to_have_count(0)
    await expect(card.get_by_text("Für Ton tippen")).to_have_count(0)
    assert await house.client.get("sound_check") == {"heard": True, "failures": {}}
    text, language = (await tv.evaluate("said"))[-1]
    assert (text[:26], language) == ("Hier spricht euer Erzähler", "de")
    assert await card.evaluate("said") == []


RECEIVER = (Path(__file__).parent / "receiver.html").read_text()


async def test_the_card_works_from_another_origin_with_nothing_lent_to_it(house, browser):
    (resource,) = await house.client.command("lovelace/resources")
    page_text = RECEIVER % json.dumps([house.url, house.token, resource["url"]])

    async def receiver(_request):
        return web.Response(text=page_text, content_type="text/html")

    app, port = web.Application(), free_port()
    app.router.add_get("/", receiver)
    await (runner := web.AppRunner(app, shutdown_timeout=0.1)).setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    await house.client.call("new_game")
    page = await open_page(browser, f"http://localhost:{port}/", **TV)
    await expect(page.get_by_text("Scan to join")).to_be_visible()
    await page.wait_for_load_state("networkidle")
    assert await page.locator("img").evaluate("picture => picture.naturalWidth") > 100
    assert await page.evaluate("customCards.map(card => [card.type, card.preview])") == [
        ["werewolf-card", True]
    ]
    assert await page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
    await runner.cleanup()


@pytest.mark.long
async def test_enter_on_the_demos_phones_sends_the_reply_and_the_page_goes_on(house, browser):
    trays.serve(relay := Relay())
    await relay.start()
    await relay.add_phone(house.http, house.token, "Pixel", apple=False)
    await house.client.call("new_game")
    await house.client.call("invite")
    page = await open_page(browser, relay.url)
    await page.get_by_label("Reply").fill("Zoe")
    await page.keyboard.press("Enter")
    await page.wait_for_timeout(2000)
    await expect(page.get_by_text("You are in, as Zoe.")).to_be_visible()
    await house.client.call("practice_call")
    await expect(page.get_by_role("button", name="Pick Zoe")).to_be_visible()
    await relay.stop()
