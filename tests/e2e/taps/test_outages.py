"""Every screen catches up after an outage, and takes no command until it has."""

import asyncio
from contextlib import asynccontextmanager
import os

import pytest

from .conftest import name

TABS = {"Menu", "My seat", "Host", "History", "Room"}
CARD = {"Hold to see your card", "Keep it open", "Tap to turn it over", "Roles and rules"}
OWN_DASHBOARD = {"views": [{"cards": [{"type": "custom:werewolf-card"}]}]}


async def watching_the_card(evening):
    """On a dashboard of the owner's, the card is open even before Werewolf has been set up."""
    client, path = evening.client, "our-hall"
    await client.command("lovelace/dashboards/create", url_path=path, title="Hall")
    await client.command("lovelace/config/save", url_path=path, config=OWN_DASHBOARD)
    card = await evening.phone()
    await card.sign_in(evening.house.token, f"/{path}")
    return card


async def every_screen_at_the_deal(evening):
    """The host's panel with a seat in it, the card, a guest's page and the TV page."""
    ann, *_ = await evening.lobby(4)
    host, card = await evening.host(), await watching_the_card(evening)
    guest, tv = await evening.phone(), await evening.phone()
    await guest.sit_at(ann)
    await tv.open(evening.links["tv_url"])
    await host.tap("Play on this screen")
    await host.sees("My seat")
    await card.shows("Ann")
    await evening.deal()
    for player in (host, guest):
        await player.find("Ready")
    return host, card, guest, tv


async def all_go_stale(screens):
    for screen in screens:
        await screen.becomes("stale")


async def all_catch_up(screens, news):
    for screen in screens:
        await screen.shows(news)
        await screen.becomes("current")


@asynccontextmanager
async def slow_to_set_up(house):
    """Start Home Assistant, but keep Werewolf waiting for its saved game, as a slow disk would."""
    saved = house.folder / ".storage/werewolf.game"
    content = saved.read_bytes()
    saved.unlink()
    os.mkfifo(saved)
    starting = asyncio.create_task(house.start())
    with await asyncio.to_thread(saved.open, "wb") as pipe:
        saved.unlink()
        saved.write_bytes(content)
        try:
            yield
        finally:
            pipe.write(content)
    await starting


@pytest.mark.timeout(400)
@pytest.mark.long
async def test_every_screen_catches_up_after_a_cut_a_reload_and_a_restart(evening, tmp_path):
    house = evening.house
    host, card, guest, _tv = screens = await every_screen_at_the_deal(evening)

    for screen in screens:
        screen.line.cut()
    await evening.client.call("pause")
    await all_go_stale(screens)
    await asyncio.sleep(3)
    on_the_seat, on_the_page = await host.usable(), await guest.usable()
    (tmp_path / "stale-seat.png").write_bytes(await host.driver.screenshot())
    await host.tap("Host")
    await host.sees("Pause")
    on_the_controls = await host.usable()
    (tmp_path / "stale-controls.png").write_bytes(await host.driver.screenshot())
    for screen in screens:
        screen.line.mend()
    await all_catch_up(screens, "Paused, until the host resumes")
    assert (on_the_controls, on_the_seat, on_the_page) == (TABS, TABS | CARD, CARD)
    await host.tap("Resume")
    await guest.tap("Ready")
    await evening.client.until(lambda table: table["seats"][0]["ready"])

    await house.request("POST", f"/api/config/config_entries/entry/{house.entry_id}/reload")
    await all_catch_up(screens, "The Werewolf integration was reloaded")
    await host.tap("Resume")
    await evening.until(paused=False)

    dashboard = await evening.phone()
    await dashboard.sign_in(house.token, "/werewolf-tv")
    await dashboard.shows("Ann")
    screens += (dashboard,)
    await house.stop()
    await all_go_stale(screens)
    async with slow_to_set_up(house):
        for screen in (host, card, dashboard):
            await screen.reaches_home_assistant()
        await asyncio.sleep(2)
        assert not await card.has("Home Assistant restarted")
    await all_catch_up(screens, "Home Assistant restarted")
    await host.tap("Resume", "Ready")
    await evening.client.until(lambda table: table["seats"][4]["ready"])


@pytest.mark.long
async def test_a_tap_on_a_silent_line_is_not_done_later(evening):
    ann, *_ = await evening.lobby(5)
    host = await evening.host()
    await host.tap("The deal")
    await host.shows("games between bots")
    await host.find("Deal the cards")
    host.line.stall()
    await host.tap("Deal the cards")
    await host.becomes("stale")
    await host.sees("There is no connection")
    assert await host.usable() == TABS - {"My seat"}
    await evening.client.call("remove_player", name=name(ann))
    host.line.flow()
    await all_catch_up([host], "4 players")
    await host.shows("games between bots")
    assert (await evening.until())["phase"] == "lobby"

    # A tab that is opened during an outage fills once the line is back.
    host.line.cut()
    await host.becomes("stale")
    await host.tap("History")
    host.line.mend()
    await host.sees("No game has been")
    await host.tap("Host", "Deal the cards")
    await evening.until(phase="deal")


@pytest.mark.long
async def test_the_panel_gives_up_a_socket_that_stays_silent(evening):
    await evening.lobby(4)
    host = await evening.host()
    host.line.drop()
    await host.becomes("stale")
    await evening.client.call("fill_with_bots", players=6)
    host.line.reroute()
    await all_catch_up([host], "6 players")


UNSUBSCRIBE = """(async type => {
    const { connection } = document.querySelector("home-assistant").hass;
    const [subscription] = window.sent.findLast(([, sent]) => sent === type);
    await connection.sendMessagePromise({ type: "unsubscribe_events", subscription });
    connection.commands.delete(subscription);
})"""
NOTE_WHAT_IS_SENT = """window.sent = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const { id, type } = JSON.parse(text);
        window.sent.push([id, type]);
        send.call(this, text);
    };"""


@pytest.mark.skipif("TAPS_IN_WEBKIT" in os.environ, reason="WebDriver cannot run a script first")
@pytest.mark.long
async def test_the_panel_outlives_a_stranger_who_ends_its_subscriptions(evening):
    """Home Assistant's sidebar does that after a reconnection, with an id of the old socket."""
    await evening.lobby(4)
    host = await evening.phone()
    await host.driver.page.add_init_script(NOTE_WHAT_IS_SENT)
    await host.sign_in(evening.house.token)
    await host.tap("The deal")
    await host.shows("games between bots")

    await host.driver.run(f"{UNSUBSCRIBE}('werewolf/screen')")
    await evening.client.call("fill_with_bots", players=6)
    await all_catch_up([host], "6 players")

    await host.driver.run(f"{UNSUBSCRIBE}('werewolf/desk')")
    await evening.client.call("configure", roles=["hunter"])
    await all_catch_up([host], "Special roles: Hunter")
