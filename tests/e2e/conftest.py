"""A real hass process and a real browser, in real time. Each worker starts one of each."""

from contextlib import asynccontextmanager
import os
from pathlib import Path
import shutil

from playwright.async_api import expect
import pytest
import pytest_asyncio

from devtools.sim.browser import chromium
from devtools.sim.house import House
from devtools.sim.relay import Relay

from .checks import complaints
from .tidying import tidy

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def quick_ffmpeg(tmp_path_factory):
    """The environment in which a house uses programs/ffmpeg. The workers share its answers."""
    folder = tmp_path_factory.getbasetemp()
    answers = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "ffmpeg"
    answers.mkdir(exist_ok=True)
    return {
        "PATH": f"{Path(__file__).parent / 'programs'}{os.pathsep}{os.environ['PATH']}",
        "REAL_FFMPEG": shutil.which("ffmpeg"),
        "FFMPEG_ANSWERS": str(answers),
    }


@asynccontextmanager
async def running(house):
    try:
        await house.start()
        yield house
    finally:
        await house.close()
    assert complaints(house.log) == []


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_house(tmp_path_factory, quick_ffmpeg):
    async with running(House(tmp_path_factory.mktemp("house"), environment=quick_ffmpeg)) as house:
        yield house


@asynccontextmanager
async def furnished(house):
    """Set Werewolf up anew in the shared house, and tidy up afterwards."""
    earlier = len(house.log)
    try:
        await house.add_integration("hardware_sim")
        await house.client.call("hardware_sim.seed", seed=1)
        house.entry_id = await house.furnish()
        yield house
    finally:
        # A test may have failed in the middle of a restart.
        if not house.is_running:
            await house.start()
        await tidy(house)
    assert complaints(house.log[earlier:]) == []


@pytest_asyncio.fixture(loop_scope="session")
async def house(shared_house):
    async with furnished(shared_house):
        yield shared_house


@pytest.fixture
def configuration():
    """What is added to the configuration.yaml of `own_house`."""
    return ""


@pytest_asyncio.fixture(loop_scope="session")
async def own_house(tmp_path, configuration, quick_ffmpeg):
    """A process for one test alone, in which Werewolf has never been set up."""
    async with running(House(tmp_path, configuration, environment=quick_ffmpeg)) as house:
        await house.add_integration("hardware_sim")
        yield house


@pytest_asyncio.fixture(loop_scope="session")
async def relay():
    relay = Relay()
    await relay.start()
    yield relay
    await relay.stop()
    assert [fault for phone in relay.phones.values() for fault in phone.faults] == []


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_browser():
    """There is none where script/webkit runs the tests, which then start their own."""
    if "TAPS_IN_WEBKIT" in os.environ:
        yield None
        return
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def browser(shared_browser):
    yield shared_browser
    for context in shared_browser.contexts if shared_browser else ():
        await context.close()


def _time_allowed(item):
    marker = item.get_closest_marker("timeout")
    return marker.args[0] if marker else 0


def pytest_collection_modifyitems(items):
    """Run every test on the shared house's loop, and start the longest first."""
    for item in filter(pytest_asyncio.is_async_test, items):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)
    items.sort(key=_time_allowed, reverse=True)
