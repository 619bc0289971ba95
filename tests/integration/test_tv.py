"""The dashboard, the card's resource, and the other ways onto a TV."""

import asyncio
from contextlib import ExitStack
from unittest.mock import patch

from homeassistant.components import frontend
from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from .home import refused

THEIRS = {"res_type": "module", "url": "/local/theirs.js"}


def resources(home):
    return [
        item["url"].split("?")[0] for item in home.hass.data[LOVELACE_DATA].resources.async_items()
    ]


async def test_the_dashboard_and_resource_come_and_go_and_the_users_stay(bare_home, hass_ws_client):
    home = bare_home
    await home.hass.data[LOVELACE_DATA].resources.async_create_item(THEIRS)
    await home.install()
    await home.reload()
    assert resources(home) == ["/local/theirs.js", "/ww/static/card.js"]
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id({"type": "lovelace/config", "url_path": "werewolf-tv"})
    views = (await client.receive_json())["result"]["views"]
    assert [view["path"] for view in views] == ["tv", "stock"]
    assert "custom:" not in str(views[1])

    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert resources(home) == ["/local/theirs.js"]
    assert not {"werewolf", "werewolf-tv"} & set(home.hass.data["frontend_panels"])
    assert (await home.http.get("/ww")).status == 503


@pytest.mark.parametrize(
    "configuration", [{"lovelace": {"resource_mode": "yaml", "resources": []}}]
)
async def test_yaml_resources_raise_a_repair_with_an_address_that_works(home, issue_registry):
    issue = issue_registry.async_get_issue("werewolf", "yaml_resources")
    assert (
        "werewolf-card" in await (await home.http.get(issue.translation_placeholders["url"])).text()
    )


@pytest.mark.parametrize("broken", ["async_get_info", "async_create_item", "path"])
async def test_a_dashboard_that_cannot_be_added_is_a_repair_and_the_game_plays(
    bare_home, issue_registry, broken
):
    home = bare_home
    with ExitStack() as fault:
        if broken == "path":
            frontend.async_register_built_in_panel(
                home.hass, "map", frontend_url_path="werewolf-tv"
            )
            fault.callback(frontend.async_remove_panel, home.hass, "werewolf-tv")
        else:
            collection = home.hass.data[LOVELACE_DATA].resources
            fault.enter_context(patch.object(collection, broken, side_effect=OSError("gone")))
        await home.install()
        await home.reload()
        assert issue_registry.async_get_issue("werewolf", "no_dashboard")
        home.autoplay(await home.seat_guests())
        await home.deal()
        await home.until(phase="over")
    await home.reload()
    assert not issue_registry.async_get_issue("werewolf", "no_dashboard")
    assert resources(home) == ["/ww/static/card.js"]


async def test_a_tv_that_cannot_be_used_gets_the_link_in_its_place(home):
    link = (await home.get("get_links"))["tv_url"]
    with refused("no_tv", link):
        await home.do("show_on_tv")
    tv = await home.speaker("Telly")
    await home.set_options(tv=tv.entity_id)
    with refused("tv_unsupported", "Telly", link):
        await home.do("show_on_tv")
    tv.unplug()
    with refused("tv_away", link):
        await home.do("show_on_tv")


async def test_fully_kiosk_is_asked_by_its_device_and_silence_is_reported(home):
    tv = await home.speaker("Tablet", integration="fully_kiosk")
    device = dr.async_get(home.hass).async_get_or_create(
        config_entry_id=home.entry.entry_id, identifiers={("fully_kiosk", "tablet")}
    )
    er.async_get(home.hass).async_update_entity(tv.entity_id, device_id=device.id)
    calls = async_mock_service(home.hass, "fully_kiosk", "load_url")
    await home.set_options(tv=tv.entity_id, address="http://127.0.0.1:1/")
    began = home.now
    with refused("tv_silent", "Tablet"):
        await home.do("show_on_tv")
    assert home.now - began == 15
    code = (await home.get("get_links"))["tv_code"]
    assert calls[0].data == {"device_id": device.id, "url": f"http://127.0.0.1:1/ww/tv/{code}"}
    assert "tv" in [check["key"] for check in (await home.desk())["checks"]]


async def test_a_webos_tv_opens_with_the_lobby_and_is_reopened_a_few_times(home):
    tv = await home.speaker("LG", integration="webostv")
    calls = async_mock_service(home.hass, "webostv", "command")
    await home.set_options(tv=tv.entity_id)
    await home.seat_guests()
    assert calls[0].data["command"] == "system.launcher/open"
    assert calls[0].data["payload"] == {"target": (await home.get("get_links"))["tv_url"]}
    screen = await home.watch()
    await home.deal()

    await screen.close()
    await asyncio.sleep(2)
    screen = await home.watch()
    await asyncio.sleep(30)
    assert len(calls) == 1
    for _ in range(5):
        await screen.close()
        await asyncio.sleep(11)
        screen = await home.watch()
        await home.settle()
    assert len(calls) == 1 + 3


async def test_the_qr_code_on_an_open_tv_follows_the_address(home):
    await home.seat_guests()
    tv = await home.watch()
    old = tv.view["join"]
    picture = await (await home.http.get(old["qr"])).read()
    await home.set_options(address=" HA.invalid:8123/lovelace/0 ")
    await home.settle()
    new = tv.view["join"]
    assert new["url"].startswith("http://ha.invalid:8123/ww/")
    assert new["qr"] != old["qr"]
    assert await (await home.http.get(new["qr"])).read() != picture
