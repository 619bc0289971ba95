import asyncio
import gc
import logging
from random import Random
import socket

from aiohttp import ClientSession, TCPConnector, web, web_app
from homeassistant.setup import async_setup_component
import pytest

# This import must come before the plugin imports its own custom_components.
from custom_components.werewolf.room.clips import Clips
from devtools.sim.relay import Relay
from devtools.sim.virtual_time import virtual_time

from .home import Home
from .shared_work import shared_work


@pytest.fixture
async def clock():
    with virtual_time(asyncio.get_running_loop()):
        yield


@pytest.fixture
def hass_config_dir(tmp_path, clock):
    return str(tmp_path)


@pytest.fixture
def hass_storage():
    """Storage is left real, in the test's own folder."""
    return {}


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """The plugin's fixture of this name would record a stack trace for every task and timer."""


@pytest.fixture
def configuration():
    """What configuration.yaml would hold."""
    return {}


@pytest.fixture(autouse=True)
def _few_lines_ahead(request, monkeypatch):
    """Rendering every line that might come takes ffmpeg most of a test's time."""
    prepare = Clips.prepare

    def only_the_first(self, recipes, *, urgent):
        prepare(self, list(recipes)[: None if urgent else 2], urgent=urgent)

    if not request.node.get_closest_marker("renders_ahead"):
        monkeypatch.setattr(Clips, "prepare", only_the_first)


@pytest.fixture(autouse=True)
def _quick_odds(monkeypatch):
    """Each finished game has its deal weighed, which would take longer than playing it."""
    monkeypatch.setattr("custom_components.werewolf.bots.balance.GAMES_TO_WEIGH_A_DEAL", 10)


@pytest.fixture(autouse=True)
def _seeded_chance(monkeypatch):
    """The shuffle, the game's draws and the bots' choices are the same in every run."""
    seeded = Random(3)
    monkeypatch.setattr("custom_components.werewolf.runtime.SystemRandom", lambda: seeded)


@pytest.fixture(autouse=True, scope="package")
def _shared_work(tmp_path_factory, worker_id):
    """Each parallel worker has a temporary folder of its own, inside that of the whole run."""
    own = tmp_path_factory.getbasetemp()
    with shared_work((own if worker_id == "master" else own.parent) / "shared-work"):
        yield


@pytest.fixture(autouse=True, scope="package")
def _fewer_garbage_collections():
    """Each home is many objects that live until its test ends, so early collections free little."""
    before = gc.get_threshold()
    gc.set_threshold(100_000, *before[1:])
    yield
    gc.set_threshold(*before)


@pytest.fixture
async def bare_home(
    hass, hass_access_token, configuration, enable_custom_integrations, caplog, socket_enabled
):
    """A home in which Werewolf is not set up yet."""
    hass.loop.set_debug(False)
    # The port is held from the start, or a parallel test could take it during the set-up.
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    hass.config.internal_url = url
    for domain in ("homeassistant", "mobile_app", "werewolf", *configuration):
        assert await async_setup_component(hass, domain, configuration)
    hass.http.app._router.freeze = lambda: None  # noqa: SLF001
    runner = web.AppRunner(hass.http.app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.SockSite(runner, listener).start()
    relay = Relay()
    await relay.start()

    async with ClientSession(url, connector=TCPConnector(limit=0)) as http:
        home = Home(hass, http, relay, hass_access_token)
        yield home
        await home.close()
        if home.entry and hass.config_entries.async_get_entry(home.entry.entry_id):
            await hass.config_entries.async_unload(home.entry.entry_id)
        await asyncio.sleep(1)  # for a line that tts is still converting, and the phones' timers
    await relay.stop()
    await runner.cleanup()
    # This cache of aiohttp's would keep every test's Home Assistant in memory to the end.
    web_app._cached_build_middleware.cache_clear()  # noqa: SLF001

    assert [fault for phone in relay.phones.values() for fault in phone.faults] == []
    crashes = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert [record.getMessage() for record in crashes] == []


@pytest.fixture
async def home(bare_home):
    await bare_home.install()
    return bare_home
