"""Music Player Daemon."""

import asyncio
from contextlib import closing
from typing import override

from .player import POSITION, TRACK, Playback, Player
from .tones import TRACKS

_CONFIGURATION = """
bind_to_address "127.0.0.1"
port "{port}"
zeroconf_enabled "no"
music_directory "{music}"
db_file "{music}.db"
audio_output {{
  name "room"
  type "pulse"
  mixer_type "software"
}}
"""


class Mpd(Player):
    """A clip erases its queue."""

    domain = "mpd"

    @override
    async def start(self) -> str:
        site, file = self._site, self._site.folder / "mpd.conf"
        file.write_text(_CONFIGURATION.format(port=self._port, music=self._music))
        await site.programs.serve(self._port, "mpd", "--no-daemon", "--stderr", file)
        await site.integrate(self.domain, user={"host": "127.0.0.1", "port": self._port})
        return (await site.programs.output("mpd", "--version")).splitlines()[0]

    @override
    async def put_music_on(self) -> None:
        while "updating_db" in dict(await self._ask("status")):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        for track in TRACKS:
            await self._ask(f"add {track}")
        for command in ("repeat 1", "setvol 58", f"seek {list(TRACKS).index(TRACK)} {POSITION}"):
            await self._ask(command)

    @override
    async def playback(self) -> Playback:
        status = dict(await self._ask("status"))
        return Playback(
            queue=[value for key, value in await self._ask("playlistinfo") if key == "file"],
            track=dict(await self._ask("currentsong")).get("file", ""),
            position=float(status.get("elapsed", 0)),
            repeat=f"repeat {status['repeat']}, single {status['single']}",
            volume=int(status.get("volume", -1)),
            state=status["state"],
        )

    async def _ask(self, command: str) -> list[tuple[str, str]]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        with closing(writer):
            writer.write(f"{command}\n".encode())
            await reader.readline()
            answer = []
            while (line := (await reader.readuntil()).decode().strip()) != "OK":
                if line.startswith("ACK"):
                    raise RuntimeError(f"MPD has refused {command}: {line}")
                key, _, value = line.partition(": ")
                answer.append((key, value))
        return answer
