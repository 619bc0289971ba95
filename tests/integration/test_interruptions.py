"""No control or failure betrays a role, stalls a night, or keeps something from the table.

These run through the real room and phones. tests/moderator tries the same in every order.
"""

import asyncio
from unittest.mock import patch

from homeassistant.setup import async_setup_component
import pytest

from .home import FIVE, TALKING, refused
from .test_automations import automate, blueprint
from .test_speakers import WOLVES_ONLY, Alexa

NIGHT_LEVEL = 13


@pytest.fixture
async def room(home):
    """A lamp and a speaker."""
    lamp, speaker = await home.lamp(), await home.speaker(keeps_sound=False)
    await home.voice(speaker, lights=[lamp.entity_id], style="brief", ambience=False)
    return lamp, speaker


def lit_at(lamp, since):
    return next(at for at, data in lamp.commands if at >= since and data["brightness"] > 60)


async def wolves_awake_with_a_draw_on_offer(home):
    speakers = home.entry.options["speakers"]
    await home.set_options(speakers=[])
    guests = await home.seat_guests()
    await home.night(WOLVES_ONLY, discussion_seconds=1, vote_seconds=5)
    for number in (1, 2, 3):
        await home.until(round=number, phase="vote")
        await guests[0].act("abstain")
    await home.until(round=4, call="werewolf", clock=True)
    await home.set_options(speakers=speakers)


@pytest.mark.parametrize(
    "presses",
    ["pause repeat", "declare_draw", "end_game", "pause end_game", "end_game new_game start_game"],
)
async def test_no_control_lights_the_room_before_the_wolves_have_closed_their_eyes(
    home, room, presses
):
    lamp, _ = room
    await wolves_awake_with_a_draw_on_offer(home)
    began = home.now
    for press in presses.split():
        await home.do(press)
        await asyncio.sleep(1)
    await asyncio.sleep(60)
    lit = lit_at(lamp, began)
    told, last = [(at, line) for at, line in home.said if at < lit and "eyes" in line][-1]
    assert last.startswith("Phones down, eyes closed")
    assert lit - told > 5 + 4
    assert any("Everyone, open" in line for at, line in home.said if at >= lit) != (
        presses == "pause repeat"
    )


async def test_the_blueprints_scene_waits_for_closed_eyes_too(home, room):
    lamp, _ = room
    scene = {"name": "Bright", "entities": {lamp.entity_id: {"state": "on", "brightness": 255}}}
    assert await async_setup_component(home.hass, "scene", {"scene": [scene]})
    await automate(home, blueprint("phase_scenes", idle=["scene.bright"]))
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    began = home.now
    await home.do("end_game")
    await asyncio.sleep(30)
    assert lit_at(lamp, began) - began > 9
    assert 255 in [data["brightness"] for _, data in lamp.commands]


@pytest.mark.parametrize("press", ["pause", "end_game", "reload"])
async def test_wolves_who_cannot_be_told_keep_the_dark_until_they_can(home, room, press):
    lamp, speaker = room
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    speaker.fault = "refuse"
    await (home.reload() if press == "reload" else home.do(press))
    await asyncio.sleep(300)
    assert (lamp.brightness, home.table["eyes_closed"]) == (NIGHT_LEVEL, True)
    assert home.table["pause_reason"] == (None if press == "end_game" else "voice")
    speaker.fault = None
    await home.until(eyes_closed=False, seconds=60)
    assert lamp.brightness == 180


async def test_a_set_up_that_fails_leaves_a_dark_room_dark(home, room, caplog):
    lamp, speaker = room
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    speaker.fault = "refuse"
    with patch("homeassistant.components.panel_custom.async_register_panel", side_effect=OSError):
        await home.hass.config_entries.async_reload(home.entry.entry_id)
    caplog.get_records("call").clear()
    await asyncio.sleep(30)
    assert lamp.brightness == NIGHT_LEVEL


@pytest.mark.parametrize("ending", ["time", "removal"])
async def test_a_room_that_stays_deaf_is_given_back_in_the_end(home, room, ending):
    lamp, speaker = room
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    speaker.unplug()
    if ending == "removal":
        await home.hass.config_entries.async_remove(home.entry.entry_id)
    else:
        await asyncio.sleep(17 * 60)
    assert lamp.brightness == 180


