"""Sets the lamps to a mood, having written down how each was."""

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
from .borrowed import Borrowed, Snapshot, Via
from .debts import SETTLES_IN, Collector
from .devices import Devices, integration_of, name_of, usable
from .faults import DeviceError
from .groups import is_group, without_their_groups
from .lamp_debts import LampDebt, looks_like
from .moods import Mood, command

_REPORTS_WITHIN = 90


class Lights:
    """Lamps that were off are left alone, unless the owner has opted in."""

    def __init__(
        self,
        devices: Devices,
        saved: Saved[Borrowed],
        collector: Collector,
        options: Callable[[], Options],
    ) -> None:
        self.follower_was_paid = False
        self._devices = devices
        self._saved = saved
        self._collector = collector
        self._options = options
        self._looks: dict[tuple[str, int | None], float] = {}
        """When the game last asked for each state and brightness."""
        self._watching = ExitStack()

    def lamps(self) -> list[str]:
        """The chosen lamps, in place of their groups as far as those can be known."""
        return without_their_groups(self._devices, self._devices.members(self._options().lights))

    def warnings(self) -> Iterator[DeviceError]:
        """What may not come back as it was."""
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
        self._collector.suspend(lambda debt: isinstance(debt, LampDebt))
        self.follower_was_paid = False
        lamps, in_scenes = await self._remember()
        if scene:
            in_use = {*lamps, *in_scenes, *[each for each in was if was[each].via]}
            self._watch_for_followers(Via.SCENE, [])
            await devices.call(scene, "turn_on")
        else:
            lit = [e for e in lamps if e in was and was[e].state == STATE_ON and not was[e].via]
            used = lamps if options.use_lights_that_are_off else lit
            in_use = {*used, *[each for each in was if was[each].via is Via.GROUP]}
            self._watch_for_followers(Via.GROUP, used)
            states = filter(None, map(devices.state, used))
            await asyncio.gather(*[self._set(s, *command(s, mood, options)) for s in states])
        # A lamp that is given back in the night would light whoever is awake.
        if mood is not Mood.NIGHT:
            self._collect([each for each in was if each not in in_use])

    def give_back(self) -> None:
        """Have every lamp put back."""
        self._watching.close()
        self._collect(self._saved.value.lights)

    def close(self) -> None:
        """Stop watching."""
        self._watching.close()

    def is_the_games_look(self, state: State) -> bool:
        """Whether the game has lately asked a lamp for this."""
        since = self._devices.hass.loop.time() - _REPORTS_WITHIN
        return any(
            at > since and looks_like(state, Snapshot(on, {"brightness": brightness}))
            for (on, brightness), at in self._looks.items()
        )

    def _collect(self, lamps: Iterable[str]) -> None:
        was = self._saved.value.lights
        self._collector.collect([LampDebt(self._devices, lamp, was, self) for lamp in lamps])

    async def _set(self, lamp: State, action: str, data: dict[str, Any]) -> None:
        brightness = round(data["brightness_pct"] * 2.55) if "brightness_pct" in data else None
        look = (STATE_ON if action == "turn_on" else STATE_OFF, brightness)
        self._looks[look] = self._devices.hass.loop.time()
        await self._devices.call(lamp.entity_id, action, **data)

    async def _remember(self) -> tuple[list[str], list[str]]:
        """Write down whatever is about to change. Return the lamps, and what is in the scenes."""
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

    def _watch_for_followers(self, via: Via, lamps: list[str]) -> None:
        """A group or a scene that lists no lamps gives them away: they change along with it."""
        devices, hass, was = self._devices, self._devices.hass, self._saved.value.lights
        integrations = {integration_of(hass, lamp) for lamp in lamps}

        @callback
        def changed(event: Event[EventStateChangedData]) -> None:
            lamp = event.data["entity_id"]
            old, new = usable(event.data["old_state"]), usable(event.data["new_state"])
            if not (old and new and lamp.startswith("light.")) or lamp in was:
                return
            if devices.is_somebody_elses(event.context) or looks_like(new, _snapshot(old)):
                return
            follows = integration_of(hass, lamp) in integrations and self.is_the_games_look(new)
            if (follows or via is Via.SCENE) and not is_group(devices, lamp):
                was[lamp] = _snapshot(old, via)
                self._saved.save_soon()

        self._watching.close()
        if lamps or via is Via.SCENE:
            self._watching.callback(hass.bus.async_listen(EVENT_STATE_CHANGED, changed))
            self._watching.callback(hass.loop.call_later(SETTLES_IN, self._watching.close).cancel)


def _snapshot(state: State, via: Via | None = None) -> Snapshot:
    return Snapshot(state.state, json_loads_object(json_bytes(state.attributes)), via)
