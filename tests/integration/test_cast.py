"""Casting, through the real cast integration and its library. Only the device is faked."""

import asyncio
from unittest.mock import patch
from uuid import uuid4

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from pychromecast.models import CastInfo, HostServiceInfo
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.werewolf.web import casting

from .chromecast import Chromecast


@pytest.fixture
def clock(monkeypatch):
    """The library has a thread of its own, so this runs in real time, with shorter waits."""
    monkeypatch.setattr(casting, "COMES_UP_WITHIN", 6)


@pytest.fixture
async def chromecast(home, tmp_path, mock_async_zeroconf):
    hass, device = home.hass, Chromecast()
    await device.start(tmp_path)
    where = {HostServiceInfo("127.0.0.1", device.port)}
    info = CastInfo(
        where, uuid4(), "Chromecast", "Lounge", "127.0.0.1", device.port, "cast", "Google"
    )
    # Discovery is multicast, so the test says what it would have found.
    with patch("pychromecast.discovery.CastBrowser") as browser:
        browser.return_value.devices = {info.uuid: info}
        (entry := MockConfigEntry(domain="cast")).add_to_hass(hass)
        assert await hass.config_entries.async_setup(entry.entry_id)
        await hass.async_block_till_done(wait_background_tasks=True)
        await hass.async_add_executor_job(browser.call_args[0][0].add_cast, info.uuid, "")
        async with asyncio.timeout(20):
            while not (tv := hass.states.get("media_player.lounge")) or tv.state == "unavailable":  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await home.set_options(tv="media_player.lounge")
        yield device
        hass.bus.async_fire(EVENT_HOMEASSISTANT_STOP)
        await hass.async_block_till_done()
    await device.stop()


async def asked(chromecast):
    return await asyncio.wait_for(chromecast.asked.get(), 20)


async def test_with_https_the_dashboard_is_cast_once_and_for_any_user(home, chromecast):
    home.hass.config.external_url = "https://home.invalid"
    user, _ = await home.add_user("Kim")
    showing = asyncio.create_task(home.do("show_on_tv", user=user))
    assert await asked(chromecast) == "/werewolf-tv/tv"
    await home.watch()
    await showing
    await home.do("new_game")
    await home.do("show_on_tv")
    assert chromecast.asked.empty()


async def test_when_nothing_connects_the_page_is_opened_through_dashcast(home, chromecast):
    home.hass.config.external_url = "https://home.invalid"
    links = await home.get("new_game")
    assert [await asked(chromecast), await asked(chromecast)] == [
        "/werewolf-tv/tv",
        links["tv_url"],
    ]


async def test_without_https_the_page_is_opened_at_once(home, chromecast):
    links = await home.get("new_game")
    assert await asked(chromecast) == links["tv_url"]
    assert "no_https" in [check["key"] for check in (await home.desk())["checks"]]
