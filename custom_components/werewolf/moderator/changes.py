"""One change to the table at a time, and nobody sees any of it until it is whole."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from ..game.errors import RefusedError
from .feed import PushTime


class Changes:
    """`show` publishes the table, with the moments that have come since it last did."""

    def __init__(
        self,
        show: Callable[[list[PushTime]], None],
        save: Callable[[], Awaitable[None]],
        save_soon: Callable[[], None],
    ) -> None:
        self.save = save
        self.save_soon = save_soon
        self._show = show
        self._lock = asyncio.Lock()
        self._moments: list[PushTime] = []
        self._closed = False

    @asynccontextmanager
    async def showing(self) -> AsyncIterator[None]:
        """A change that need not be on disk."""
        try:
            async with self._lock:
                if self._closed:
                    raise RefusedError("not_set_up")
                yield
        finally:
            self.publish()

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[None]:
        """A change that is on disk before anybody sees it."""
        async with self.showing():
            yield
            await self.save()

    async def settled(self) -> None:
        """Return once no change is under way."""
        async with self._lock:
            pass

    def publish(self, *moments: PushTime) -> None:
        """Show the table as it is now. In the middle of a change, that is left to its end."""
        self._moments += moments
        if not self._lock.locked():
            due, self._moments = self._moments, []
            self._show(due)

    def close(self) -> None:
        """Refuse every later change: after a reload the table is another moderator's."""
        self._closed = True
