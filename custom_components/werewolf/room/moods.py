"""What the light says about the game, and how each kind of lamp can show it."""

from enum import Enum, auto
from typing import Any, NamedTuple

from homeassistant.components import light
from homeassistant.core import State

from ..config.options import Options
from ..game.needs import Asks
from ..game.step_names import Phase
from ..moderator.feed import TableView


class Mood(Enum):
    """A look for the room."""

    DUSK = auto()
    NIGHT = auto()
    LAST_SECONDS = auto()
    """A wave of a quick night is about to end."""
    DAWN = auto()
    DAY = auto()
    DEATH = auto()
    WIN = auto()

    @property
    def dark(self) -> bool:
        """Whether it is one of the night's."""
        return self in (Mood.DUSK, Mood.NIGHT, Mood.LAST_SECONDS)


class _Look(NamedTuple):
    percent: float
    hue_and_saturation: tuple[int, int] | None
    kelvin: int
    transition: float


_LOOKS = {
    Mood.DUSK: _Look(20, (24, 90), 2200, 2),
    Mood.NIGHT: _Look(0, (228, 85), 2200, 2),
    Mood.LAST_SECONDS: _Look(12, (340, 90), 2200, 0.5),
    Mood.DAWN: _Look(55, (32, 55), 2700, 3),
    Mood.DAY: _Look(85, None, 3300, 3),
    Mood.DEATH: _Look(45, (0, 85), 2200, 2),
    Mood.WIN: _Look(100, (45, 70), 3000, 2),
}


_BY_DAY = {Phase.DEAL: None, Phase.DAWN: Mood.DAWN, Phase.OVER: Mood.WIN}
"""The scenes that have a light of their own. The cards are read by the room's usual light."""


def mood_of(view: TableView) -> Mood | None:
    """The mood for this moment, or None for the lights as they were."""
    if view.eyes_closed:
        return Mood.DUSK if view.open_needs.begins_a_round else Mood.NIGHT
    if view.game is None or view.pause or not view.holds_room:
        return None
    if view.dark:
        return _mood_of_a_wave(view)
    tells_of_a_death = view.caption and view.caption.sting == "knell"
    if tells_of_a_death and view.running and view.needs.tells_a_result:
        return Mood.DEATH
    return _BY_DAY.get(view.phase, Mood.DAY)


def _mood_of_a_wave(view: TableView) -> Mood:
    """Each wave's start, last seconds and end have a light, for a player who cannot hear."""
    if view.open_needs.asks is Asks.NOTHING:
        return Mood.DUSK
    return Mood.LAST_SECONDS if view.nearly_over else Mood.NIGHT


def command(lamp: State, mood: Mood, options: Options) -> tuple[str, dict[str, Any]]:
    """The light action, and its data, that comes closest to a mood on one lamp."""
    look, modes = _LOOKS[mood], lamp.attributes.get("supported_color_modes") or ()
    percent = options.night_level if mood is Mood.NIGHT else max(look.percent, options.night_level)
    if not light.brightness_supported(modes):
        return "turn_off" if mood.dark else "turn_on", {}
    data: dict[str, Any] = {"transition": look.transition}
    if not percent:
        return "turn_off", data
    data["brightness_pct"] = percent
    if options.dim_only:
        return "turn_on", data
    if look.hue_and_saturation and light.color_supported(modes):
        data["hs_color"] = look.hue_and_saturation
    elif light.color_temp_supported(modes) or light.color_supported(modes):
        warmest = lamp.attributes.get("min_color_temp_kelvin") or look.kelvin
        coldest = lamp.attributes.get("max_color_temp_kelvin") or look.kelvin
        data["color_temp_kelvin"] = min(coldest, max(warmest, look.kelvin))
    return "turn_on", data
