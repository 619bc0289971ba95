"""The guest socket's frames, over Home Assistant's own connection for the panel and card."""

from collections.abc import Callable
from functools import partial
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
import probatio

from ..common.subscriptions import SAY_CLOSED, say_closed
from .protocol import ServerFrame
from .screen import Screen
from .web import WEB


def register(hass: HomeAssistant) -> None:
    """Add the commands."""
    websocket_api.async_register_command(hass, _open_screen)
    websocket_api.async_register_command(hass, _frame)


class _Subscription:
    """Kept among the connection's subscriptions, which calls it when the connection ends."""

    def __init__(
        self, hass: HomeAssistant, screen: Screen, name: str, ended: Callable[[], None]
    ) -> None:
        self.name = name
        self.screen = screen
        self._hass = hass
        self._ended = ended

    def __call__(self) -> None:
        if web := self._hass.data.get(WEB):
            web.screens.dismiss(self.screen)
        self._ended()


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "werewolf/screen",
        probatio.Required("name"): probatio.All(str, probatio.Length(max=64)),
        probatio.Optional("tv", default=False): bool,
        **SAY_CLOSED,
    }
)
@callback
def _open_screen(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Subscribe to a screen's frames. `name` tells the screens of one connection apart."""
    if (web := hass.data.get(WEB)) is None:
        connection.send_error(msg["id"], "not_loaded", "Werewolf is not set up")
        return

    def send(frame: ServerFrame) -> None:
        connection.send_event(msg["id"], frame)

    screen = Screen(send, lambda: send({"type": "closed"}), connection.user.id, tv=msg["tv"])
    screen.receiver = connection.user.system_generated
    ended = partial(say_closed, connection, msg)
    connection.subscriptions[msg["id"]] = _Subscription(hass, screen, msg["name"], ended)
    connection.send_result(msg["id"])
    web.screens.admit(screen)


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "werewolf/frame",
        probatio.Required("name"): str,
        probatio.Required("frame"): dict,
    }
)
@websocket_api.async_response
async def _frame(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Send a frame from a screen. Its answer comes on the screen's subscription."""
    web = hass.data.get(WEB)
    for subscription in tuple(connection.subscriptions.values()):
        if not web or not isinstance(subscription, _Subscription):
            continue
        if subscription.name == msg["name"] and subscription.screen in web.screens:
            await web.frames.handle(subscription.screen, msg["frame"])
            if subscription not in connection.subscriptions.values():
                web.screens.dismiss(subscription.screen)
            connection.send_result(msg["id"])
            return
    connection.send_error(msg["id"], websocket_api.ERR_NOT_FOUND, "That screen is not open")
