"""A custom integration with a simulated speaker, speech engine and lamps."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from . import probes

DOMAIN = "hardware_sim"


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Add the devices."""
    probes.register(hass, DOMAIN)
    await hass.config_entries.async_forward_entry_setups(entry, ["light", "media_player", "tts"])
    return True
