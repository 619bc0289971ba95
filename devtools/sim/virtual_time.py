"""An event loop clock that jumps to the next timer whenever nothing else is going on.

A forty-minute game then takes a second, with real sockets, files and ffmpeg, and every time that a
test measures is exact. Time stands still while a thread or a subprocess is at work.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
import math
from typing import Any
from unittest.mock import patch

REAL_WAIT = 0.005


@contextmanager
def virtual_time(loop: Any) -> Iterator[None]:  # noqa: ANN401
    """Put a selector event loop on virtual time."""
    now = float(math.ceil(loop.time()))
    jobs: set[asyncio.Future[object]] = set()
    processes: list[asyncio.SubprocessTransport] = []
    selector = loop._selector  # noqa: SLF001
    select, run_in_executor, spawn = selector.select, loop.run_in_executor, loop.subprocess_exec

    def jumping_select(timeout: float | None) -> object:
        nonlocal now
        processes[:] = [process for process in processes if process.get_returncode() is None]
        if timeout is None or (timeout and (jobs or processes)):
            return select(REAL_WAIT)
        if not (events := select(0)):
            now += timeout
        return events

    def tracked_job(*args: object) -> object:
        jobs.add(job := run_in_executor(*args))
        job.add_done_callback(jobs.discard)
        return job

    async def tracked_process(*args: object, **kwargs: object) -> object:
        transport, protocol = await spawn(*args, **kwargs)
        processes.append(transport)
        return transport, protocol

    with (
        patch.object(selector, "select", jumping_select),
        patch.object(loop, "time", lambda: now),
        patch.object(loop, "run_in_executor", tracked_job),
        patch.object(loop, "subprocess_exec", tracked_process),
    ):
        yield
