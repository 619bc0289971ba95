"""The further rules and roles through Home Assistant's doors, and what the owner keeps."""

import asyncio

from homeassistant.setup import async_setup_component
import pytest

from .home import FIVE, FULL_CAST, TALKING, refused
from .test_phones import reply, shown
from .test_trays import cast

MARKUP = "<b>{0}</b> {{ 7 * 7 }}"


async def test_the_vote_begins_when_every_person_is_done_on_a_screen_or_a_phone(home):
    _, iphone = await home.seat_phones(2)
    cy = await home.join("Cy")
    await home.do("fill_with_bots")
    await home.night(untimed_discussion=True)
    await home.until(wait="discussion", done=2)
    assert (home.table["seconds"], home.state("sensor.werewolf_done")) == (None, "2")
    for title in ("Ready to vote", "Keep talking", "Ready to vote"):
        await iphone.tap(iphone.received[-1], title)
        await home.settle()
    assert "Your role" in shown(iphone).text
    await asyncio.sleep(900)
    assert home.table["phase"] == "discussion"
    for seat in (home.seat(1), home.seat(3)):
        if seat.prompt:
            await seat.act(seat.prompt.id, "done", ())
    await home.until(phase="vote", seconds=1)
    assert cy.table["done"] == 0


async def test_times_change_from_the_next_wait_on_and_nothing_else_does(home):
    await home.seat_guests()
    await home.day()
    left = home.table["seconds"]
    await home.do("configure", discussion_seconds=10, vote_seconds=70)
    await home.do("number.set_value", entity_id="number.werewolf_call_seconds", value=9)
    await home.until(caption="The host has changed the times.")
    assert home.table["seconds"] == left
    with refused("game_running"):
        await home.do("configure", vote_seconds=5, reveal="role")
    await home.until(phase="vote", seconds=left + 1)
    await home.until(clock=True)
    assert home.table["seconds"] == 70
    await home.until(scene="react", clock=True)
    assert (home.table["phase"], home.table["seconds"]) == ("verdict", 9)
    await home.do("extend")
    await home.do("advance")
    await home.until(phase="night", seconds=10)


async def test_a_sheriffs_day_is_played_from_notifications_and_told_to_automations(home):
    kinds, heard = ("new_sheriff", "runoff", "last_words", "growl"), []
    automation = {
        "triggers": [{"trigger": f"werewolf.{kind}"} for kind in kinds],
        "actions": {"event": "heard", "event_data": {"what": "{{ trigger.type }}"}},
        "mode": "queued",
    }
    assert await async_setup_component(home.hass, "automation", {"automation": automation})
    home.hass.bus.async_listen("heard", lambda event: heard.append(event.data["what"]))
    events = []
    home.hass.bus.async_listen("werewolf_event", lambda event: events.append(event.data))
    _, bo, *_ = await home.seat_phones(6)
    roles = ["werewolf", "bear_tamer", *["villager"] * 4]
    await home.night(roles, sheriff=True, runoff=True, last_words=True, reveal="role")
    await home.until(scene="election", clock=True)
    assert shown(bo).loud
    await bo.tap(shown(bo), "Elect Bo")
    await home.until(**TALKING)
    assert "The bear growls.\nBo is the Sheriff." in shown(bo).text
    assert home.state("sensor.werewolf_sheriff") == "Bo"
    await home.until(scene="vote")
    await cast(home, ("vote", 2), ("vote", 3), ("vote", 2), ("vote", 1), ("vote", 4), ("vote", 5))
    await home.until(scene="decision")
    assert shown(bo).titles == ["Put out Bo", "Put out Cy"]
    await home.until(scene="runoff")
    await cast(home, *[("revote", 2)] * 6)
    await home.until(scene="last_words", speaker=2)
    assert home.table["seats"][1]["role"] is None
    await home.until(scene="bequest")
    await bo.tap(shown(bo), "Badge to Cy")
    await home.until(phase="night")

    assert heard == ["growl", "new_sheriff", "runoff", "last_words", "new_sheriff"]
    assert [each["out"] for each in events if each["type"] in ("dawn", "verdict")] == [
        [],
        [],
        ["Bo"],
    ]
    assert [day["scene"] for day in home.table["days"]] == ["dawn", "election", "verdict", "runoff"]
    await home.reload()
    assert (home.table["sheriff"], len(home.table["days"])) == (3, 4)


async def test_a_player_who_has_turned_learns_it_from_notifications_alone(home):
    wolf, cursed, *others = await home.seat_phones(7)
    await home.night(["werewolf", "cursed", *["villager"] * 5])
    await home.until(call="werewolf")
    await reply(home, wolf, "Bo")
    await home.until(scene="check_card")
    assert "Your role: Werewolf" in shown(cursed).text
    assert all("Your role: Villager" in shown(phone).text for phone in others)
    await home.until(**TALKING)
    await cursed.tap(cursed.tray["werewolf-table"], "Ready to vote")
    await home.settle()
    assert ("Your role: Werewolf" in shown(cursed).text, home.table["done"]) == (True, 1)
    await home.until(round=2, call="werewolf")
    assert "You know this wolf: Bo." in shown(wolf).text


async def test_a_silent_wild_child_is_sent_the_model_that_chance_has_picked(home):
    phones = await home.seat_phones()
    await home.deal(["werewolf", "wild_child", *["villager"] * 3])
    for phone in phones:
        await phone.tap(phone.received[-1], "Ready")
    await home.until(**TALKING)
    assert "Your model is" in shown(phones[1]).text
    assert len({len(phone.received) for phone in phones}) == 1


