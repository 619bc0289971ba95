"""What a phone's tray tells its owner by day, what makes a sound, and what the apps are asked."""

import asyncio

import pytest

from .home import FIVE, TALKING, refused
from .test_phones import reply, shown

SEVEN = [*FIVE, "villager", "villager"]
OUT = "You are out."


async def cast(home, *ballots):
    for number, (verb, *targets) in enumerate(ballots, 1):
        seat = home.seat(number)
        await seat.act(seat.prompt.id, verb, tuple(targets))


async def test_every_phone_gets_the_verdict_with_the_whole_count_and_keeps_no_ballot(home):
    phones = await home.seat_phones(7)
    await home.vote(SEVEN)
    await cast(home, *[("vote", 4)] * 4, ("vote", 1), ("abstain",))
    await home.until(phase="verdict", telling=None)
    for number, phone in enumerate(phones, 1):
        assert shown(phone).text.splitlines()[-3:] == [
            "Di, 4 votes. (Ann, Bo, Cy, Di)",
            "Ann, one vote. (Ed)",
            "2 abstentions. (Flo)",
        ]
        assert (OUT in shown(phone).glance, shown(phone).titles) == (number == 4, [])
    await home.until(round=2, call="werewolf")
    assert OUT in shown(phones[3]).text
    await home.until(phase="dawn", telling=None)
    assert "Nobody died" in shown(phones[3]).text


async def test_a_mafia_verdict_counts_those_who_did_not_vote_and_hides_secret_ballots(home):
    phones = await home.seat_phones()
    await home.day(["mafioso", *["townsperson"] * 4], ballots="secret")
    assert "Nobody died in the night." in shown(phones[0]).text
    await cast(home, ("accuse", 2))
    await home.until(wait="second")
    for phone in phones[2:4]:
        await phone.tap(phone.received[-1], "I second that")
    await home.until(phase="vote")
    await phones[1].tap(shown(phones[1]), "Guilty")
    await home.settle()
    assert "Your choice: Guilty" in shown(phones[1]).text
    assert "Your choice" not in shown(phones[1]).glance
    await home.until(phase="verdict", telling=None)
    for phone in phones:
        assert shown(phone).text.endswith("One for guilty.\n0 for innocent.\n4 abstentions.")


async def test_whoever_dies_at_dawn_by_a_shot_or_of_grief_is_told(home):
    phones = await home.seat_phones(9)
    await home.night(["cupid", "werewolf", "hunter", *["villager"] * 6])
    await home.until(call="cupid")
    await cast(home, ("link", 5, 6))
    await home.until(call="werewolf")
    await phones[1].tap(shown(phones[1]), "Attack Cy")
    await home.until(wait="shot")
    assert shown(phones[2]).loud
    await reply(home, phones[2], "Di")
    await home.until(**TALKING)
    await home.do("remove_player", name="Ed")
    await home.settle()
    told = [n for n, phone in enumerate(phones, 1) if any(OUT in p.text for p in phone.received)]
    assert told == [3, 4, 6]


async def test_the_pardoned_idiot_is_told_why_no_ballot_comes(home):
    idiot, *_ = await home.seat_phones()
    await home.vote(["idiot", "werewolf", *["villager"] * 3])
    await cast(home, *[("vote", 1)] * 5)
    await home.until(round=2, phase="vote")
    assert "no vote any more" in shown(idiot).text
    assert (shown(idiot).titles, shown(idiot).loud) == ([], False)


@pytest.mark.parametrize("trouble", ["unreadable", "late", "put right", "double tap"])
async def test_a_night_reply_that_was_not_used_is_reported_out_of_sight_at_dawn(home, trouble):
    phones = await home.seat_phones(7)
    wolf, seer, *_ = phones
    await home.night(SEVEN)
    await home.until(call="werewolf", clock=True)
    await asyncio.sleep(15)
    question = shown(wolf)
    if trouble in ("unreadable", "put right"):
        await reply(home, wolf, "Zed")
    if trouble == "put right":
        await reply(home, wolf, "pass")
    await home.until(call="seer", clock=True)
    if trouble == "late":
        await wolf.tap(question, "Type a name", "Di")
    for question in [shown(seer)] * 2 * (trouble == "double tap"):
        await seer.tap(question, "Look at Ann")
        await home.settle()
    await home.until(**TALKING)

    reason = {"unreadable": "That is nobody at the table", "late": "no longer open"}.get(trouble)
    reports = [shown(phone).text.splitlines()[-1] for phone in phones]
    assert ["did not count" in report for report in reports] == [bool(reason), *[False] * 6]
    assert (reason or "no reply") in reports[0]
    for same_app in (phones[::2], phones[1::2]):
        assert len({(shown(phone).glance, len(phone.received)) for phone in same_app}) == 1
    assert "eyes only" not in shown(wolf).glance + shown(seer).glance


