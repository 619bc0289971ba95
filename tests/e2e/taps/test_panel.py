"""The host's taps, in the real frontend."""

import asyncio
import re

import pytest

from devtools.sim.relay import Relay

from .conftest import name


async def settings(evening):
    return await evening.client.get("configure")


@pytest.mark.long
async def test_what_is_shown_is_what_is_dealt(evening):
    await evening.lobby(7)
    host = await evening.host()
    await host.tap("The deal", "Special roles")
    await host.find("Hunter")
    host.line.delay = 0.3
    await host.driver.tap([await host.find(role) for role in ("Seer", "Bodyguard", "Hunter")], 0.05)
    await host.shows("Special roles: Seer, Bodyguard and Hunter")
    host.line.delay = 0
    await host.tap("Special roles")

    await host.tap("Suggest a deal")
    await host.sees("Bots are trying out deals")
    await host.tap("Fewer")
    await host.shows("so it is left as it is")
    assert (await settings(evening))["werewolves"] == 1
    await host.tap("More", "More")
    await host.tap("Suggest a deal")
    await host.sees("Changed: Wolves 3 → ")
    await host.tap("Undo")
    await host.shows("Special roles: Seer, Bodyguard and Hunter")

    await host.tap("Times and house rules")
    await host.shows("1 to 300")
    for typed in ("600", ""):
        await host.fill("Seconds to vote", typed + "\n")
        await host.sees("Seconds to vote: Type a whole number from 1 to 300.")
    await host.fill("Seconds to vote", "77")
    await host.tap("Deal the cards")
    table = await evening.until(phase="deal")
    assert sorted(table["roles"]) == ["bodyguard", "hunter", "seer", "villager", *["werewolf"] * 3]
    await evening.client.call("end_game")
    await evening.client.call("new_game")
    assert (await settings(evening))["vote_seconds"] == 77


@pytest.mark.long
async def test_seats_are_ordered_and_a_deal_to_the_absent_asks_first(evening):
    guests = await evening.lobby(4)
    await evening.client.call("fill_with_bots", players=6)
    host = await evening.host()
    await host.tap("Change Di")
    await host.driver.tap([await host.find("Move up")] * 3, 0.3)
    await host.sees("Seat 1: Di")
    assert await evening.names() == ["Di", "Ann", "Bo", "Cy", "Bot Ash", "Bot Birch"]
    await host.fill("Name", "ann\n")
    await host.sees("Ann is already at the table")
    await host.tap("Close")

    await guests[1].close()
    await host.shows("In a browser · Page closed")
    await host.double_tap("Deal the cards")
    await host.sees("No page is open for Bo.")
    await host.tap("Free those seats")
    await host.shows("5 players")
    await host.tap("Empty the table")
    await host.sees("Everyone loses their seat")
    assert await evening.names() == ["Di", "Ann", "Cy", "Bot Ash", "Bot Birch"]
    await host.tap("Empty the table")
    await evening.until(phase="lobby", seats=[])


@pytest.mark.long
async def test_the_host_is_back_at_their_seat_after_every_control_and_after_a_reload(evening):
    house, client = evening.house, evening.client
    kim, lu = await house.add_user("Kim"), await house.add_user("Lu")
    await evening.lobby(4, call_seconds=100)
    host = await evening.host(kim)
    await host.tap("Play on this screen")
    await host.sees("My seat")
    await evening.deal()
    await host.sees("Hold to see your card")
    await client.call("advance")
    await evening.until(call="werewolf")
    await host.tap("Host", "30 s more")
    await host.sees("Hold to see your card")
    await host.tap("Host")
    await host.double_tap("Pause")
    await host.sees("Paused, until the host resumes")
    await host.tap("Resume")
    await evening.until(call="werewolf", paused=False)
    await host.sees("Hold to see your card")

    await house.request("POST", f"/api/config/config_entries/entry/{house.entry_id}/reload")
    await host.sees("The Werewolf integration was reloaded")
    await host.tap("Room")
    await host.sees("Resume")

    second = await evening.host(kim)
    await second.sees("Hold to see your card")
    # The card's link slides down to where Resume was.
    right, bottom = await second.find("Resume")
    await second.driver.tap([(1.7 * right, bottom)] * 2, 0.3)
    assert not await second.has("Side:")
    await client.call("pause")
    await second.tap("That is not me")
    await second.find("End the game")
    assert not await second.has("My seat")
    await host.sign_in(lu)
    await host.sees("Paused, until")
    assert not await host.has("My seat")


@pytest.mark.long
async def test_a_move_names_its_seat_asks_first_and_says_when_it_is_done(evening):
    house, relay = evening.house, Relay()
    await relay.start()
    spare = await relay.add_phone(house.http, await house.add_user("Max"), "Spare", apple=False)
    await evening.lobby(5)
    await evening.deal()
    host = await evening.host()
    await host.tap("Change Bo", "Change phone")
    await host.sees("A new phone for Bo")
    await host.double_tap("Spare")
    await host.sees("This sends the role of Bo to Spare.")
    assert spare.received == []
    await host.tap("Send it to Spare")
    await host.sees("The seat of Bo is now on Spare.")
    await spare.buzzed.wait()
    assert "Your role" in spare.received[0].text
    await relay.stop()


@pytest.mark.long
async def test_a_double_tap_on_rematch_and_the_history_in_the_screens_language(evening):
    client = evening.client

    async def finish():
        wolf = (await evening.deal())["werewolf"]
        await client.call("remove_player", name=name(wolf))
        await evening.until(phase="over")

    await evening.lobby(6)
    host = await evening.host()
    await finish()
    await host.double_tap("Rematch")
    await host.sees("Deal the cards")
    assert (await evening.until())["phase"] == "lobby"

    evening.guests = [guest for guest in evening.guests if not guest.socket.closed]
    await asyncio.gather(*[g.until(lambda g=g: not g.me["role"]) for g in evening.guests])
    await finish()
    await host.tap("Finish the evening", "Empty the table")
    await evening.until(phase="idle", seats=[])

    await host.sign_in(evening.house.token, **{"werewolf-language": "de"})
    await host.tap("Verlauf")
    await host.shows("Alle starten")
    ranked = (await client.get("get_history"))["leaderboard"]
    assert [each["wins"] for each in ranked] == [2, 2, 2, 2, 1, 0]
    ended = (await client.get("get_history"))["games"][0]["ended"]
    assert await host.has(re.sub(r".*T\d\d(:\d\d).*", r"\1 · ", ended))
    await host.tap("Das Dorf gewinnt")
    await host.shows("verließ das Spiel")


@pytest.mark.long
async def test_after_long_nights_a_rematch_with_quick_ones_is_one_tap(evening):
    await evening.lobby(6, roles=["seer", "bodyguard", "raven", "fox"], call_seconds=30)
    host = await evening.host()
    await evening.client.call("remove_player", name=name((await evening.deal())["werewolf"]))
    await host.shows("one takes about 40 seconds in place of 3 minutes.")
    await host.tap("Rematch with quick nights", "Which game")
    await host.sees("5 players · Werewolf · Quick night")
    await host.shows("About 40 seconds a night.")
