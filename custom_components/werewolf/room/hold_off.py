"""Turns off the automations and switches that would fight the game, and on again after it."""

import asyncio
from collections.abc import Sequence
from typing import override

from homeassistant.const import STATE_ON
from homeassistant.core import State

from ..common.storage import Saved
from .devices import Devices
from .original_states import OriginalStates
from .restorer import PendingRestore, Restorer


class _HeldOffRestore(PendingRestore):
    def __init__(self, devices: Devices, entity_id: str, originals: list[str]) -> None:
        super().__init__(devices, entity_id)
        self._originals = originals

    @override
    async def restore(self, attempt: int) -> bool:
        return await self._devices.call(self.entity_id, "turn_on")

    @override
    def is_restored(self, state: State) -> bool:
        return state.state == STATE_ON

    @override
    def remove_from_storage(self) -> None:
        self._originals[:] = [each for each in self._originals if each != self.entity_id]


async def hold_off(
    devices: Devices, saved: Saved[OriginalStates], restorer: Restorer, wanted: Sequence[str]
) -> None:
    """Turn off the `wanted` entities that are on, and restore any others that were held off."""
    held = saved.value.held_off
    restorer.suspend(
        lambda pending: isinstance(pending, _HeldOffRestore) and pending.entity_id in wanted
    )
    restorer.start([_HeldOffRestore(devices, each, held) for each in held if each not in wanted])
    if on := [each for each in wanted if (s := devices.state(each)) and s.state == STATE_ON]:
        held += [each for each in on if each not in held]
        await saved.save()
        await asyncio.gather(*[devices.call(each, "turn_off") for each in on])
