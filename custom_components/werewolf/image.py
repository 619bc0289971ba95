"""The QR code with which guests join."""

from datetime import datetime
from typing import override

from homeassistant.components.image import ImageEntity, ImageEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .automation.entity import WerewolfEntity
from .runtime import WerewolfEntry
from .web import qr

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the image."""
    add_entities([JoinCode(hass, entry)])


class JoinCode(WerewolfEntity, ImageEntity):
    """The QR code of the join link. It is unavailable while there is no join code."""

    platform_name = "image"
    _attr_content_type = "image/png"

    def __init__(self, hass: HomeAssistant, entry: WerewolfEntry) -> None:
        WerewolfEntity.__init__(self, entry, ImageEntityDescription(key="join_code"))
        ImageEntity.__init__(self, hass)
        self._link = (self.facts(), dt_util.utcnow())

    @override
    def facts(self) -> str | None:
        code = self.view.join_code
        return self.runtime.web.links.join(code) if code else None

    @property
    @override
    def available(self) -> bool:
        return self.view.join_code is not None

    @property
    @override
    def image_last_updated(self) -> datetime:
        if self._link[0] != self.facts():
            self._link = (self.facts(), dt_util.utcnow())
        return self._link[1]

    @override
    async def async_image(self) -> bytes | None:
        link = self.facts()
        return await self.hass.async_add_executor_job(qr.image, link, "png") if link else None
