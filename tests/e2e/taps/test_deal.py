"""Picking a large deal, and a day that the table itself ends."""

import pytest

from .conftest import name

MARKUP = "<i>Baker</i>"


@pytest.mark.long
async def test_the_host_builds_and_saves_a_deal_with_a_card_of_their_own(evening):
    await evening.lobby(7, call_seconds=90)
    host = await evening.phone()
    await host.sign_in(evening.house.token)
    await host.tap("The deal", "Special roles")
    assert not await host.has("Lycan")
    await host.tap("More: Seer", "More: Seer", "Mason", "Your own cards", "Add a card")
    await host.fill("Name, up to 24", "Seer\n")
    await host.sees("The game already has something called Seer")
    await host.fill("Name, up to 24", MARKUP)
    await host.tap("Emblem 3", "Save", MARKUP)
    await host.shows(f"Special roles: 2 × Seer, 2 × Mason and {MARKUP}")
    await host.tap("Save or delete a deal")
    await host.fill("A name for this deal", "Friday\n")
    await host.sees("Saved.")
    await host.shows("That is long to sit with closed eyes")
    await host.tap("Which game", "Classic")
    await host.sees("7 players · Werewolf · Classic")
    await host.tap("Friday", "Deal the cards")
    table = await evening.until(phase="deal")
    assert table["own_cards"] == [{"id": f"village:{MARKUP}", "text": "", "emblem": "candle-light"}]
    await host.tap("Times, from the next wait on")
    await host.fill("Seconds to vote", "99\n")
    await host.shows("has changed the times")


@pytest.mark.long
async def test_a_player_takes_notes_ends_the_discussion_and_guesses_once_out(evening):
    await evening.lobby(5, untimed_discussion=True)
    the = await evening.deal()
    me, wolf, phone = the["villager"], name(the["werewolf"]), await evening.phone()
    await phone.sit_at(me)
    await evening.client.call("advance")
    await phone.tap("Your notes", f"Trust in {wolf}")
    await phone.driver.type("N\n")
    await phone.sit_at(me)
    await phone.tap("Your notes")
    await phone.find(f"Trust in {wolf}")
    assert "doubted" in await phone.driver.run("localStorage['werewolf-notes']")

    await phone.tap("Ready to vote")
    await phone.sees("Ready to vote: 1 of 5")
    others = [guest for guest in evening.guests if guest is not me]
    for guest in others:
        await guest.act("done")
    for guest in evening.guests:
        await guest.until(lambda guest=guest: guest.table["wait"] == "vote")
        await guest.act("vote", me.me["seat"])
    await phone.sees("Who are the wolves?")
    await evening.until(phase="night")
    await phone.sees("Night 2")
    await phone.tap(wolf)
    await phone.sees(f"✓ Your choice: Suspect {wolf}")
    await phone.tap("Earlier dawns and votes")
    await phone.shows(f"{name(me)}: 5 (Ann, Bo, Cy, Di, Ed)")
    await evening.client.call("remove_player", name=wolf)
    await phone.shows(f"suspected {wolf}. Right: 1.")


async def test_two_seers_on_one_screen_each_have_their_own_look(evening):
    (ann,) = await evening.lobby(1, roles=["seer", "seer"], call_seconds=1)
    for other in ("Bo", "Cy", "Di"):
        await ann.ask("add", name=other)
    tablet = await evening.phone()
    await tablet.sit_at(ann)
    await evening.deal()
    by_role = sorted([ann.me, *ann.view["also"]], key=lambda me: me["role"])
    first, second, villager, wolf = (ann.table["seats"][me["seat"] - 1]["name"] for me in by_role)
    await evening.client.call("advance")
    await evening.until(call="werewolf")
    await evening.client.call("configure", call_seconds=60)
    for seer, seen in ((first, villager), (second, wolf)):
        await tablet.sees(f"Now: {seer}")
        await tablet.tap(seen, f"Look at {seen}")
    await tablet.sees(f"{villager} is not a wolf.")
    await tablet.sees(f"{wolf} is a wolf.")


@pytest.mark.long
async def test_the_owner_gives_the_narrator_words_and_takes_the_dashboard_over(evening):
    (ann,) = await evening.lobby(1)
    host = await evening.phone()
    await host.sign_in(evening.house.token)
    await evening.until(eyes_closed=False, caption="")
    await host.tap("Have the narrator say something")
    await host.fill("Have the narrator say something", "Ten minutes\n")
    await ann.until(lambda: ann.table["caption"] == "Ten minutes")
    await host.tap("Room", "Your own wordings")
    await host.fill("What the narrator says", "Sleep, {town}")
    await host.tap("Add")
    await host.sees("{town} cannot be used here")
    await host.fill("What the narrator says", "Sleep, {village}")
    await host.tap("Preview")
    await host.sees("Sleep, Thornwick. Everyone, close your eyes.")
    await host.tap("Copy the stock dashboard")
    await host.sees("It is in your sidebar now")
    config = await evening.client.command("lovelace/config", url_path="werewolf-1")
    assert [view["path"] for view in config["views"]] == ["stock"]
