"""A custom integration with a speaker, a speech engine and lamps that are not there."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from . import probes

DOMAIN = "hardware_sim"


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Add the devices."""
    probes.register(hass, DOMAIN)
    await hass.config_entries.async_forward_entry_setups(entry, ["light", "media_player", "tts"])
    return True
