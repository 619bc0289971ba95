"""Who has which seat: renaming, leaving, absent guests, a user's own seat, and lost moves."""

import asyncio

from homeassistant.const import EVENT_PANELS_UPDATED
import pytest

from .home import FIVE, refused


def names(home):
    return [seat["name"] for seat in home.table["seats"]]


def present(table):
    return [seat.get("present") for seat in table["seats"]]


async def test_a_guest_renames_and_leaves_in_the_lobby(home):
    ann, bo, _ = await home.seat_guests(3)
    assert (await ann.ask("rename", name=" Anna "))["table"]["seats"][0]["name"] == "Anna"
    assert (await ann.ask("rename", name="Anna"))["type"] == "view"
    for fields, code in (
        ({"name": "BO"}, "name_taken"),
        ({"name": " "}, "empty_name"),
        ({"name": "Eve", "seat": 2}, "not_seated"),
        ({}, "bad_field"),
    ):
        assert (await ann.ask("rename", **fields))["code"] == code
    await bo.ask("leave")
    await bo.closed()
    assert names(home) == ["Anna", "Cy"]
    assert (await (await home.connect()).ask("rejoin", token=bo.token))["code"] == "unknown_token"


async def test_a_shared_screen_has_to_say_which_seat(home):
    (tablet,) = await home.seat_guests(1)
    await tablet.ask("add", name="Gran")
    assert (await tablet.ask("leave"))["code"] == "bad_field"
    await tablet.ask("rename", name="Granny", seat=2)
    await tablet.ask("leave", seat=1)
    assert (names(home), tablet.me["seat"], tablet.view["also"]) == (["Granny"], 1, [])


async def test_nobody_renames_or_leaves_during_a_game(home):
    ann, *_ = await home.seat_guests()
    await home.deal()
    assert (await ann.ask("rename", name="Eve"))["code"] == "game_running"
    assert (await ann.ask("leave"))["code"] == "game_running"


async def test_the_lobby_shows_whose_page_is_closed_and_a_game_does_not(home):
    await home.seat_phones(1)
    tv = await home.watch()
    bo, cy = await home.join("Bo"), await home.join("Cy")
    await home.do("fill_with_bots")
    await home.settle()
    assert all(all(present(frame["table"])) for frame in tv.frames)
    await bo.close()
    await home.settle()
    assert present(tv.table) == present(home.table) == [True, False, True, True, True]
    await (await home.connect()).ask("rejoin", token=bo.token)
    await home.settle()
    assert all(present(cy.table))

    await home.deal()
    await asyncio.sleep(30)
    sent = len(tv.frames)
    await cy.close()
    await home.settle()
    assert (len(tv.frames), present(tv.table)) == (sent, [None] * 5)
    await home.do("end_game")
    await home.do("new_game")
    await home.settle()
    assert present(tv.table) == [True, True, False, True, True]


@pytest.mark.parametrize(
    ("phase", "then"), [("lobby", "lobby"), ("idle", "idle"), ("over", "idle")]
)
async def test_the_table_is_emptied_between_games(home, phase, then):
    guests = await home.seat_guests()
    if phase == "idle":
        await home.do("end_game")
    elif phase == "over":
        await home.day()
        await home.join("Late")
        with refused("game_running"):
            await home.do("clear_table")
        await home.do("remove_player", name="Ann")
    await home.until(phase=phase)
    await home.do("clear_table")
    await guests[1].closed()
    await home.reload()
    assert (home.table["phase"], names(home), home.table["waiting"]) == (then, [], [])


@pytest.mark.parametrize("locked", [False, True])
async def test_a_guest_whose_name_is_seated_is_told_how_to_get_the_seat_back(home, locked):
    await home.seat_guests()
    await home.deal()
    await home.do("lock_lobby", locked=locked)
    again, code = await home.connect(), (await home.get("get_links"))["join_code"]
    refusal = await again.ask("join", code=code, name="ann")
    assert refusal["code"] == "name_taken"
    assert "ask the host for Change phone" in refusal["message"]
    offer = (await home.get("move_seat", name="Ann"))["code"]

    async def look_up(code):
        return await (await home.http.get(f"/ww/code/{code}.json")).json()

    assert await look_up(code) == {"valid": True, "seat": None}
    assert await look_up(offer.lower()) == {"valid": True, "seat": "Ann"}
    assert (await home.desk())["moves"]["Ann"] == 0
    assert (await again.ask("join", code=offer))["me"]["role"] == "werewolf"
    assert await look_up(offer) == {"valid": False, "seat": None}
    assert (await home.desk())["moves"]["Ann"] == 1


