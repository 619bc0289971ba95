"""Restores the devices that the game has changed, and tries again until that has worked.

An original state stays on disk until the device is back, somebody else changes the device, or its
restore gives up.
"""

from abc import ABC, abstractmethod
import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain, repeat

from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..common.storage import Saved
from .devices import Devices, usable
from .original_states import OriginalStates

SETTLES_IN = 3.5
"""Longer than any mood's transition, which a slow lamp may report only once it is over."""
STAYS_RESTORED_FOR = 35
"""A device that reports late may look restored only because it has yet to report the change."""
_TRY_AGAIN_AFTER = (0, 0, 4, 10, 25, 60, 120, 300)
_THEN_EVERY = 600


class PendingRestore(ABC):
    """One thing that has yet to be restored on one entity, such as its volume."""

    shows_in_state = True
    """Whether the device's state shows the result. If not, a successful call counts as done."""

    def __init__(self, devices: Devices, entity_id: str) -> None:
        self.entity_id = entity_id
        self._devices = devices

    @abstractmethod
    async def restore(self, attempt: int) -> bool:
        """Make one attempt, and return whether it went without an error.

        `attempt` counts from 0.
        """

    @abstractmethod
    def remove_from_storage(self) -> None:
        """Delete the original state from the stored record."""

    def is_restored(self, state: State) -> bool:  # noqa: ARG002
        """Whether the device reports its original state."""
        return False

    def is_affected_by(self, old: State, new: State) -> bool:
        """Whether a change from `old` to `new` concerns the thing that is being restored."""
        return old.state != new.state

    def may_be_late_report(self, state: State) -> bool:  # noqa: ARG002
        """Whether a state may be a late report of what the game did."""
        return False

    def should_give_up(self, attempt: int) -> bool:  # noqa: ARG002
        """Whether another attempt would by now do more harm than good."""
        return False


class Restorer:
    """Runs a background task for each pending restore, which tries until the device is back."""

    def __init__(self, devices: Devices, saved: Saved[OriginalStates]) -> None:
        self.room_is_free = asyncio.Event()
        """Cleared while a game holds the room. Until it is set again no original state is deleted,
        since the game may change the same devices again."""
        self.room_is_free.set()
        self._devices = devices
        self._saved = saved
        self._pending: dict[PendingRestore, asyncio.Task[None]] = {}
        self._entity_locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def start(self, restores: Iterable[PendingRestore]) -> None:
        """Start each restore that is not running yet. An entity gets one attempt at a time."""
        under_way = {(type(pending), pending.entity_id) for pending in self._pending}
        for pending in restores:
            if (type(pending), pending.entity_id) not in under_way:
                self._pending[pending] = self._devices.hass.async_create_background_task(
                    self._run(pending), "werewolf restore", eager_start=False
                )

    def suspend(self, which: Callable[[PendingRestore], bool]) -> None:
        """Stop the restores that `which` selects. Their original states stay on disk."""
        for pending in [pending for pending in self._pending if which(pending)]:
            self._pending.pop(pending).cancel()

    async def close(self) -> None:
        """Wait briefly for the first attempts, and leave unfinished restores to the next set-up."""
        if tasks := [
            task
            for pending, task in self._pending.items()
            if self._devices.state(pending.entity_id)
        ]:
            await asyncio.wait(tasks, timeout=2 * SETTLES_IN + 1 if self._unrestored() else 1)
        for pending in self._pending.keys() - self._unrestored():
            if self._devices.state(pending.entity_id):
                pending.remove_from_storage()
                self._saved.save_soon()
        self.suspend(lambda _: True)
        await self._saved.flush()

    def _unrestored(self) -> set[PendingRestore]:
        states = {pending: self._devices.state(pending.entity_id) for pending in self._pending}
        return {
            pending for pending, state in states.items() if state and not pending.is_restored(state)
        }

    async def _run(self, pending: PendingRestore) -> None:
        changed = asyncio.Event()

        @callback
        def on_change(event: Event[EventStateChangedData]) -> None:
            changed.set()
            if pending in self._pending and self._is_outside_change(pending, event):
                self._pending[pending].cancel()
                self._finish(pending)

        async def until(holds: Callable[[State | None], object], seconds: float | None) -> bool:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not holds(self._devices.state(pending.entity_id)):
                        changed.clear()
                        await changed.wait()
                    return True
            return False

        has_slipped_back = partial(_is_unrestored, pending)
        stop = async_track_state_change_event(self._devices.hass, pending.entity_id, on_change)
        try:
            for attempt, delay in enumerate(chain(_TRY_AGAIN_AFTER, repeat(_THEN_EVERY))):
                await until(lambda state: state, None)
                if pending.should_give_up(attempt):
                    break
                async with self._entity_locks[pending.entity_id]:
                    if await pending.restore(attempt) and not pending.shows_in_state:
                        break
                await asyncio.sleep(SETTLES_IN)
                await until(lambda state: state is None or pending.is_restored(state), delay)
                state = self._devices.state(pending.entity_id)
                looks_restored = state and pending.is_restored(state)
                if looks_restored and not await until(has_slipped_back, STAYS_RESTORED_FOR):
                    await self.room_is_free.wait()
                    break
            self._finish(pending)
        finally:
            stop()

    def _is_outside_change(
        self, pending: PendingRestore, event: Event[EventStateChangedData]
    ) -> bool:
        devices, context = self._devices, event.context
        old, new = usable(event.data["old_state"]), usable(event.data["new_state"])
        if not old or not new or not pending.is_affected_by(old, new) or pending.is_restored(new):
            return False
        if devices.is_outside_context(context):
            return True
        if devices.was_just_called(pending.entity_id):
            return not devices.is_game_context(context)
        return not pending.may_be_late_report(new)

    def _finish(self, pending: PendingRestore) -> None:
        # A state change within the last call may have finished it already.
        self._pending.pop(pending, None)
        pending.remove_from_storage()
        self._saved.save_soon()


def _is_unrestored(pending: PendingRestore, state: State | None) -> bool:
    return state is not None and not pending.is_restored(state)