async def test_a_vote_that_comes_in_a_pause_or_too_late_is_not_dropped_without_a_word(home):
    _, iphone, *_ = await home.seat_phones()
    await home.vote()
    ballot = shown(iphone)
    await home.do("pause")
    await home.settle()
    assert "paused" in shown(iphone).text
    await iphone.tap(ballot, "Vote for Cy")
    await home.settle()
    assert shown(iphone).text == "That did not count. The game is paused. Resume it first."
    await home.do("resume")
    await home.until(phase="verdict", telling=None)
    await iphone.tap(ballot, "Vote for Cy")
    await home.settle()
    assert "5 abstentions.\nThat did not count." in shown(iphone).text


async def test_a_vote_for_a_player_who_leaves_is_asked_for_again(home):
    _, iphone, *_ = await home.seat_phones(7)
    await home.vote(SEVEN)
    await iphone.tap(shown(iphone), "Vote for Gus")
    await home.settle()
    await home.do("remove_player", name="Gus")
    await home.settle()
    assert "Gus is out of the game, so your choice no longer counts." in shown(iphone).text
    assert ("Vote for Gus" in shown(iphone).titles, len(shown(iphone).titles)) == (False, 7)
    assert shown(iphone).loud


async def test_a_seat_that_moves_at_night_takes_its_report_along_and_gets_its_card_at_dawn(home):
    wolf, *_ = await home.seat_phones()
    spare = await home.phone("Spare")
    await home.night()
    await home.until(call="werewolf", clock=True)
    await reply(home, wolf, "Zed")
    await home.do("move_seat", name="Ann", device_id=spare.device_id)
    await home.do("move_seat", name="Di", device_id=wolf.device_id)
    await home.until(phase="dawn", telling=None)
    assert ["did not count" in shown(phone).text for phone in (spare, wolf)] == [True, False]
    assert "Your role: Werewolf" in shown(spare).text


async def test_only_invitations_and_first_ballots_make_a_sound(home):
    await home.do("new_game")
    phones = [await home.phone(name, apple=name in "BD") for name in "ABCDE"]
    await home.do("invite")
    await home.settle()
    for phone in phones:
        await reply(home, phone, phone.name * 2, "Join under another name")
    await asyncio.sleep(2)
    home.autoplay(phones)
    await home.deal()
    await home.until(phase="verdict", telling=None)
    for phone, seat in zip(phones, home.table["seats"], strict=True):
        loud = [push.titles[-1] for push in phone.received if push.loud]
        voted = seat["alive"] or seat["seat"] in home.table["result"]["out"]
        assert loud == ["Join under another name", *["Abstain"] * voted]


async def test_android_counts_down_and_shows_no_secret_when_collapsed(home):
    android, *_ = await home.seat_phones()

    def timing():
        data = shown(android).raw["data"]
        assert data["chronometer"] == data["when_relative"] == "true"
        assert "timeout" not in data
        return int(data["when"])

    await home.night()
    await home.until(call="werewolf", clock=True)
    assert shown(android).glance == "Shield your screen, then open this in full."
    assert timing() == 20
    await asyncio.sleep(10.5)
    assert timing() == 10
    await home.do("extend", seconds=100)
    await home.settle()
    assert timing() == 110
    await home.until(phase="vote", clock=True)
    assert shown(android).raw["data"]["ttl"] == 20_000
    await home.do("advance")
    await home.settle()
    assert (timing(), shown(android).loud) == (10, False)


async def test_a_ready_button_that_was_never_tapped_does_not_stay(home):
    android, iphone, *_ = await home.seat_phones()
    await home.night()
    assert list(android.tray) == ["werewolf"]
    assert iphone.tray["werewolf-table"].titles == []


@pytest.mark.parametrize("model", ["Google Pixel Watch 3", "SM-R930", "TicWatch Pro"])
async def test_a_watch_is_neither_invited_nor_seated(home, model):
    await home.do("new_game")
    watch = await home.phone("Wrist", model=model)
    await home.phone("Galaxy", model="SM-S921B")
    await home.do("invite")
    await home.settle()
    assert watch.received == []
    assert [phone["name"] for phone in (await home.desk())["phones"]] == ["Galaxy"]
    with refused("is_a_watch", "Wrist"):
        await home.do("add_player", name="Ann", device_id=watch.device_id)
