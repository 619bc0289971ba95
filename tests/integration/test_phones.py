"""Playing from notifications, through the real mobile_app and a relay on loopback."""

import asyncio
from http import HTTPStatus

from homeassistant.helpers import device_registry as dr
import pytest

from custom_components.werewolf.phones import app

from .home import FIVE, FULL_CAST, NAMES, TALKING

COVER = "Shield your screen, then open this in full."


def shown(phone):
    return phone.tray["werewolf"]


def choice(home, seat):
    move = home.seat(seat).view.choice
    return move and (move.verb, *move.targets)


async def reply(home, phone, typed, title="Type a name"):
    await phone.tap(shown(phone), title, typed)
    await home.settle()


async def test_the_card_has_no_buttons_and_ready_says_nothing(home):
    phones = await home.seat_phones(7)
    await home.deal([*FIVE, "werewolf", "minion"])
    for phone, role in zip(phones, ("Werewolf", "Seer", "Bodyguard", "Villager"), strict=False):
        card, ready = phone.received
        assert f"Your role: {role}" in card.text
        assert (card.titles, ready.titles) == ([], ["Ready"])
        assert card.text.splitlines()[0] == COVER
        assert role not in card.title + ready.title + ready.text
    assert "You know this wolf: Flo." in phones[0].received[0].text
    assert "You know these wolves: Ann and Flo." in phones[6].received[0].text
    assert "Seer" not in "".join(phones[1].received[0].text.splitlines()[:4])

    for phone in phones:
        await phone.tap(phone.received[1], "Ready")
    await home.until(phase="night", seconds=20)
    assert list(phones[0].tray) == ["werewolf"]


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.long)])
@pytest.mark.long
async def test_a_full_table_of_phones_play_every_role_from_notifications_alone(home, seed):
    names = (
        [f"{'🐺' * 21}<{letter}>" for letter in "abcdefghijklmnopqrstuvwx"] if seed == 1 else NAMES
    )
    phones = await home.seat_phones(24, names)
    home.autoplay(phones, seed)
    await home.deal(FULL_CAST, tell_charmed=True, sheriff=True, runoff=True, last_words=True)
    await home.until(phase="over", seconds=20000)
    first_night = {entry["what"] for entry in (await home.get("get_recap"))["rounds"][0]["night"]}
    assert first_night >= {"link", "protect", "attack", "stab", "mark", "charm", "idolise"}
    assert first_night & {"heal", "poison"}
    assert first_night & {"saw_wolf", "saw_no_wolf"}
    assert all("won" in shown(phone).text for phone in phones)


async def test_every_phone_gets_the_same_pushes_at_the_same_moments_and_at_most_24(home):
    phones = await home.seat_phones(15)
    home.autoplay(phones)
    await home.deal(FULL_CAST[:15], tell_charmed=True)
    await home.until(phase="night")
    dusk = home.now
    await home.until(phase="dawn", telling=None)
    nights = [[push for push in phone.received if push.arrived > dusk] for phone in phones]
    assert len({tuple(push.arrived for push in night) for night in nights}) == 1
    assert len(nights[0]) == 8 * 2 + 2 + 1 + 1
    faces = {(push.title, push.text.splitlines()[0]) for night in nights for push in night[:-1]}
    assert faces == {("Game night", COVER)}
    assert all(shown(phone).text.startswith(("Dawn", "The bell", "Light")) for phone in phones)
    await home.until(round=2)
    assert max(sum(push.arrived > dusk for push in phone.received) for phone in phones) <= 24


async def test_buttons_where_there_is_room_and_a_typed_reply_where_there_is_not(home):
    android, iphone, *_ = await home.seat_phones(7)
    await home.night(["werewolf", "werewolf", *FIVE[1:], "villager"])
    await home.until(call="werewolf")
    assert shown(iphone).titles == [*[f"Attack {name}" for name in NAMES[2:7]], "Pass"]
    assert shown(android).titles == ["Open the list", "Type a name", "Pass"]
    assert "3 Cy · 4 Di · 5 Ed · 6 Flo · 7 Gus" in shown(android).text

    await iphone.tap(shown(iphone), "Attack Di")
    await reply(home, android, " #５. ")
    assert (choice(home, 1), choice(home, 2)) == (("attack", 5), ("attack", 4))
    await asyncio.sleep(18)
    assert "Bo picks Di." in shown(android).text
    assert "Your choice: Attack Ed" in shown(android).text
    await reply(home, android, "pass")
    assert choice(home, 1) == ("pass",)


