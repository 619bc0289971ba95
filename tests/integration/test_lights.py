"""The lights, through the real light component."""

import asyncio

from homeassistant.setup import async_setup_component
import pytest

from .home import TALKING

KINDS = ("colour", "white", "dimmer", "plain")


def looks(home, lamps):
    states = [home.hass.states.get(lamp.entity_id) for lamp in lamps]
    return [(state.state, dict(state.attributes)) for state in states]


@pytest.fixture
async def lamps(home):
    lamps = [await home.lamp(kind) for kind in KINDS]
    await home.set_options(lights=[lamp.entity_id for lamp in lamps])
    await home.seat_guests()
    return lamps


async def test_night_suits_each_lamp_and_is_the_same_for_every_call(home, lamps):
    colour, white, dimmer, plain = lamps
    await home.night()
    await home.until(call="bodyguard")
    assert (colour.brightness, colour.hs_color) == (13, (228, 85))
    assert (white.brightness, white.color_temp_kelvin) == (13, 2500)
    assert dimmer.brightness == 13
    assert not plain.is_on
    assert all(command["transition"] >= 2 for _, command in colour.commands)
    count = len(colour.commands)
    await home.until(wait="read", clock=True)
    assert len(colour.commands) == count
    await home.until(phase="dawn")
    assert plain.is_on
    assert colour.brightness > 100


@pytest.mark.parametrize("ending", ["win", "abandon", "unload"])
async def test_the_lights_come_back_exactly(home, lamps, ending):
    await home.do("light.turn_on", entity_id="light.colour", hs_color=[120, 40], brightness=77)
    before = looks(home, lamps)
    await home.night()
    await home.until(call="werewolf")
    assert looks(home, lamps) != before
    if ending == "win":
        await home.do("remove_player", name="Ann")
        await home.until(phase="over")
        assert lamps[0].brightness == 255
    elif ending == "abandon":
        await home.do("end_game")
    else:
        await home.hass.config_entries.async_unload(home.entry.entry_id)
        assert any(line.startswith("Phones down") for line in home.lines)
    await asyncio.sleep(20)
    assert looks(home, lamps) == before


async def test_a_pause_brings_the_light_five_seconds_after_eyes_are_closed(home, lamps):
    await home.night()
    await home.until(call="werewolf", clock=True)
    await home.do("pause")
    await home.until(eyes_closed=False)
    told = next(when for when, line in home.said if line.startswith("Phones down"))
    lit, command = lamps[0].commands[-1]
    assert command["brightness"] == 180
    assert lit - told > 5 + 3
    await home.do("resume")
    await home.settle()
    assert (lamps[0].brightness, home.table["call"]) == (13, None)


async def test_a_death_has_its_own_mood(home, lamps):
    await home.night()
    await home.until(call="werewolf")
    await home.guests[0].act("attack", 4)
    await home.until(**TALKING)
    hues = [command.get("hs_color") for _, command in lamps[0].commands]
    assert hues == [(24, 90), (228, 85), (32, 55), (0, 85), None]


async def test_a_slow_or_forgetful_lamp_is_restored_all_the_same(home, lamps):
    slow, forgetful, *_ = lamps
    slow.reports_after = 3
    await home.night()
    forgetful.loses = 2
    await home.do("end_game")
    await asyncio.sleep(20)
    assert (slow.brightness, forgetful.brightness) == (180, 180)


async def test_a_lamp_that_is_away_stops_nothing_and_is_restored_on_its_return(home, lamps):
    await home.night()
    await home.until(call="werewolf")
    lamps[0].unplug()
    await home.until(**TALKING)
    await home.do("end_game")
    await asyncio.sleep(600)
    assert lamps[0].brightness == 13
    lamps[0].unplug(unplugged=False)
    await asyncio.sleep(10)
    assert lamps[0].brightness == 180


@pytest.mark.parametrize("opted_in", [False, True])
async def test_a_lamp_that_was_off_is_left_alone_unless_opted_in(home, lamps, opted_in):
    await home.do("light.turn_off", entity_id="light.dimmer")
    await home.set_options(use_lights_that_are_off=opted_in)
    await home.day()
    assert lamps[2].is_on == opted_in
    await home.do("end_game")
    await asyncio.sleep(10)
    assert not lamps[2].is_on


async def test_groups_are_taken_apart_and_dim_only_keeps_the_colour(home, lamps):
    home.hass.states.async_set("light.inner", "on", {"entity_id": ["light.white", "light.outer"]})
    home.hass.states.async_set(
        "light.outer", "on", {"group_entities": ["light.inner", "light.colour"]}
    )
    await home.set_options(lights=["light.outer"], dim_only=True, night_level=10)
    await home.night()
    await home.until(call="werewolf")
    assert [lamp.brightness for lamp in lamps[:3]] == [26, 26, 180]
    assert lamps[0].color_temp_kelvin == 4000


async def test_the_owners_scene_is_used_and_undone(home, lamps):
    scene = {"name": "Dark", "entities": {"light.white": "off", "input_boolean.fire": "on"}}
    config = {"scene": [scene], "input_boolean": {"fire": {}}}
    assert await async_setup_component(home.hass, "input_boolean", config)
    assert await async_setup_component(home.hass, "scene", config)
    await home.hass.async_block_till_done()
    await home.set_options(lights=[], night_scene="scene.dark")
    await home.night()
    assert (home.state("light.white"), home.state("input_boolean.fire")) == ("off", "on")
    await home.until(**TALKING)
    assert (home.state("light.white"), home.state("input_boolean.fire")) == ("on", "off")


async def test_automations_are_held_off_for_the_game_and_only_those_that_were_on(home, lamps):
    def automation(name, on):
        trigger = {"trigger": "event", "event_type": "motion"}
        return {"alias": name, "initial_state": on, "triggers": [trigger], "actions": []}

    config = {"automation": [automation("motion", True), automation("unused", False)]}
    assert await async_setup_component(home.hass, "automation", config)
    await home.set_options(hold_off=["automation.motion", "automation.unused"])
    await home.night()
    assert home.state("automation.motion") == "off"
    await home.do("end_game")
    await asyncio.sleep(10)
    assert (home.state("automation.motion"), home.state("automation.unused")) == ("on", "off")


async def test_a_game_that_people_have_left_pauses_and_in_time_gives_the_room_back(home, lamps):
    speaker = await home.speaker()
    await home.voice(speaker, volume=80)
    before = looks(home, lamps)
    await home.night(["werewolf", *["villager"] * 4])
    await home.until(pause_reason="away", seconds=600)
    assert (home.table["round"], speaker.volume_level) == (2, 0.8)
    await asyncio.sleep(60)
    spoken = len(speaker.played)
    await asyncio.sleep(8 * 3600)
    assert (len(speaker.played), speaker.volume_level) == (spoken, 0.3)
    assert looks(home, lamps) == before
    await home.do("resume")
    await home.until(round=2, call="werewolf")


async def test_a_deal_that_nobody_answers_pauses_too(home, lamps):
    await home.deal()
    await home.until(pause_reason="away", seconds=1900)
    assert home.table["phase"] == "deal"
