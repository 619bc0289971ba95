"""The options' fields, as the flows and the panel both check them."""

from dataclasses import MISSING, fields
from typing import Any

from homeassistant.helpers.selector import selector
import probatio
from yarl import URL

from .options import STYLES, Options
from .wording.catalogue import LANGUAGES

type Fields = dict[Any, Any]

DEFAULTS = {f.name: f.default for f in fields(Options) if f.default not in (MISSING, None, ())}


def _optional(**selectors: dict[str, Any]) -> Fields:
    return {probatio.Optional(name): selector(config) for name, config in selectors.items()}


def _entity(*domains: str, multiple: bool = False) -> dict[str, Any]:
    return {"entity": {"domain": list(domains), "multiple": multiple}}


def _percent(least: int) -> dict[str, Any]:
    return {"number": {"min": least, "max": 100, "unit_of_measurement": "%", "mode": "box"}}


DEVICES = _optional(
    speakers=_entity("media_player", "assist_satellite", "notify", multiple=True),
    voice=_entity("tts"),
    lights=_entity("light", "group", multiple=True),
    tv=_entity("media_player"),
)


def sections(voices: dict[str, str]) -> dict[str, Fields]:
    """The other options, in groups. `voices` are those of the chosen engine."""
    listed = [{"value": voice_id, "label": name} for voice_id, name in voices.items()]
    return {
        "narration": _optional(
            language={"language": {"languages": list(LANGUAGES)}},
            voice_name={"select": {"options": listed, "custom_value": True, "mode": "dropdown"}},
            style={"select": {"options": list(STYLES), "translation_key": "style"}},
            ambience={"boolean": {}},
            volume=_percent(1),
            tv_sound={"boolean": {}},
        ),
        "lighting": _optional(
            night_level=_percent(0),
            dim_only={"boolean": {}},
            use_lights_that_are_off={"boolean": {}},
            night_scene=_entity("scene"),
            day_scene=_entity("scene"),
            hold_off=_entity("automation", "switch", "input_boolean", multiple=True),
        ),
        "guests": _optional(address={"text": {"type": "url"}}),
    }


def is_address(address: str | None) -> bool:
    """Whether links can be built on an address. None means Home Assistant's own."""
    if not address:
        return True
    try:
        url = URL(address)
    except ValueError:
        return False
    plain = url.path == "/" and not (url.query_string or url.fragment or url.user)
    return url.scheme in ("http", "https") and bool(url.host) and plain and " " not in address
