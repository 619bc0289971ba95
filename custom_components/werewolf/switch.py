"""The house rules that are on or off, and which special roles are dealt."""

from functools import partial
from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .automation.entity import WerewolfEntity
from .game.house_rules import RULE_SWITCHES
from .game.role import ROLES
from .game.rulesets import RULESETS
from .moderator.feed import TableView
from .runtime import WerewolfEntry, words_of

PARALLEL_UPDATES = 0

_SPECIALS = dict.fromkeys(role.id for ruleset in RULESETS.values() for role in ruleset.specials)


async def async_setup_entry(
    hass: HomeAssistant, entry: WerewolfEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the switches."""
    words = words_of(hass)
    add_entities(Rule(entry, SwitchEntityDescription(key=rule)) for rule in RULE_SWITCHES)
    add_entities(Dealt(entry, role, words.role(role)) for role in _SPECIALS)


class _Setting(WerewolfEntity, SwitchEntity):
    platform_name = "switch"
    _attr_entity_category = EntityCategory.CONFIG

    @override
    def facts(self) -> object:
        return self.available, self.is_on

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self._configure(partial(self._changes, on=True))

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._configure(partial(self._changes, on=False))

    def _changes(self, _view: TableView, /, *, on: bool) -> dict[str, Any]:
        return {self.entity_description.key: on}


class Rule(_Setting):
    """One house rule."""

    @property
    @override
    def is_on(self) -> bool:
        return bool(getattr(self.view.settings.rules, self.entity_description.key))


class Dealt(_Setting):
    """Whether a role is in the deck. It says nothing of who holds it."""

    def __init__(self, entry: WerewolfEntry, role: str, name: str) -> None:
        super().__init__(entry, SwitchEntityDescription(key=f"deal_{role}"))
        self._role = role
        self._attr_translation_key = "deal"
        self._attr_translation_placeholders = {"role": name}

    @property
    @override
    def available(self) -> bool:
        return ROLES[self._role] in RULESETS[self.view.settings.ruleset].specials

    @property
    @override
    def is_on(self) -> bool:
        return self._role in self.view.settings.roles

    @override
    def _changes(self, view: TableView, /, *, on: bool) -> dict[str, Any]:
        roles = view.settings.roles
        if on:
            return {"roles": roles if self._role in roles else [*roles, self._role]}
        return {"roles": [role for role in roles if role != self._role]}
