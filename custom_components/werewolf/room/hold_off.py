"""Turns off the automations and switches that would fight the game, and on again after it."""

import asyncio
from collections.abc import Sequence
from typing import override

from homeassistant.const import STATE_ON
from homeassistant.core import State

from ..common.storage import Saved
from .borrowed import Borrowed
from .debts import Collector, Debt
from .devices import Devices


class _HeldOff(Debt):
    def __init__(self, devices: Devices, entity_id: str, book: list[str]) -> None:
        super().__init__(devices, entity_id)
        self._book = book

    @override
    async def pay(self, attempt: int) -> bool:
        return await self._devices.call(self.entity_id, "turn_on")

    @override
    def is_paid(self, state: State) -> bool:
        return state.state == STATE_ON

    @override
    def cross_off(self) -> None:
        self._book[:] = [each for each in self._book if each != self.entity_id]


async def hold_off(
    devices: Devices, saved: Saved[Borrowed], collector: Collector, wanted: Sequence[str]
) -> None:
    """Hold these off, and let go of any other."""
    held = saved.value.held_off
    collector.suspend(lambda debt: isinstance(debt, _HeldOff) and debt.entity_id in wanted)
    collector.collect([_HeldOff(devices, each, held) for each in held if each not in wanted])
    if on := [each for each in wanted if (s := devices.state(each)) and s.state == STATE_ON]:
        held += [each for each in on if each not in held]
        await saved.save()
        await asyncio.gather(*[devices.call(each, "turn_off") for each in on])