async def test_a_user_has_their_seat_on_every_device_and_no_other_user_has(home):
    (_, kim), (_, lu), (_, max_) = [await home.add_user(name) for name in ("Kim", "Lu", "Max")]
    await home.do("new_game")
    laptop, phone = await home.panel(kim), await home.phone("Lu's", apple=True, token=lu)
    await laptop.send("join", name="Kim")
    await home.do("add_player", name="Lu", device_id=phone.device_id)
    await home.do("fill_with_bots")
    await home.deal()
    await home.reload()
    panels = [await home.panel(token) for token in (kim, lu, max_, home.token)]
    assert [panel.seat for panel in panels] == [1, 2, None, None]
    assert phone.received[0].link == "/werewolf"
    (token,) = (frame["token"] for frame in laptop.frames if frame["type"] == "seat")
    assert (await panels[2].send("rejoin", token=token))["code"] == "unknown_token"

    await home.do("resume")
    await home.until(wait="ready")
    await panels[1].send("act", prompt=panels[1].view["me"]["prompt"]["id"], verb="ready")
    assert home.table["seats"][1]["ready"]


@pytest.mark.parametrize("parting", ["remove_player", "move_seat"])
async def test_players_who_share_a_user_never_get_each_others_seat(home, parting):
    _, iphone = await home.seat_phones(2)
    await home.do("fill_with_bots", players=6)
    await home.day([*FIVE, "villager"])
    assert iphone.received[0].link.startswith("/werewolf/seat/")
    if parting == "remove_player":
        await home.do("remove_player", name="Bo")
    else:
        await (await home.connect()).ask("join", code=(await home.get(parting, name="Bo"))["code"])
    await home.reload()
    assert (await home.panel()).seat is None
    if parting == "move_seat":
        await home.do("end_game")
        await home.do("new_game")
        assert (await home.panel()).seat is None


async def test_a_view_says_which_move_was_taken_last_even_on_a_new_socket(home):
    ann, bo, *_ = await home.seat_guests()
    await home.vote()
    vote = {"prompt": ann.me["prompt"]["id"], "verb": "vote"}
    await ann.ask("act", **vote, targets=[2], ref=7)
    await home.settle()
    assert (await ann.ask("act", **vote, targets=[9], ref=8))["code"] == "illegal_target"
    assert (await ann.ask("act", **vote, targets=[3], ref="9"))["code"] == "bad_field"
    await home.until(phase="verdict")
    assert (await (await home.connect()).ask("rejoin", token=ann.token))["me"]["taken"] == 7
    assert "taken" not in bo.me


async def test_a_reload_is_called_one_and_leaves_the_panel_where_it_is(home):
    await home.seat_guests()
    await home.day()
    changes = []
    home.hass.bus.async_listen(EVENT_PANELS_UPDATED, changes.append)
    await home.reload()
    await home.hass.async_block_till_done()
    assert (home.table["pause_reason"], changes) == ("reload", [])
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await home.hass.async_block_till_done()
    assert not {"werewolf", "werewolf-tv"} & set(home.hass.data["frontend_panels"])


async def test_a_suggestion_overwrites_no_later_edit(home):
    await home.seat_guests()
    meter, asked, edited = home.runtime.meter, asyncio.Event(), asyncio.Event()

    async def slowly(*_):
        asked.set()
        await edited.wait()
        return {"werewolves": 1, "roles": ["seer"]}

    meter.suggest = slowly
    suggesting = asyncio.create_task(home.do("suggest_deal"))
    await asked.wait()
    assert (await home.get("configure", roles=["witch"]))["roles"] == ["witch"]
    edited.set()
    with refused("deal_changed"):
        await suggesting
    assert (await home.desk())["settings"]["roles"] == ["witch"]


async def test_mafias_refusal_speaks_of_mafiosi(home):
    await home.seat_guests()
    await home.do("configure", ruleset="mafia", werewolves=3)
    with refused("too_many_mafiosi", "3 Mafiosi among 5 players"):
        await home.do("start_game")
