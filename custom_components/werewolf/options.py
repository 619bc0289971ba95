"""What the owner has chosen for the house: the config entry's options, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

from . import addresses
from .wording.catalogue import closest_language

STYLES = ("teaching", "brief")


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

    night_level: float = 5
    dim_only: bool = False
    use_lights_that_are_off: bool = False
    night_scene: str | None = None
    day_scene: str | None = None
    hold_off: Sequence[str] = ()

    address: str | None = None

    @classmethod
    def read(cls, stored: Mapping[str, Any], home_language: str) -> Self:
        """The options, with defaults for what is not set. The language follows the home's."""
        values = {f.name: stored[f.name] for f in fields(cls) if stored.get(f.name) is not None}
        values["language"] = closest_language(values.get("language", home_language))
        values["address"] = addresses.read(values.get("address"))
        return cls(**values)
