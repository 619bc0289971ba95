"""A virtual sound card that records everything that is played on it."""

import asyncio
from time import monotonic
import wave

from .programs import until
from .site import Site
from .tones import FRAME, RATE, Frame, analyse

_BYTES = 2 * round(RATE * FRAME)


class Ear:
    """Records the sound of every program that is started after it has been opened."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._frames: list[tuple[float, bytes]] = []

    async def open(self) -> None:
        """Start a PulseAudio of our own with a null sink, and record that."""
        site, socket = self._site, self._site.folder / "sound"
        site.programs.environment["PULSE_SERVER"] = f"unix:{socket}"
        await site.programs.start(
            *("pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm"),
            "--load=module-null-sink sink_name=room channels=1 norewinds=1",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
        )
        await until("PulseAudio listens", socket.exists)
        recorder = await site.programs.start(
            *("parec", "--device=room.monitor", "--latency-msec=30"),
            *("--format=s16le", "--channels=1", f"--rate={RATE}"),
            piped=True,
        )
        if recorder.stdout:
            site.cleanup.callback(self._save)
            site.cleanup.callback(asyncio.create_task(self._record(recorder.stdout)).cancel)
        await until("the recording begins", lambda: self._frames)

    def since(self, start: float) -> list[Frame]:
        """The sound from a time of the monotonic clock until now."""
        return [analyse(at, sound) for at, sound in self._frames if at >= start]

    async def _record(self, stream: asyncio.StreamReader) -> None:
        while True:
            sound = await stream.readexactly(_BYTES)
            self._frames.append((monotonic(), sound))

    def _save(self) -> None:
        with wave.open(str(self._site.folder / "heard.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(sound for _, sound in self._frames))
