"""Whether a game is running, and whether it is paused."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from homeassistant.components.binary_sensor import BinarySensorEntity, BinarySensorEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .automation.entity import WerewolfEntity
from .moderator.feed import TableView
from .runtime import WerewolfEntry

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class WerewolfBinarySensorDescription(BinarySensorEntityDescription):
    """Describes a binary sensor. `is_on` reads its state from the public view."""

    is_on: Callable[[TableView], bool]


SENSORS = (
    WerewolfBinarySensorDescription(key="running", is_on=lambda view: view.running),
    WerewolfBinarySensorDescription(key="paused", is_on=lambda view: view.pause is not None),
)


async def async_setup_entry(
    _hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the binary sensors."""
    add_entities(BinarySensor(entry, sensor) for sensor in SENSORS)


class BinarySensor(WerewolfEntity, BinarySensorEntity):
    """A yes or no about the table."""

    platform_name = "binary_sensor"
    entity_description: WerewolfBinarySensorDescription

    @override
    def facts(self) -> bool:
        return self.is_on

    @property
    @override
    def is_on(self) -> bool:
        return self.entity_description.is_on(self.view)
