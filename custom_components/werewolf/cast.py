"""Lets the cast integration open the TV page through DashCast, which needs no HTTPS."""

from importlib import import_module
from typing import Any

from homeassistant.core import HomeAssistant

from .common.const import DOMAIN
from .common.refusals import translated
from .runtime import running


async def async_get_media_browser_root_object(*_: object) -> list[Any]:
    """There is nothing to browse."""
    return []


async def async_browse_media(*_: object) -> None:
    """There is nothing to browse."""


async def async_play_media(
    hass: HomeAssistant, _entity_id: str, chromecast: object, media_type: str, _media_id: str
) -> bool:
    """Open the TV page, if that is what was asked for."""
    if media_type != DOMAIN:
        return False
    with translated():
        runtime = running(hass)
    link = runtime.web.links.tv(runtime.feed.view.tv_code)
    await hass.async_add_executor_job(_open, chromecast, link)
    return True


def _open(chromecast: Any, link: str) -> None:  # noqa: ANN401
    # The library is the cast integration's, and is installed only where that is in use.
    controller = import_module("pychromecast.controllers.dashcast").DashCastController()
    chromecast.register_handler(controller)
    # With `force`, the page replaces DashCast. Otherwise DashCast would show it in a frame, which
    # is not allowed for a page on plain HTTP.
    controller.load_url(link, force=True)
