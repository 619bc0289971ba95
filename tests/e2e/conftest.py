"""A real hass process and a real browser, in real time."""

from playwright.async_api import expect
import pytest

from devtools.sim.browser import chromium
from devtools.sim.house import House
from devtools.sim.relay import Relay

from .checks import complaints

expect.set_options(timeout=30_000)


@pytest.fixture
def configuration():
    """What is added to configuration.yaml."""
    return ""


@pytest.fixture
async def bare_house(tmp_path, configuration):
    house = House(tmp_path, configuration)
    try:
        await house.start()
        await house.add_integration("hardware_sim")
        yield house
    finally:
        await house.close()
    assert complaints(house.log) == []


@pytest.fixture
async def house(bare_house):
    await bare_house.furnish()
    return bare_house


@pytest.fixture
async def relay():
    relay = Relay()
    await relay.start()
    yield relay
    await relay.stop()
    assert [fault for phone in relay.phones.values() for fault in phone.faults] == []


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


def pytest_collection_modifyitems(items):
    """Start the long games first, so that the workers finish together."""
    items.sort(key=lambda item: not item.get_closest_marker("timeout"))