async def test_a_bad_reply_at_night_is_explained_only_in_everyones_next_push(home):
    phones = await home.seat_phones(7)
    await home.night([*FIVE, "werewolf", "villager"])
    await home.until(call="werewolf", clock=True)
    counts = [len(phone.received) for phone in phones]
    await reply(home, phones[0], "Flo")
    await asyncio.sleep(9)
    assert [len(phone.received) for phone in phones] == counts
    await asyncio.sleep(2)
    assert [len(phone.received) for phone in phones] == [count + 1 for count in counts]
    assert "That did not count. You cannot pick that player." in shown(phones[0]).text
    assert choice(home, 1) is None


async def test_a_bad_reply_by_day_is_explained_after_androids_repost(home):
    phone, *_ = await home.seat_phones(5, ["Ann", "Anna", "Annie", "Di", "Ed"])
    await home.vote()
    await reply(home, phone, "an")
    await asyncio.sleep(2)
    assert "more than one seat: 1, 2, 3" in shown(phone).text
    await reply(home, phone, "ánná")
    await asyncio.sleep(2)
    assert "Your choice: Vote for Anna" in shown(phone).text


async def test_an_iphone_can_change_its_vote(home):
    _, iphone, *_ = await home.seat_phones()
    await home.vote()
    for title, move in (("Vote for Cy", ("vote", 3)), ("Abstain", ("abstain",))):
        await iphone.tap(shown(iphone), title)
        await home.settle()
        assert choice(home, 2) == move


async def test_cupid_the_witch_and_the_seer_play_on_android(home):
    phones = await home.seat_phones(7)
    cupid, wolf, witch, _, seer, *_ = phones
    await home.night(["cupid", "werewolf", "witch", "villager", "seer", "villager", "villager"])
    await home.until(call="cupid")
    await reply(home, cupid, "di and FLO")
    await home.until(wait="look")
    assert "You are in love with Flo" in shown(phones[3]).text
    assert "passed you by" in shown(wolf).text
    assert all(shown(phone).titles == [] for phone in phones)
    await home.until(call="werewolf")
    await wolf.tap(shown(wolf), "Attack Gus")
    await home.until(call="witch")
    assert "The pack's victim is Gus." in shown(witch).text
    assert shown(witch).titles == ["Heal Gus", "Poison …", "Pass"]
    await reply(home, witch, "heal Gus", "Poison …")
    assert choice(home, 3) == ("heal", 7)
    await reply(home, witch, "1", "Poison …")
    await witch.tap(shown(witch), "Heal Gus")
    await home.until(call="seer")
    await reply(home, seer, "2 Bo")
    await home.until(wait="read")
    assert "Bo is a wolf." in shown(seer).text
    answers = [push for push in seer.received if "is a wolf." in push.text]
    assert all(push.titles == [] for push in answers)
    await home.until(**TALKING)
    assert all(seat["alive"] for seat in home.table["seats"])


async def test_no_secret_is_left_in_a_tray(home):
    phones = await home.seat_phones()
    home.autoplay(phones)
    await home.deal()
    for interruption in ("pause", "end_game"):
        await home.until(call="seer", wait="read")
        await home.do(interruption)
        await home.settle()
        assert not any(COVER in push.text for phone in phones for push in phone.tray.values())
        if interruption == "pause":
            await home.do("resume")


async def test_stale_forged_and_borrowed_taps_do_nothing(home):
    _, token = await home.add_user("Kim")
    phones = await home.seat_phones()
    stranger, guard = await home.phone("Kim's", token=token), phones[1]
    await home.night(["werewolf", "bodyguard", "seer", "villager", "villager"])
    await home.until(call="bodyguard")
    first = shown(guard)
    action = first.buttons[0]["action"]
    await stranger.fire({"action": action})
    for junk in (action[:-1], "WEREWOLF_", "WEREWOLF_é", 7, None, [action]):
        await guard.fire({"action": junk, "reply_text": 7})
    home.hass.bus.async_fire("mobile_app_notification_action", {"action": action})
    await home.settle()
    assert choice(home, 2) is None

    await home.until(phase="dawn")
    count = len(guard.received)
    await guard.tap(first, "Protect Ann")
    await asyncio.sleep(1)
    assert len(guard.received) == count
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(round=2, call="bodyguard")
    await guard.tap(first, "Protect Ann")
    await home.settle()
    assert choice(home, 2) is None


