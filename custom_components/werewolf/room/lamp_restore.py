"""Puts a lamp back as it was, in the colour mode that it was in."""

import asyncio
from typing import Protocol, override

from homeassistant.const import STATE_OFF
from homeassistant.core import State
from homeassistant.helpers.state import async_reproduce_state

from .devices import Devices
from .original_states import ChangedThrough, Snapshot
from .restorer import PendingRestore

_TOLERANCES = {"brightness": 3, "color_temp_kelvin": 60, "hs_color": 3}
_GROUP_SETTLES_IN = 1.5
_LOOKS_AT_THE_CHOSEN = 8
_ATTEMPTS_FOR_A_GROUP = 3


class LightingHistory(Protocol):
    """What a lamp's restore needs to know about the game's recent use of the lights."""

    group_member_was_restored: bool
    """Whether a lamp that changed along with a chosen light needed a restore of its own.

    If so, one of the chosen lights is a group.
    """

    def was_recently_requested(self, state: State) -> bool:
        """Whether the game has recently asked any lamp for this state and brightness."""


class LampRestore(PendingRestore):
    """Restores one lamp, or any other entity that the owner's scene has set."""

    def __init__(
        self,
        devices: Devices,
        entity_id: str,
        originals: dict[str, Snapshot],
        history: LightingHistory,
    ) -> None:
        super().__init__(devices, entity_id)
        self._originals = originals
        self._was = originals[entity_id]
        self._history = history

    @override
    async def restore(self, attempt: int) -> bool:
        devices, lamp, was = self._devices, self.entity_id, self._was
        if was.via is ChangedThrough.GROUP:
            # It may itself be a group, of the chosen lamps. Then it is back as soon as they are.
            if not await self._chosen_lamps_come_back() or self._is_back(lamp):
                return True
            self._history.group_member_was_restored = True
        if not lamp.startswith("light."):
            state, context = State(lamp, was.state, was.attributes), devices.new_context(lamp)
            work = async_reproduce_state(devices.hass, state, context=context)
            return await devices.attempt(lamp, work)
        if was.state == STATE_OFF:
            return await devices.call(lamp, "turn_off")
        # Not async_reproduce_state: it skips a slow lamp that has yet to report the dimming.
        return await devices.call(lamp, "turn_on", **_settings(was))

    @override
    def remove_from_storage(self) -> None:
        self._originals.pop(self.entity_id, None)

    @override
    def is_restored(self, state: State) -> bool:
        return looks_like(state, self._was)

    @override
    def is_affected_by(self, old: State, new: State) -> bool:
        return not looks_like(new, Snapshot(old.state, old.attributes))

    @override
    def may_be_late_report(self, state: State) -> bool:
        linked = any(snapshot.via for snapshot in self._originals.values())
        return self._history.was_recently_requested(state) or (
            linked and self._devices.was_just_called()
        )

    @override
    def should_give_up(self, attempt: int) -> bool:
        """Stop early on a chosen light that may be a group, since each attempt resets its lamps."""
        suspect = self._history.group_member_was_restored and self._was.via is None
        return suspect and attempt >= _ATTEMPTS_FOR_A_GROUP

    async def _chosen_lamps_come_back(self) -> bool:
        for _ in range(_LOOKS_AT_THE_CHOSEN):
            await asyncio.sleep(_GROUP_SETTLES_IN)
            if all(self._is_back(lamp) for lamp, was in self._originals.items() if was.via is None):
                return True
        return False

    def _is_back(self, lamp: str) -> bool:
        state = self._devices.state(lamp)
        return state is None or looks_like(state, self._originals[lamp])


def looks_like(state: State, snapshot: Snapshot) -> bool:
    """Whether a lamp's state matches a snapshot, allowing for rounding."""
    return state.state == snapshot.state and all(
        _close(snapshot.attributes[name], state.attributes.get(name), tolerance)
        for name, tolerance in _TOLERANCES.items()
        if snapshot.attributes.get(name) is not None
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
    if isinstance(wanted, list | tuple) and isinstance(actual, list | tuple):
        return all(_close(a, b, tolerance) for a, b in zip(wanted, actual, strict=False))
    if isinstance(wanted, int | float) and isinstance(actual, int | float):
        return abs(wanted - actual) <= tolerance
    return False
