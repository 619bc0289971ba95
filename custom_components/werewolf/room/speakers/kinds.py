"""Chooses the speaker class for an entity, by its domain and its integration."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..deliveries import Deliveries
from ..devices import Devices, integration_of
from .base import Speaker
from .players import Cast, Dlna, MediaPlayer, MusicAssistant, Sonos
from .satellite import Satellite
from .text import AlexaMedia, MuteTv, TextSpeaker

_PLAYERS = {"cast": Cast, "dlna_dmr": Dlna, "music_assistant": MusicAssistant, "sonos": Sonos}
_MUTE = ("androidtv_remote", "lg_netcast", "philips_js", "samsungtv", "webostv")
"""The TV integrations whose `play_media` takes only channels and apps."""


def speaker_for(hass: HomeAssistant, entity_id: str, deliveries: Deliveries) -> Speaker:
    """The right kind of speaker for an entity."""
    domain, integration = entity_id.partition(".")[0], integration_of(hass, entity_id) or ""
    if domain == "notify":
        return TextSpeaker(hass, entity_id)
    if integration == "alexa_devices":
        # Its play_media is a music search, so the same device's speak entity is used.
        return TextSpeaker(hass, _speak_entity(hass, entity_id))
    if integration == "alexa_media":
        return AlexaMedia(hass, entity_id)
    if integration in _MUTE:
        return MuteTv(hass, entity_id)
    kind = Satellite if domain == "assist_satellite" else _PLAYERS.get(integration, MediaPlayer)
    return kind(hass, entity_id, deliveries)


def is_mute(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether a media player is known never to play a clip."""
    return integration_of(hass, entity_id) in _MUTE


def speaks_through_its_page(hass: HomeAssistant, tv: str | None) -> bool:
    """Whether a TV must speak through its page, as `play_media` would hide that or do nothing."""
    return tv is not None and (integration_of(hass, tv) == "cast" or is_mute(hass, tv))


def find_mute_speaker(hass: HomeAssistant, speakers: Iterable[str], tv: str | None) -> str | None:
    """Return the first of these speakers, or of their members, that never plays a clip."""
    members = Devices(hass).members(speakers)
    return next((each for each in members if is_mute(hass, each) and each != tv), None)


def _speak_entity(hass: HomeAssistant, player: str) -> str:
    registry = er.async_get(hass)
    device_id = registry.entities[player].device_id or ""
    for entry in er.async_entries_for_device(registry, device_id):
        if entry.domain == "notify" and entry.translation_key == "speak":
            return entry.entity_id
    return f"notify.{player.partition('.')[2]}_speak"
