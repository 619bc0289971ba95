"""What the owner has chosen for the house: the config entry's options, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self

from ..narration.tale import GENTLE
from ..wording import names
from ..wording.catalogue import closest_language
from . import addresses

STYLES = ("teaching", "brief")
PANEL_ONLY_OPTIONS = ("wordings", "sounds")
"""The options that no form has a field for."""
NUMBER_RANGES = {"volume": (1, 100), "night_level": (0, 100)}
"""The lowest and highest value of each option that is a number."""


@dataclass(frozen=True, slots=True)
class Options:
    """Each field's name is its key in the config entry."""

    language: str
    speakers: Sequence[str] = ()
    voice: str | None = None
    lights: Sequence[str] = ()
    tv: str | None = None

    voice_name: str | None = None
    style: str = "teaching"
    ambience: bool = True
    volume: float | None = None
    tv_sound: bool | None = None
    """Unless it is set, the TV speaks whenever there is no speaker."""

    village: str | None = None
    tales: str | None = None
    """The AI Task entity that writes the tales."""
    tone: str = "spooky"
    wordings: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """The owner's own wordings, by language and then by moment."""
    sounds: Mapping[str, str] = field(default_factory=dict)
    """The media id of the owner's own sound for each moment."""

    night_level: float = 5
    dim_only: bool = False
    use_lights_that_are_off: bool = False
    night_scene: str | None = None
    day_scene: str | None = None
    hold_off: Sequence[str] = ()

    address: str | None = None

    @property
    def gentle(self) -> bool:
        """Whether the game is worded for children."""
        return self.tone == GENTLE

    @classmethod
    def read(cls, stored: Mapping[str, Any], home_language: str) -> Self:
        """The options, with defaults for what is not set. The language follows the home's."""
        stored = without_bad_numbers(stored)
        values = {f.name: stored[f.name] for f in fields(cls) if stored.get(f.name) is not None}
        values["language"] = closest_language(values.get("language", home_language))
        values["address"] = addresses.read(values.get("address"))
        values["village"] = names.plain(values.get("village", "")) or None
        return cls(**values)


def without_bad_numbers(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Copy the stored options, leaving out each number option that is not a number in its range."""

    def is_valid(name: str, value: object) -> bool:
        if name not in NUMBER_RANGES:
            return True
        least, most = NUMBER_RANGES[name]
        return isinstance(value, int | float) and least <= value <= most

    return {name: value for name, value in stored.items() if is_valid(name, value)}
