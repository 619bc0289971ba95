"""The house's devices that a game could use, and a suggestion from each area."""

from collections import defaultdict
from typing import Any

from homeassistant.components import tts
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar

from ..config.option_fields import can_write_tales
from ..room.devices import Devices, integration_of
from ..room.groups import area_of, is_group
from ..room.speakers.kinds import is_mute
from ..room.speakers.satellite import cannot_announce

_TV_INTEGRATIONS = ("cast", "webostv", "fully_kiosk")


def catalogue(hass: HomeAssistant) -> dict[str, Any]:
    """List the devices that the panel offers, and suggested options for each area."""
    players = hass.states.async_all("media_player")
    speakers = [
        player for player in players if _plays_media(player) and not is_mute(hass, player.entity_id)
    ]
    satellites = hass.states.async_all("assist_satellite")
    speakers += [each for each in satellites if not cannot_announce(hass, each.entity_id)]
    tvs = [player for player in players if _can_show(hass, player)]
    lights = hass.states.async_all("light")

    by_area: defaultdict[str, dict[str, list[State]]] = defaultdict(lambda: defaultdict(list))
    for kind, states in (("speakers", speakers), ("tv", tvs), ("lights", lights)):
        for state in states:
            if area := _area(hass, state.entity_id):
                by_area[area][kind].append(state)
    areas = sorted(by_area.items(), key=lambda item: (-len(item[1]), -len(item[1]["lights"])))

    def listed(states: list[State]) -> list[dict[str, str | None]]:
        return [
            {"id": state.entity_id, "name": state.name, "area": _area(hass, state.entity_id)}
            for state in sorted(states, key=lambda state: state.name.casefold())
        ]

    return {
        "speakers": listed(speakers),
        "voice": listed(hass.states.async_all("tts")),
        "tales": listed(list(filter(can_write_tales, hass.states.async_all("ai_task")))),
        "lights": listed(lights),
        "tv": listed(tvs),
        "areas": [{"name": name, "options": _suggestion(hass, found)} for name, found in areas],
    }


def _suggestion(hass: HomeAssistant, found: dict[str, list[State]]) -> dict[str, Any]:
    # One speaker, since two would echo, and one without a screen if there is any.
    speakers = sorted(found["speakers"], key=lambda state: state in found["tv"])
    lights = [state.entity_id for state in found["lights"]]
    lamps = [light for light in lights if not is_group(Devices(hass), light)]
    voice = tts.async_default_engine(hass)
    return {
        "speakers": [state.entity_id for state in speakers[:1]],
        "voice": voice if voice and hass.states.get(voice) else None,
        "lights": lamps or lights,
        "tv": found["tv"][0].entity_id if found["tv"] else None,
    }


def _plays_media(player: State) -> bool:
    features: int = player.attributes.get("supported_features", 0)
    return bool(features & MediaPlayerEntityFeature.PLAY_MEDIA)


def _can_show(hass: HomeAssistant, player: State) -> bool:
    speaker = player.attributes.get("device_class") == "speaker"
    return integration_of(hass, player.entity_id) in _TV_INTEGRATIONS and not speaker


def _area(hass: HomeAssistant, entity_id: str) -> str | None:
    area_id = area_of(hass, entity_id)
    area = ar.async_get(hass).async_get_area(area_id) if area_id else None
    return area.name if area else None
