import asyncio
from functools import lru_cache
from hashlib import sha1
import logging

from aiohttp import ClientSession, TCPConnector, web
from homeassistant.components import tts
from homeassistant.setup import async_setup_component
import pytest

# This import must come before the plugin imports its own custom_components.
from custom_components.werewolf.room.clips import Clips
from custom_components.werewolf.room.mixer import Mixer
from devtools.sim.hardware import media_player
from devtools.sim.house import free_port
from devtools.sim.relay import Relay

from .home import Home
from .virtual_time import virtual_time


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


@pytest.fixture(autouse=True, scope="package")
def _ffmpeg_does_each_job_once():
    """Most tests hear the same few lines."""
    mixing = Mixer("ffmpeg")._run  # noqa: SLF001
    convert, converted = tts._async_convert_audio, {}  # noqa: SLF001

    async def converting(hass, extension, chunks, **wanted):
        sound = b"".join([chunk async for chunk in chunks])

        async def again():
            yield sound

        if (key := (sha1(sound).digest(), extension, *wanted.values())) not in converted:  # noqa: S324
            converted[key] = b"".join(
                [c async for c in convert(hass, extension, again(), **wanted)]
            )
        yield converted[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tts, "_async_convert_audio", converting)
        patch.setattr(Mixer, "_run", staticmethod(lru_cache(300)(mixing)))
        patch.setattr(media_player, "decode", lru_cache(200)(media_player.decode))
        yield


@pytest.fixture
async def bare_home(
    hass, hass_access_token, configuration, enable_custom_integrations, caplog, socket_enabled
):
    """A home in which Werewolf is not set up yet."""
    hass.loop.set_debug(False)
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    hass.config.internal_url = url
    for domain in ("homeassistant", "mobile_app", "werewolf", *configuration):
        assert await async_setup_component(hass, domain, configuration)
    hass.http.app._router.freeze = lambda: None  # noqa: SLF001
    runner = web.AppRunner(hass.http.app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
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

    assert [fault for phone in relay.phones.values() for fault in phone.faults] == []
    crashes = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and r.exc_info]
    assert [
        record.getMessage() for record in crashes if record.name != "homeassistant.util.json"
    ] == []


@pytest.fixture
async def home(bare_home):
    await bare_home.install()
    return bare_home
