"""The panel's commands on Home Assistant's connection. Any user may host; devices take an admin."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
import probatio

from ..common.refusals import translated
from ..common.subscriptions import SAY_CLOSED, say_closed
from ..config import option_fields
from ..config.options import Options
from ..game.errors import RefusedError
from ..runtime import Runtime, running
from . import records, storyteller
from .data import panel_data
from .devices import catalogue

_OPTIONS = probatio.Schema(
    {
        key: probatio.Any(None, validator)
        for fields in (option_fields.DEVICES, *option_fields.sections({}).values())
        for key, validator in fields.items()
    }
)


def register(hass: HomeAssistant) -> None:
    """Add the commands."""
    for command in (
        _panel_data,
        _balance,
        records.history,
        records.records,
        records.story,
        _devices,
        _set_options,
        storyteller.wording,
        storyteller.sound,
    ):
        websocket_api.async_register_command(hass, command)


def _runtime(hass: HomeAssistant) -> Runtime:
    with translated():
        return running(hass)


def _run_while_subscribed(
    runtime: Runtime,
    connection: ActiveConnection,
    msg: dict[str, Any],
    work: Coroutine[Any, Any, None],
) -> None:
    connection.send_result(msg["id"])
    task = runtime.entry.async_create_background_task(runtime.hass, work, msg["type"])

    def end() -> None:
        task.cancel()
        say_closed(connection, msg)

    connection.subscriptions[msg["id"]] = end


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "werewolf/desk",
        probatio.Optional("language", default=""): str,
        **SAY_CLOSED,
    }
)
@callback
def _panel_data(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Subscribe to the panel's data."""
    runtime, stale = _runtime(hass), asyncio.Event()

    async def follow() -> None:
        web = runtime.web
        stops = [
            signal.listen(lambda *_: stale.set())
            for signal in (
                runtime.feed.changed,
                runtime.history.changed,
                runtime.preferences.changed,
            )
        ]
        stops += [
            signal.listen(lambda *_: stale.set())
            for signal in (web.casting.changed, web.tvs.changed, runtime.room.changed)
        ]
        sent = None
        try:
            while True:
                stale.clear()
                if (data := await panel_data(runtime, msg["language"])) != sent:
                    connection.send_event(msg["id"], sent := data)
                await stale.wait()
        finally:
            for stop in stops:
                stop()

    _run_while_subscribed(runtime, connection, msg, follow())


@websocket_api.websocket_command({probatio.Required("type"): "werewolf/balance", **SAY_CLOSED})
@callback
def _balance(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Subscribe to the estimates for the lobby's present deal. Unsubscribing stops the work."""
    runtime = _runtime(hass)
    view = runtime.feed.view

    async def estimate() -> None:
        with suppress(RefusedError):
            async for figures in runtime.meter.estimates(view.settings, len(view.players)):
                connection.send_event(msg["id"], figures)

    _run_while_subscribed(runtime, connection, msg, estimate())


@websocket_api.websocket_command({probatio.Required("type"): "werewolf/devices"})
@websocket_api.require_admin
@callback
def _devices(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """List the devices that a game could use."""
    connection.send_result(msg["id"], catalogue(hass))


@websocket_api.websocket_command(
    {probatio.Required("type"): "werewolf/set_options", probatio.Required("options"): dict}
)
@websocket_api.require_admin
@callback
def _set_options(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Change some options. Null clears one. The result is all of them."""
    entry = _runtime(hass).entry
    merged = {**entry.options, **_OPTIONS(msg["options"])}
    with translated():
        option_fields.check(hass, merged, entry.options)
    options = {name: value for name, value in merged.items() if value is not None}
    hass.config_entries.async_update_entry(entry, options=options)
    connection.send_result(msg["id"], Options.read(options, hass.config.language))
