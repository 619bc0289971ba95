"""A player's taps: in a hurry, twice over, and on a line that drops."""

import asyncio

import pytest

from .conftest import name


async def read_the_card(witch):
    thumb = await witch.find("Hold to see your card")
    await witch.driver.hold(thumb)
    potions = await witch.sees("You still have the healing potion and the poison.")
    assert potions["bottom"] < thumb[1] - 44
    await witch.driver.release()
    await witch.double_tap("Ready", apart=0.05)
    assert not await witch.has("no longer open")


@pytest.mark.long
async def test_cupid_on_a_dropped_line_and_a_witch_with_both_potions(evening):
    client = evening.client
    await evening.lobby(7, roles=["cupid", "witch"], werewolves=1, call_seconds=9)
    the = await evening.deal()
    cupid, witch = await evening.phone(), await evening.phone()
    await cupid.sit_at(the["cupid"])
    await witch.sit_at(the["witch"])

    await read_the_card(witch)
    await client.call("advance")
    await evening.until(call="cupid")
    await cupid.double_tap("Ann")
    await cupid.sees("Pick one more.")
    cupid.line.drop()
    await client.call("extend", seconds=5)
    await cupid.tap("Bo")
    await cupid.sees("Not sent yet: Link Ann and Bo")
    assert not await cupid.has("✓")
    cupid.line.mend()
    await cupid.sees("✓ Your choice: Link Ann and Bo")
    cupid.line.drop()
    await cupid.tap("Cy")
    await evening.until(wait="look")
    cupid.line.mend()
    await cupid.sees("The lovers are Ann and Bo.")
    await cupid.sees("If a choice was lost, your card says so.")
    await cupid.tap("Keep it open")
    await cupid.sees("This did not count: Link Bo and Cy")

    wolf, victim = the["werewolf"], name(the["villager"])
    await wolf.until(lambda: wolf.me["prompt"])
    await wolf.act("attack", the["villager"].me["seat"])
    await evening.until(call="witch")
    await client.call("extend", seconds=30)
    await witch.double_tap(victim)
    await witch.sees(f"Poison {victim}")
    assert the["witch"].me["choice"] is None
    await witch.tap(f"Heal {victim}")
    await witch.sees(f"✓ Your choice: Heal {victim}")
    await witch.tap(name(wolf), f"Poison {name(wolf)}")
    await witch.sees(f"✓ Your choice: Poison {name(wolf)}")
    assert the["witch"].me["choice"] == {"verb": "poison", "targets": [wolf.me["seat"]]}

    # A move that is waiting does not show while the light is on.
    witch.line.drop()
    await witch.tap(f"Heal {victim}")
    await witch.sees("This takes the place of")
    await witch.tap(f"Heal {victim}")
    await client.call("pause")
    witch.line.mend()
    await witch.sees("Paused, until")
    assert not await witch.has("Heal")


@pytest.mark.long
async def test_a_shared_screen_votes_and_a_vote_that_is_lost_is_said_to_be(evening):
    client, (ann, *others) = evening.client, await evening.lobby(5)
    tablet = await evening.phone()
    await tablet.sit_at(ann)
    await tablet.tap("Someone has no phone?")
    await tablet.fill("Their name", "Pat\n")
    await tablet.sees("This screen is for Ann and Pat.")
    await tablet.fill("Their name", "Kid\n")
    await tablet.tap("Ann, Pat and Kid: rename or leave")
    await tablet.fill("New name for Kid", "Pat 2\n")
    await tablet.find("Pat 2 leaves the table")
    tablet.line.delay = 0.2
    await tablet.double_tap("Pat leaves the table")
    tablet.line.delay = 0
    await tablet.fill("New name for Pat 2", "Pat\n")
    await tablet.find("Ann and Pat: rename or leave")
    await evening.deal()
    for wait in ("ready", "discussion"):
        await evening.until(wait=wait)
        await client.call("advance")
    await tablet.sees("Pass it to Ann")
    await tablet.shows("On this screen")
    await tablet.double_tap("I am Pat")
    await tablet.sees("Now: Pat")
    assert not any(seat["voted"] for seat in ann.table["seats"])

    # Neither a card that closes nor the others' votes put another name under the finger.
    await tablet.tap("Keep it open")
    await tablet.double_tap("Hide")
    assert not any(seat["voted"] for seat in ann.table["seats"])
    before = await tablet.find("Pat")
    for guest in others:
        await guest.act("abstain")
    await client.call("extend", seconds=1)
    await tablet.sees("adds one second")
    assert await tablet.find("Pat") == before

    await tablet.tap("Bo")
    await tablet.sees("✓ Your choice: Vote for Bo")
    tablet.line.drop()
    await tablet.tap("Cy")
    await client.call("advance")
    await tablet.sees("Reconnecting")
    table = await evening.until(phase="verdict", telling=None)
    tablet.line.mend()
    await tablet.sees("The last tap of Pat was lost")
    assert {"seat": 6, "verb": "vote", "targets": [2]} in table["result"]["ballots"]