async def test_with_a_text_speaker_a_role_is_shown_nothing_until_the_last_one_has_been_told(home):
    alexa = await home.add_entity("notify", Alexa())
    await home.set_options(speakers=[alexa.entity_id], style="brief")
    _, seer, *_ = await home.seat_guests()
    await home.night()
    await home.until(call="seer")
    sent, text = alexa.heard[-1]
    assert text == "Werewolves, close your eyes. Seer, open your eyes."
    frames = zip(seer.times, seer.frames, strict=True)
    shown = next(at for at, f in frames if "inspect" in str(f.get("me", {}).get("prompt")))
    assert shown - sent > len(text) / 15
    assert home.table["seconds_left"] == pytest.approx(20, abs=0.1)


async def test_whoever_meets_the_pack_is_not_told_to_keep_their_eyes_closed(home):
    phones = await home.seat_phones(7)
    await home.night(["werewolf", "white_wolf", *["villager"] * 5], peaceful_first_night=True)
    await home.until(call="werewolf")
    asleep = ["Keep your eyes closed" in phone.tray["werewolf"].text for phone in phones]
    assert asleep == [False, False, *[True] * 5]


async def test_captions_last_although_some_lines_can_still_be_played(home):
    engine = await home.voice(await home.speaker(keeps_sound=False), style="brief", ambience=False)
    guests = await home.seat_guests()
    await home.vote()
    await guests[0].act("abstain")
    await home.until(round=2, call="bodyguard", clock=True)
    engine.fault = "down"
    await home.do("extend", seconds=7)
    await home.until(pause_reason="voice")
    await home.do("resume", captions=True)
    for call in ("werewolf", "seer"):
        await home.until(call=call, clock=True, seconds=100)
        await home.do("extend", seconds=len(call))
    await home.until(**TALKING, seconds=100)


async def test_a_night_whose_default_engine_goes_away_pauses(home):
    engine = await home.voice(await home.speaker(keeps_sound=False), style="brief", ambience=False)
    await home.set_options(voice=None)
    await home.seat_guests()
    await home.night()
    await home.until(call="bodyguard", clock=True)
    await engine.async_remove()
    await home.until(pause_reason="voice", seconds=40)
    await home.do("resume", captions=True)
    await home.until(**TALKING, seconds=200)


async def test_a_dawn_that_was_not_heard_is_called_until_it_is(home, room):
    _, speaker = room
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(caption="Werewolves, close your eyes.")
    await asyncio.sleep(1)
    speaker.fault = "refuse"
    await home.until(phase="dawn", pause_reason="voice", seconds=30)
    await asyncio.sleep(30)
    played = []
    home.hass.bus.async_listen("hardware_sim_played", lambda _: played.append(home.lines[-1]))
    speaker.fault = None
    await asyncio.sleep(60)
    assert played[0] == "Everyone, open your eyes."


@pytest.mark.parametrize("then", ["advance", "pause", "end_game", "reload"])
async def test_a_move_and_a_lovers_death_are_told_whatever_comes_next(home, then):
    guests = await home.seat_guests(7)
    await home.night(["werewolf", "cupid", *["villager"] * 5])
    await home.until(call="cupid")
    await guests[1].act("link", 6, 7)
    await home.until(**TALKING)
    await home.do("remove_player", name="Flo")
    await (await home.connect()).ask("join", code=(await home.get("move_seat", name="Ann"))["code"])
    await (home.reload() if then == "reload" else home.do(then))
    await asyncio.sleep(30)
    assert any("Gus" in line and "grief" in line for line in home.lines)
    assert "The host has moved Ann to another phone." in home.lines


async def test_a_plain_resume_relies_on_the_narrator_again(home, room):
    _, speaker = room
    await home.seat_guests()
    speaker.fault = "refuse"
    await home.night()
    await home.until(pause_reason="voice")
    await home.do("resume", captions=True)
    await home.until(call="bodyguard")
    await home.do("pause")
    await home.do("resume")
    await home.until(pause_reason="voice", seconds=20)


