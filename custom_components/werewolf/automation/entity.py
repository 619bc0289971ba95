"""What the entities have in common. They are handed the public view, and nothing else."""

from typing import override

from homeassistant.core import callback
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription

from ..common.const import DOMAIN
from ..common.refusals import translated
from ..moderator.feed import TableView
from ..moderator.host import Edit
from ..runtime import WerewolfEntry


class WerewolfEntity(Entity):
    """The base of every entity. It writes its state only when `facts` has changed."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    platform_name: str

    def __init__(self, entry: WerewolfEntry, description: EntityDescription) -> None:
        self.entity_description = description
        self.runtime = entry.runtime_data
        # Left to itself, Home Assistant would derive the id from a translated name.
        self.entity_id = f"{self.platform_name}.{DOMAIN}_{description.key}"
        self._attr_translation_key = description.key
        self._attr_unique_id = description.key
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            name="Werewolf",
            entry_type=DeviceEntryType.SERVICE,
        )
        self._written: object = None

    @property
    def view(self) -> TableView:
        """The table as anyone may see it."""
        return self.runtime.feed.view

    def facts(self) -> object:
        """The values that the state is built from, which are compared to detect a change."""
        return None

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._written = self.facts()
        self.async_on_remove(self.runtime.feed.changed.listen(self._table_changed))
        self.async_on_remove(self.runtime.preferences.changed.listen(self._table_changed))

    @callback
    def _table_changed(self, *_views: TableView) -> None:
        if (facts := self.facts()) != self._written:
            self._written = facts
            self.async_write_ha_state()

    async def _configure(self, edit: Edit) -> None:
        with translated():
            await self.runtime.host.configure(edit, lobby_only=False)
