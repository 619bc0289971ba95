"""The quick night in a whole home: what is seen, heard and pushed, and what interrupts it."""

import asyncio
from unittest.mock import patch

import pytest

from .home import TALKING, refused
from .test_phones import choice, reply, shown
from .test_secrecy import Observer

ROLES = ["werewolf", "seer", "witch", "cupid", "villager", "villager", "villager"]
MAIN = {"wave": 2, "wait": "wave", "clock": True}
LAST = {"wave": 3, "wait": "wave", "clock": True}


async def act(home, number, verb, *targets):
    seat = home.seat(number)
    await seat.act(seat.prompt.id, verb, targets)


async def test_a_night_is_spoken_shown_and_lit_with_nobodys_eyes_closed(home):
    speaker, lamp = await home.speaker(), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id])
    await home.seat_guests()
    tv = await home.watch()
    await home.deal(quick_night=True)
    await asyncio.sleep(60)
    assert any(line.startswith("At night nobody closes their eyes") for line in home.lines)
    said, lit, seen = len(home.lines), len(lamp.commands), len(tv.frames)
    await home.do("advance")
    await home.until(wait="wave", clock=True)
    phase = home.hass.states.get("sensor.werewolf_phase")
    assert (phase.state, home.state("sensor.werewolf_board")) == ("night", "Night 1")
    wanted = {"scene": "wave", "call": None, "eyes_closed": False, "dark": True, "wave": 1}
    assert wanted.items() <= phase.attributes.items()
    with refused("not_at_night"):
        await home.do("advance")
    await home.until(phase="dawn")

    _, dusk, *rest, dawn = home.lines[said:]
    assert dusk.endswith(". Everyone, choose in secret.")
    assert rest == ["Five seconds.", "Now read your phone."]
    assert "eyes" not in dusk + dawn
    assert [command["brightness"] for _, command in lamp.commands[lit:]][:3] == [13, 31, 51]
    tables = [f["table"] for f in tv.frames[seen:] if f.get("table", {}).get("phase") == "night"]
    stages = [(table["wait"], table["nearly_over"]) for table in tables if table["open"]]
    assert list(dict.fromkeys(stages)) == [("wave", False), ("wave", True), ("look", False)]
    assert {(t["scene"], t["wave"], t["dark"], t["eyes_closed"]) for t in tables} == {
        ("wave", 1, True, False)
    }
    assert not home.table["dark"]


async def test_two_nights_that_differ_in_secrets_cannot_be_told_apart(home):
    speaker, lamp = await home.speaker(), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id], style="brief")
    phones = await home.seat_phones(6)
    villager, tv = await home.join("Xia"), await home.watch()
    lobby = "custom_components.werewolf.moderator.lobby.lobby.new_code"
    game = "custom_components.werewolf.moderator.play.current_game.new_token"
    reports, buttons = [], []
    for roles, busy in ((ROLES, True), ([*ROLES[5::-1], "villager"], False)):
        with patch(lobby, return_value="SAMECODE"), patch(game, return_value="same"):
            await home.do("new_game")
            await home.deal(roles, quick_night=True)
        await asyncio.sleep(100)
        earlier = [len(phone.received) for phone in phones]
        observer = Observer(home, speaker, lamp, phones, [tv, villager])
        await home.do("advance")
        await home.until(wave=1, clock=True)
        await act(home, roles.index("cupid") + 1, "link", *((1, 2) if busy else (3, 4)))
        for wave, moves in (
            (MAIN, [(1, "attack", 5), (2, "inspect", 1), (5, "suspect", 1)]),
            (LAST, [(3, "heal", 5), (1, "suspect", 2)]),
        ):
            await home.until(**wave)
            await asyncio.sleep(12)
            for move in moves * busy:
                await act(home, *move)
        await home.until(phase="dawn")
        pushes = [phone.received[count:] for phone, count in zip(phones, earlier, strict=True)]
        buttons.append({tuple(push.titles) for each in pushes for push in each})
        assert len({tuple(push.glance for push in each[:9]) for each in pushes[::2]}) == 1
        await home.until(**TALKING)
        reports.append(observer.report())
        await home.do("end_game")
        await asyncio.sleep(100)
    assert buttons == [{("Open the list", "Type a name", "Pass"), ()}] * 2
    for kind, first in reports[0].items():
        assert len(str(first)) > 100
        assert first == reports[1][kind], kind


async def test_a_night_is_played_from_notifications_alone(home):
    wolf, seer, witch, cupid, ed, *_ = await home.seat_phones(7)
    await home.night(ROLES, quick_night=True)
    await home.until(wave=1, clock=True)
    await reply(home, cupid, "Flo and Gus")
    assert "Whom do you suspect?" in shown(wolf).text
    await home.until(**MAIN)
    assert "The lovers are Flo and Gus." in shown(cupid).text
    for phone, typed in ((wolf, "kill ed"), (seer, "1"), (ed, "I suspect Ann")):
        await reply(home, phone, typed)
    assert [choice(home, n) for n in (1, 2, 5)] == [("attack", 5), ("inspect", 1), ("suspect", 1)]
    await home.until(**LAST)
    assert "as in: Heal Ed / Poison Ann" in shown(witch).text
    await reply(home, witch, "Ed")
    assert choice(home, 3) is None
    await asyncio.sleep(11)
    assert "Say what you want to do, too: Heal Ed / Poison …" in shown(witch).text
    await reply(home, witch, "heal Ed")
    await home.until(**TALKING)
    assert home.table["result"]["text"] == "Nobody died in the night."
    assert "Ann is a wolf." in shown(seer).text
    assert "Ann is a wolf." not in shown(seer).glance
    await home.do("remove_player", name="Ann")
    await home.until(phase="over")
    awards = (await home.get("get_recap"))["awards"]
    assert "Sharpest nose: Ed. Right suspicions: 1." in [award["text"] for award in awards]


