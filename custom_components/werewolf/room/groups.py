"""Recognises light groups, including those that do not list their lamps, and finds areas."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from .devices import Devices, integration_of


def is_group(devices: Devices, lamp: str) -> bool:
    """Whether a light is known to be a group. Many on MQTT give no sign of it."""
    hass, state = devices.hass, devices.hass.states.get(lamp)
    entry = er.async_get(hass).async_get(lamp)
    device = dr.async_get(hass).async_get(entry.device_id) if entry and entry.device_id else None
    return bool(
        devices.listed_in(lamp)
        or (
            state
            and (state.attributes.get("is_deconz_group") or state.attributes.get("is_hue_group"))
        )
        or (isinstance(device, dr.DeviceEntry) and (device.model or "").casefold() == "group")
        or (entry and "zha_group" in str(entry.unique_id))
    )


def without_redundant_groups(devices: Devices, lamps: list[str]) -> list[str]:
    """Leave out each group for which a single lamp of the same integration and area is listed."""
    hass = devices.hass
    places = {lamp: (integration_of(hass, lamp), area_of(hass, lamp)) for lamp in lamps}
    single = [lamp for lamp in lamps if not is_group(devices, lamp)]
    covered = {places[lamp] for lamp in single}
    return [lamp for lamp in lamps if lamp in single or places[lamp] not in covered]


def area_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """The id of an entity's area, which may come from its device or that device's parent."""
    entry = er.async_get(hass).async_get(entity_id)
    return er.async_get_effective_area_id(hass, entry) if entry else None
