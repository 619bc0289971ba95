"""A step that was left stays left, and time that was added stays, whatever interrupts the game."""

import asyncio

from homeassistant.helpers import issue_registry as ir
import pytest

from .home import FIVE
from .test_storage import file, restart_with

MAFIA = ["mafioso", *["townsperson"] * 4]


async def interrupt(home, how):
    if how == "crash":
        await restart_with(home, "game", file(home, "game").read_text())
    else:
        await (home.reload() if how == "reload" else home.do("pause"))
    await asyncio.sleep(10)
    await home.do("resume")
    await home.until(clock=True)


@pytest.mark.parametrize("how", ["pause", "reload", "crash"])
@pytest.mark.parametrize(("roles", "then"), [(FIVE, "vote"), (MAFIA, "night")])
async def test_a_talk_that_the_host_has_ended_stays_ended(home, how, roles, then):
    await home.seat_guests()
    await home.day(roles)
    await asyncio.sleep(20)
    await home.do("advance")
    await asyncio.sleep(0.3)
    await interrupt(home, how)
    assert home.table["phase"] == then


@pytest.mark.parametrize("how", ["pause", "crash"])
async def test_a_vote_whose_time_ran_out_during_a_line_stays_closed(home, how):
    await home.seat_guests()
    await home.vote()
    await asyncio.sleep(44)
    await home.do("say", message="Could whoever owns the red bicycle please move it from the door?")
    await asyncio.sleep(2)
    await interrupt(home, how)
    assert home.table["scene"] == "react"


@pytest.mark.parametrize("how", ["pause", "reload", "crash"])
@pytest.mark.parametrize(("until", "seconds"), [("day", 180), ("vote", 45)])
async def test_time_that_was_added_is_kept(home, how, until, seconds):
    await home.seat_guests()
    await getattr(home, until)()
    await home.do("extend", seconds=600)
    await interrupt(home, how)
    assert home.table["seconds"] == seconds + 600
    await home.until(scene="react", clock=True)
    assert home.table["seconds"] == 20


async def test_a_finished_game_is_its_own_whatever_is_chosen_for_the_next(home):
    await home.seat_guests()
    await home.day()
    await home.do("remove_player", name="Ann")
    await asyncio.sleep(60)
    before, links = home.table, await home.get("get_links")
    await home.do("select.select_option", entity_id="select.werewolf_ruleset", option="mafia")
    await home.reload()
    assert home.table == before | {"caption": "", "open": False}
    assert await home.get("get_links") == links
    assert not [key for domain, key in ir.async_get(home.hass).issues if domain == "werewolf"]
