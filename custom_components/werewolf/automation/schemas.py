"""The fields of the actions. Their schemas and `services.yaml` are both made from these."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from homeassistant.helpers import config_validation as cv
import probatio

from ..config.presets import PRESETS
from ..game.deal import MAX_WOLVES
from ..game.house_rules import RULE_OPTIONS, RULE_SWITCHES
from ..game.own_cards import EMBLEMS
from ..game.role import OWN_SIDES
from ..game.rulesets import MAX_PLAYERS, RULESETS
from ..game.settings import TIMES

LONGEST_EXTENSION = 1800
BOTS_FILL_TO = 5


class Field(NamedTuple):
    """One field of an action: its validator, and the selector that the editor shows for it."""

    validator: Any
    selector: dict[str, Any]
    required: bool = False
    default: object = None
    example: str | None = None
    section: str | None = None


type Fields = Mapping[str, Field]


def schema(fields: Fields) -> probatio.Schema:
    """Build the schema that validates a whole call and fills in its defaults."""

    def key(name: str, field: Field) -> probatio.Marker:
        if field.default is not None:
            return probatio.Optional(name, default=field.default)
        return probatio.Required(name) if field.required else probatio.Optional(name)

    return probatio.Schema({key(name, field): field.validator for name, field in fields.items()})


def one_of(translation_key: str, options: Iterable[str]) -> Field:
    """A choice from a list."""
    listed = [str(option) for option in options]
    select = {"translation_key": translation_key, "options": listed}
    return Field(probatio.In(listed), {"select": select})


def _whole_number(least: int, most: int, unit: str | None = None) -> Field:
    """A field for a whole number within a range.

    It accepts 20.0, which a selector gives, and "20", which a template gives. It rejects 2.5 and
    true.
    """

    def validate(value: object) -> int:
        try:
            number = float(str(value))
        except ValueError:
            number = float("nan")
        if not (number.is_integer() and least <= number <= most):
            raise probatio.Invalid(f"expected a whole number from {least} to {most}")
        return int(number)

    measure = {"unit_of_measurement": unit} if unit else {}
    return Field(validate, {"number": {"min": least, "max": most, **measure}})


_TEXTS = probatio.All(cv.ensure_list, [cv.string])
_SWITCH = Field(cv.boolean, {"boolean": None})
_NAME = Field(cv.string, {"text": None}, required=True, example="Ann")
_APP = {"filter": {"integration": "mobile_app"}}
_SPECIALS = one_of("role", {role.id: 0 for each in RULESETS.values() for role in each.specials})
_RULES = {rule: one_of(rule, options) for rule, options in RULE_OPTIONS.items()}
_RULES |= dict.fromkeys(RULE_SWITCHES, _SWITCH)

SETTINGS: Fields = {
    "ruleset": one_of("ruleset", RULESETS),
    "werewolves": _whole_number(0, MAX_WOLVES),
    # The game itself refuses an unknown role, and says which ones the ruleset has.
    "roles": Field(
        _TEXTS, {"select": {**_SPECIALS.selector["select"], "multiple": True, "custom_value": True}}
    ),
    **{time: _whole_number(1, most, "s")._replace(section="pace") for time, most in TIMES.items()},
    **{rule: field._replace(section="house_rules") for rule, field in _RULES.items()},
}
NAME: Fields = {"name": _NAME}
PHONE: Fields = {"device_id": Field(cv.string, {"device": _APP})}
PLAYER: Fields = {**NAME, **PHONE, "bot": _SWITCH._replace(default=False)}
RENAME: Fields = {**NAME, "new_name": _NAME}
REORDER: Fields = {**NAME, "position": _whole_number(1, MAX_PLAYERS)._replace(required=True)}
FILL: Fields = {"players": _whole_number(1, MAX_PLAYERS)._replace(default=BOTS_FILL_TO)}
LOCK: Fields = {"locked": _SWITCH._replace(default=True)}
_PRESETS = {**one_of("preset", PRESETS).selector["select"], "custom_value": True}
PRESET: Fields = {"preset": Field(cv.string, {"select": _PRESETS}, required=True)}
_REPLACE: Fields = {"replace": _SWITCH._replace(default=True)}
DEAL_NAME: Fields = {"name": _NAME._replace(example="Friday")}
DEAL: Fields = {**DEAL_NAME, **_REPLACE}
CARD_NAME: Fields = {"name": _NAME._replace(example="Baker")}
CARD: Fields = {
    **CARD_NAME,
    "text": Field(cv.string, {"text": {"multiline": True}}, default=""),
    "emblem": Field(probatio.In(EMBLEMS), {"select": {"options": EMBLEMS}}, default=EMBLEMS[0]),
    "side": one_of("side", OWN_SIDES)._replace(default=str(OWN_SIDES[0])),
    **_REPLACE,
}
INVITE: Fields = {"device_id": Field(_TEXTS, {"device": {"multiple": True, **_APP}})}
RESUME: Fields = {"captions": _SWITCH._replace(default=False)}
EXTEND: Fields = {"seconds": _whole_number(1, LONGEST_EXTENSION, "s")._replace(default=30)}
SAY: Fields = {"message": _NAME._replace(example="The pizza is here.")}
SKIP: Fields = {"skip": _SWITCH._replace(default=True)}
RECORDS: Fields = {
    "season": Field(cv.string, {"text": None}, example="all"),
    "all": _SWITCH._replace(default=False),
}
SEASON: Fields = {"name": _NAME._replace(example="Winter")}
RENAME_OR_MERGE: Fields = {**RENAME, "merge": _SWITCH._replace(default=False)}
SPOKEN: Fields = {**NAME, "spoken": Field(cv.string, {"text": None}, default="", example="Shivawn")}
