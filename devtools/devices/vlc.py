"""VLC, by its telnet interface."""

import asyncio
from contextlib import closing
import re
import secrets
from typing import override

from .player import POSITION, TRACK, Playback, Player
from .site import Site
from .tones import TRACKS

_NOT_AS_ROOT = ("unshare", "--map-user=1", "--map-group=1")
"""VLC refuses to run as root."""
_ITEM = re.compile(r"^\|  +(\*?)\d+ - (\S+)", re.MULTILINE)


class Vlc(Player):
    """A clip is added to its queue. It does not say whether it repeats."""

    domain = "vlc_telnet"

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._password = secrets.token_hex(8)

    @override
    async def start(self) -> str:
        await self._site.programs.serve(
            self._port,
            *("vlc", "--intf=telnet", "--aout=pulse", "--no-metadata-network-access"),
            *("--telnet-host=127.0.0.1", f"--telnet-port={self._port}"),
            f"--telnet-password={self._password}",
            under=_NOT_AS_ROOT,
        )
        address = {"host": "127.0.0.1", "port": self._port, "password": self._password}
        await self._site.integrate(self.domain, user=address)
        return (await self._site.programs.output(*_NOT_AS_ROOT, "vlc", "--version")).splitlines()[0]

    @override
    async def put_music_on(self) -> None:
        for track in TRACKS:
            await self._ask(f"{'add' if track == TRACK else 'enqueue'} {self._music / track}")
        await asyncio.sleep(1)
        for command in ("loop on", "volume 160", f"seek {POSITION}"):
            await self._ask(command)

    @override
    async def playback(self) -> Playback:
        items = _ITEM.findall(await self._ask("playlist"))
        state = re.findall(r"state (\w+)", await self._ask("status"))
        return Playback(
            queue=[name for _, name in items],
            track=next((name for current, name in items if current), ""),
            position=float(await self._ask("get_time") or 0),
            repeat="not told",
            volume=round(float(await self._ask("volume"))),
            state=state[0],
        )

    async def _ask(self, command: str) -> str:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        with closing(writer):
            await reader.readuntil(b"Password: ")
            writer.write(f"{self._password}\n".encode())
            await reader.readuntil(b"> ")
            writer.write(f"{command}\n".encode())
            return (await reader.readuntil(b"> ")).decode().removesuffix("> ").strip()
