"""Starts other people's programs, and sees that they end."""

import asyncio
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
import os
from pathlib import Path
import socket

from devtools.sim.house import ENDS_WITH_US

_STARTS_WITHIN = 60


class Programs:
    """Runs programs with a scratch folder as their home, and no access to the user's desktop."""

    def __init__(self, folder: Path, cleanup: AsyncExitStack) -> None:
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }
        self._folder = folder
        self._cleanup = cleanup

    async def start(
        self, *command: str | Path, under: tuple[str, ...] = (), piped: bool = False
    ) -> Process:
        """Start a program, which logs to a file of its name. `under` is a command to run it in."""
        with (self._folder / f"{command[0]}.log").open("a") as log:
            process = await asyncio.create_subprocess_exec(
                *(*under, *ENDS_WITH_US, *command),
                stdin=DEVNULL,
                stdout=PIPE if piped else log,
                stderr=log,
                env=self.environment,
                start_new_session=True,
            )
        self._cleanup.push_async_callback(_end, process)
        return process

    async def serve(self, port: int, *command: str | Path, under: tuple[str, ...] = ()) -> None:
        """Start a program, and wait until it listens."""
        await self.start(*command, under=under)
        await until(f"{command[0]} listens", partial(_listens, port))

    async def output(self, *command: str | Path) -> str:
        """Run a program to its end, and return what it has printed."""
        process = await self.start(*command, piped=True)
        printed, _ = await process.communicate()
        if process.returncode:
            raise RuntimeError(f"{command[0]} has failed")
        return printed.decode()


async def until(what: str, holds: Callable[[], object], seconds: float = _STARTS_WITHIN) -> None:
    """Poll until `holds` returns something true, for at most `seconds`."""
    give_up_at = asyncio.get_running_loop().time() + seconds
    while not holds():
        if asyncio.get_running_loop().time() > give_up_at:
            raise TimeoutError(f"waited {seconds} s until {what}")
        await asyncio.sleep(0.1)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def _end(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()