@pytest.mark.long
async def test_a_trial_has_its_title_and_a_reminder_leaves_the_question(evening):
    ann, bo, *_ = await evening.lobby(
        5, ruleset="mafia", trial=True, call_seconds=3, vote_seconds=17
    )
    phone, tv = await evening.phone(), await evening.phone()
    await phone.sit_at(evening.guests[2])
    await tv.open(evening.links["tv_url"])
    await evening.deal()
    await evening.client.call("advance")
    await ann.until(lambda: ann.table["wait"] == "floor")
    await ann.act("accuse", bo.me["seat"])
    await phone.sees("Ann accuses Bo. Do you second that?")
    await evening.guests[3].act("second")
    await tv.shows("The prosecution")
    assert ann.table["phase"] == "defence"
    await tv.shows("The defence")
    await phone.sees("No vote yet from")
    await phone.sees("Is Bo guilty or innocent?")


async def test_the_door_has_no_dead_end_and_a_guest_can_rename_and_leave(evening):
    client = evening.client
    stale = (await client.get("new_game"))["join_url"]
    await evening.lobby(7)
    phone = await evening.phone()
    await phone.open(stale)
    await phone.sees("This link is out of date")
    await phone.fill("The code of the game", evening.links["join_url"].lower())
    await phone.fill("Your name", "ann\n")
    await phone.sees("ask the host for Change phone")
    await phone.fill(
        "The code of the game", (await client.get("move_seat", name="Ann"))["code"] + "\n"
    )
    await phone.tap("Ann: rename or leave")
    await phone.fill("New name", "bo\n")
    field, error = await phone.find("New name"), await phone.sees("Bo is already at the table")
    assert abs(error["bottom"] - field[1]) < 150
    await phone.fill("New name", "Anna\n")
    await phone.sees("Anna: rename or leave")
    await phone.tap("Leave the table")
    await phone.sees("no longer has a seat")
    assert "Anna" not in await evening.names()

    # The QR code holds the link without its fragment.
    await phone.open((await client.get("move_seat", name="Bo"))["url"].removesuffix("#move"))
    await phone.tap("Take over the seat of Bo")
    await phone.sees("Bo: rename or leave")
    await evening.guests[2].close()
    await phone.shows("Page closed")
    await asyncio.wait_for(evening.guests[1].closed(), 5)


@pytest.mark.long
async def test_a_player_tells_the_bots_something_in_two_taps(evening):
    (ann,) = await evening.lobby(1, roles=["seer"], peaceful_first_night=True)
    await evening.client.call("fill_with_bots")
    phone = await evening.phone()
    await phone.sit_at(ann)
    await evening.deal()
    await evening.client.call("advance")
    await evening.until(phase="discussion")
    await phone.tap("I saw a wolf…", "Cancel")
    await phone.double_tap("My card is…")
    await phone.tap("Seer")
    await phone.shows("Ann claims the Seer card.")
    assert [said["role"] for said in ann.table["statements"] if said["seat"] == 1] == ["seer"]
    await phone.sees("Ready to vote: 4 of 5")


async def test_a_late_guest_can_rename_and_leave(evening):
    await evening.lobby(4)
    await evening.deal()
    phone = await evening.phone()
    await phone.open(evening.links["join_url"])
    await phone.fill("Your name", "Zed\n")
    await phone.sees("you have a seat in the next one")
    await phone.tap("Zed: rename or leave")
    await phone.fill("New name", "Zoe\n")
    await evening.until(waiting=["Zoe"])
    await phone.tap("Leave the table")
    await evening.until(waiting=[])
    await phone.sees("no longer has a seat")
