"""The fields of the actions."""

from collections.abc import Callable
from typing import Any

from homeassistant.helpers import config_validation as cv
import probatio

from .game.deal import MAX_PLAYERS, MAX_WOLVES, MIN_PLAYERS
from .game.house_rules import RULE_OPTIONS, RULE_SWITCHES
from .game.rulesets import RULESETS
from .moderator.presets import PRESETS
from .moderator.settings import TIMES

type Fields = dict[Any, Any]

LONGEST_EXTENSION = 1800


def _whole(least: int, most: int) -> Callable[[object], int]:
    """A whole number. A selector gives 20.0 and a template "20", but 2.5 and true are mistakes."""

    def validate(value: object) -> int:
        try:
            number = float(str(value))
        except ValueError:
            number = float("nan")
        if not (number.is_integer() and least <= number <= most):
            raise probatio.Invalid(f"expected a whole number from {least} to {most}")
        return int(number)

    return validate


SETTINGS: Fields = {
    probatio.Optional("ruleset"): probatio.In(list(RULESETS)),
    probatio.Optional("werewolves"): _whole(0, MAX_WOLVES),
    probatio.Optional("roles"): probatio.All(cv.ensure_list, [cv.string]),
    **{probatio.Optional(time): _whole(1, most) for time, most in TIMES.items()},
    **{
        probatio.Optional(rule): probatio.In([option.value for option in options])
        for rule, options in RULE_OPTIONS.items()
    },
    **{probatio.Optional(rule): cv.boolean for rule in RULE_SWITCHES},
}
NAME: Fields = {probatio.Required("name"): cv.string}
PHONE: Fields = {probatio.Optional("device_id"): cv.string}
PLAYER: Fields = {**NAME, **PHONE, probatio.Optional("bot", default=False): cv.boolean}
RENAME: Fields = {**NAME, probatio.Required("new_name"): cv.string}
REORDER: Fields = {**NAME, probatio.Required("position"): _whole(1, MAX_PLAYERS)}
FILL: Fields = {probatio.Optional("players", default=MIN_PLAYERS): _whole(1, MAX_PLAYERS)}
LOCK: Fields = {probatio.Optional("locked", default=True): cv.boolean}
PRESET: Fields = {probatio.Required("preset"): probatio.In(list(PRESETS))}
INVITE: Fields = {probatio.Optional("device_id"): probatio.All(cv.ensure_list, [cv.string])}
RESUME: Fields = {probatio.Optional("captions", default=False): cv.boolean}
EXTEND: Fields = {probatio.Optional("seconds", default=30): _whole(1, LONGEST_EXTENSION)}