@pytest.mark.parametrize("press", ["end_game", "pause"])
async def test_what_is_lost_as_the_light_comes_up_is_said_when_it_can_be(home, room, press):
    _, speaker = room
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    await home.do(press)
    await asyncio.sleep(6)
    speaker.fault = "refuse"
    if press == "pause":
        code = (await home.get("move_seat", name="Ann"))["code"]
        await (await home.connect()).ask("join", code=code)
    await asyncio.sleep(30)
    played = []
    home.hass.bus.async_listen("hardware_sim_played", lambda _: played.append(home.lines[-1]))
    speaker.fault = None
    await asyncio.sleep(60)
    assert played[0] == "Everyone, open your eyes."
    assert ("has moved" if press == "pause" else "ended the game") in played[1]


async def test_captions_get_a_deaf_room_its_light_after_the_game_has_been_ended(home, room):
    lamp, speaker = room
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    speaker.fault = "refuse"
    for press in ("end_game", "new_game"):
        await home.do(press)
    await home.until(
        unheard=True, caption="Phones down, eyes closed. The lights come up in five seconds."
    )
    with refused("no_game"):
        await home.do("resume")
    await home.do("resume", captions=True)
    await home.until(eyes_closed=False, unheard=False, seconds=15)
    assert lamp.brightness == 180


async def test_say_it_again_repeats_a_death_and_sends_no_second_push(home):
    phones = await home.seat_phones(7)
    await home.night(["werewolf", "cupid", *["villager"] * 5])
    await home.until(call="cupid")
    await home.seat(2).act(home.seat(2).prompt.id, "link", (6, 7))
    await home.do("pause")
    await home.settle()
    pushes = len(phones[0].received)
    await home.do("repeat")
    await asyncio.sleep(30)
    assert len(phones[0].received) == pushes
    await home.do("resume")
    await home.until(**TALKING)
    await home.do("remove_player", name="Flo")
    await asyncio.sleep(20)
    await home.do("repeat")
    await home.settle()
    assert home.runtime.feed.view.caption.facts[0].key == "grief"


async def test_a_button_that_is_pressed_again_and_again_is_announced_in_a_few_lines(home):
    await home.seat_guests()
    await home.day()
    for _ in range(100):
        await home.do("extend", seconds=2)
    await asyncio.sleep(60)
    assert home.lines[-1] == "The host adds 190 seconds."
    assert home.table["seconds"] == 380


@pytest.mark.parametrize("fate", ["remove_player", "rename_player"])
async def test_a_move_code_belongs_to_its_seat_and_not_to_a_name(home, fate):
    await home.seat_guests()
    code = (await home.get("move_seat", name="Ann"))["code"]
    await home.do(fate, name="Ann", **{"new_name": "Anna"} if fate == "rename_player" else {})
    await home.join("Ann")
    answer = await (await home.connect()).ask("join", code=code)
    assert answer.get("code") or answer["me"]["seat"] == 1
    assert (answer.get("code") == "wrong_code") == (fate == "remove_player")


async def test_nothing_opens_the_seat_of_a_player_who_was_removed(home):
    guests = await home.seat_guests(6)
    phone = await home.phone("Gus's")
    await home.do("add_player", name="Gus", device_id=phone.device_id)
    await home.vote([*FIVE, "villager", "villager"], dead_see_all=True)
    code = (await home.get("move_seat", name="Flo"))["code"]
    for name in ("Flo", "Gus"):
        await home.do("remove_player", name=name)
    await guests[5].closed()
    assert not any(frame.get("me", {}).get("all_roles") for frame in guests[5].frames)
    with refused("already_out"):
        await home.get("move_seat", name="Flo")
    assert (await (await home.connect()).ask("join", code=code))["code"] == "wrong_code"
    await home.reload()
    rejoin = await (await home.connect()).ask("rejoin", token=guests[5].token)
    assert rejoin["code"] == "unknown_token"
    await home.do("resume")
    await home.until(round=2, call="werewolf")
    assert (phone.received[-1].text, phone.received[-1].link) == (
        "You have left the game.",
        "/werewolf",
    )


async def test_a_step_that_fails_pauses_and_one_resume_clears_it(home, caplog):
    await home.seat_guests()
    await home.night()
    await home.until(call="werewolf")
    with patch("custom_components.werewolf.game.engine.Game.advance", side_effect=KeyError):
        await home.until(pause_reason="error", eyes_closed=False)
    assert "The game could not go on" in caplog.text
    caplog.get_records("call").clear()
    await home.do("resume")
    await home.until(**TALKING)
