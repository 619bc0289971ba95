"""The screens' parts, put together."""

from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components import frontend, panel_custom
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..moderator.moderator import Moderator
from . import dashboard
from .assets import Asset
from .audience import Audience
from .casting import Casting
from .guest_socket import GuestSockets
from .links import PANEL, Links
from .reception import Reception

WEB: HassKey[Web] = HassKey(f"{DOMAIN}_web")
"""Where the routes, which outlive a config entry, find the present one's table."""


@dataclass(frozen=True, slots=True)
class Web:
    """`audio` gives the clip behind a path."""

    moderator: Moderator
    links: Links
    audience: Audience
    reception: Reception
    sockets: GuestSockets
    casting: Casting
    audio: Callable[[str], bytes | None]

    async def open(self, hass: HomeAssistant, assets: dict[str, Asset]) -> None:
        """Let screens in."""
        hass.data[WEB] = self
        text = self.audience.words(None).text
        await panel_custom.async_register_panel(
            hass,
            PANEL,
            "werewolf-panel",
            sidebar_title=text("terms.game"),
            sidebar_icon="mdi:weather-night",
            module_url=assets["panel.js"].url,
        )
        titles = (text("host.dashboard"), text("host.stock_view"))
        await dashboard.add(hass, assets["card.js"].url, *titles)

    async def close(self, hass: HomeAssistant) -> None:
        """Send them away, and leave nothing behind."""
        hass.data.pop(WEB, None)
        self.casting.close()
        self.audience.close()
        self.sockets.close()
        frontend.async_remove_panel(hass, PANEL, warn_if_unknown=False)
        await dashboard.remove(hass)
