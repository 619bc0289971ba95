"""Sends pushes to all phones at once and to each in order, and counts them for the daily limit."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
import logging
from typing import Any, NamedTuple

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..common.storage import Saved
from . import app
from .push import Push, clearing, payload

_LOGGER = logging.getLogger(__name__)

DAILY_LIMIT = 500
_CLOSE_TIMEOUT = 2


@dataclass(slots=True)
class DailyCounts:
    """The pushes that each device has been sent on one day. The relay's day is UTC's."""

    day: str = ""
    sent: dict[str, int] = field(default_factory=dict)


class _QueuedPush(NamedTuple):
    tag: str
    push: Push | None
    must_arrive: bool


class Outbox:
    """Keeps a queue for each phone, so that a slow relay never delays the game or another phone."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._counts = Saved(hass, "pushes", DailyCounts())
        self._queues: dict[str, deque[_QueuedPush]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._failing: set[str] = set()
        self._expiry_timers: dict[tuple[str, str], asyncio.TimerHandle] = {}
        """The timers of the pushes that are yet to expire, by device id and tag."""

    async def load(self) -> None:
        """Read today's counts."""
        await self._counts.load()

    def send(self, device_id: str, push: Push, *, must_arrive: bool = False) -> None:
        """Queue a push.

        Unless it must arrive, a later one with its tag replaces it in the queue.
        """
        self._add(device_id, _QueuedPush(push.tag, push, must_arrive))
        if push.expires_in and (phone := app.find(self._hass, device_id)) and not phone.apple:
            self._expiry_timers[device_id, push.tag] = self._hass.loop.call_later(
                push.expires_in, self.clear, device_id, push.tag
            )

    def clear(self, device_id: str, tag: str) -> None:
        """Take a notification away. This does not count toward the limit."""
        self._add(device_id, _QueuedPush(tag, None, must_arrive=False))

    def sent_today(self, device_id: str) -> int:
        """How many of a phone's daily pushes the game has used."""
        counts = self._counts.value
        return counts.sent.get(device_id, 0) if counts.day == _today() else 0

    async def close(self) -> None:
        """Give the last pushes a moment, then stop."""
        for timer in self._expiry_timers.values():
            timer.cancel()
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=_CLOSE_TIMEOUT)
            for task in late:
                task.cancel()
        await self._counts.flush()

    def _add(self, device_id: str, item: _QueuedPush) -> None:
        if timer := self._expiry_timers.pop((device_id, item.tag), None):
            timer.cancel()
        if (queue := self._queues.get(device_id)) is not None:
            for stale in [old for old in queue if old.tag == item.tag and not old.must_arrive]:
                queue.remove(stale)
            queue.append(item)
            return
        self._queues[device_id] = deque([item])
        task = self._hass.async_create_background_task(
            self._deliver(device_id), "werewolf push", eager_start=False
        )
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _deliver(self, device_id: str) -> None:
        queue = self._queues[device_id]
        try:
            while queue and (phone := app.find(self._hass, device_id)):
                tag, push, _ = queue.popleft()
                if push:
                    self._count(device_id)
                await self._send(phone, payload(push, apple=phone.apple) if push else clearing(tag))
        finally:
            del self._queues[device_id]

    async def _send(self, phone: app.Phone, arguments: dict[str, Any]) -> None:
        try:
            await app.send(self._hass, phone, arguments)
        except Exception as error:  # noqa: BLE001
            if phone.device_id not in self._failing:
                # The error's text may hold the phone's webhook id.
                _LOGGER.warning("Cannot notify %s (%s)", phone.name, type(error).__name__)
            self._failing.add(phone.device_id)
        else:
            self._failing.discard(phone.device_id)

    def _count(self, device_id: str) -> None:
        counts = self._counts.value
        if counts.day != _today():
            counts.day, counts.sent = _today(), {}
        counts.sent[device_id] = counts.sent.get(device_id, 0) + 1
        self._counts.save_soon()


def _today() -> str:
    return dt_util.utcnow().date().isoformat()
