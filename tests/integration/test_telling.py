"""Nothing is shown before it is said, and no event is lost, whatever comes in between."""

import asyncio
import json

import pytest

from .home import TALKING, refused
from .test_storage import saved_game

QUICK = {"call_seconds": 3}
WOLF = ["werewolf", *["villager"] * 5]


async def kill(home, wolf, victim, roles=WOLF, **settings):
    await home.night(roles, **QUICK, **settings)
    await home.until(call="werewolf", clock=True)
    await wolf.act("attack", victim)


def first(screen, holds):
    """When a screen was first sent a table of which something holds."""
    views = zip(screen.times, screen.frames, strict=True)
    return next(at for at, frame in views if frame["type"] == "view" and holds(frame["table"]))


async def test_a_death_reaches_screens_phones_lights_and_automations_as_it_is_said(home):
    speaker, lamp = await home.speaker(cold_start=3), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id], style="brief")
    (phone,) = await home.seat_phones(1)
    wolf, *_ = [await home.join(name) for name in ("Bo", "Cy", "Di", "Ed", "Flo")]
    tv, events, states = await home.watch(), [], []
    home.hass.bus.async_listen("werewolf_event", lambda e: events.append((home.now, e.data)))
    home.hass.bus.async_listen("state_changed", lambda e: states.append((home.now, e.data)))
    await kill(home, wolf, 1, ["villager", *WOLF[:5]], reveal="role")
    await home.until(**TALKING)

    death, card = speaker.played[-3:-1]
    assert first(tv, lambda table: table["phase"] == "dawn") < death.asked
    for at in (
        first(tv, lambda table: not table["seats"][0]["alive"]),
        first(wolf, lambda table: "Ann died" in json.dumps(table)),
        next(at for at, data in states if data["new_state"].state == "Ann"),
        next(at for at, data in states if data["new_state"].attributes.get("hs_color") == (0, 85)),
    ):
        assert death.asked + 1.6 < at < card.asked
    for at in (
        first(tv, lambda table: table["seats"][0]["role"]),
        next(push.arrived for push in phone.received if "Ann died" in push.text),
        next(at for at, data in events if data["type"] == "dawn" and data["out"] == ["Ann"]),
        next(at for at, data in events if data.get("role") == "villager"),
    ):
        assert card.asked + 0.4 < at < speaker.played[-1].asked


async def test_news_waits_through_a_pause_and_a_late_screen_shows_the_same(home):
    wolf, *_ = await home.seat_guests(6)
    await kill(home, wolf, 2)
    await home.until(phase="dawn")
    await home.do("pause")
    await asyncio.sleep(1000)
    late = await home.watch()
    assert late.table["seats"][1]["alive"]
    assert late.table == wolf.table
    await home.do("resume")
    await home.until(**TALKING)
    assert not late.table["seats"][1]["alive"]


async def test_a_verdict_is_counted_out_and_the_sensors_follow_the_vote_and_the_win(home):
    guests, tv = await home.seat_guests(), await home.watch()
    await home.vote(**QUICK, ballots="live")
    for guest in guests[1:4]:
        await guest.act("vote", 1)
    await guests[0].act("vote", 2)
    votes = home.hass.states.get("sensor.werewolf_votes")
    assert (votes.state, votes.attributes["expected"]) == ("4", 5)
    assert (votes.attributes["waiting"], votes.attributes["ballots"]["Ann"]) == (["Ed"], "Bo")
    await home.until(phase="verdict")
    assert home.state("sensor.werewolf_votes") == "unknown"
    await home.until(phase="verdict", telling=None)
    assert home.state("sensor.werewolf_leaderboard") == "unknown"
    await home.until(phase="over")
    assert "wins" in home.table["caption"]
    tables = [frame["table"] for frame in tv.frames if frame["type"] == "view"]
    told = [(len(t["telling"]["ballots"]), t["caption"]) for t in tables if t["telling"]]
    assert [each for each in dict.fromkeys(told) if each[1].endswith(("vote.", ", 3 votes."))] == [
        (1, "Bo, one vote."),
        (4, "Ann, 3 votes."),
    ]
    leaders = home.hass.states.get("sensor.werewolf_leaderboard")
    assert leaders.attributes["ranking"][0] == {"name": leaders.state, "wins": 1, "games": 1}
    seats = home.hass.states.get("sensor.werewolf_players_alive").attributes["seats"]
    assert (seats[0]["role_name"], seats[0]["alive"]) == ("Werewolf", False)
    await home.reload()
    (game,) = (await home.get("get_history"))["games"]
    assert game["awards"][0]["text"] == "Sharpest voter: Bo. Votes against wolves: 1."


