"""The owner's cards and deals, and what the panel says of seats that have moved or left."""

import pytest

from .conftest import name


async def cards(evening):
    await evening.client.call("configure", roles=["Baker", "Spy"])
    await evening.client.call("start_game")
    table = await evening.until(phase="deal")
    return {card["id"]: (card["text"], card["emblem"]) for card in table["own_cards"]}


async def test_saving_asks_before_it_replaces_and_no_card_takes_anothers_side(evening):
    client = evening.client
    await evening.lobby(7)
    await client.call("save_card", name="Baker", text="Bakes", emblem="key")
    await client.call("save_card", name="Spy", emblem="hood", side="wolves")
    await client.call("save_deal", name="Friday")
    host = await evening.host()
    await host.tap("The deal", "Save or delete a deal")
    await host.fill("A name for this deal", "FRIDAY\n")
    await host.sees("You have already saved one under the name Friday. Replace it?")
    await host.tap("Replace")
    await host.shows("FRIDAY")

    await host.tap("Special roles", "Your own cards", "Add a card")
    await host.fill("Text, up to 200", "Burns the bread")
    await host.fill("Name, up to 24", "baker\n")
    await host.sees("You have already saved one under the name Baker.")
    await host.tap("Cancel")
    await host.fill("Name, up to 24", "Cook\n")
    await host.shows("Burns the bread")

    await host.tap("Change Spy", "Emblem 1", "Change Baker", "Save")
    await host.tap("Change Spy", "Save")
    await host.find("Deal the cards")
    assert await cards(evening) == {"village:Baker": ("Bakes", "key"), "wolves:Spy": ("", "hood")}


@pytest.mark.long
async def test_a_deal_outlasts_its_card_and_the_history_names_that_card(evening):
    client = evening.client
    await evening.lobby(5)
    await client.call("save_card", name="Baker")
    await client.call("configure", roles=["Baker", "seer"], werewolves=1)
    await client.call("save_deal", name="Friday")
    await client.call("remove_player", name=name((await evening.deal())["werewolf"]))
    await evening.until(phase="over")
    await client.call("new_game", roles=[])
    host = await evening.host()
    await host.tap("The deal", "Special roles", "Your own cards", "Change Baker", "Delete")
    await host.sees("Saved deals that hold it will load without it.")
    await host.tap("Delete", "Which game", "Friday")
    await host.sees("4 players · Werewolf · Friday")
    assert (await client.get("configure"))["roles"] == ["seer"]
    await host.tap("History")
    await host.tap("The village wins")
    await host.shows("Baker")


@pytest.mark.long
async def test_a_reload_is_no_move_and_whoever_has_left_is_offered_none(evening):
    house, client = evening.house, evening.client
    guests = await evening.lobby(7, werewolves=1)
    await evening.deal()
    mover, leaver = [name(guest) for guest in guests if guest.me["role"] == "villager"][:2]
    phone = await evening.phone()
    await phone.open((await client.get("move_seat", name=mover))["url"])
    await phone.tap(f"Take over the seat of {mover}")
    await phone.find("Ready")
    host = await evening.host()
    await host.tap(f"Change {mover}", "Change phone")
    await host.sees(f"A new phone for {mover}")
    await house.request("POST", f"/api/config/config_entries/entry/{house.entry_id}/reload")
    await host.sees(f"the code for {mover} no longer works")
    assert not await host.has("has the seat on the new phone")
    await host.tap("Change phone")
    await host.sees(f"A new phone for {mover}")

    await host.tap("Close", "Resume")
    await client.call("remove_player", name=leaver)
    await host.shows(f"{leaver} Left")
    assert {f"Change {mover}", f"Change {leaver}"} & await host.usable() == {f"Change {mover}"}
