"""The clock that times one wait. It runs on the event loop's time, not on the time of day."""

import asyncio
from collections.abc import Callable


class Clock:
    """Counts down `seconds`, or with None waits without a limit, and then calls `on_done`.

    It can be lengthened, shortened or ended before it has started, too.
    """

    def __init__(self, seconds: float | None, on_done: Callable[[], None]) -> None:
        self.seconds = seconds
        self.deadline: float | None = None
        self.started = False
        self.done = False
        self._loop = asyncio.get_running_loop()
        self._on_done = on_done
        self._warnings: list[tuple[float, Callable[[], None]]] = []
        self._deadline_timers: list[asyncio.TimerHandle] = []
        self._other_timers: list[asyncio.TimerHandle] = []

    @property
    def left(self) -> float | None:
        """The seconds that remain, if there is a limit."""
        if self.deadline is None:
            return self.seconds
        return max(0.0, self.deadline - self._loop.time())

    @property
    def elapsed(self) -> float:
        """The seconds for which a wait with a limit has been running."""
        return (self.seconds or 0) - (self.left or 0)

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        """Do something in a while, unless the wait is over by then."""
        if not self.done:
            self._other_timers.append(self._loop.call_later(seconds, action))

    def warn(self, seconds_left: float, action: Callable[[], None]) -> None:
        """Do something whenever the clock runs down to so many seconds."""
        self._warnings.append((seconds_left, action))

    def start(self) -> None:
        """Let the time run."""
        self.started = True
        if self.seconds is not None and not self.done:
            self._run_until(self._loop.time() + self.seconds)

    def extend(self, seconds: float) -> None:
        """Add time to a wait that has a limit, or take some away."""
        if self.seconds is not None and not self.done:
            self.seconds += seconds
            if self.deadline is not None:
                self._run_until(self.deadline + seconds)

    def cap(self, seconds: float) -> None:
        """Leave no more than so many seconds."""
        if (left := self.left) is not None and left > seconds:
            self.extend(seconds - left)

    def finish(self) -> None:
        """End the wait now, as if its time had run out."""
        if not self.done:
            self.cancel()
            self._on_done()

    def cancel(self) -> None:
        """Stop for good, without calling `on_done`."""
        for timer in (*self._deadline_timers, *self._other_timers):
            timer.cancel()
        self.done = True

    def _run_until(self, deadline: float) -> None:
        self.deadline = deadline
        for timer in self._deadline_timers:
            timer.cancel()
        self._deadline_timers = [self._loop.call_at(deadline, self.finish)]
        for seconds_left, action in self._warnings:
            if deadline - seconds_left > self._loop.time():
                self._deadline_timers.append(self._loop.call_at(deadline - seconds_left, action))
