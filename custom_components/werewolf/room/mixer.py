"""Makes the clip that a speaker plays. Everything here blocks, so it runs in the executor."""

from dataclasses import dataclass
import subprocess

import audioop

from ..moderator.line import Sting
from .sounds import BEDS, RATE, STINGS

LEAD_IN = 0.4
LEAD_OUT = 0.4
"""Some speakers swallow the start or the end of a clip."""
STING_SECONDS = 1.2
"""How long a sting sounds alone, before the voice comes in over its end."""

_WIDTH = 2
_RAW = ("-f", "s16le", "-ac", "1", "-ar", str(RATE))
_TIMEOUT = 20
_UNDER_THE_VOICE = 0.6


@dataclass(frozen=True, slots=True)
class Clip:
    """An MP3. Its times are counted from samples, since a header's are often false."""

    data: bytes
    words_end: float
    seconds: float


class Mixer:
    """Keeps the sounds that it has synthesised."""

    def __init__(self, ffmpeg: str) -> None:
        self._ffmpeg = ffmpeg
        self._sounds: dict[str, bytes] = {}

    def mix(self, speech: bytes, sting: Sting | None, bed: str | None, silence: float) -> Clip:
        """Pad a line. With a `bed`, the night sounds under it and for `silence` seconds more."""
        voice = self._run("-i", "pipe:0", *_RAW, data=speech)
        if not voice:
            raise ValueError("the speech engine returned no sound")
        sound = _silence(LEAD_IN + (STING_SECONDS if sting else 0)) + voice + _silence(LEAD_OUT)
        words_end = _seconds(sound)
        if sting:
            opening = _silence(LEAD_IN) + self._sound(STINGS[sting])
            sound = audioop.add(sound, opening[: len(sound)].ljust(len(sound), b"\0"), _WIDTH)
        if bed:
            spoken = len(sound)
            sound += _silence(silence)
            night = self._sound(BEDS[bed])
            night = (night * (len(sound) // len(night) + 1))[: len(sound)]
            night = audioop.mul(night[:spoken], _WIDTH, _UNDER_THE_VOICE) + night[spoken:]
            sound = audioop.add(sound, night, _WIDTH)
        return Clip(self._encode(sound), words_end, _seconds(sound))

    def ambience(self, bed: str) -> Clip:
        """The night alone, for a browser to play in a loop."""
        sound = self._sound(BEDS[bed])
        return Clip(self._encode(sound), 0, _seconds(sound))

    def _sound(self, graph: str) -> bytes:
        if graph not in self._sounds:
            self._sounds[graph] = self._run("-filter_complex", graph, *_RAW)
        return self._sounds[graph]

    def _encode(self, sound: bytes) -> bytes:
        mp3 = ("-f", "mp3", "-b:a", "48k", "-compression_level", "7")
        return self._run(*_RAW, "-i", "pipe:0", *mp3, data=sound)

    def _run(self, *arguments: str, data: bytes = b"") -> bytes:
        command = (self._ffmpeg, "-loglevel", "error", *arguments, "pipe:1")
        return subprocess.run(  # noqa: S603
            command, input=data, capture_output=True, check=True, timeout=_TIMEOUT
        ).stdout


def _silence(seconds: float) -> bytes:
    return bytes(_WIDTH * round(seconds * RATE))


def _seconds(sound: bytes) -> float:
    return len(sound) / _WIDTH / RATE
