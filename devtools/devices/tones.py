"""Finds the narrator and the music in a recording.

The simulated engine hums for a time in proportion to a line's length, and each track is one tone.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

RATE = 8000
FRAME = 0.01
"""In seconds. Every tone here has a whole number of cycles in it."""
TRACKS = {"first.mp3": 2000, "second.mp3": 2500, "third.mp3": 3000}

_HUM = 400
_CHARACTERS_PER_SECOND = 200
_TOLERANCE = 0.02
_SILENCE = 20
_PURE = 0.8


class Frame(NamedTuple):
    """A moment of sound: how strong the hum is in it, which track it is if any, and how loud."""

    at: float
    hum: float
    track: str | None
    level: float


class Hum(NamedTuple):
    """An unbroken stretch of the narrator's voice."""

    at: float
    seconds: float

    def says(self, text: str) -> bool:
        """Whether it is as long as a line, to within four characters."""
        return abs(self.seconds - len(text) / _CHARACTERS_PER_SECOND) <= _TOLERANCE


def analyse(at: float, sound: bytes) -> Frame:
    """Measure one frame of 16-bit samples."""
    samples = np.frombuffer(sound, "<i2")
    levels = np.abs(np.fft.rfft(samples)) * 2 / len(samples)
    level = float(np.linalg.norm(levels))
    least = max(_SILENCE, _PURE * level)
    tracks = (name for name, pitch in TRACKS.items() if levels[round(pitch * FRAME)] > least)
    return Frame(at, float(levels[round(_HUM * FRAME)]), next(tracks, None), level)


def hums(frames: Sequence[Frame]) -> list[Hum]:
    """Find the stretches of the narrator's hum. A howl has its pitch too, but is much weaker."""
    least = max(_SILENCE, *[frame.hum / 2 for frame in frames])
    runs = [list(run) for loud, run in groupby(frames, lambda frame: frame.hum > least) if loud]
    return [Hum(run[0].at, len(run) * FRAME) for run in runs]


def loudness(frames: Sequence[Frame]) -> float:
    """The level of a steady sound."""
    return float(np.median([frame.level for frame in frames]))


def music_seconds(frames: Sequence[Frame], track: str) -> float:
    """For how long a track sounded."""
    return FRAME * sum(frame.track == track for frame in frames)
