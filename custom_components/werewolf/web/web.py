"""The screens' parts, put together."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from homeassistant.components import frontend, panel_custom
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..common.const import DOMAIN
from ..config.preferences import Preferences
from . import dashboard
from .assets import Asset
from .casting import Casting
from .frame_handler import FrameHandler
from .guest_socket import GuestSockets
from .links import PANEL, Links
from .screens import OpenScreens
from .tvs import TvScreens

WEB: HassKey[Web] = HassKey(f"{DOMAIN}_web")
"""The key under which the routes find the loaded entry's `Web`. They outlive a config entry."""


@dataclass(frozen=True, slots=True)
class Web:
    """The parts that serve the screens.

    `audio` returns the clip behind a path, given that path and the request's method.
    """

    preferences: Preferences
    links: Links
    screens: OpenScreens
    tvs: TvScreens
    frames: FrameHandler
    sockets: GuestSockets
    casting: Casting
    audio: Callable[[str, str], bytes | None]

    async def open(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        assets: dict[str, Asset],
        undo: AsyncExitStack,
    ) -> None:
        """Add the dashboard and the panel, and start serving. Push the clean-up onto `undo`."""
        undo.callback(lambda: hass.async_create_task(_leave_unless_reloaded(hass, entry)))
        await dashboard.add(hass, assets["card.js"].url, self.preferences.words)
        if not frontend.async_panel_exists(hass, PANEL):
            await panel_custom.async_register_panel(
                hass,
                PANEL,
                "werewolf-panel",
                sidebar_title=self.preferences.words().text("terms.game"),
                sidebar_icon="mdi:weather-night",
                module_url=assets["panel.js"].url,
            )
        hass.data[WEB] = self
        undo.callback(self._close, hass)

    def _close(self, hass: HomeAssistant) -> None:
        del hass.data[WEB]
        self.casting.close()
        self.screens.close()
        self.sockets.close()


async def leave_the_frontend(hass: HomeAssistant) -> None:
    """Take the panel and the dashboard away. Whoever has one open is sent elsewhere."""
    frontend.async_remove_panel(hass, PANEL, warn_if_unknown=False)
    await dashboard.remove(hass)


async def _leave_unless_reloaded(hass: HomeAssistant, entry: ConfigEntry) -> None:
    # A reload holds this lock until the entry has been set up again.
    async with entry.setup_lock:
        if WEB not in hass.data:
            await leave_the_frontend(hass)
