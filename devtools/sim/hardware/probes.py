"""Actions with which the benchmarks and the tests reach inside the running process."""

import asyncio
import gc
import heapq
from importlib import import_module
from pathlib import Path
from random import Random
import resource
import time
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback


def register(hass: HomeAssistant, domain: str) -> None:
    """Add the actions. Until one is called, nothing in the process is changed."""
    only = SupportsResponse.ONLY
    hass.services.async_register(domain, "nothing", callback(lambda _call: None))
    hass.services.async_register(domain, "counts", _counts, supports_response=only)
    hass.services.async_register(domain, "cpu", _cpu, supports_response=only)
    hass.services.async_register(domain, "hurry", _hurry)
    hass.services.async_register(domain, "seed", _seed)
    hass.services.async_register(domain, "longest_callbacks", _Stopwatch().read, None, only)


@callback
def _counts(call: ServiceCall) -> dict[str, Any]:
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return {
        "resident": pages * resource.getpagesize(),
        "objects": len(gc.get_objects()),
        "listeners": sum(call.hass.bus.async_listeners().values()),
        "tasks": [getattr(task.get_coro(), "__qualname__", "") for task in asyncio.all_tasks()],
    }


@callback
def _cpu(_call: ServiceCall) -> dict[str, Any]:
    return {"seconds": time.process_time()}


@callback
def _hurry(call: ServiceCall) -> None:
    """Run the event loop's clock so many times faster."""
    loop: Any = call.hass.loop
    times, clock, real = call.data["times"], loop.time(), time.monotonic()
    selector = loop._selector  # noqa: SLF001
    loop.time = lambda: clock + (time.monotonic() - real) * times
    selector.select = lambda timeout: type(selector).select(selector, timeout and timeout / times)


def _seed(call: ServiceCall) -> None:
    """From its next set-up on, Werewolf deals and draws the same in every run."""
    seeded = Random(call.data["seed"])
    runtime: Any = import_module("custom_components.werewolf.runtime")
    runtime.SystemRandom = lambda: seeded


class _Stopwatch:
    """Times every callback on the event loop, from the first reading on."""

    def __init__(self) -> None:
        self._longest: list[tuple[float, str]] | None = None

    @callback
    def read(self, _call: ServiceCall) -> dict[str, Any]:
        if self._longest is None:
            self._start()
        longest, self._longest = sorted(self._longest or (), reverse=True), []
        return {"callbacks": longest}

    def _start(self) -> None:
        handle: Any = asyncio.Handle
        run = handle._run  # noqa: SLF001

        def timed(each: Any) -> None:  # noqa: ANN401
            began = time.perf_counter()
            run(each)
            took = round((time.perf_counter() - began) * 1000, 1)
            if took > 1 and self._longest is not None:
                owner = getattr(each._callback, "__self__", None)  # noqa: SLF001
                name = owner.get_name() if isinstance(owner, asyncio.Task) else repr(each)[:90]
                self._longest = heapq.nlargest(5, [*self._longest, (took, name)])

        handle._run = timed  # noqa: SLF001
