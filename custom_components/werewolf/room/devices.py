"""Calls actions on the house's devices. A call that fails or hangs is logged, and never raises."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Iterable
import logging
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers import entity_registry as er

from .faults import DeviceError, as_device_error

_LOGGER = logging.getLogger(__name__)

CALL_TIMEOUT = 5
_ANSWERS_WITHIN = 4
"""Home Assistant gives a state the context of the last call on its entity for five seconds."""


class Devices:
    """Makes the calls, and remembers its own contexts and which entities are failing."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.hass = hass
        self.failures: dict[str, DeviceError] = {}
        self._contexts: deque[str] = deque(maxlen=256)
        self._called_at: dict[str, float] = {}

    def state(self, entity_id: str) -> State | None:
        """An entity's state, or None if it is missing, unavailable or unknown."""
        return usable(self.hass.states.get(entity_id))

    def members(self, entity_ids: Iterable[str]) -> list[str]:
        """The entities, with each group replaced by its members, however deeply they are nested."""
        seen: dict[str, bool] = {}
        todo = list(entity_ids)
        while todo:
            if (entity_id := todo.pop(0)) not in seen:
                inside = self.listed_in(entity_id)
                seen[entity_id] = not inside
                todo += inside
        return [entity_id for entity_id, is_member in seen.items() if is_member]

    def listed_in(self, entity_id: str) -> list[str]:
        """The members that a group or a scene lists in its attributes."""
        state = self.hass.states.get(entity_id)
        attributes = state.attributes if state else {}
        inside = attributes.get("group_entities") or attributes.get("entity_id")
        inside = list(inside) if isinstance(inside, list | tuple | set) else []
        # A gradient lamp lists its own segments.
        device = self._device_of(entity_id)
        return [] if device and all(self._device_of(e) == device for e in inside) else inside

    def was_just_called(self, entity_id: str | None = None) -> bool:
        """Whether the game called an entity in the last few seconds.

        With None, any entity counts.
        """
        calls = [at for called, at in self._called_at.items() if entity_id in (None, called)]
        return any(self.hass.loop.time() - at < _ANSWERS_WITHIN for at in calls)

    def is_game_context(self, context: Context) -> bool:
        """Whether a change with this context was caused by one of the game's calls."""
        return context.id in self._contexts or context.parent_id in self._contexts

    def is_outside_context(self, context: Context) -> bool:
        """Whether a change with this context was caused by a user or an automation."""
        return bool(context.user_id or context.parent_id) and not self.is_game_context(context)

    def new_context(self, entity_id: str) -> Context:
        """Create the context for a call, so that the changes it causes can be recognised."""
        self._contexts.append((context := Context()).id)
        self._called_at[entity_id] = self.hass.loop.time()
        return context

    async def call(self, entity_id: str, action: str, **data: Any) -> bool:  # noqa: ANN401
        """Call an action of an entity's own domain on it, and return whether that went well."""
        domain, context = entity_id.partition(".")[0], self.new_context(entity_id)
        data["entity_id"] = entity_id
        work = self.hass.services.async_call(domain, action, data, blocking=True, context=context)
        return await self.attempt(entity_id, work)

    async def attempt(
        self, entity_id: str, work: Awaitable[object], seconds: float = CALL_TIMEOUT
    ) -> bool:
        """Await `work` for at most `seconds`, and return whether it succeeded.

        A failure is recorded for the entity, and logged unless it was already failing.
        """
        try:
            async with asyncio.timeout(seconds):
                await work
        except Exception as error:  # noqa: BLE001
            if entity_id not in self.failures:
                _LOGGER.warning("Cannot control %s: %r", entity_id, error)
            self.failures[entity_id] = as_device_error(error, name_of(self.hass, entity_id))
            return False
        self.failures.pop(entity_id, None)
        return True

    def _device_of(self, entity_id: str) -> str | None:
        entry = er.async_get(self.hass).async_get(entity_id)
        return entry.device_id if entry else None


def usable(state: State | None) -> State | None:
    """Return the state, or None if it is missing, unavailable or unknown."""
    return None if not state or state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN) else state


def name_of(hass: HomeAssistant, entity_id: str) -> str:
    """An entity's friendly name, or its id if it has no state."""
    state = hass.states.get(entity_id)
    return state.name if state else entity_id


def integration_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """The integration that provides an entity."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.platform if entry else None


def supports(state: State, feature: int) -> bool:
    """Whether an entity has a feature just now."""
    return bool(state.attributes.get("supported_features", 0) & feature)