async def test_the_dead_guess_on_their_screen_and_the_recap_scores_it(home):
    guests, tv = await home.seat_guests(), await home.watch()
    await home.vote()
    await cast(home, *[("vote", 4)] * 5)
    await home.until(scene="react", clock=True)
    di, frames = guests[3], len(tv.frames)
    assert (di.me["prompt"], guests[4].me["guessing"]) == (None, None)
    answer = await di.ask("act", prompt=di.me["guessing"]["id"], verb="guess", targets=[1])
    assert (answer["me"]["guess"], len(tv.frames)) == ([1], frames)
    await home.do("remove_player", name="Ann")
    story = [line["text"] for line in (await home.get("get_recap"))["rounds"][0]["day"]]
    assert story[-1] == "From beyond the grave, Di suspected Ann. Right: 1."


async def test_the_owners_card_is_text_everywhere_and_outlasts_its_deletion(home):
    speaker = await home.speaker()
    await home.voice(speaker)
    android, *_ = await home.seat_phones()
    tv = await home.watch()
    await home.do("save_card", name=MARKUP, text=MARKUP + "🐺" * 170, emblem="key", side="wolves")
    card = f"wolves:{MARKUP}"
    due, words = home.count_lines(), home.runtime.preferences.words()
    await home.deal([card, "werewolf", *["villager"] * 3], reveal="role")
    await asyncio.sleep(30)
    (cards,) = (line for line in due if MARKUP in line.caption(words))
    assert cards.speech(words).endswith("One Werewolf. b 0 b 7 7.")
    assert f"Your role: {MARKUP}\n{MARKUP}🐺" in android.received[0].text
    assert [each["emblem"] for each in tv.table["own_cards"]] == ["key"]
    with refused("game_running"):
        await home.do("delete_card", name=MARKUP)
    await home.reload()
    await home.do("remove_player", name="Bo")
    await home.do("delete_card", name=MARKUP)
    assert (await home.get("get_recap"))["roles"]["Ann"] == card
    assert (await home.desk())["settings"]["roles"] == []


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"name": "x" * 25}, "long_name"),
        ({"name": " "}, "empty_name"),
        ({"name": "WHITE wolf"}, "built_in_name"),
        ({"name": "wolves:Baker"}, "built_in_name"),
        ({"name": "Baker", "text": "x" * 201}, "long_text"),
    ],
)
async def test_a_card_that_cannot_be_kept_is_refused_with_its_reason(home, fields, key):
    with refused(key):
        await home.do("save_card", **fields)
    assert (await home.desk())["own_cards"] == []


async def test_a_deal_is_saved_by_name_and_used_as_a_preset(home):
    await home.seat_guests()
    await home.do("save_card", name="Baker")
    chosen = await home.get("configure", roles=["mason", "baker"], sheriff=True, vote_seconds=50)
    assert chosen["roles"] == ["mason", "mason", "village:Baker"]
    await home.do("save_deal", name="Friday night")
    with refused("built_in_name"):
        await home.do("save_deal", name="First game")
    await home.do("use_preset", preset="chaos")
    await home.reload()
    assert (await home.desk())["saved_deals"] == {"Friday night": False}
    assert await home.get("use_preset", preset=" FRIDAY  night") == chosen
    await home.do("delete_card", name="Baker")
    assert (await home.get("use_preset", preset="Friday night"))["roles"] == ["mason", "mason"]
    assert (await home.desk())["saved_deals"] == {"Friday night": True}
    await home.do("save_card", name="baker", side="wolves", replace=False)
    assert (await home.get("use_preset", preset="Friday night"))["roles"][-1] == "wolves:baker"
    for action, name in (("save_card", "BAKER"), ("save_deal", "friday NIGHT")):
        with refused("name_exists"):
            await home.do(action, name=name, replace=False)
        await home.do(action, name=name)
    await home.do("delete_deal", name="friday night")
    for action, field in (("use_preset", "preset"), ("delete_deal", "name")):
        with refused("unknown_deal"):
            await home.do(action, **{field: "Friday night"})
    for number in range(20):
        await home.do("save_deal", name=str(number))
    with refused("too_many_deals", "20"):
        await home.do("save_deal", name="One more")


async def test_a_roles_switch_keeps_how_many_are_dealt(home):
    await home.do("new_game", roles=["seer", "seer"])
    for role in ("seer", "mason"):
        await home.do("switch.turn_on", entity_id=f"switch.werewolf_deal_{role}")
    assert (await home.desk())["settings"]["roles"] == ["seer", "seer", "mason", "mason"]
    await home.do("configure", ruleset="mafia")
    assert home.state("switch.werewolf_deal_mason") == "off"


@pytest.mark.parametrize(("roles", "long"), [(FIVE, False), (FULL_CAST, True)])
@pytest.mark.long
async def test_the_panel_knows_how_long_the_first_night_will_be(home, roles, long):
    await home.voice(await home.speaker(), ambience=False)
    await home.seat_guests(len(roles))
    await home.deal(roles)
    night = (await home.desk())["night"]
    await home.do("advance")
    await home.until(call=None, phase="night")
    dusk = home.now
    await home.until(phase="dawn")
    assert night["first"] == pytest.approx(home.now - dusk, rel=0.1)
    assert (night["long"], night["later"] < night["first"]) == (long, True)


async def test_more_holders_and_more_sleepers_make_a_later_night_no_longer(home):
    nights = []
    for roles in (["seer"], ["seer", "seer", "seer", "mason", "lycan", "cursed", "scapegoat"]):
        await home.do("new_game", roles=roles)
        await home.do("fill_with_bots", players=24)
        nights.append((await home.desk())["night"]["later"])
    assert nights[0] == nights[1]