@pytest.mark.parametrize("interruption", ["pause", "reload"])
async def test_a_wave_starts_again_with_its_whole_time_and_the_choices_that_stand(
    home, interruption
):
    speaker, lamp = await home.speaker(), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id])
    phones = await home.seat_phones(7)
    await home.night(ROLES, quick_night=True)
    await home.until(**MAIN)
    await act(home, 1, "attack", 5)
    await act(home, 2, "inspect", 1)
    await asyncio.sleep(16)
    await (home.do("pause") if interruption == "pause" else home.reload())
    await asyncio.sleep(30)
    assert (home.table["dark"], home.table["paused"]) == (False, True)
    assert [shown(phone).titles for phone in phones] == [[]] * 7
    await home.do("resume")
    await home.until(**MAIN)
    assert (home.table["seconds"], home.table["nearly_over"], home.table["dark"]) == (
        20,
        False,
        True,
    )
    assert (choice(home, 1), home.seat(2).prompt) == (("attack", 5), None)
    await home.until(**TALKING)
    assert not home.table["seats"][4]["alive"]
    assert [line for line in home.lines if "your eyes" in line] == []


async def test_a_removal_a_lost_phone_and_a_deaf_speaker_do_not_stop_or_shorten_a_wave(home):
    await home.voice(speaker := await home.speaker())
    await home.seat_phones(7)
    spare = await home.phone("Spare")
    await home.night(ROLES, quick_night=True)
    await home.until(wave=1, clock=True)
    await act(home, 4, "link", 6, 7)
    await home.until(**MAIN)
    began = home.now
    home.hass.states.async_set(speaker.entity_id, "unavailable")
    await home.do("remove_player", name="Ed")
    await home.do("move_seat", name="Ann", device_id=spare.device_id)
    await home.settle()
    await reply(home, spare, "Di")
    assert (home.table["seats"][4]["alive"], home.table["seats"][4]["leaving"]) == (True, True)
    await home.until(wave=2, wait="look")
    assert home.now - began == pytest.approx(20, abs=0.5)
    await home.until(**TALKING)
    assert home.table["result"]["out"] == [4, 5]


async def test_a_shared_screen_makes_a_wave_longer_and_more_time_ends_its_last_seconds(home):
    tablet, *_ = await home.seat_guests(3)
    for name in ("Gran", "Kid"):
        await tablet.ask("add", name=name)
    await home.night(quick_night=True)
    await home.until(nearly_over=True)
    assert home.table["seconds"] == 60
    await home.do("extend", seconds=10)
    assert not home.table["nearly_over"]
    await home.until(wait="look", clock=True)
    assert home.table["seconds"] == 24


@pytest.mark.parametrize("ruleset", ["werewolf", "mafia"])
async def test_bots_play_a_game_of_quick_nights_and_suspect_in_them(home, ruleset):
    await home.do("new_game", ruleset=ruleset, quick_night=True, call_seconds=3)
    await home.do("fill_with_bots", players=7)
    await home.do("start_game")
    await home.until(phase="dawn")
    await home.do("skip_to_end")
    await home.until(phase="over")
    last = (await home.get("get_recap"))["rounds"][-1]
    assert "suspected" in [fact["what"] for fact in (*last["night"], *last["day"])]


async def test_the_lobby_has_both_lengths_the_preset_and_the_little_girls_refusal(home):
    await home.seat_guests(7)
    nights = (await home.desk())["nights"]
    assert (nights["quick"]["later"] < 40, nights["called"]["later"] > 80) == (True, True)
    classic = await home.get("use_preset", preset="classic")
    assert await home.get("use_preset", preset="quick_classic") == classic | {"quick_night": True}
    assert not (await home.get("use_preset", preset="chaos"))["quick_night"]
    await home.hass.services.async_call(
        "switch", "turn_on", {"entity_id": "switch.werewolf_quick_night"}, blocking=True
    )
    assert (await home.get("use_preset", preset="first_game"))["quick_night"]
    await home.do("use_preset", preset="quick_classic")
    await home.do("configure", quick_night=False)
    assert (await home.desk())["presets"]["classic"]

    await home.do("configure", quick_night=True, roles=["little_girl"])
    with refused("nobody_to_peek_at"):
        await home.do("start_game")
    assert "she has nothing to peek at" in (await home.desk())["problem"]


@pytest.mark.parametrize(
    ("special", "quick", "offered"),
    [("villager", False, False), ("raven", False, True), ("raven", True, False)],
)
async def test_a_host_whose_nights_were_long_is_offered_the_quick_one(
    home, special, quick, offered
):
    await home.seat_guests(6)
    await home.deal(
        ["werewolf", "seer", "bodyguard", special, "villager", "villager"], quick_night=quick
    )
    assert not (await home.desk())["offers_quick_night"]
    await home.do("remove_player", name="Ann")
    await home.until(phase="over")
    assert (await home.desk())["offers_quick_night"] == offered
