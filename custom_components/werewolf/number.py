"""The settings that are numbers."""

from typing import override

from homeassistant.components.number import (
    NumberDeviceClass,
    NumberEntity,
    NumberEntityDescription,
    NumberMode,
)
from homeassistant.const import EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .automation.entity import WerewolfEntity
from .game.deal import MAX_WOLVES
from .game.settings import TIMES
from .runtime import WerewolfEntry

PARALLEL_UPDATES = 0

NUMBERS = (
    NumberEntityDescription(key="werewolves", native_min_value=0, native_max_value=MAX_WOLVES),
    *[
        NumberEntityDescription(
            key=time,
            native_min_value=1,
            native_max_value=most,
            device_class=NumberDeviceClass.DURATION,
            native_unit_of_measurement=UnitOfTime.SECONDS,
        )
        for time, most in TIMES.items()
    ],
)


async def async_setup_entry(
    _hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the numbers."""
    add_entities(Number(entry, number) for number in NUMBERS)


class Number(WerewolfEntity, NumberEntity):
    """One setting."""

    platform_name = "number"
    _attr_entity_category = EntityCategory.CONFIG
    _attr_mode = NumberMode.BOX
    _attr_native_step = 1

    @override
    def facts(self) -> int:
        return self.native_value

    @property
    @override
    def native_value(self) -> int:
        return int(getattr(self.view.settings, self.entity_description.key))

    @override
    async def async_set_native_value(self, value: float) -> None:
        await self._configure(lambda _: {self.entity_description.key: round(value)})
