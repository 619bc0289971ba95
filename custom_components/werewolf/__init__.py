"""Werewolf: Home Assistant moderates, so that everyone plays."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .automation import blueprint_installer, services
from .common import storage
from .common.const import DOMAIN
from .config import repairs
from .panel import commands as panel_commands
from .runtime import Runtime, WerewolfEntry, give_the_room_back, set_up_once
from .web.web import leave_the_frontend

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.EVENT,
    Platform.IMAGE,
    Platform.NUMBER,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
)


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Register what cannot be removed again: actions, routes and commands."""
    await set_up_once(hass)
    services.register(hass)
    panel_commands.register(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: WerewolfEntry) -> bool:
    """Set up the table."""
    entry.runtime_data = await Runtime.start(hass, entry)
    try:
        entry.async_on_unload(repairs.watch(hass, entry.runtime_data))
        entry.async_on_unload(async_at_started(hass, blueprint_installer.offer))
        await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    except BaseException:
        await entry.runtime_data.stop()
        raise
    return True


async def async_unload_entry(hass: HomeAssistant, entry: WerewolfEntry) -> bool:
    """Pause any game, restore the room's devices, and unload the entities."""
    await entry.runtime_data.stop()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: WerewolfEntry) -> None:
    """Delete what was stored, and the blueprints that the owner has neither used nor edited."""
    await give_the_room_back(hass, entry)
    await leave_the_frontend(hass)
    await blueprint_installer.withdraw(hass)
    await storage.remove_all(hass)
