"""Three lamps and their group, played at the broker as a Zigbee bridge would play them."""

from dataclasses import dataclass, replace
import json
from typing import Any, override

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

GROUP = "ceiling"


@dataclass(frozen=True)
class Look:
    """`colour` is a hue and a saturation, or a white in kelvin."""

    on: bool
    brightness: int
    colour: tuple[float, float] | int

    @override
    def __str__(self) -> str:
        colour = f"{self.colour} K" if isinstance(self.colour, int) else f"colour {self.colour}"
        return f"{colour} at {self.brightness}" if self.on else "off"


AT_FIRST = {
    "green": Look(on=True, brightness=90, colour=(120.0, 80.0)),
    "white": Look(on=True, brightness=230, colour=4000),
    "unlit": Look(on=False, brightness=150, colour=2700),
}


class Bulbs:
    """The group lists no members. It is on if any is, and shows the look that it was last given."""

    def __init__(self, port: int) -> None:
        self.looks = dict(AT_FIRST)
        self.history: list[dict[str, Look]] = []
        """The looks after each command."""
        self._group = AT_FIRST["green"]
        self._client = client = Client(CallbackAPIVersion.VERSION2)
        client.on_message = lambda _client, _data, message: self._obey(message)
        client.connect("127.0.0.1", port)
        client.subscribe("bulbs/+/set")
        client.loop_start()

    def announce(self, *, group_says_so: bool) -> None:
        """Publish them for discovery. Some bridges give a group the model "Group"."""
        for name in (*AT_FIRST, GROUP):
            model = "Group" if name == GROUP and group_says_so else "Lamp"
            description = {
                "schema": "json",
                "name": None,
                "unique_id": name,
                "device": {"identifiers": [name], "name": name, "model": model},
                "state_topic": f"bulbs/{name}",
                "command_topic": f"bulbs/{name}/set",
                "supported_color_modes": ["hs", "color_temp"],
                "color_temp_kelvin": True,
            }
            self._publish(f"homeassistant/light/{name}/config", description)
        self._report(*AT_FIRST)

    def close(self) -> None:
        """Hang up."""
        self._client.disconnect()
        self._client.loop_stop()

    def _obey(self, message: MQTTMessage) -> None:
        name, command = message.topic.split("/")[1], json.loads(message.payload)
        lamps = list(AT_FIRST) if name == GROUP else [name]
        if name == GROUP:
            self._group = _after(self._group, command)
        self.looks = self.looks | {lamp: _after(self.looks[lamp], command) for lamp in lamps}
        self.history.append(self.looks)
        self._report(*lamps)

    def _report(self, *lamps: str) -> None:
        group = replace(self._group, on=any(look.on for look in self.looks.values()))
        for name, look in ({lamp: self.looks[lamp] for lamp in lamps} | {GROUP: group}).items():
            state: dict[str, Any] = {"state": "ON" if look.on else "OFF"}
            if isinstance(look.colour, int):
                state |= {"color_mode": "color_temp", "color_temp": look.colour}
            else:
                state |= {"color_mode": "hs", "color": dict(zip("hs", look.colour, strict=True))}
            self._publish(f"bulbs/{name}", state | {"brightness": look.brightness})

    def _publish(self, topic: str, content: dict[str, Any]) -> None:
        self._client.publish(topic, json.dumps(content), retain=True)


def _after(look: Look, command: dict[str, Any]) -> Look:
    colour = command.get("color_temp", look.colour)
    if "color" in command:
        colour = (float(command["color"]["h"]), float(command["color"]["s"]))
    return Look(command["state"] == "ON", command.get("brightness", look.brightness), colour)
