"""Notices that nobody is playing any more."""

import asyncio
from collections.abc import Callable

AWAY_AFTER = 30 * 60


class Presence:
    """`deserted` is called when no person has done anything for a long time."""

    def __init__(self, deserted: Callable[[], object]) -> None:
        self.this_round = True
        """Whether a person has done anything since dusk."""
        self._deserted = deserted
        self._timer: asyncio.TimerHandle | None = None

    def someone_is_there(self) -> None:
        """Note that a person has done something."""
        self.stop()
        self.this_round = True
        self._timer = asyncio.get_running_loop().call_later(AWAY_AFTER, self._deserted)

    def stop(self) -> None:
        """Stop watching."""
        if self._timer:
            self._timer.cancel()
