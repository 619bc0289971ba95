"""Makes the clip that a speaker plays. Everything here blocks, so it runs in the executor."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
import subprocess

import audioop

from .sounds import BED_SECONDS, RATE

LEAD_IN = 0.4
LEAD_OUT = 0.4
"""The seconds of padding at each end of a line, since some speakers cut off the ends."""
STING_SECONDS = 1.2
"""How long a sting sounds alone, before the voice comes in over its end."""

_WIDTH = 2
_RAW = ("-f", "s16le", "-ac", "1", "-ar", str(RATE))
_MOMENT = 0.02
_QUIET = 0.01
_SHORTEST = 1.5
"""VLC now and then plays a shorter clip without a sound."""
_TIMEOUT = 20
_UNDER_THE_VOICE = 0.6
LONGEST_STING = 4
_FADE = 0.5
_STING_PEAK, _BED_PEAK = 9000, 5000
"""An owner's file is scaled to these peak levels, so that it cannot drown the voice."""


@dataclass(frozen=True, slots=True)
class SoundFile:
    """One of the owner's files. Its `version` changes whenever the file is replaced or edited."""

    path: Path
    version: tuple[int, ...]


type Source = str | SoundFile
"""A filter graph, or a file."""


class SilenceError(ValueError):
    """A file holds no sound."""


@dataclass(frozen=True, slots=True)
class Clip:
    """An MP3. Its times are counted from samples, since a header's are often false."""

    data: bytes
    words_begin: float
    words_end: float
    seconds: float


class Mixer:
    """Mixes speech, stings and ambience with ffmpeg, and caches the decoded sounds."""

    def __init__(self, ffmpeg: str) -> None:
        self._ffmpeg = ffmpeg
        self._sounds: dict[tuple[str | Path, float], tuple[Source, bytes]] = {}
        """The samples of each graph, and of the last version of each file that was read."""

    def mix(self, speech: bytes, sting: Source | None, bed: Source | None, silence: float) -> Clip:
        """Make a line's clip, with a short silence at both ends and perhaps a sting at its start.

        A `bed` is the night's ambience. It plays under the words, and for `silence` seconds more.
        """
        voice = b""
        with suppress(subprocess.CalledProcessError):
            voice = self._run("-i", "pipe:0", *_RAW, data=speech)
        if not audioop.max(voice, _WIDTH):
            raise ValueError("it returned no sound")
        start = _size(LEAD_IN + (STING_SECONDS if sting else 0))
        after = _size(silence) if bed else 0
        # The night's sounds after a call are padding enough.
        spoken = start + _audible_size(voice) + max(0, _size(LEAD_OUT) - after)
        length = max(spoken + after, _size(_SHORTEST))
        sound = _padded(voice, start, length)
        if sting:
            struck = self.sound(sting, LONGEST_STING)[: spoken - _size(LEAD_IN)]
            sound = audioop.add(sound, _padded(struck, _size(LEAD_IN), length), _WIDTH)
        if bed:
            loop = self.sound(bed, BED_SECONDS)
            night = (loop * (length // len(loop) + 1))[:length]
            night = audioop.mul(night[:spoken], _WIDTH, _UNDER_THE_VOICE) + night[spoken:]
            sound = audioop.add(sound, night, _WIDTH)
        return Clip(self._encode(sound), _seconds(start), _seconds(spoken), _seconds(length))

    def night(self, bed: Source, seconds: float) -> Clip:
        """Make a clip of the ambience alone. With 0 `seconds` it is one whole loop."""
        loop = self.sound(bed, BED_SECONDS)
        sound = (loop * (_size(seconds) // len(loop) + 1))[: _size(seconds) or None]
        return Clip(self._encode(sound), 0, 0, _seconds(len(sound)))

    def sting(self, sting: Source) -> Clip:
        """Make a clip of a sting alone."""
        sound = self.sound(sting, LONGEST_STING)
        return Clip(self._encode(sound), 0, 0, _seconds(len(sound)))

    def sound(self, source: Source, most: float) -> bytes:
        """Return the samples of a filter graph, or of the first `most` seconds of a file."""
        key = (source.path if isinstance(source, SoundFile) else source, most)
        cached_source, samples = self._sounds.get(key, (None, b""))
        if cached_source != source:
            samples = (
                self._decode_file(source.path, most)
                if isinstance(source, SoundFile)
                else self._run("-filter_complex", source, *_RAW)
            )
            self._sounds[key] = (source, samples)
        return samples

    def _decode_file(self, path: Path, most: float) -> bytes:
        # A playlist must not make ffmpeg fetch anything.
        source = ("-protocol_whitelist", "file", "-t", str(most), "-i", f"file:{path}", "-vn")
        sound = self._run(*source, "-af", f"afade=out:st={most - _FADE}:d={_FADE}", *_RAW)
        if not (peak := audioop.max(sound, _WIDTH)):
            raise SilenceError
        return audioop.mul(
            sound, _WIDTH, (_BED_PEAK if most == BED_SECONDS else _STING_PEAK) / peak
        )

    def _encode(self, sound: bytes) -> bytes:
        mp3 = ("-f", "mp3", "-b:a", "40k", "-compression_level", "7")
        return self._run(*_RAW, "-i", "pipe:0", *mp3, data=sound)

    def _run(self, *arguments: str, data: bytes = b"") -> bytes:
        command = (self._ffmpeg, "-loglevel", "error", *arguments, "pipe:1")
        return subprocess.run(  # noqa: S603
            command, input=data, capture_output=True, check=True, timeout=_TIMEOUT
        ).stdout


def _padded(sound: bytes, start: int, length: int) -> bytes:
    """Put a sound at byte `start`, with silence around it to make `length` bytes."""
    return (bytes(start) + sound)[:length].ljust(length, b"\0")


def _audible_size(voice: bytes) -> int:
    """The number of bytes before the silence that an engine leaves at the end."""
    step, quiet = _size(_MOMENT), audioop.max(voice, _WIDTH) * _QUIET
    end = len(voice)
    while end > step and audioop.max(voice[end - step : end], _WIDTH) < quiet:
        end -= step
    return end


def _size(seconds: float) -> int:
    return _WIDTH * round(seconds * RATE)


def _seconds(size: int) -> float:
    return size / _WIDTH / RATE
