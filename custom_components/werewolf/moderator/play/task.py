"""A holder for the game's one background task, which can be woken while it waits."""

import asyncio
from collections.abc import Coroutine

from homeassistant.core import HomeAssistant


class GameTask:
    """At most one task is held at a time."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._task: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()

    @property
    def running(self) -> bool:
        """Whether a task is held."""
        return self._task is not None

    @property
    def is_the_caller(self) -> bool:
        """Whether the task that asks is the one that is held, and so has not been replaced."""
        return self._task is asyncio.current_task()

    def start(self, work: Coroutine[None, None, None]) -> None:
        """Run some work as the task, from the event loop's next turn."""
        self._task = self._hass.async_create_background_task(
            work, "werewolf runner", eager_start=False
        )

    def stop(self) -> None:
        """Cancel the task. One that stops itself is not cancelled, and has to return by itself."""
        if self._task and not self.is_the_caller:
            self._task.cancel()
        self._task = None

    def wake(self) -> None:
        """End the task's present or next `sleep`."""
        self._woken.set()

    async def sleep(self) -> None:
        """Return once `wake` has been called."""
        await self._woken.wait()
        self._woken.clear()
