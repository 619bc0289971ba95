"""The settings that are one of a few options."""

from typing import override

from homeassistant.components.select import SelectEntity, SelectEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .automation.entity import WerewolfEntity
from .game.house_rules import RULE_OPTIONS
from .game.rulesets import RULESETS
from .runtime import WerewolfEntry

PARALLEL_UPDATES = 0

SELECTS = (
    SelectEntityDescription(key="ruleset", options=list(RULESETS)),
    *[
        SelectEntityDescription(key=rule, options=[option.value for option in options])
        for rule, options in RULE_OPTIONS.items()
    ],
)


async def async_setup_entry(
    _hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the selects."""
    add_entities(Select(entry, select) for select in SELECTS)


class Select(WerewolfEntity, SelectEntity):
    """One setting."""

    platform_name = "select"
    _attr_entity_category = EntityCategory.CONFIG

    @override
    def facts(self) -> str:
        return self.current_option

    @property
    @override
    def current_option(self) -> str:
        key, settings = self.entity_description.key, self.view.settings
        return str(getattr(settings.rules if key in RULE_OPTIONS else settings, key))

    @override
    async def async_select_option(self, option: str) -> None:
        await self._configure(lambda _: {self.entity_description.key: option})
