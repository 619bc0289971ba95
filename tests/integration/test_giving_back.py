"""What the game has changed keeps being restored until the device reports that it is back."""

import asyncio

from homeassistant.components.scene import Scene
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from devtools.sim.hardware.light import BlindGroup
from devtools.sim.hardware.quirky_players import Renderer, Repeating

from .home import TALKING
from .queue_players import SONGS, Mpd, Vlc
from .test_speakers import WOLVES_ONLY


async def in_a_call(home):
    await home.seat_guests()
    await home.night(WOLVES_ONLY, call_seconds=60)
    await home.until(call="werewolf", clock=True)


async def end(home, seconds=60):
    await home.do("end_game")
    await asyncio.sleep(seconds)


@pytest.mark.parametrize(("domain", "kind"), [("mpd", Mpd), ("vlc_telnet", Vlc)])
async def test_a_queue_comes_back_where_it_stood(home, domain, kind):
    player = kind(home.hass)
    password = {"password": "secret"} if kind is Vlc else {}
    entry = MockConfigEntry(domain=domain, data=await player.start() | password)
    entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(entry.entry_id)
    await asyncio.sleep(11)
    before = player.as_heard
    await home.voice(volume=80)
    await home.set_options(speakers=home.hass.states.async_entity_ids("media_player"))
    assert not {"queue_lost", "music_lost"} & set(await home.warnings())
    await in_a_call(home)
    await home.do("pause")
    await home.until(eyes_closed=False)
    await asyncio.sleep(30)
    assert player.state != "play"
    assert not set(player.started) & set(SONGS), "the music broke in"
    await end(home)
    assert len(player.clips) == len(set(player.clips)) >= len(home.lines)
    assert player.as_heard == before
    await home.hass.config_entries.async_unload(entry.entry_id)
    await player.close()


async def test_repeat_and_the_station_come_back_and_the_queue_is_warned_of(home):
    speaker, radio = await home.speaker("Radio", kind=Repeating), f"{home.relay.url}/radio"
    await home.voice(speaker)
    await speaker.async_play_media("music", "spotify:track:1")
    assert (await home.warnings())["music_lost"] == {"name": "Radio"}
    await speaker.async_play_media("music", radio)
    assert (await home.warnings())["queue_lost"] == {"name": "Radio"}
    await in_a_call(home)
    assert speaker.repeat == "off"
    await end(home)
    assert (speaker.state, speaker.media_content_id, speaker.repeat) == ("playing", radio, "all")


async def test_a_volume_that_fails_is_tried_again_even_after_a_reload(home):
    speaker = await home.speaker()
    await home.voice(speaker, volume=70)
    await in_a_call(home)
    speaker.loses_volumes = 1000
    await end(home)
    await home.reload()
    assert speaker.volume_level == 0.7
    speaker.loses_volumes = 1
    await asyncio.sleep(60)
    assert speaker.volume_level == 0.3


@pytest.mark.parametrize("habit", [{"loses": 6}, {"reports_after": 20}])
async def test_a_lamp_that_is_deaf_or_late_in_a_pause_is_not_forgotten(home, habit):
    lamp = await home.lamp()
    before = lamp.truth
    await home.set_options(lights=[lamp.entity_id])
    await in_a_call(home)
    vars(lamp).update(habit)
    await home.do("pause")
    await home.until(eyes_closed=False)
    await asyncio.sleep(12)
    await home.do("resume")
    await home.until(call="werewolf", clock=True)
    await end(home, 200)
    assert lamp.truth == before


async def test_a_lamp_that_returns_by_day_gets_the_day(home):
    lamp = await home.lamp()
    await home.set_options(lights=[lamp.entity_id])
    await in_a_call(home)
    lamp.unplug()
    await home.until(**TALKING)
    lamp.unplug(unplugged=False)
    await asyncio.sleep(1)
    assert lamp.brightness > 100


