"""A phone with the companion app. It registers, shows pushes and taps as the real apps do."""

import asyncio
from dataclasses import dataclass
import html
import json
import re
import secrets
from typing import Any, Protocol

MOST_BYTES = 3000
MOST_TAG_BYTES = 64
REPOSTS_AFTER = 0.3
PREVIEW_LINES = 4
_COMMANDS = re.compile(r"TTS|clear_badge|delete_alert|remove_channel|request_\w+|command_\w+")
_APPS = {
    False: ("io.homeassistant.companion.android", "Google", "Pixel", "Android"),
    True: ("io.robbie.HomeAssistant", "Apple", "iPhone", "iOS"),
}


class Http(Protocol):
    """An aiohttp client that knows Home Assistant's address."""

    @property
    def post(self) -> Any:  # noqa: ANN401
        """As aiohttp's."""


@dataclass(frozen=True, slots=True)
class Notification:
    """A push as its owner sees it. `raw` is what was sent, and `arrived` is on the loop's clock."""

    title: str
    text: str
    buttons: tuple[dict[str, str], ...]
    link: str | None
    tag: str
    raw: dict[str, Any]
    arrived: float
    loud: bool
    glance: str
    """What shows before it is opened in full."""

    @property
    def titles(self) -> list[str]:
        """What the buttons say."""
        return [button["title"] for button in self.buttons]


class Phone:
    """A simulated phone. A push that a real app would lose or expose is noted in `faults`."""

    def __init__(self, name: str, *, apple: bool, model: str | None = None) -> None:
        self.name = name
        self.apple = apple
        self.push_token = secrets.token_hex(8)
        self.device_id = ""
        self.tray: dict[str, Notification] = {}
        self.received: list[Notification] = []
        self.faults: list[str] = []
        self.buzzed = asyncio.Event()
        self._model = model
        self._channels: dict[str, str] = {}
        self._webhook = ""
        self._http: Http | None = None

    async def register(self, http: Http, access_token: str, push_url: str) -> None:
        """Sign in as the token's user, and learn this phone's id in the device registry."""
        app_id, manufacturer, model, os_name = _APPS[self.apple]
        registration = {
            "app_id": app_id,
            "app_name": "Home Assistant",
            "app_version": "2026.8",
            "device_id": secrets.token_hex(8),
            "device_name": self.name,
            "manufacturer": manufacturer,
            "model": self._model or model,
            "os_name": os_name,
            "os_version": "18",
            "supports_encryption": False,
            "app_data": {"push_url": push_url, "push_token": self.push_token},
        }
        headers = {"Authorization": f"Bearer {access_token}"}
        response = await http.post(
            "/api/mobile_app/registrations", json=registration, headers=headers
        )
        response.raise_for_status()
        self._http, self._webhook = http, (await response.json())["webhook_id"]
        self.device_id = (await self._post("get_config", {}))["hass_device_id"]

    def receive(self, push: dict[str, Any]) -> None:
        """Take a push from the relay."""
        data = push.get("data", {})
        tag = data.get("tag") or secrets.token_hex(4)
        if push["message"] == "clear_notification":
            # An iPhone often ignores a clear, and a sleeping Android holds one back.
            if self.apple or data.get("priority") != "high":
                self.faults.append("a clear cannot be relied on")
            else:
                self.tray.pop(tag, None)
            return
        loud = self._is_loud(data)
        self.faults += self._faults(push, data, loud=loud)
        text, link = push["message"], data.get("url", {}).get("_") or data.get("clickAction")
        glance = "\n".join(text.splitlines()[:PREVIEW_LINES])
        if not self.apple:
            text, glance = _from_html(text), _from_html(data.get("subject", text))
        buttons, loop = (
            tuple(data.get("actions", ())[: 10 if self.apple else 3]),
            asyncio.get_running_loop(),
        )
        shown = Notification(
            push["title"], text, buttons, link, tag, push, loop.time(), loud, glance
        )
        self.tray[tag] = shown
        if not self.apple and "timeout" in data:
            # The timer belongs to the tag, so it also removes any push that has replaced this one.
            loop.call_later(int(data["timeout"]), self.tray.pop, tag, None)
        self.received.append(shown)
        self.buzzed.set()

    async def tap(self, shown: Notification, title: str, typed: str | None = None) -> None:
        """Tap the button with this title, and type a reply if it takes one."""
        (button,) = (button for button in shown.buttons if button["title"] == title)
        event: dict[str, Any] = {"action": button["action"]}
        if typed is not None:
            event["reply_text"] = typed
        data = shown.raw["data"]
        if self.apple or data.get("sticky") != "true":
            self.tray.pop(shown.tag, None)
        if not self.apple:
            event |= {"message": shown.raw["message"], "title": shown.title, "tag": shown.tag}
            for number, each in enumerate(shown.buttons, 1):
                event[f"action_{number}_key"] = each["action"]
                event[f"action_{number}_title"] = each["title"]
            if typed is not None:
                loop = asyncio.get_running_loop()
                loop.call_later(REPOSTS_AFTER, self.tray.__setitem__, shown.tag, shown)
        await self.fire(event)

    async def fire(self, event: dict[str, Any]) -> None:
        """Send a tap's event, with whatever data."""
        kind = "mobile_app_notification_action"
        await self._post("fire_event", {"event_type": kind, "event_data": event})

    async def _post(self, kind: str, data: dict[str, Any]) -> Any:  # noqa: ANN401
        assert self._http is not None  # noqa: S101
        path = f"/api/webhook/{self._webhook}"
        response = await self._http.post(path, json={"type": kind, "data": data})
        response.raise_for_status()
        return await response.json(content_type=None)

    def _is_loud(self, data: dict[str, Any]) -> bool:
        """Whether it makes a sound, shows a banner or lights the screen."""
        if self.apple:
            quiet = {"sound": "none", "interruption-level": "passive"}
            return data.get("push") != quiet or data.get("presentation_options") != ["list"]
        # A channel keeps the importance of its first message.
        asked = data.get("importance", "default")
        return self._channels.setdefault(data.get("channel", ""), asked) not in ("low", "min")

    def _faults(self, push: dict[str, Any], data: dict[str, Any], *, loud: bool) -> list[str]:
        buttons = data.get("actions", ())
        rules = {
            "too big": len(json.dumps(push)) < MOST_BYTES,
            "the message is a command": not _COMMANDS.fullmatch(push["message"]),
            "two typed replies": sum("behavior" in button for button in buttons) <= 1,
            "two buttons look alike": len({each["title"] for each in buttons}) == len(buttons),
            "too many buttons": len(buttons) <= (10 if self.apple else 3),
        }
        if self.apple:
            rules["every button opens the link"] = not isinstance(data.get("url"), str)
            rules["the tag is too long"] = len(data.get("tag", "").encode()) <= MOST_TAG_BYTES
        else:
            values = [value for button in buttons for value in button.values()]
            rules["it is held back by Doze"] = data.get("priority") == "high"
            rules["it shows on the lock screen"] = loud or data.get("visibility") == "secret"
            rules["it is dropped"] = data.get("ttl") != 0 and all(type(v) is str for v in values)
            rules["it has markup"] = "<" not in push["message"] + push["title"] + data.get(
                "subject", ""
            )
        return [fault for fault, kept in rules.items() if not kept]


def _from_html(text: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", text.replace("\\n", "\n")))
