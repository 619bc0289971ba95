"""The stored record of how each device was before the game changed it.

It is written to disk before the change is made, so that a crash cannot lose it.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class ChangedThrough(StrEnum):
    """Whether a lamp that the owner did not choose was changed through a group or a scene."""

    GROUP = "group"
    SCENE = "scene"


@dataclass(frozen=True, slots=True)
class Snapshot:
    """An entity's state before the game touched it."""

    state: str
    attributes: dict[str, Any] = field(default_factory=dict)
    via: ChangedThrough | None = None


@dataclass(frozen=True, slots=True)
class SavedMusic:
    """What a speaker was playing. `stream` is its web address, in case a clip replaces it."""

    stream: str | None = None
    position: int = 0


@dataclass(frozen=True, slots=True)
class SavedQueue:
    """A player's queue, its place in the queue, and whether it was playing, paused or idle."""

    items: tuple[str, ...]
    current: str | None
    position: int
    state: str


@dataclass(slots=True)
class OriginalStates:
    """The original state of everything that has yet to be restored, by entity id."""

    lights: dict[str, Snapshot] = field(default_factory=dict)
    """The lamps, and whatever else the owner's scenes set."""
    held_off: list[str] = field(default_factory=list)
    volumes: dict[str, Any] = field(default_factory=dict)
    repeats: dict[str, str] = field(default_factory=dict)
    music: dict[str, SavedMusic] = field(default_factory=dict)
    queues: dict[str, SavedQueue] = field(default_factory=dict)
