"""MPD and VLC at their wire, for their real integrations. Each fetches a clip as its turn comes."""

import asyncio
from contextlib import suppress
from itertools import count
import shlex

from aiohttp import ClientError

from devtools.sim.hardware.media_player import RATE, fetch_and_decode

SONG_SECONDS = 3000
SONGS = ["one.flac", "two words.flac", "three.flac"]


class Player:
    """It starts out playing the second of three songs, with repeat on."""

    greeting = ""

    def __init__(self, hass):
        self.hass, self.ids = hass, count(3)
        self.queue = {next(self.ids): song for song in SONGS}
        self.current, self.position, self.state, self.repeat = 4, 100, "play", True
        self.volume, self.clips, self.started = 58, [], []
        self._sounding, self._writers = None, []

    @property
    def as_heard(self):
        song = self.queue.get(self.current)
        return list(self.queue.values()), song, self.position, self.state, self.repeat, self.volume

    async def start(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return {"host": "127.0.0.1", "port": self._server.sockets[0].getsockname()[1]}

    async def close(self):
        self.stop()
        self._server.close()
        for writer in self._writers:
            writer.close()

    def play(self, item):
        self.stop()
        self.current, self.position, self.state = item, 0, "play"
        self.started.append(self.queue[item])
        if self.queue[item].startswith("http"):
            self._sounding = asyncio.create_task(self._sound(item))

    def stop(self):
        self.state = "stop"
        if self._sounding:
            self._sounding.cancel()

    async def _sound(self, item):
        with suppress(ClientError):
            sound = await fetch_and_decode(self.hass, self.queue[item])
            self.clips.append(self.queue[item])
            await asyncio.sleep(len(sound) / 2 / RATE)
        self.state = "stop"
        if self.repeat:
            self.hass.loop.call_soon(self.play, next(iter(self.queue)))

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        writer.write(self.greeting.encode())
        with suppress(ConnectionError):
            while line := (await reader.readline()).decode().strip():
                writer.write(self.answer(line).encode())
        writer.close()


class Mpd(Player):
    greeting = "OK MPD 0.23.5\n"

    def answer(self, line):
        command, *given = shlex.split(line)
        if command == "idle":
            return ""
        return "".join(f"{k}: {v}\n" for k, v in self._obey(command, *given) or ()) + "OK\n"

    def _obey(self, command, value=None):  # noqa: C901
        order = list(self.queue)
        match command:
            case "status":
                status = {"volume": self.volume, "repeat": int(self.repeat), "state": self.state}
                if self.current in order and self.state != "stop":
                    song = order.index(self.current)
                    status |= {"song": song, "elapsed": self.position, "duration": SONG_SECONDS}
                return [*status.items(), ("random", 0), ("single", 0)]
            case "currentsong" if self.current in order:
                return [("file", self.queue[self.current])]
            case "playlistinfo":
                return [("file", file) for file in self.queue.values()]
            case "clear":
                self.stop()
                self.queue.clear()
            case "add":
                self.queue[next(self.ids)] = value
            case "play":
                self.play(order[int(value or 0)])
            case "pause":
                self.state = "pause" if value == "1" else "play"
            case "stop":
                self.stop()
            case "seekcur" | "setvol" | "repeat":
                name = {"seekcur": "position", "setvol": "volume"}.get(command, command)
                setattr(self, name, int(value))
        return None


def _title(address):
    return address.rpartition("/")[2] if address.startswith("http") else address


class Vlc(Player):
    greeting = "VLC media player 3.0.21 Vetinari\nPassword: "

    def answer(self, line):
        command, _, value = line.partition(" ")
        if command == "secret":
            return "Welcome, Master\r\n> "
        return "".join(f"{each}\r\n" for each in self._obey(command, value) or ()) + "> "

    def _obey(self, command, value):  # noqa: C901
        match command:
            case "status":
                state = {"play": "playing", "pause": "paused", "stop": "stopped"}[self.state]
                return [f"( audio volume: {self.volume} )", f"( state {state} )"]
            case "get_length" | "get_time":
                return [SONG_SECONDS if command == "get_length" else self.position]
            case "playlist":
                rows = [
                    f"|  {'*' if item == self.current else ' '}{item} - {_title(name)}"
                    for item, name in self.queue.items()
                ]
                return ["+----[ Playlist - playlist ]", "| 1 - Playlist", *rows, "+----[ End ]"]
            case "add":
                self.queue[item := next(self.ids)] = value
                self.play(item)
            case "enqueue":
                self.queue[next(self.ids)] = value
            case "move":
                item = int(value.split()[0])
                self.queue = {item: self.queue[item]} | self.queue
            case "delete":
                del self.queue[int(value)]
            case "goto":
                self.play(int(value))
            case "pause":
                self.state = "play" if self.state == "pause" else "pause"
            case "stop":
                self.stop()
            case "seek" | "volume":
                setattr(self, "position" if command == "seek" else command, int(value))
        return None
