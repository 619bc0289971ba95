"""Tells a page when one of its subscriptions on Home Assistant's connection has been ended.

Ids begin anew on each socket, and after a reconnection Home Assistant's own sidebar unsubscribes
with an id from the socket before. If that id is now ours, a screen would silently stand still.
"""

from typing import Any

from homeassistant.components.websocket_api import ActiveConnection
import probatio

SAY_CLOSED: dict[Any, Any] = {probatio.Optional("say_closed", default=False): bool}
"""The field with which a command asks for that notice."""


def say_closed(connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Send the notice, if the command `msg` has asked for it."""
    if msg["say_closed"]:
        connection.send_event(msg["id"], {"type": "closed"})
