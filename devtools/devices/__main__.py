"""Plays a whole game on real devices, and reports the lines heard and the state afterwards."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
import shutil
import signal
import socket
import sys
from tempfile import mkdtemp

from . import lamps, speakers
from .bulbs import AT_FIRST, GROUP
from .dlna import Rygel
from .mpd import Mpd
from .site import Site, open_site
from .vlc import Vlc

type Check = Callable[[Site], Awaitable[None]]

_ALL_LIGHTS = (GROUP, *AT_FIRST)
PARTS: dict[str, dict[str, Check]] = {
    "mpd": {"over a queue of music": partial(speakers.check, Mpd)},
    "dlna": {"over a track": partial(speakers.check, Rygel)},
    "vlc": {"over a queue of music": partial(speakers.check, Vlc)},
    "lamps": {
        "only the group is chosen": partial(lamps.check, chosen=(GROUP,), group_says_so=False),
        "the lamps are chosen with a group that says it is one": partial(
            lamps.check, chosen=_ALL_LIGHTS, group_says_so=True
        ),
        "the lamps are chosen with a group that passes for a lamp": partial(
            lamps.check, chosen=_ALL_LIGHTS, group_says_so=False
        ),
    },
}


async def _passes(part: str, case: str, *, keep: bool) -> bool:
    print(f"{part}: {case}")
    folder, passed = Path(mkdtemp(prefix=f"werewolf-{part}-")), False
    try:
        async with open_site(folder) as site:
            await PARTS[part][case](site)
        passed = not site.misses
    except Exception as error:  # noqa: BLE001
        print(f"  MISS  the part did not finish: {error!r}")
    if passed and not keep:
        shutil.rmtree(folder)
    else:
        print(f"  The logs and any recording are in {folder}")
    return passed


async def _main(parts: list[str], *, keep: bool) -> int:
    asyncio.get_running_loop().add_signal_handler(
        signal.SIGTERM, signal.raise_signal, signal.SIGINT
    )
    games = [(part, case) for part in parts for case in PARTS[part]]
    missed = {part: None for part, case in games if not await _passes(part, case, keep=keep)}
    print(f"Missed: {', '.join(missed)}" if missed else "Nothing was missed.")
    return 1 if missed else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/devices", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=list(PARTS), help="all of them, unless named")
    parser.add_argument("--keep", action="store_true", help="keep the logs of a part that passes")
    arguments = parser.parse_args()
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        parser.error("there is more network here than loopback")
    try:
        sys.exit(asyncio.run(_main(arguments.parts or list(PARTS), keep=arguments.keep)))
    except KeyboardInterrupt:
        sys.exit(130)
