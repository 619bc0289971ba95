"""The guest socket's limits. They are far above a party's needs, and none is per address."""

import asyncio

FRAME_BYTES = 4096
FRAME_DEPTH = 8
FRAME_BURST = 200
FRAMES_PER_SECOND = 50
UNSENT_FRAMES = 256

STRANGERS = 200
"""The most sockets that have not said who they are. The oldest is closed for a new one."""
SECONDS_TO_IDENTIFY = 10
LONGEST_BROWSER_ID = 64
WATCHERS = 200
SCREENS_PER_SEAT = 8

WRONG_GUESSES = 5
"""The number of wrong codes or tokens after which an unidentified socket is closed."""
GUESS_BURST = 100
GUESSES_PER_SECOND = 20
"""The rate of wrong codes that is allowed for all sockets together.

Beyond it, a code has to wait before it is checked. A token never waits.
"""


class Bucket:
    """A rate limit that allows a burst, and then a steady rate. It needs no timer."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._loop = asyncio.get_running_loop()
        self._counted_at = self._loop.time()

    @property
    def empty(self) -> bool:
        """Whether the allowance is used up."""
        now = self._loop.time()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left < 1

    def take(self) -> None:
        """Use one of the allowance."""
        self._left -= 1


def too_deep(value: object, allowed: int = FRAME_DEPTH) -> bool:
    """Whether JSON nests further than a frame may."""
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return allowed == 0 or any(too_deep(item, allowed - 1) for item in inside)
