"""Collects what the game owes the house.

A debt stays on disk until its device says that it is paid, or somebody else changes the device.
"""

from abc import ABC, abstractmethod
import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain, repeat

from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..common.storage import Saved
from .borrowed import Borrowed
from .devices import Devices, usable

SETTLES_IN = 3.5
"""Longer than any mood's transition, which a slow lamp may report only once it is over."""
STAYS_PAID_FOR = 35
"""A device that reports late may look as if it were back before it has said that it left."""
_TRY_AGAIN_AFTER = (0, 0, 4, 10, 25, 60, 120, 300)
_THEN_EVERY = 600


class Debt(ABC):
    """One thing to put back on one entity."""

    lasts = True
    """Whether the device's state shows it. If not, a call that goes well has paid it."""

    def __init__(self, devices: Devices, entity_id: str) -> None:
        self.entity_id = entity_id
        self._devices = devices

    @abstractmethod
    async def pay(self, attempt: int) -> bool:
        """Try to put it back. Return whether nothing more can be done for now."""

    @abstractmethod
    def cross_off(self) -> None:
        """Take it out of the book."""

    def is_paid(self, state: State) -> bool:  # noqa: ARG002
        """Whether the device says that it is back."""
        return False

    def is_changed(self, old: State, new: State) -> bool:
        """Whether a change of state touches what is owed."""
        return old.state != new.state

    def is_echo(self, state: State) -> bool:  # noqa: ARG002
        """Whether a state may be a late report of what the game did."""
        return False

    def is_void(self, attempt: int) -> bool:  # noqa: ARG002
        """Whether paying would by now do more harm than good."""
        return False


class Collector:
    """One task for each debt that is due."""

    def __init__(self, devices: Devices, saved: Saved[Borrowed]) -> None:
        self.may_cross_off = asyncio.Event()
        """Cleared while a game holds the room, since it may take the same things again."""
        self.may_cross_off.set()
        self._devices = devices
        self._saved = saved
        self._due: dict[Debt, asyncio.Task[None]] = {}
        self._turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def collect(self, debts: Iterable[Debt]) -> None:
        """Begin on these, unless they are under way. One entity's are paid in this order."""
        under_way = {(type(debt), debt.entity_id) for debt in self._due}
        for debt in debts:
            if (type(debt), debt.entity_id) not in under_way:
                self._due[debt] = self._devices.hass.async_create_background_task(
                    self._collect(debt), "werewolf debt", eager_start=False
                )

    def suspend(self, which: Callable[[Debt], bool]) -> None:
        """Stop collecting some debts. They stay in the book."""
        for debt in [debt for debt in self._due if which(debt)]:
            self._due.pop(debt).cancel()

    async def close(self) -> None:
        """Give the first payments their time, and leave what is still open to the next set-up."""
        if tasks := [
            task for debt, task in self._due.items() if self._devices.state(debt.entity_id)
        ]:
            await asyncio.wait(tasks, timeout=2 * SETTLES_IN + 1 if self._unpaid() else 1)
        for debt in self._due.keys() - self._unpaid():
            if self._devices.state(debt.entity_id):
                debt.cross_off()
                self._saved.save_soon()
        self.suspend(lambda _: True)
        await self._saved.flush()

    def _unpaid(self) -> set[Debt]:
        states = {debt: self._devices.state(debt.entity_id) for debt in self._due}
        return {debt for debt, state in states.items() if state and not debt.is_paid(state)}

    async def _collect(self, debt: Debt) -> None:
        changed = asyncio.Event()

        @callback
        def on_change(event: Event[EventStateChangedData]) -> None:
            changed.set()
            if debt in self._due and self._is_somebodys_doing(debt, event):
                self._due[debt].cancel()
                self._settle(debt)

        async def until(holds: Callable[[State | None], object], seconds: float | None) -> bool:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not holds(self._devices.state(debt.entity_id)):
                        changed.clear()
                        await changed.wait()
                    return True
            return False

        stop = async_track_state_change_event(self._devices.hass, debt.entity_id, on_change)
        try:
            for attempt, delay in enumerate(chain(_TRY_AGAIN_AFTER, repeat(_THEN_EVERY))):
                await until(lambda state: state, None)
                if debt.is_void(attempt):
                    break
                async with self._turns[debt.entity_id]:
                    if await debt.pay(attempt) and not debt.lasts:
                        break
                await asyncio.sleep(SETTLES_IN)
                await until(lambda state: state is None or debt.is_paid(state), delay)
                paid = (state := self._devices.state(debt.entity_id)) and debt.is_paid(state)
                if paid and not await until(lambda s: s and not debt.is_paid(s), STAYS_PAID_FOR):
                    await self.may_cross_off.wait()
                    break
            self._settle(debt)
        finally:
            stop()

    def _is_somebodys_doing(self, debt: Debt, event: Event[EventStateChangedData]) -> bool:
        devices, context = self._devices, event.context
        old, new = usable(event.data["old_state"]), usable(event.data["new_state"])
        if not old or not new or not debt.is_changed(old, new) or debt.is_paid(new):
            return False
        if devices.is_somebody_elses(context):
            return True
        if devices.just_called(debt.entity_id):
            return not devices.is_ours(context)
        return not debt.is_echo(new)

    def _settle(self, debt: Debt) -> None:
        # A state change within the last call may have finished it already.
        self._due.pop(debt, None)
        debt.cross_off()
        self._saved.save_soon()
