"""With no speaker chosen, the room's TV is the narrator."""

import asyncio

import pytest

from devtools.sim.hardware.tts import Hum

from .test_speakers import WOLVES_ONLY


async def tv_page(home, *, voice=True):
    """A page that plays what it is sent, and reports the end, for as long as it `works`."""
    page = await home.watch()
    page.said, page.works = [], True

    async def speak():
        seen = 0
        while True:
            await page.until(lambda seen=seen: len(page.frames) > seen)
            frame, seen = page.frames[seen], seen + 1
            if frame["type"] in ("audio", "speak") and frame.get("id") and page.works:
                if frame["type"] == "audio":
                    await (await home.http.get(frame["path"], raise_for_status=True)).read()
                page.said.append(frame)
                await asyncio.sleep(frame.get("words", 2))
                await page.socket.send_json({"type": "played", "id": frame["id"], "ok": True})

    home.tasks.append(asyncio.create_task(speak()))
    await page.socket.send_json({"type": "sound", "on": True, "voice": voice})
    await home.settle()
    return page


async def test_only_one_screen_plays_the_clips(home):
    await home.add_entity("tts", Hum())
    tv, other = await tv_page(home), await tv_page(home)
    await home.seat_guests()
    await home.day(WOLVES_ONLY)
    assert [frame["type"] for frame in tv.said] == ["audio"] * len(home.lines)
    assert (other.said, other.view["sound"]) == ([], False)
    assert (await home.desk())["voice"] == "Hum"

    await tv.close()
    await home.do("repeat")
    await asyncio.sleep(20)
    assert other.said


async def test_with_no_engine_the_browser_speaks(home):
    tv = await tv_page(home)
    await home.set_options(language="de")
    await home.seat_guests()
    await home.day(WOLVES_ONLY)
    assert [(f["text"], f["language"]) for f in tv.said] == [(line, "de") for line in home.lines]
    assert (await home.desk())["voice"] == "the TV browser's own"


@pytest.mark.parametrize("page", ["none", "has no voice", "never speaks", "turned off"])
async def test_otherwise_there_are_captions_and_no_pause(home, page):
    if page == "turned off":
        await home.set_options(tv_sound=False)
    if page != "none":
        tv = await tv_page(home, voice=page != "has no voice")
        tv.works = page != "never speaks"
    await home.seat_guests()
    await home.day(WOLVES_ONLY)
    assert page == "none" or tv.said == []


@pytest.mark.parametrize("engine", [True, False])
async def test_a_night_pauses_when_the_tv_that_was_calling_it_falls_silent(home, engine):
    if engine:
        await home.add_entity("tts", Hum())
    tv = await tv_page(home)
    await home.seat_guests()
    await home.night(WOLVES_ONLY)
    await home.until(call="werewolf", clock=True)
    tv.works = False
    await home.until(pause_reason="voice", seconds=90)
    assert home.table["eyes_closed"]
    tv.works = True
    await home.until(eyes_closed=False, seconds=90)


async def test_a_chosen_speaker_keeps_the_tv_quiet(home):
    speaker, tv = await home.speaker(), await tv_page(home)
    await home.voice(speaker)
    await home.do("sound_check")
    assert (len(speaker.played), tv.said) == (1, [])
    await home.set_options(tv_sound=True)
    await home.do("sound_check")
    assert (len(speaker.played), len(tv.said)) == (2, 1)