async def test_same_named_and_renamed_phones_of_one_user_get_their_own_roles(home):
    await home.do("new_game")
    phones = [await home.phone("iPhone", apple=True) for _ in FIVE]
    for name, phone in zip(NAMES, phones, strict=False):
        await home.do("add_player", name=name, device_id=phone.device_id)
    dr.async_get(home.hass).async_update_device(phones[0].device_id, name_by_user="Another")
    await home.deal()
    for phone, role in zip(phones, FIVE, strict=True):
        assert f"Your role: {role.title()}" in phone.received[0].text


async def test_a_name_stays_text_on_android(home):
    name = "<b>&amp;</b> a\\nb {0}"
    android, *_ = await home.seat_phones(5, ["Ann", name, "Cy", "Di", "Ed"])
    await home.vote()
    assert f"2 {name} · 3" in shown(android).text


async def test_a_notifications_link_opens_that_seat_for_the_phones_user_only(home, hass_ws_client):
    _, token = await home.add_user("Kim")
    _, seer, *_ = await home.seat_phones()
    await home.deal()
    rejoin = {"type": "rejoin", "token": shown(seer).link.removeprefix("/werewolf/seat/")}

    async def open_panel(access_token):
        client = await hass_ws_client(home.hass, access_token)
        await client.send_json_auto_id({"type": "werewolf/screen", "name": "panel"})
        await client.receive_json()
        assert "me" not in (await client.receive_json())["event"]
        await client.send_json_auto_id({"type": "werewolf/frame", "name": "panel", "frame": rejoin})
        return (await client.receive_json())["event"]

    assert (await open_panel(home.token))["me"]["role"] == "seer"
    assert (await open_panel(token))["code"] == "unknown_token"
    assert (await (await home.connect()).ask("rejoin", token=rejoin["token"]))["type"] == "error"


async def test_the_household_is_invited_with_a_join_button(home):
    _, token = await home.add_user("Kim Lee")
    (seated,) = await home.seat_phones(1)
    kims, tablet = await home.phone("A", token=token), await home.phone("B", token=token)
    await home.do("invite")
    await home.settle()
    assert seated.received == []
    await kims.tap(shown(kims), "Join")
    await reply(home, tablet, "kim", "Join under another name")
    await asyncio.sleep(2)
    assert "Kim is already at the table" in shown(tablet).text
    await reply(home, tablet, "Lu", "Join under another name")
    assert [seat["name"] for seat in home.table["seats"]] == ["Ann", "Kim", "Lu"]
    assert shown(kims).text == "You are in, as Kim."
    await asyncio.sleep(2)
    assert shown(tablet).text == "You are in, as Lu."


async def test_an_invitation_ends_with_its_lobby(home):
    await home.do("new_game")
    phone = await home.phone("A")
    await home.do("invite")
    await home.do("new_game")
    await home.settle()
    await phone.tap(shown(phone), "Join")
    await home.settle()
    assert home.table["seats"] == []


async def test_the_practice_call_finds_a_dead_phone_and_suggests_a_call_length(home):
    android, iphone, _ = await home.seat_phones(3)
    await home.do("practice_call")
    await asyncio.sleep(4)
    await iphone.tap(shown(iphone), "Pick Bo")
    await asyncio.sleep(14)
    await android.tap(shown(android), "Pick Ann")
    await home.settle()
    desk = await home.desk()
    assert (desk["practice"], desk["suggested_call"]) == ([18, 4, None], 25)
    assert {"key": "no_answer", "values": {"name": "Cy"}} in desk["checks"]


async def test_the_host_is_warned_before_a_phone_nears_its_daily_limit(home):
    await home.seat_phones(1)
    for pushes, warned in ((350, False), (1, True)):
        for _ in range(pushes):
            await home.do("practice_call")
            await home.settle()
        await home.reload()
        assert ("push_limit" in [check["key"] for check in (await home.desk())["checks"]]) == warned


async def test_a_seat_moves_to_another_phone_and_the_table_is_told(home):
    old, *_ = await home.seat_phones()
    await home.vote()
    stale, new = shown(old), await home.phone("Spare")
    await home.do("move_seat", name="ann", device_id=new.device_id)
    await home.until(caption="The host has moved Ann to another phone.")
    assert "Your role: Werewolf" in new.received[0].text
    assert shown(old).text == "This seat has moved to another phone."
    await old.tap(stale, "Abstain")
    await home.settle()
    assert choice(home, 1) is None