async def test_restoring_stops_when_somebody_else_sets_the_lamp(home):
    lamp = await home.lamp()
    await home.set_options(lights=[lamp.entity_id])
    await in_a_call(home)
    lamp.loses = 1000
    await end(home)
    lamp.loses, (user, _) = 0, await home.add_user("Kim")
    await home.do("light.turn_on", user=user, entity_id=lamp.entity_id, brightness=90)
    await asyncio.sleep(1000)
    await home.reload()
    await asyncio.sleep(60)
    assert lamp.brightness == 90


@pytest.fixture
async def lamps(home):
    lamps = [await home.lamp(name=name) for name in ("left", "right", "spare")]
    await lamps[1].async_turn_on(brightness=60, hs_color=(120, 50))
    await lamps[2].async_turn_off()
    return lamps


def looks(lamps):
    truths = [lamp.truth for lamp in lamps]
    return [t["on"] and (t["brightness"], t["hs_color"] or t["color_temp_kelvin"]) for t in truths]


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("with_its_lamps", [True, False])
async def test_a_group_that_lists_no_members(home, lamps, known, with_its_lamps):
    group, before = await home.add_entity("light", BlindGroup("All", lamps)), looks(lamps)
    if known:
        device = dr.async_get(home.hass).async_get_or_create(
            config_entry_id=home.entry.entry_id, identifiers={("mqtt", "all")}, model="Group"
        )
        er.async_get(home.hass).async_update_entity(group.entity_id, device_id=device.id)
    chosen = [group, *(lamps if with_its_lamps else [])]
    await home.set_options(lights=[each.entity_id for each in chosen])
    assert ("blind_group" in await home.warnings()) == (known and not with_its_lamps)
    await in_a_call(home)
    assert lamps[0].brightness == 13
    await end(home, 200)
    assert looks(lamps) == before


async def test_a_scene_that_lists_no_lamps(home, lamps):
    class BridgeScene(Scene):
        _attr_name = "Gloom"

        async def async_activate(self, **_):
            for lamp in lamps:
                await lamp.async_turn_on(brightness=5)

    scene, before = await home.add_entity("scene", BridgeScene()), looks(lamps)
    await home.set_options(night_scene=scene.entity_id)
    assert (await home.warnings())["blind_scene"] == {"name": "Gloom"}
    await in_a_call(home)
    assert lamps[2].brightness == 5
    await end(home)
    assert looks(lamps) == before


async def test_options_apply_at_once(home, lamps):
    (left, right, _), before = lamps, looks(lamps)
    old, new = await home.speaker("Old"), await home.speaker("New")
    await home.voice(old, volume=50, lights=[left.entity_id])
    await in_a_call(home)
    await home.set_options(volume=80, night_level=10)
    await asyncio.sleep(1)
    assert (old.volume_level, left.brightness) == (0.8, 26)

    await home.set_options(speakers=[new.entity_id], lights=[right.entity_id])
    await asyncio.sleep(5)
    assert (old.volume_level, new.volume_level, right.brightness) == (0.3, 0.8, 26)
    assert left.brightness == 26, "it would light the wolves"
    heard = len(old.played)
    await home.until(**TALKING)
    assert (looks(lamps)[0], len(old.played), bool(new.played)) == (before[0], heard, True)
    await end(home)
    assert (looks(lamps), new.volume_level) == (before, 0.3)


async def test_a_groups_lamps_are_back_as_soon_as_the_slowest_lamp_is(home, lamps):
    group, before = await home.add_entity("light", BlindGroup("All", lamps)), looks(lamps)
    slow = await home.lamp(name="slow")
    await home.set_options(lights=[group.entity_id, slow.entity_id])
    await in_a_call(home)
    slow.reports_after = 8
    await home.do("end_game")
    await home.until(eyes_closed=False)
    await asyncio.sleep(10)
    assert looks(lamps) == before
    await asyncio.sleep(60)


async def test_a_renderer_whose_state_lags_gets_its_station_back(home):
    speaker = await home.speaker(integration="dlna_dmr", kind=Renderer, lag=10)
    radio = f"{home.relay.url}/radio"
    await home.voice(speaker, ambience=False)
    await speaker.async_play_media("music", radio)
    await asyncio.sleep(11)
    await in_a_call(home)
    await end(home)
    assert (speaker.state, speaker.media_content_id) == ("playing", radio)
