"""The fields of the options and their checks, which the flows and the panel share."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
import math
from typing import Any, override

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.selector import (
    EntitySelector,
    NumberSelector,
    NumberSelectorMode,
    Selector,
    selector,
)
import probatio

from ..game.errors import RefusedError
from ..narration.tale import TONES
from ..room.devices import Devices, name_of, supports
from ..room.speakers.kinds import find_mute_speaker
from ..room.speakers.satellite import ANNOUNCE_FEATURE, cannot_announce
from ..wording import names
from ..wording.catalogue import LANGUAGES
from . import addresses
from .options import NUMBER_RANGES, STYLES, Options

type Fields = dict[Any, Any]

DEFAULTS = {f.name: f.default for f in fields(Options) if f.default not in (MISSING, None, ())}
_GENERATE_DATA_FEATURE = 1
"""`AITaskEntityFeature.GENERATE_DATA`. Importing it would load the camera and its libraries."""
_REQUIRED_FEATURES = {"ai_task": _GENERATE_DATA_FEATURE, "assist_satellite": ANNOUNCE_FEATURE}


class _FiniteNumberSelector(NumberSelector):
    """A number field that refuses "nan", which passes Home Assistant's own check of the range."""

    @override
    def __call__(self, data: Any) -> float:
        if not math.isfinite(number := super().__call__(data)):
            raise probatio.Invalid("expected a finite number")
        return number


def _optional(**selectors: dict[str, Any] | Selector[Any]) -> Fields:
    return {
        probatio.Optional(name): each if isinstance(each, Selector) else selector(each)
        for name, each in selectors.items()
    }


def _entity(*domains: str, multiple: bool = False) -> EntitySelector:
    """A field for entities. The form offers what `filter` allows, and `domain` checks the input."""
    field = EntitySelector({"domain": list(domains), "multiple": multiple})
    # The constructor takes a feature only by its name, and imports its component to look it up.
    offered: list[Any] = [
        {"domain": [domain], "supported_features": [_REQUIRED_FEATURES[domain]]}
        if domain in _REQUIRED_FEATURES
        else {"domain": [domain]}
        for domain in domains
    ]
    field.config["filter"] = offered
    return field


def _percent(option: str) -> NumberSelector:
    least, most = NUMBER_RANGES[option]
    return _FiniteNumberSelector(
        {"min": least, "max": most, "unit_of_measurement": "%", "mode": NumberSelectorMode.BOX}
    )


DEVICES = _optional(
    speakers=_entity("media_player", "assist_satellite", "notify", multiple=True),
    voice=_entity("tts"),
    lights=_entity("light", "group", multiple=True),
    tv=_entity("media_player"),
)


def sections(voices: dict[str, str]) -> dict[str, Fields]:
    """The options other than the devices, by section. `voices` are those of the chosen engine."""
    listed = [{"value": voice_id, "label": name} for voice_id, name in voices.items()]
    return {
        "narration": _optional(
            language={"language": {"languages": list(LANGUAGES)}},
            voice_name={"select": {"options": listed, "custom_value": True, "mode": "dropdown"}},
            style={"select": {"options": list(STYLES), "translation_key": "style"}},
            ambience={"boolean": {}},
            volume=_percent("volume"),
            tv_sound={"boolean": {}},
            village={"text": {}},
            tales=_entity("ai_task"),
            tone={"select": {"options": list(TONES), "translation_key": "tone"}},
        ),
        "lighting": _optional(
            night_level=_percent("night_level"),
            dim_only={"boolean": {}},
            use_lights_that_are_off={"boolean": {}},
            night_scene=_entity("scene"),
            day_scene=_entity("scene"),
            hold_off=_entity("automation", "switch", "input_boolean", multiple=True),
        ),
        "guests": _optional(address={"text": {}}),
    }


def check(hass: HomeAssistant, new: Mapping[str, Any], old: Mapping[str, Any]) -> None:
    """Refuse options that could never work. Entities that were already chosen are not checked."""
    if (address := (new.get("address") or "").strip()) and not addresses.read(address):
        raise RefusedError("bad_address")
    if len(names.plain(new.get("village") or "")) > names.MAX_CHARACTERS:
        raise RefusedError("long_village", most=names.MAX_CHARACTERS)
    added = [each for each in new.get("speakers") or () if each not in (old.get("speakers") or ())]
    if mute := find_mute_speaker(hass, added, new.get("tv")):
        raise RefusedError("mute_speaker", name=name_of(hass, mute))
    for speaker in Devices(hass).members(added):
        if cannot_announce(hass, speaker):
            raise RefusedError("cannot_announce", name=name_of(hass, speaker))
    model = hass.states.get(new["tales"]) if new.get("tales") else None
    if model and model.entity_id != old.get("tales") and not can_write_tales(model):
        raise RefusedError("cannot_write_tales", name=model.name)


def can_write_tales(model: State) -> bool:
    """Whether an AI Task entity can generate text. Some can only generate images."""
    return supports(model, _GENERATE_DATA_FEATURE)
