"""The narrator, through the real tts component and ffmpeg, on speakers that decode each clip."""

import asyncio
from itertools import pairwise
from unittest.mock import patch

import audioop
from homeassistant.components.assist_satellite import (
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.notify import NotifyEntity
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.werewolf.room import engine as engines
from devtools.sim.hardware.media_player import RATE, fetch_and_decode

from .home import TALKING, refused

WOLVES_ONLY = ["werewolf", *["villager"] * 4]
HUM = 9000


def loudness(sound, start, end):
    return audioop.rms(sound[int(start * RATE) * 2 : int(end * RATE) * 2], 2)


def words(clip):
    """When the voice in a clip starts and ends."""
    tenths = [n / 10 for n in range(int(clip.seconds * 10))]
    loud = [at for at in tenths if loudness(clip.sound, at, at + 0.1) > HUM]
    return clip.started + loud[0], clip.started + loud[-1] + 0.1


def spoken(speaker):
    """The clips that have words in them."""
    return [clip for clip in speaker.played if audioop.max(clip.sound, 2) > 2 * HUM]


def assert_never_over_each_other(speaker):
    assert len(speaker.played) > 4
    for first, second in pairwise(speaker.played):
        assert first.started + first.seconds <= second.started + 0.05


class Satellite(AssistSatelliteEntity):
    _attr_name = _attr_unique_id = "satellite"
    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    def __init__(self):
        self.announcements = []

    async def async_announce(self, announcement):
        self.announcements.append(announcement)
        await asyncio.sleep(
            len(await fetch_and_decode(self.hass, announcement.media_id)) / 2 / RATE
        )

    def on_pipeline_event(self, event):
        raise NotImplementedError

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError


class Alexa(NotifyEntity):
    _attr_name = _attr_unique_id = "echo speak"
    _attr_translation_key = "speak"

    def __init__(self):
        self.heard = []

    async def async_send_message(self, message, title=None):
        self.heard.append((self.hass.loop.time(), message))


async def test_a_whole_game_is_spoken_in_order_and_padded(home):
    speaker = await home.speaker()
    engine = await home.voice(speaker)
    home.autoplay(await home.seat_guests())
    await home.deal(WOLVES_ONLY)
    await home.until(phase="over")
    await asyncio.sleep(30)
    assert len(speaker.played) == len(home.lines)
    assert set(home.lines) <= {text for text, _, _ in engine.asked}
    assert_never_over_each_other(speaker)
    for clip, line in zip(speaker.played, home.lines, strict=True):
        start, end = words(clip)
        assert end - start == pytest.approx(len(line) / 15, abs=0.25)
        assert start - clip.started >= 0.35
        assert clip.started + clip.seconds - end >= 0.25


async def test_the_night_sounds_fill_a_call_whose_clock_starts_after_its_words(home):
    speaker = await home.speaker()
    await home.voice(speaker)
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    clip = speaker.played[-1]
    assert 0 < home.now - words(clip)[1] < 1
    silence = [
        loudness(clip.sound, at, at + 1)
        for at in range(int(clip.seconds) - 13, int(clip.seconds) - 1)
    ]
    assert all(200 < level < HUM / 4 for level in silence)
    assert clip.started + clip.seconds == pytest.approx(home.now + 15, abs=0.7)
    ends = home.now + 20
    await asyncio.sleep(19)
    cue = speaker.played[-1]
    assert cue.started + cue.seconds == pytest.approx(ends, abs=1)
    assert 200 < loudness(cue.sound, cue.seconds - 1.5, cue.seconds - 0.5) < HUM / 4


async def test_the_brief_style_without_ambience_is_just_the_call(home):
    speaker = await home.speaker()
    await home.voice(speaker, ambience=False, style="brief")
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    assert home.lines[-1] == "Werewolves, open your eyes."
    assert speaker.played[-1].seconds < 3
    assert loudness(speaker.played[-1].sound, 0, 0.3) < 10


@pytest.mark.renders_ahead
async def test_fixed_lines_are_rendered_from_the_lobby_on(home):
    engine = await home.voice(await home.speaker(), voice_name="en_US-low")
    await home.seat_guests()
    await home.do("configure", roles=[])
    await asyncio.sleep(1)
    ahead = {text for text, _, _ in engine.asked}
    await home.night(WOLVES_ONLY)
    await home.until(**TALKING)
    assert [line for line in home.lines if line not in ahead] == ["The host moves the game on."]
    assert {asked[1:] for asked in engine.asked} == {("en_US", "en_US-low")}


@pytest.mark.renders_ahead
async def test_the_ending_that_was_rendered_ahead_is_the_one_that_is_played(home):
    await home.voice(await home.speaker())
    with patch.object(engines, "synthesise", wraps=engines.synthesise) as synthesise:
        await home.seat_guests()
        await home.day(WOLVES_ONLY)
        ahead = [call.args[2] for call in synthesise.call_args_list]
        synthesise.reset_mock()
        await home.do("remove_player", name="Ann")
        await asyncio.sleep(30)
    (ending,) = [line for line in home.lines if "village wins" in line]
    assert ending in ahead
    assert ending not in [call.args[2] for call in synthesise.call_args_list]


async def test_a_cast_device_is_timed_from_when_it_really_starts(home):
    speaker = await home.speaker(integration="cast", cold_start=9)
    await home.voice(speaker)
    await home.seat_guests()
    await home.day(WOLVES_ONLY)
    assert_never_over_each_other(speaker)
    assert not any(clip.options.get("announce") for clip in speaker.played)


@pytest.mark.parametrize(
    ("integration", "habits", "options"),
    [
        ("sonos", {}, {"announce": True}),
        ("esphome", {}, {"announce": True}),
        (
            "music_assistant",
            {"blocks": True},
            {"announce": True, "extra": {"use_pre_announce": False, "announce_volume": 30}},
        ),
    ],
)
async def test_an_announcing_speaker_finishes_a_clip_even_for_a_pause(
    home, integration, habits, options
):
    speaker = await home.speaker(integration=integration, announces=True, **habits)
    await home.voice(speaker)
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    assert home.now - words(spoken(speaker)[-1])[1] < 1
    await home.do("pause")
    await home.until(eyes_closed=False)
    await asyncio.sleep(10)
    assert_never_over_each_other(speaker)
    assert all(clip.options.items() >= options.items() for clip in speaker.played)


async def test_an_assist_satellite_is_never_asked_while_it_is_busy(home, caplog):
    satellite = await home.add_entity("assist_satellite", Satellite())
    await home.voice(satellite, ambience=False)
    await home.seat_guests()
    await home.day(WOLVES_ONLY)
    assert len(satellite.announcements) == len(home.lines)
    assert {each.preannounce_media_id for each in satellite.announcements} == {None}
    assert "cannot be heard" not in caplog.text


async def test_alexa_gets_text_with_a_close_and_the_next_call_as_one(home):
    player = await home.speaker("Echo", integration="alexa_devices")
    alexa = await home.add_entity("notify", Alexa(), "alexa_devices")
    device = dr.async_get(home.hass).async_get_or_create(
        config_entry_id=home.entry.entry_id, identifiers={("alexa_devices", "echo")}
    )
    for entity in (player, alexa):
        er.async_get(home.hass).async_update_entity(entity.entity_id, device_id=device.id)
    await home.set_options(speakers=[player.entity_id], style="brief")
    tv = await home.watch()
    await tv.socket.send_json({"type": "sound", "on": True})
    await home.do("new_game")
    guests = [await home.join(name) for name in ("Ann", "<speak>Bo", "🐺", "Di", "[[Ed]]")]
    await home.deal()
    await guests[0].act("ready")
    await asyncio.sleep(90)
    assert alexa.heard[-1][1] == "We are still waiting for speak Bo, Player 3, Di and Ed."
    await home.do("advance")
    await home.until(phase="dawn")
    assert [message for _, message in alexa.heard if message != "Five seconds."][-6:] == [
        "Bodyguard, open your eyes.",
        "Bodyguard, close your eyes. Werewolves, open your eyes.",
        "Werewolves, close your eyes. Seer, open your eyes.",
        "Seer, read your phone.",
        "Seer, close your eyes.",
        "Dawn. Everyone, open your eyes.",
    ]
    assert all(b - a > len(text) / 13 for (a, text), (b, _) in pairwise(alexa.heard))
    assert player.played == []
    wind, calm = (frame for frame in tv.frames if frame["type"] == "audio")
    assert (wind["loop"], calm["path"]) == (True, None)


async def test_a_cast_device_that_is_tv_and_speaker_speaks_through_the_page(home):
    chromecast = await home.speaker(integration="cast")
    await home.voice(chromecast)
    tv = await home.watch()
    await home.seat_guests()
    await home.set_options(tv=chromecast.entity_id)
    await tv.socket.send_json({"type": "sound", "on": True})
    await home.night(WOLVES_ONLY)
    assert tv.view["sound"]
    path = [frame["path"] for frame in tv.frames if frame["type"] == "audio"][-1]
    part = await home.http.get(path, headers={"Range": "bytes=0-1"})
    assert (part.status, len(await part.read())) == (206, 2)
    assert chromecast.played == []
    await tv.close()
    await home.until(pause_reason="voice")


@pytest.mark.parametrize("fault", ["refuse", "hang", "unplug", "engine refuse", "engine hang"])
async def test_a_failing_voice_plays_on_by_day_and_pauses_at_night(home, caplog, fault):
    speaker = await home.speaker()
    engine = await home.voice(speaker)
    speaker.unplug(unplugged=fault == "unplug")
    (engine if "engine" in fault else speaker).fault = fault.split()[-1]
    await home.seat_guests()
    await home.deal(WOLVES_ONLY)
    await asyncio.sleep(60)
    assert not home.table["paused"]
    await home.do("advance")
    await home.until(pause_reason="voice", eyes_closed=False, seconds=180)
    assert home.table["call"] is None
    assert caplog.text.count("The narrator cannot be heard on") == 1

    await home.do("resume")
    await home.until(pause_reason="voice", seconds=120)
    await home.do("resume", captions=True)
    await home.until(**TALKING, seconds=300)
    speaker.unplug(unplugged=False)
    engine.fault = speaker.fault = None
    await asyncio.sleep(700 if "engine" in fault else 0)


async def test_the_night_goes_on_while_one_speaker_works(home):
    broken, sound = await home.speaker("Broken"), await home.speaker("Sound")
    await home.voice(broken, sound)
    broken.fault = "hang"
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    dusk = home.now
    await home.until(phase="dawn")
    assert home.now - dusk < 50
    assert_never_over_each_other(sound)


@pytest.mark.parametrize("announces", [True, False])
async def test_music_and_volume_are_put_back(home, announces):
    speaker = await home.speaker(announces=announces)
    await home.voice(speaker, volume=60)
    radio = f"{home.relay.url}/radio"
    await speaker.async_play_media("music", radio)
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    assert speaker.volume_level == 0.6
    assert (speaker.state, speaker.media_content_id) != ("playing", radio)
    await home.do("end_game")
    await asyncio.sleep(30)
    assert (speaker.state, speaker.media_content_id, speaker.volume_level) == (
        "playing",
        radio,
        0.3,
    )


async def test_the_sound_check_speaks_dims_and_reports(home):
    with refused("no_voice"):
        await home.do("sound_check")
    speaker, lamp = await home.speaker(), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id])
    assert await home.get("sound_check") == {"heard": True, "failures": {}}
    await home.settle()
    assert len(speaker.played) == 1
    assert [command["brightness"] for _, command in lamp.commands] == [13, 180]

    await home.set_options(language="fr")
    lamp.unplug()
    with refused("sound_check_failed", "Hum n’a pas de voix"):
        await home.do("sound_check")
    await home.set_options(language="en")
    assert (await home.get("sound_check"))["failures"] == {
        "light.colour": "colour is unavailable. Switch it on, or take it out under Room."
    }
    await home.set_options(language="fr")
    assert {"voice_language", "unavailable"} <= {c["key"] for c in (await home.desk())["checks"]}


async def test_the_silence_that_an_engine_leaves_after_a_line_is_not_waited_for(home):
    speaker = await home.speaker()
    engine = await home.voice(speaker, ambience=False)
    engine.trailing_silence = 2
    await home.do("sound_check")
    (clip,) = speaker.played
    assert clip.started + clip.seconds - words(clip)[1] == pytest.approx(0.4, abs=0.2)
