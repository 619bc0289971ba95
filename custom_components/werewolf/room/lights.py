"""Sets the lamps to a mood, after saving the original state of each."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from typing import Any

from homeassistant.const import EVENT_STATE_CHANGED, STATE_OFF, STATE_ON
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

from ..common.storage import Saved
from ..config.options import Options
from .devices import Devices, integration_of, name_of, usable
from .faults import DeviceError
from .groups import is_group, without_redundant_groups
from .lamp_restore import LampRestore, looks_like
from .moods import Mood, command
from .original_states import ChangedThrough, OriginalStates, Snapshot
from .restorer import SETTLES_IN, Restorer

_REPORTS_WITHIN = 90


class Lights:
    """Controls the chosen lamps. One that was off is left alone, unless the owner has opted in."""

    def __init__(
        self,
        devices: Devices,
        saved: Saved[OriginalStates],
        restorer: Restorer,
        options: Callable[[], Options],
    ) -> None:
        self.group_member_was_restored = False
        self._devices = devices
        self._saved = saved
        self._restorer = restorer
        self._options = options
        self._requested_at: dict[tuple[str, int | None], float] = {}
        """When the game last asked for each state and brightness."""
        self._watching = ExitStack()

    def lamps(self) -> list[str]:
        """The chosen lights, with each group replaced by its lamps where those are known."""
        return without_redundant_groups(
            self._devices, self._devices.members(self._options().lights)
        )

    def warnings(self) -> Iterator[DeviceError]:
        """Yield a warning for each group or scene whose lamps cannot be known."""
        devices, options = self._devices, self._options()
        for lamp in self.lamps():
            if is_group(devices, lamp):
                yield DeviceError("blind_group", name=name_of(devices.hass, lamp))
        for scene in filter(None, dict.fromkeys((options.night_scene, options.day_scene))):
            if devices.hass.states.get(scene) and not devices.listed_in(scene):
                yield DeviceError("blind_scene", name=name_of(devices.hass, scene))

    async def show(self, mood: Mood) -> None:
        """Set a mood, with the owner's scene if there is one for it."""
        options, devices, was = self._options(), self._devices, self._saved.value.lights
        scene = options.night_scene if mood.dark else options.day_scene
        self._restorer.suspend(lambda pending: isinstance(pending, LampRestore))
        self.group_member_was_restored = False
        lamps, in_scenes = await self._save_original_states()
        if scene:
            in_use = {*lamps, *in_scenes, *[each for each in was if was[each].via]}
            self._watch_for_unlisted_lamps(ChangedThrough.SCENE, [])
            await devices.call(scene, "turn_on")
        else:
            lit = [e for e in lamps if e in was and was[e].state == STATE_ON and not was[e].via]
            used = lamps if options.use_lights_that_are_off else lit
            in_use = {*used, *[each for each in was if was[each].via is ChangedThrough.GROUP]}
            self._watch_for_unlisted_lamps(ChangedThrough.GROUP, used)
            states = filter(None, map(devices.state, used))
            await asyncio.gather(*[self._set(s, *command(s, mood, options)) for s in states])
        # A lamp that is restored in the night would light whoever is awake.
        if mood is not Mood.NIGHT:
            self._start_restoring([each for each in was if each not in in_use])

    def restore_all(self) -> None:
        """Start restoring every lamp that the game has changed."""
        self._watching.close()
        self._start_restoring(self._saved.value.lights)

    def close(self) -> None:
        """Stop watching for lamps that change along with a group or a scene."""
        self._watching.close()

    def was_recently_requested(self, state: State) -> bool:
        """Whether the game has recently asked any lamp for this state and brightness."""
        since = self._devices.hass.loop.time() - _REPORTS_WITHIN
        return any(
            at > since and looks_like(state, Snapshot(on, {"brightness": brightness}))
            for (on, brightness), at in self._requested_at.items()
        )

    def _start_restoring(self, lamps: Iterable[str]) -> None:
        was = self._saved.value.lights
        self._restorer.start([LampRestore(self._devices, lamp, was, self) for lamp in lamps])

    async def _set(self, lamp: State, action: str, data: dict[str, Any]) -> None:
        brightness = round(data["brightness_pct"] * 2.55) if "brightness_pct" in data else None
        look = (STATE_ON if action == "turn_on" else STATE_OFF, brightness)
        self._requested_at[look] = self._devices.hass.loop.time()
        await self._devices.call(lamp.entity_id, action, **data)

    async def _save_original_states(self) -> tuple[list[str], list[str]]:
        """Save whatever is about to change, and return the lamps and the scenes' entities."""
        options, was, lamps = self._options(), self._saved.value.lights, self.lamps()
        scenes = [scene for scene in (options.night_scene, options.day_scene) if scene]
        in_scenes = [entity for entity in self._devices.members(scenes) if entity not in scenes]
        states = filter(None, map(self._devices.state, (*lamps, *in_scenes)))
        new = {
            state.entity_id: _snapshot(state)
            for state in states
            if state.entity_id not in was
            if state.state != STATE_OFF
            or options.use_lights_that_are_off
            or state.entity_id in in_scenes
        }
        if new:
            was.update(new)
            await self._saved.save()
        return lamps, in_scenes

    def _watch_for_unlisted_lamps(self, via: ChangedThrough, lamps: list[str]) -> None:
        """Save the old state of any lamp that changes just after a group or a scene is set.

        That is the only way to find the lamps of a group or a scene that does not list them.
        """
        devices, hass, was = self._devices, self._devices.hass, self._saved.value.lights
        integrations = {integration_of(hass, lamp) for lamp in lamps}

        @callback
        def changed(event: Event[EventStateChangedData]) -> None:
            lamp = event.data["entity_id"]
            old, new = usable(event.data["old_state"]), usable(event.data["new_state"])
            if not (old and new and lamp.startswith("light.")) or lamp in was:
                return
            if devices.is_outside_context(event.context) or looks_like(new, _snapshot(old)):
                return
            follows = integration_of(hass, lamp) in integrations and self.was_recently_requested(
                new
            )
            if (follows or via is ChangedThrough.SCENE) and not is_group(devices, lamp):
                was[lamp] = _snapshot(old, via)
                self._saved.save_soon()

        self._watching.close()
        if lamps or via is ChangedThrough.SCENE:
            self._watching.callback(hass.bus.async_listen(EVENT_STATE_CHANGED, changed))
            self._watching.callback(hass.loop.call_later(SETTLES_IN, self._watching.close).cancel)


def _snapshot(state: State, via: ChangedThrough | None = None) -> Snapshot:
    return Snapshot(state.state, json_loads_object(json_bytes(state.attributes)), via)
