"""A player who has to leave, as the room, the phones and the automations notice it."""

import asyncio

import pytest

from devtools.sim.guest import Guest

from .home import FIVE, TALKING, refused
from .test_telling import WOLF, events, first, kill

__all__ = ["events"]

SEVEN = [*FIVE, "villager", "villager"]


async def vote(home, *targets, verb="vote"):
    """The first seats vote for these players."""
    for number, target in enumerate(targets, 1):
        await home.seat(number).act(home.seat(number).prompt.id, verb, (target,))


async def test_a_removal_is_shown_as_it_is_said_and_no_tap_is_lost_meanwhile(home):
    speaker = await home.speaker(cold_start=3)
    await home.voice(speaker, style="brief")
    guests, tv = await home.seat_guests(7), await home.watch()
    await home.vote(SEVEN, reveal="role")
    played = len(speaker.played)
    removing = asyncio.create_task(home.do("remove_player", name="Gus"))
    await home.settle()
    assert (tv.table["seats"][6]["alive"], tv.table["seats"][6]["leaving"]) == (True, True)
    await guests[0].act("vote", 2)
    assert guests[0].me["choice"] == {"verb": "vote", "targets": [2]}
    await removing
    await home.settle()
    removed, card = speaker.played[played : played + 2]
    assert removed.asked < first(tv, lambda table: not table["seats"][6]["alive"]) < card.asked
    assert card.asked < first(tv, lambda table: table["seats"][6]["role"])
    assert guests[0].me["choice"] == {"verb": "vote", "targets": [2]}


@pytest.mark.parametrize("voted_for", [7, 6])
@pytest.mark.parametrize("after", [0, 8, 10.5])
async def test_a_vote_has_a_calls_length_left_whoever_was_voted_for(home, after, voted_for):
    await home.seat_guests(7)
    await home.vote(SEVEN)
    await vote(home, *[voted_for] * 7)
    await asyncio.sleep(min(after, 9.5))
    if after > 10:
        # The time runs out during this line, so the count has not begun.
        await home.do("say", message="Somebody is at the door, and I think that it is the taxi.")
        await asyncio.sleep(1)
    await home.do("remove_player", name="Gus")
    await home.until(wait="vote", clock=True)
    await vote(home, *[5] * 6)
    assert home.table["seconds_left"] == 20
    await home.until(scene="react")
    assert home.table["result"]["out"] == [5]


async def test_nothing_public_shows_whose_secret_ballots_are_void(home):
    phones, tv, seen = await home.seat_phones(7), await home.watch(), []
    for ballots in ((7, 7, 6, 6), (6, 6, 6, 7)):
        await home.vote(SEVEN, ballots="secret")
        await vote(home, *ballots)
        await asyncio.sleep(5)
        began, frames, pushes = home.now, len(tv.frames), [len(p.received) for p in phones]
        await home.do("remove_player", name="Gus")
        await asyncio.sleep(30)
        told = ["no longer counts" in phone.received[-1].text for phone in phones[:4]]
        assert told == [target == 7 for target in ballots]
        seen.append(
            (
                [[seat["voted"] for seat in f["table"]["seats"]] for f in tv.frames[frames:]],
                [
                    [(round(push.arrived - began, 1), push.loud) for push in phone.received[known:]]
                    for phone, known in zip(phones, pushes, strict=True)
                ],
            )
        )
        await home.do("end_game")
        await home.do("new_game")
        await home.do("add_player", name="Gus", device_id=phones[6].device_id)
        await asyncio.sleep(10)
    assert seen[0] == seen[1]
    assert seen[0][1][0] == [(0, True)]
    slow = [line for line in home.lines if "Ed and Flo" in line]
    assert (len(slow), [line for line in slow if "Ann" in line or "Di" in line]) == (2, [])


async def test_the_hunter_aims_again_if_his_target_leaves_before_the_shot_is_told(home):
    wolf, hunter, *_ = await home.seat_guests(7)
    await kill(home, wolf, 2, ["werewolf", "hunter", *["villager"] * 5])
    await home.until(wait="shot")
    await hunter.act("shoot", 7)
    await home.do("remove_player", name="Gus")
    await home.until(wait="shot", clock=True)
    assert hunter.me["told"] == [
        "Gus is out of the game, so your choice no longer counts. Choose again."
    ]
    await hunter.act("shoot", 6)
    await home.until(**TALKING, living=4)


