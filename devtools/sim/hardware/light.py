"""Lamps of each kind. Like real ones, they keep their state while Home Assistant is down."""

from typing import Any, override

from homeassistant.components.light import LightEntity
from homeassistant.components.light.const import ColorMode, LightEntityFeature
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.storage import Store

KINDS = {
    "colour": {ColorMode.HS, ColorMode.COLOR_TEMP},
    "white": {ColorMode.COLOR_TEMP},
    "dimmer": {ColorMode.BRIGHTNESS},
    "plain": {ColorMode.ONOFF},
}


async def async_setup_entry(
    _hass: HomeAssistant, _entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add one lamp of each kind."""
    add([Lamp(kind, kind, keeps_commands=False) for kind in KINDS])


class Lamp(LightEntity):
    """A lamp that ignores its next `loses` commands, and reports `reports_after` seconds late."""

    _attr_should_poll = False
    _attr_supported_features = LightEntityFeature.TRANSITION
    _attr_min_color_temp_kelvin = 2500
    _attr_max_color_temp_kelvin = 6000

    def __init__(self, name: str, kind: str, *, keeps_commands: bool = True) -> None:
        self._attr_name = self._attr_unique_id = name
        self._attr_supported_color_modes = KINDS[kind]
        self.commands: list[tuple[float, dict[str, Any]]] = []
        self._keeps_commands = keeps_commands
        self.loses = 0
        self.reports_after = 0.0
        self.truth = {"on": True, "brightness": 180, "color_temp_kelvin": 4000, "hs_color": None}

    @override
    async def async_added_to_hass(self) -> None:
        self._memory = Store[dict[str, Any]](self.hass, 1, f"hardware_sim.{self.unique_id}")
        self.truth = await self._memory.async_load() or self.truth
        self._report(dict(self.truth))

    def unplug(self, *, unplugged: bool = True) -> None:
        """Make the lamp unavailable, or bring it back."""
        self._attr_available = not unplugged
        self.async_write_ha_state()

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        colour = {"hs_color": None} if "color_temp_kelvin" in kwargs else {}
        await self._obey({"on": True, **colour, **kwargs})

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._obey({"on": False, **kwargs})

    async def _obey(self, command: dict[str, Any]) -> None:
        if self._keeps_commands:
            self.commands.append((self.hass.loop.time(), command))
        if self.loses:
            self.loses -= 1
            return
        self.truth = {key: command.get(key, value) for key, value in self.truth.items()}
        if self.reports_after:
            self.hass.loop.call_later(self.reports_after, self._report, self.truth)
        else:
            self._report(self.truth)
        await self._memory.async_save(self.truth)

    def _report(self, truth: dict[str, Any]) -> None:
        modes = self._attr_supported_color_modes or set()
        self._attr_is_on, self._attr_brightness = truth["on"], truth["brightness"]
        self._attr_color_temp_kelvin = truth["color_temp_kelvin"]
        self._attr_hs_color = truth["hs_color"]
        self._attr_color_mode = ColorMode.HS if truth["hs_color"] else min(modes)
        self.async_write_ha_state()


class BlindGroup(Lamp):
    """A Zigbee group, which passes each command on to its lamps but does not list them."""

    def __init__(self, name: str, members: list[Lamp]) -> None:
        super().__init__(name, "colour")
        self._members = members

    @override
    async def _obey(self, command: dict[str, Any]) -> None:
        for lamp in self._members:
            await lamp._obey(command)  # noqa: SLF001
        await super()._obey(command)
