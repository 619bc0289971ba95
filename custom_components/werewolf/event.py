"""The game's public happenings as an event entity."""

from typing import override

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .automation.entity import WerewolfEntity
from .automation.events import TYPES
from .common.const import EVENT
from .runtime import WerewolfEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the entity."""
    add_entities([GameEvent(entry, EventEntityDescription(key="game", event_types=list(TYPES)))])


class GameEvent(WerewolfEntity, EventEntity):
    """An event entity that fires for each of the game's events on the bus."""

    platform_name = "event"

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(self.hass.bus.async_listen(EVENT, self._happened))

    @callback
    def _happened(self, event: Event) -> None:
        facts = dict(event.data)
        if (kind := facts.pop("type", None)) in TYPES:
            self._trigger_event(kind, facts)
            self.async_write_ha_state()
