"""Sets the lamps to a mood, and puts them back as they were."""

import asyncio
from collections.abc import Callable

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import State
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.state import async_reproduce_state
from homeassistant.util.json import json_loads_object

from ..options import Options
from ..storage import Saved
from .borrowed import Borrowed, Snapshot
from .devices import Devices
from .moods import Mood, command

_ATTEMPTS = 3
_SETTLES_IN = 3.5
"""Longer than any mood's transition, which a slow lamp may report only once it is over."""
_TOLERANCES = {"brightness": 3, "color_temp_kelvin": 60, "hs_color": 3}


class Lights:
    """Lamps that were off are left alone, unless the owner has opted in."""

    def __init__(
        self, devices: Devices, saved: Saved[Borrowed], options: Callable[[], Options]
    ) -> None:
        self._devices = devices
        self._saved = saved
        self._options = options

    def lamps(self) -> list[str]:
        """The chosen lamps, with groups taken apart."""
        return self._devices.members(self._options().lights)

    async def show(self, mood: Mood) -> None:
        """Set a mood, with the owner's scene if there is one for it."""
        options, devices = self._options(), self._devices
        scene = options.night_scene if mood.dark else options.day_scene
        await self._remember()
        if scene:
            await devices.call(scene, "turn_on")
            return
        was, lamps = self._saved.value.lights, self.lamps()
        work = []
        for entity_id in was:
            state = devices.state(entity_id)
            used = was[entity_id].state == STATE_ON or options.use_lights_that_are_off
            if state and used and entity_id in lamps:
                action, data = command(state, mood, options)
                work.append(devices.call(entity_id, action, **data))
            elif state and (options.night_scene or options.day_scene):
                work.append(self._restore(entity_id))
        await asyncio.gather(*work)

    async def give_back(self, interrupted: asyncio.Event) -> None:
        """Restore every lamp, check a moment later, and try again where it did not take."""
        was = self._saved.value.lights
        if not (wrong := [entity_id for entity_id in was if self._devices.state(entity_id)]):
            return
        present = list(wrong)
        for _ in range(_ATTEMPTS):
            await asyncio.gather(*[self._restore(entity_id) for entity_id in wrong])
            try:
                await asyncio.wait_for(interrupted.wait(), _SETTLES_IN)
            except TimeoutError:
                wrong = [entity_id for entity_id in present if not self._is_back(entity_id)]
            else:
                return
            if not wrong:
                break
        for entity_id in present:
            # A lamp that is away stays on the list, to be restored when it returns.
            if self._devices.state(entity_id):
                del was[entity_id]
        await self._saved.save()

    async def _remember(self) -> None:
        options, was = self._options(), self._saved.value.lights
        scenes = [scene for scene in (options.night_scene, options.day_scene) if scene]
        in_scenes = [entity for entity in self._devices.members(scenes) if entity not in scenes]
        states = [self._devices.state(entity_id) for entity_id in (*self.lamps(), *in_scenes)]
        new = {
            state.entity_id: Snapshot(state.state, json_loads_object(json_bytes(state.attributes)))
            for state in states
            if state and state.entity_id not in was
            if state.state != STATE_OFF
            or options.use_lights_that_are_off
            or state.entity_id in in_scenes
        }
        if new:
            was.update(new)
            await self._saved.save()

    async def _restore(self, entity_id: str) -> None:
        was, devices = self._saved.value.lights[entity_id], self._devices
        if not entity_id.startswith("light."):
            state = State(entity_id, was.state, was.attributes)
            await devices.attempt(entity_id, async_reproduce_state(devices.hass, state))
        elif was.state == STATE_OFF:
            await devices.call(entity_id, "turn_off")
        else:
            # Not async_reproduce_state: it skips a slow lamp that has yet to report the dimming.
            await devices.call(entity_id, "turn_on", **_settings(was))

    def _is_back(self, entity_id: str) -> bool:
        was, now = self._saved.value.lights[entity_id], self._devices.state(entity_id)
        if now is None or now.state != was.state:
            return now is None
        return all(
            _close(was.attributes[name], now.attributes.get(name), tolerance)
            for name, tolerance in _TOLERANCES.items()
            if was.attributes.get(name) is not None
        )


def _settings(was: Snapshot) -> dict[str, object]:
    """The data that turns a lamp on as it was, in the colour mode that it was in."""
    mode = was.attributes.get("color_mode")
    colour = "color_temp_kelvin" if mode == "color_temp" else f"{mode}_color"
    names = ["brightness", colour]
    if was.attributes.get("effect") in (was.attributes.get("effect_list") or ()):
        names.append("effect")
    data = {name: was.attributes[name] for name in names if was.attributes.get(name) is not None}
    return {**data, "white": True} if mode == "white" else data


def _close(wanted: object, actual: object, tolerance: float) -> bool:
    if isinstance(wanted, list) and isinstance(actual, list | tuple):
        return all(_close(a, b, tolerance) for a, b in zip(wanted, actual, strict=False))
    if isinstance(wanted, int | float) and isinstance(actual, int | float):
        return abs(wanted - actual) <= tolerance
    return False
