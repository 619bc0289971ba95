"""The sound check answers promptly and truthfully, and leaves a table with closed eyes alone."""

import asyncio

import pytest

from .home import refused
from .test_giving_back import in_a_call

PASSED = {"heard": True, "failures": {}}


@pytest.fixture
async def speaker(home):
    speaker = await home.speaker()
    await home.voice(speaker)
    return speaker


async def check(home):
    async with asyncio.timeout(45):
        return await home.get("sound_check")


@pytest.mark.parametrize("control", ["end_game", "pause"])
@pytest.mark.parametrize("delay", [0, 5, 9, 12])
async def test_it_waits_until_the_table_has_been_woken(home, speaker, control, delay):
    lamp = await home.lamp()
    await home.set_options(lights=[lamp.entity_id])
    await in_a_call(home)
    lines, lamp.commands = home.count_lines(), []
    await home.do(control)
    await asyncio.sleep(delay)
    assert await check(home) == PASSED
    await asyncio.sleep(30)
    assert [line.facts[0].key == "sound_check" for line in lines] == [False, False, True]
    assert [command["brightness"] for _, command in lamp.commands] == [180, 13, 180]
    woken = speaker.played[-2]
    assert lamp.commands[1][0] > woken.started + woken.seconds - 0.5


async def test_it_gives_the_cause_while_the_narrator_cannot_wake_the_table(home, speaker):
    await in_a_call(home)
    speaker.fault, lines = "refuse", home.count_lines()
    await home.do("end_game")
    with refused("narrator_unheard", "the speaker has refused"):
        await check(home)
    assert "sound_check" not in [line.facts[0].key for line in lines]
    speaker.fault = None
    await asyncio.sleep(10)
    assert await check(home) == PASSED


async def test_it_is_refused_if_the_game_resumes_while_it_waits(home, speaker):
    await in_a_call(home)
    await home.do("pause")
    waiting = asyncio.create_task(check(home))
    await asyncio.sleep(1)
    await home.do("resume")
    with refused("pause_first"):
        await waiting


async def test_it_is_refused_if_the_narrator_talks_for_too_long(home, speaker):
    for letter in "abc":
        await home.do("say", message=letter * 250)
    with refused("narrator_speaking"):
        await check(home)


async def test_it_is_not_cut_short_by_a_lobby_that_closes(home):
    engine = await home.voice(await home.speaker())
    await home.do("new_game")
    await asyncio.sleep(5)
    engine.slips = ["hang"]
    checking = asyncio.create_task(check(home))
    await asyncio.sleep(1)
    await home.do("end_game")
    assert await checking == PASSED
    await asyncio.sleep(600)


async def test_two_checks_at_once_each_get_their_answer_at_the_games_volume(home, speaker):
    await home.set_options(volume=70)
    volumes = []
    home.hass.bus.async_listen(
        "hardware_sim_played", lambda _: volumes.append(speaker.volume_level)
    )
    assert await asyncio.gather(check(home), check(home)) == [PASSED, PASSED]
    assert volumes == [0.7, 0.7]


@pytest.mark.parametrize("waiting", [True, False])
async def test_it_answers_when_the_integration_is_unloaded(home, speaker, waiting):
    if waiting:
        await home.do("say", message="a" * 200)
    checking = asyncio.create_task(check(home))
    await asyncio.sleep(1)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    with refused("not_set_up"):
        await checking
