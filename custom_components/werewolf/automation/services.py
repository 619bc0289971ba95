"""Registers the actions with Home Assistant."""

import asyncio
from collections.abc import Mapping
from typing import Any

from homeassistant.core import Context, HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util.json import json_loads_object

from ..common.const import DOMAIN
from ..common.refusals import translated, who_asks
from ..runtime import running
from . import schemas
from .action import Request, Response
from .actions import ACTIONS


def register(hass: HomeAssistant) -> None:
    """Add every action."""
    for name, action in ACTIONS.items():
        schema = schemas.schema(action.fields)
        if action.admin_only:
            async_register_admin_service(hass, DOMAIN, name, _handle, schema)
        else:
            hass.services.async_register(DOMAIN, name, _handle, schema, action.response)


async def perform(
    hass: HomeAssistant,
    name: str,
    data: Mapping[str, Any],
    context: Context | None,
    *,
    wants_response: bool = False,
) -> Response:
    """Run an action by its name.

    The action runs to its end even if the caller goes away, as happens when a phone locks.
    """

    async def run() -> Response:
        with translated():
            request = Request(running(hass), data, await who_asks(hass, context), wants_response)
            return await ACTIONS[name].run(request)

    return await asyncio.shield(hass.async_create_task(run(), f"werewolf {name}"))


async def _handle(call: ServiceCall) -> ServiceResponse:
    wanted = call.return_response
    response = await perform(
        call.hass, call.service, call.data, call.context, wants_response=wanted
    )
    # Templates are handed the response as it is, so tuples and enums are made plain JSON.
    return json_loads_object(json_bytes(response)) if wanted else None
