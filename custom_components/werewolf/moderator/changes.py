"""Lets one change be made to the table at a time, and shows none of it until it is whole.

"Within a change", elsewhere in the moderator, means inside `showing` or `saving`.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from ..game.errors import RefusedError
from .feed import PushTime


class Changes:
    """`show` publishes the table, and is given the times for a push that have come meanwhile.

    `save` writes the table to disk now, and `save_soon` within a moment.
    """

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
        self._push_times: list[PushTime] = []
        self._closed = False

    @asynccontextmanager
    async def showing(self) -> AsyncIterator[None]:
        """Make a change that is shown when the block ends, and need not be on disk by then."""
        try:
            async with self._lock:
                if self._closed:
                    raise RefusedError("not_set_up")
                yield
        finally:
            self.publish()

    @asynccontextmanager
    async def saving(self) -> AsyncIterator[None]:
        """Make a change that is written to disk when the block ends, and only then shown."""
        async with self.showing():
            yield
            await self.save()

    async def settled(self) -> None:
        """Return once no change is under way."""
        async with self._lock:
            pass

    def publish(self, *push_times: PushTime) -> None:
        """Show the table as it is now. In the middle of a change, that is left to its end."""
        self._push_times += push_times
        if not self._lock.locked():
            self.publish_midway()

    def publish_midway(self) -> None:
        """Show the table at once, even in the middle of a change. Its game must be on disk."""
        due, self._push_times = self._push_times, []
        self._show(due)

    def close(self) -> None:
        """Refuse every later change: after a reload the table is another moderator's."""
        self._closed = True
