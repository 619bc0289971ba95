"""Calls on the house's devices. One that fails or hangs costs a log line, never the game."""

import asyncio
from collections.abc import Awaitable, Iterable
import logging
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State

_LOGGER = logging.getLogger(__name__)

CALL_TIMEOUT = 5


class Devices:
    """Remembers which entities are failing, so that each is logged once."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.hass = hass
        self.failures: dict[str, str] = {}

    def state(self, entity_id: str) -> State | None:
        """An entity's state, if it has one that means anything."""
        state = self.hass.states.get(entity_id)
        return None if not state or state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN) else state

    def members(self, entity_ids: Iterable[str]) -> list[str]:
        """The entities, with each group replaced by what is in it. A group restores as a blur."""
        seen: dict[str, bool] = {}
        todo = list(entity_ids)
        while todo:
            if (entity_id := todo.pop(0)) in seen:
                continue
            state = self.hass.states.get(entity_id)
            attributes = state.attributes if state else {}
            inside = attributes.get("group_entities") or attributes.get("entity_id")
            inside = list(inside) if isinstance(inside, list | tuple | set) else []
            seen[entity_id] = not inside
            todo += inside
        return [entity_id for entity_id, is_member in seen.items() if is_member]

    async def call(self, entity_id: str, action: str, **data: Any) -> None:  # noqa: ANN401
        """Call an action of an entity's own domain on it."""
        domain, services = entity_id.partition(".")[0], self.hass.services
        data["entity_id"] = entity_id
        await self.attempt(entity_id, services.async_call(domain, action, data, blocking=True))

    async def attempt(self, entity_id: str, work: Awaitable[object]) -> None:
        """Do something to an entity."""
        try:
            async with asyncio.timeout(CALL_TIMEOUT):
                await work
        except Exception as error:  # noqa: BLE001
            cause = str(error) or "it did not answer in time"
            if entity_id not in self.failures:
                _LOGGER.warning("Cannot control %s: %s", entity_id, cause)
            self.failures[entity_id] = cause
        else:
            self.failures.pop(entity_id, None)
