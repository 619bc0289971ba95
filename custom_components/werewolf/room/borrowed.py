"""What the game has changed in the house, and how it was. It is on disk before any change."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Snapshot:
    """An entity's state before the game touched it."""

    state: str
    attributes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Music:
    """What a speaker was playing. `stream` is set where a clip takes the music's place."""

    stream: str | None = None


@dataclass(slots=True)
class Borrowed:
    """An entity stays in here until it is back as it was."""

    lights: dict[str, Snapshot] = field(default_factory=dict)
    """The lamps, and whatever else the owner's scenes set."""
    held_off: list[str] = field(default_factory=list)
    volumes: dict[str, Any] = field(default_factory=dict)
    music: dict[str, Music] = field(default_factory=dict)

    def entities(self) -> set[str]:
        """Everything that is still to be given back."""
        return {*self.lights, *self.held_off, *self.volumes, *self.music}