@pytest.fixture
def events(hass):
    heard = []

    async def note(event):
        heard.append(event.data)

    hass.bus.async_listen("werewolf_event", note)
    return lambda kind: [data for data in heard if data["type"] == kind]


@pytest.mark.parametrize("named", [False, True])
async def test_a_reload_leaves_a_dawn_as_far_told_as_it_was(home, events, named):
    wolf, *_ = await home.seat_guests(6)
    await kill(home, wolf, 2, reveal="role")
    await home.until(phase="dawn", living=5 if named else 6)
    await home.reload()
    await asyncio.sleep(60)
    assert (home.table["seats"][1]["alive"], home.table["seats"][1]["role"]) == (not named, None)
    assert events("dawn") == []
    await home.do("resume")
    await home.until(**TALKING)
    assert [each["out"] for each in events("dawn")] == [["Bo"]]
    assert [each["role"] for each in events("player_out")] == ["villager"]


@pytest.mark.parametrize("cut", ["reload", "end_game"])
async def test_a_win_that_is_cut_short_is_still_a_win(home, events, cut):
    await home.voice(await home.speaker())
    guests = await home.seat_guests()
    await home.vote(**QUICK)
    for guest in guests[1:]:
        await guest.act("vote", 1)
    await home.until(phase="verdict")
    while saved_game(home)["outcome"] is None:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert (home.table["outcome"], (await home.get("get_history"))["games"]) == (None, [])
    with refused("no_recap"):
        await home.get("get_recap")
    await (home.reload() if cut == "reload" else home.do(cut))
    await asyncio.sleep(60)
    assert [each["outcome"] for each in events("game_over")] == ["village"]
    assert events("game_abandoned") == []
    assert len((await home.get("get_history"))["games"]) == 1
    assert cut != "reload" or "The village wins." in home.lines


async def test_no_seats_own_view_is_ahead_of_the_count(home):
    guests = await home.seat_guests(7)
    await kill(home, guests[0], 7, ["werewolf", "idiot", *["villager"] * 5])
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(phase="vote", clock=True)
    for guest in guests[2:6]:
        await guest.act("vote", 2)
    assert guests[6].me["guessing"]
    await home.until(phase="verdict")
    assert (guests[1].me["fine_print"], guests[6].me["guessing"]) == ([], None)
    await home.until(phase="verdict", telling=None)
    assert guests[1].me["fine_print"]
    assert guests[6].me["guessing"]


async def test_a_removal_in_a_dawn_is_no_death_in_the_night_and_gives_none_away(home, events):
    (phone,) = await home.seat_phones(1)
    wolf, cupid, *_ = [await home.join(n) for n in ("Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
    await home.night(["villager", "werewolf", "cupid", *["villager"] * 5], **QUICK)
    await home.until(call="cupid", clock=True)
    await cupid.act("link", 1, 4)
    await home.until(call="werewolf", clock=True)
    await wolf.act("attack", 5)
    await home.until(phase="dawn")
    await home.do("remove_player", name="Di")
    await home.do("remove_player", name="Ed")
    assert [(seat["alive"], seat["leaving"]) for seat in home.table["seats"][3:5]] == [
        (True, True)
    ] * 2
    await home.until(**TALKING)
    assert any("You are out" in push.text for push in phone.received)
    assert [each["out"] for each in events("dawn")] == [["Ed"]]
    assert [each["name"] for each in events("player_out")] == ["Ed", "Ann", "Di"]


async def test_the_hunters_shot_turns_the_light_red_while_the_card_is_yet_to_be_named(home):
    lamp = await home.lamp()
    await home.voice(await home.speaker(), lights=[lamp.entity_id])
    wolf, hunter, *_ = await home.seat_guests(7)
    await kill(home, wolf, 2, ["werewolf", "hunter", *["villager"] * 5], reveal="role")
    await home.until(wait="shot", clock=True)
    await asyncio.sleep(3)
    assert home.hass.states.get(lamp.entity_id).attributes["hs_color"] != (0, 85)
    await hunter.act("shoot", 3)
    await home.until(living=5)
    await asyncio.sleep(0.5)
    assert home.hass.states.get(lamp.entity_id).attributes["hs_color"] == (0, 85)