@pytest.mark.parametrize(
    ("delay", "status"),
    [(9, HTTPStatus.CREATED), (30, HTTPStatus.CREATED), (0, HTTPStatus.TOO_MANY_REQUESTS)],
)
async def test_a_slow_or_refusing_relay_does_not_hold_up_the_game(home, delay, status):
    guests = await home.seat_guests(4)
    await home.do("add_player", name="Ed", device_id=(await home.phone("Ed's")).device_id)
    home.relay.delay, home.relay.status = delay, status
    home.autoplay(guests)
    await home.night()
    dusk = home.now
    await home.until(phase="dawn")
    assert home.now - dusk < 110
    await home.until(phase="over")
    await asyncio.sleep(120)


async def test_a_game_outlives_a_deleted_phone_and_a_repair_says_so(home, issue_registry):
    phones = await home.seat_phones()
    home.autoplay(phones[:4])
    await home.night()
    entry_id = dr.async_get(home.hass).async_get(phones[4].device_id).config_entry_id
    await home.hass.config_entries.async_remove(entry_id)
    await home.until(phase="over")
    issue = issue_registry.async_get_issue("werewolf", "phones_gone")
    assert issue.translation_placeholders == {"gone": "Ed"}
    await home.do("new_game")
    with pytest.raises(Exception, match="The phone of Ed has been deleted"):
        await home.do("start_game")
    await home.do("remove_player", name="Ed")
    assert not issue_registry.async_get_issue("werewolf", "phones_gone")


async def test_a_local_push_that_is_resent_late_is_put_right_at_half_time(home, hass_ws_client):
    wolf, *_ = await home.seat_phones()
    await home.night()
    await home.until(call="bodyguard", clock=True)
    await asyncio.sleep(9)
    # The phone opens a local channel and falls asleep, so the next pushes go by cloud, 10 s late.
    client = await hass_ws_client(home.hass)
    webhook_id = app.find(home.hass, wolf.device_id).webhook_id
    channel = {"webhook_id": webhook_id, "support_confirm": True}
    await client.send_json_auto_id({"type": "mobile_app/push_notification_channel", **channel})
    await client.receive_json()
    assert "Keep your eyes closed" in (await client.receive_json())["event"]["message"]
    await home.until(call="werewolf", clock=True)
    await asyncio.sleep(11)
    await reply(home, wolf, "Di")
    assert choice(home, 1) == ("attack", 4)


async def test_everyday_words_pick_nobody(home):
    witch, *_ = await home.seat_phones(names=["Ann", "Bo", "Cy", "Noah", "Megan"])
    await home.night(["witch", "werewolf", "villager", "villager", "villager"])
    await home.until(call="witch", clock=True)
    await reply(home, witch, "No!")
    assert choice(home, 1) == ("pass",)


@pytest.mark.parametrize("players", [7, 10])
async def test_a_ballot_still_works_when_a_player_has_been_removed(home, players):
    _, iphone, *_ = await home.seat_phones(players)
    await home.vote(["werewolf", "werewolf", *["villager"] * (players - 2)])
    ballot, gone = shown(iphone), NAMES[players - 1]
    await home.do("remove_player", name=gone)

    async def vote_for(name):
        if "Type a name" in ballot.titles:
            await iphone.tap(ballot, "Type a name", name)
        else:
            await iphone.tap(ballot, f"Vote for {name}")
        await asyncio.sleep(2)

    await vote_for(gone)
    assert "You cannot pick that player." in shown(iphone).text
    await vote_for("Ann")
    assert choice(home, 2) == ("vote", 1)


async def test_a_seat_that_moves_in_a_vote_gets_its_card_and_its_ballot(home):
    await home.seat_phones()
    spare = await home.phone("Spare", apple=True)
    await home.vote()
    await home.do("move_seat", name="Ann", device_id=spare.device_id)
    await asyncio.sleep(2)
    card, ballot = spare.tray.values()
    assert "Your role: Werewolf" in card.text
    await spare.tap(ballot, "Vote for Bo")
    await asyncio.sleep(2)
    assert choice(home, 1) == ("vote", 2)
    assert list(spare.tray) == ["werewolf"]
