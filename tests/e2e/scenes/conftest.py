"""Recorded evenings, and screens that show them with no Home Assistant."""

import pytest_asyncio

from devtools.gallery.easel import Easel
from devtools.gallery.recording import record
from devtools.sim.browser import SMALL_PHONE, TV

from ..checks import watch_for_errors


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def recorded():
    """Gives the recording of a table, which is made once."""
    made = {}

    async def recorded(names, language="en"):
        key = (tuple(names), language)
        if key not in made:
            made[key] = (await record(names, [language]))[language]
        return made[key]

    return recorded


async def screen(browser, kind, device):
    easel = await Easel.open(browser, kind, **device)
    errors = watch_for_errors(easel.page)
    yield easel
    assert errors == []


@pytest_asyncio.fixture(loop_scope="session")
async def phone(browser):
    async for easel in screen(browser, "player", SMALL_PHONE):
        yield easel


@pytest_asyncio.fixture(loop_scope="session")
async def tv(browser):
    async for easel in screen(browser, "tv", TV):
        yield easel
