"""A line counts as heard only on evidence, and arrives on time on every kind of speaker."""

import asyncio

from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.setup import async_setup_component
import pytest

from devtools.sim.hardware.quirky_players import Renderer, Repeating

from .home import TALKING, refused
from .test_speakers import WOLVES_ONLY, Alexa, Satellite, spoken, words

KINDS = {
    "plain": {},
    "cast": {"integration": "cast"},
    "blocking": {"blocks": True},
    "announcing": {"announces": True},
    "announcing and blocking": {"announces": True, "blocks": True},
    "DLNA": {"integration": "dlna_dmr", "kind": Renderer, "lag": 1},
    "DLNA, polled": {"integration": "dlna_dmr", "kind": Renderer, "lag": 10},
    "repeating": {"kind": Repeating},
}


@pytest.mark.parametrize("kind", KINDS)
async def test_every_line_arrives_once_and_soon_after_a_pause_or_the_clock(home, kind):
    speaker = await home.speaker(**KINDS[kind])
    await home.voice(speaker, style="brief")
    said = home.count_lines()
    await home.seat_guests()
    await home.night(WOLVES_ONLY, call_seconds=15)
    await home.until(call="werewolf", clock=True)
    await asyncio.sleep(2)
    await home.do("pause")
    paused = home.now
    await home.until(eyes_closed=False)
    assert first_words_after(speaker, paused) < 4.5

    await home.do("resume")
    await home.until(call="werewolf", clock=True)
    for _ in range(3):
        await home.do("extend", seconds=5)
    await asyncio.sleep(20)
    runs_out = home.now + home.table["seconds_left"]
    await home.until(**TALKING)
    assert first_words_after(speaker, runs_out - 0.5) < 4.5
    await asyncio.sleep(30)
    assert len(spoken(speaker)) == len(said)


def first_words_after(speaker, moment):
    return next(start for start, _ in map(words, spoken(speaker)) if start > moment) - moment


@pytest.mark.parametrize("kind", ["plain", "cast", "announcing"])
async def test_a_speaker_that_never_fetches_fails_the_check_and_pauses_the_night(home, kind):
    speaker = await home.speaker("Kitchen radio", **KINDS[kind])
    await home.voice(speaker)
    speaker.fault = "deaf"
    address = home.hass.config.internal_url
    with refused("sound_check_failed", "Kitchen radio took the line", address, "Network"):
        await home.do("sound_check")
    assert (await home.warnings())["unfetched"] == {"name": "Kitchen radio", "address": address}
    await home.seat_guests()
    await home.deal(WOLVES_ONLY)
    await home.do("advance")
    await home.until(pause_reason="voice", seconds=90)
    assert home.table["call"] is None

    speaker.fault = None
    await home.do("resume")
    await home.until(**TALKING)
    assert "unfetched" not in await home.warnings()


async def test_a_clip_that_was_given_up_on_cannot_come_late(home):
    speaker = await home.speaker()
    await home.voice(speaker)
    speaker.fault, given = "deaf", []
    home.hass.bus.async_listen("call_service", lambda e: given.append(e.data["service_data"]))
    assert not (await home.get("sound_check"))["heard"]
    (url,) = [data["media_content_id"] for data in given if "media_content_id" in data]
    assert (await home.http.get(url[url.index("/api/") :])).status == 404


async def test_the_check_asks_the_host_about_a_speaker_that_gives_no_evidence(home):
    alexa = await home.add_entity("notify", Alexa(), "alexa_devices")
    await home.set_options(speakers=[alexa.entity_id])
    answer = await home.get("sound_check")
    assert answer == {"heard": None, "failures": {}, "unconfirmed": ["echo speak"]}
    assert len(alexa.heard) == 1


async def test_a_satellite_that_has_fetched_the_line_passes_the_check(home):
    await home.voice(await home.add_entity("assist_satellite", Satellite()))
    assert await home.get("sound_check") == {"heard": True, "failures": {}}


async def test_a_group_speaks_through_its_members_each_in_its_own_way(home):
    echo, deaf = await home.speaker("Echo", "alexa_media"), await home.speaker("Deaf")
    homepod = await home.speaker("HomePod", blocks=True)
    deaf.fault, texts = "deaf", []
    home.hass.services.async_register("notify", "alexa_media", lambda call: texts.append(call.data))
    group = {"platform": "group", "name": "All"}
    group["entities"] = [each.entity_id for each in (echo, deaf, homepod)]
    assert await async_setup_component(home.hass, "group", {})
    await home.hass.data["media_player"].async_setup_platform("group", group)
    await home.voice()
    await home.set_options(speakers=["media_player.all"])
    answer = await home.get("sound_check")
    assert (answer["heard"], list(answer["failures"])) == (True, [deaf.entity_id])
    assert [(text["target"], text["data"]) for text in texts] == [
        ([echo.entity_id], {"type": "tts"})
    ]
    assert (len(echo.played), len(homepod.played)) == (0, 1)


@pytest.mark.parametrize("integration", ["samsungtv", "webostv"])
async def test_a_tv_that_swallows_sound_is_refused_with_the_reason(home, integration):
    tv = await home.speaker("Big TV", integration)
    assert tv.supported_features & MediaPlayerEntityFeature.PLAY_MEDIA
    flow = home.hass.config_entries.options
    form = await flow.async_init(home.entry.entry_id)
    form = await flow.async_configure(form["flow_id"], {"speakers": [tv.entity_id]})
    assert form["errors"] == {"speakers": "mute_speaker"}
    assert form["description_placeholders"] == {"name": "Big TV"}

    await home.voice(tv)
    with refused("sound_check_failed", "Big TV accepts sound, but never plays it"):
        await home.do("sound_check")


async def test_a_player_that_hides_its_repeat_mode_is_stopped(home):
    speaker = await home.speaker(kind=Repeating, hides_it=True)
    await home.voice(speaker)
    await home.seat_guests()
    await home.deal(WOLVES_ONLY)
    await asyncio.sleep(40)
    assert speaker.state == "paused"
    assert home.now - speaker.played[-1].started > 15
