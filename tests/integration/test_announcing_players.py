"""Sonos gets its music back, and Music Assistant keeps to the speaker's volume."""

import asyncio

import pytest

from devtools.sim.hardware.announcing_players import MusicAssistantPlayer, Sonos

from .test_giving_back import end, in_a_call

RADIO = "x-sonosapi-stream:s1234?sid=254"


async def sonos_with_the_radio_on(home, *, old):
    sonos = await home.speaker(integration="sonos", kind=Sonos, old=old)
    await home.voice(sonos, volume=60)
    await sonos.async_play_media("music", RADIO)
    return sonos


@pytest.mark.parametrize("before", ["playing", "paused"])
@pytest.mark.parametrize("old", [True, False])
async def test_a_sonos_gets_its_radio_back(home, old, before):
    sonos = await sonos_with_the_radio_on(home, old=old)
    if before == "paused":
        await sonos.async_media_pause()
    await in_a_call(home)
    assert (sonos.media_content_id == RADIO) != old
    await end(home)
    assert (sonos.state, sonos.media_content_id, sonos.volume_level) == (before, RADIO, 0.3)


async def test_an_old_sonos_gets_its_radio_back_after_its_snapshot_is_lost(home):
    sonos = await sonos_with_the_radio_on(home, old=True)
    await in_a_call(home)
    sonos.snapshot = None
    await end(home)
    assert (sonos.state, sonos.media_content_id) == ("playing", RADIO)


async def test_an_old_sonos_that_returns_late_stays_silent(home):
    sonos = await sonos_with_the_radio_on(home, old=True)
    await home.do("say", message="Pizza is here.")
    await asyncio.sleep(1)
    sonos.unplug()
    await asyncio.sleep(600)
    sonos.unplug(unplugged=False)
    await asyncio.sleep(60)
    assert sonos.state != "playing"


async def test_any_player_whose_announcement_replaces_its_stream_gets_it_back(home):
    player, radio = await home.speaker(kind=Sonos, old=True), f"{home.relay.url}/radio"
    await home.voice(player)
    await player.async_play_media("music", radio)
    await in_a_call(home)
    await end(home)
    assert (player.state, player.media_content_id) == ("playing", radio)


@pytest.mark.parametrize("off", [False, True])
@pytest.mark.parametrize(("option", "expected"), [(None, 30), (45, 45)])
async def test_music_assistant_announces_no_louder_than_it_is_set(home, option, expected, off):
    player = await home.speaker(integration="music_assistant", kind=MusicAssistantPlayer)
    await home.voice(player, volume=option)
    if off:
        await player.async_turn_off()
    await in_a_call(home)
    await asyncio.sleep(10)
    assert set(player.announcement_volumes) == {expected}