@pytest.mark.parametrize("paused", [False, True])
async def test_a_mafia_day_goes_on_when_the_accused_leaves_before_it_is_told(home, paused):
    guests = await home.seat_guests(7)
    await home.night(["mafioso", *["townsperson"] * 6])
    await home.until(wait="floor")
    await guests[1].act("accuse", 7)
    if paused:
        await home.do("pause")
    await home.do("remove_player", name="Gus")
    if paused:
        await home.do("resume")
    await asyncio.sleep(60)
    assert (home.table["round"], home.table["wait"]) == (1, "floor")
    assert guests[1].me["prompt"]


@pytest.mark.parametrize("interruption", [None, "pause", "reload"])
async def test_a_runoff_goes_on_between_those_who_are_left(home, interruption):
    await home.seat_guests(7)
    await home.vote(SEVEN, runoff=True)
    await vote(home, 5, 5, 6, 6, 7, 7)
    await home.until(scene="runoff", clock=True)
    if interruption:
        await (home.do("pause") if interruption == "pause" else home.reload())
    await home.do("remove_player", name="Gus")
    said = len(home.lines)
    if interruption:
        await home.do("resume")
    await home.until(scene="runoff", clock=True)
    assert home.table["tied"] == [5, 6]
    assert "Ed" in home.lines[-1]
    assert [line for line in home.lines[said + 1 :] if "Gus" in line] == []


async def test_a_removal_that_ends_the_game_in_a_dawn_comes_after_that_dawn(home, events):
    wolf, *_ = await home.seat_guests(6)
    await kill(home, wolf, 2)
    await home.until(phase="dawn")
    await home.do("remove_player", name="Ann")
    await home.until(phase="over")
    assert [each["out"] for each in events("dawn")] == [["Bo"]]
    assert [each["name"] for each in events("player_out")] == ["Bo", "Ann"]
    assert [each["outcome"] for each in events("game_over")] == ["village"]


async def test_a_skip_in_a_dawn_does_not_lose_that_dawn_either(home, events):
    await home.seat_guests(1)
    await home.do("fill_with_bots", players=7)
    await home.night(["villager", *WOLF], peaceful_first_night=True)
    await home.do("remove_player", name="Ann")
    await home.until(phase="dawn")
    await home.do("skip_to_end")
    await asyncio.sleep(60)
    assert [each["out"] for each in events("dawn")] == [["Ann"]]
    assert "Ann has left the game." in home.lines


async def test_a_leaver_waits_through_a_reload_for_the_news_before_them(home):
    wolf, *_ = await home.seat_guests(7)
    await kill(home, wolf, 2, [*WOLF, "villager"])
    await home.until(phase="dawn")
    await home.do("remove_player", name="Gus")
    await home.reload()
    with refused("already_out"):
        await home.do("remove_player", name="Gus")
    await home.do("resume")
    await home.until(**TALKING, living=5)
    told = [line for line in home.lines if "Bo" in line or "Gus has left" in line]
    assert ["Bo" in line for line in told] == [True, False]


async def test_by_night_a_leaver_is_marked_in_every_notification(home):
    android, iphone, *_ = await home.seat_phones(7)
    await home.night(["seer", "werewolf", *["villager"] * 5])
    await home.do("remove_player", name="Gus")
    await home.until(call="werewolf", clock=True)
    assert "Attack Gus (leaving)" in iphone.received[-1].titles
    await home.until(call="seer", clock=True)
    assert "7 Gus (leaving)" in android.received[-1].text


async def test_the_lover_of_a_leaver_is_told_at_24_players(home):
    phones = await home.seat_phones(24)
    await home.night(["cupid", "werewolf", *["villager"] * 22], call_seconds=3)
    await home.until(call="cupid", clock=True)
    await home.seat(1).act(home.seat(1).prompt.id, "link", (23, 24))
    await home.until(**TALKING)
    deadline = home.runtime.feed.view.deadline
    await home.do("remove_player", name="Xia")
    await home.settle()
    assert [n for n, p in enumerate(phones, 1) if "You are out" in p.received[-1].text] == [23]
    assert home.runtime.feed.view.deadline == deadline


async def test_a_seat_that_is_moved_before_the_ending_is_told_is_announced(home):
    """Silence would tell the host that the game is already over."""
    await home.seat_guests(6)
    await home.night(WOLF, peaceful_first_night=True)
    await home.until(**TALKING)
    await home.runtime.host.remove_player("Ann", None)
    code = await home.runtime.host.offer_seat("Bo", None)
    assert home.runtime.feed.view.running
    await (await Guest.connect(home.http)).ask("join", code=code)
    await asyncio.sleep(60)
    assert any("Bo" in line and "phone" in line for line in home.lines)
