"""All use of Home Assistant's `mobile_app`, some of which is not public API.

Its notify actions are avoided: phones with the same name share one, and a call to one writes the
whole message to the event bus and the recorder.
"""

import re
from typing import Any, NamedTuple

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import device_registry as dr

from ..game.errors import RefusedError

MOBILE_APP = "mobile_app"
TAP_EVENT = "mobile_app_notification_action"

_WATCH = re.compile(r"watch|^SM-[RL]\d", re.IGNORECASE)
"""Wear OS registers just as a phone does, so only its model tells. Samsung's are SM-R and SM-L."""


class Phone(NamedTuple):
    """A companion app registration, as it is at this moment."""

    device_id: str
    name: str
    webhook_id: str
    user_id: str
    apple: bool
    can_be_notified: bool
    watch: bool

    @property
    def can_play(self) -> bool:
        """Whether it can be shown a notification with buttons."""
        return self.can_be_notified and not self.watch


def find(hass: HomeAssistant, device_id: str) -> Phone | None:
    """The phone behind a device, or None if there is no such phone (any more)."""
    return next((phone for phone in every_phone(hass) if phone.device_id == device_id), None)


def require(hass: HomeAssistant, device_id: str) -> Phone:
    """A phone that can play, or a refusal that says why this device cannot."""
    phone = find(hass, device_id)
    if phone is None:
        device = dr.async_get(hass).async_get(device_id)
        name = (device.name_by_user or device.name) if device else None
        raise RefusedError("not_a_phone", device=name or device_id)
    if phone.watch:
        raise RefusedError("is_a_watch", device=phone.name)
    if not phone.can_be_notified:
        raise RefusedError("no_notifications", device=phone.name)
    return phone


def every_phone(hass: HomeAssistant) -> list[Phone]:
    """The household's phones."""
    registry = dr.async_get(hass)
    return [
        _phone(entry, device)
        for entry in hass.config_entries.async_entries(MOBILE_APP, include_disabled=False)
        for device in dr.async_entries_for_config_entry(registry, entry.entry_id)
    ]


def ids_of(hass: HomeAssistant, user_id: str) -> set[str]:
    """Return a user's id together with the device ids of their phones."""
    return {user_id, *[phone.device_id for phone in every_phone(hass) if phone.user_id == user_id]}


def person_of(hass: HomeAssistant, user_id: str | None, device_id: str | None) -> str | None:
    """The id of the Home Assistant person who is this user, or who has this phone."""
    if device_id and (phone := find(hass, device_id)):
        user_id = phone.user_id
    for person in hass.states.async_all("person") if user_id else ():
        if person.attributes.get("user_id") == user_id:
            return str(person.attributes.get("id", person.entity_id))
    return None


def _phone(entry: ConfigEntry, device: dr.DeviceEntry) -> Phone:
    app_data = entry.data.get("app_data", {})
    return Phone(
        device_id=device.id,
        name=device.name_by_user or device.name or entry.title,
        webhook_id=entry.data["webhook_id"],
        user_id=entry.data["user_id"],
        apple=entry.data.get("manufacturer") == "Apple",
        can_be_notified=("push_url" in app_data and "push_token" in app_data)
        or "push_websocket_channel" in app_data,
        watch=bool(_WATCH.search(entry.data.get("model", ""))),
    )


async def send(hass: HomeAssistant, phone: Phone, payload: dict[str, Any]) -> None:
    """Hand a notification to this phone and no other. Returning does not mean that it arrived."""
    service = hass.data.get(MOBILE_APP, {}).get("notify")
    if service is None:
        raise HomeAssistantError("mobile_app's notifications are not set up")
    await service.async_send_message(**payload, target=[phone.webhook_id])
