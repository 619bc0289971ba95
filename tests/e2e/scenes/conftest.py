"""Recorded evenings, and screens that show them with no Home Assistant."""

import json
from zlib import crc32

import pytest_asyncio

from devtools.gallery.easel import Easel
from devtools.gallery.recording import Recording, record
from devtools.sim.browser import SMALL_PHONE, TV

from ..checks import watch_for_errors


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def recorded(tmp_path_factory, worker_id):
    """Gives the recording of a table. It is made once, and the parallel workers share it."""
    own = tmp_path_factory.getbasetemp()
    folder = own if worker_id == "master" else own.parent

    async def recorded(names, language="en"):
        path = folder / f"recording-{crc32(repr(names).encode())}-{language}.json"
        if not path.exists():
            made = (await record(names, [language]))[language]
            (draft := own / "draft.json").write_text(json.dumps(made.shots))
            draft.replace(path)
        return Recording(json.loads(path.read_text()))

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
