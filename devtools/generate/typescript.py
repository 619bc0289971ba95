"""The front end's types and lists."""

from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from enum import StrEnum
import json
from types import NoneType
from typing import (
    Any,
    Literal,
    TypeAliasType,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from custom_components.werewolf.bots.simulation import Estimate
from custom_components.werewolf.common.portraits import PORTRAITS
from custom_components.werewolf.game.facts import CENTRE_VERBS
from custom_components.werewolf.game.house_rules import RULE_OPTIONS
from custom_components.werewolf.game.own_cards import EMBLEMS
from custom_components.werewolf.game.role import OWN_SIDES
from custom_components.werewolf.game.rulesets import OUTCOMES, RULESETS, Ruleset
from custom_components.werewolf.game.settings import TIMES
from custom_components.werewolf.narration.tale import TONES
from custom_components.werewolf.panel.data import PanelData, Times
from custom_components.werewolf.panel.records import RecordsPage
from custom_components.werewolf.room.own_sounds import SLOTS
from custom_components.werewolf.web.protocol import ScreenFrame, ServerFrame
from custom_components.werewolf.wording.own import MOMENTS


class RoleFacts(TypedDict):
    """What the picker needs to know of a special role."""

    side: str
    level: int
    least: int
    most: int


class RulesetFacts(TypedDict):
    """What the panel needs to know of a ruleset. `own_sides` names the sides of an owner's card."""

    roles: Mapping[str, RoleFacts]
    own_sides: Mapping[str, str]


_TYPES = (ServerFrame, ScreenFrame, PanelData, Times, Estimate, RecordsPage, RulesetFacts)
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_OTHER_EMBLEMS = {
    "game": "wolf-howl",
    "out": "tombstone",
    "night": "night-sleep",
    "quiet_night": "farmer",
    "shot": "crossbow",
    "gavel": "gavel",
    "won": "diamond-trophy",
    "sheriff": "law-star",
    "tick": "check-mark",
    "ghost": "ghost",
    "net": "fishing-net",
    "watcher": "spyglass",
    "guide": "open-book",
    "quick_night": "hourglass",
    "nose": "sniffing-dog",
    "hush": "silence",
    "dawn": "sunrise",
    "ballot": "vote",
    "talk": "talk",
    "grief": "broken-heart",
    "healing": "health-potion",
    "poison": "poison-bottle",
    "tie": "scales",
    "left": "exit-door",
    "liar": "drama-masks",
    "luck": "clover",
    "single_night": "card-exchange",
}


def module() -> str:
    """The content of generated.ts."""
    declared: dict[str, str] = {}
    for kind in _TYPES:
        _type(kind, declared)
    lists: dict[str, tuple[str, object]] = {
        "TIMES": ("(keyof Times)[]", list(TIMES)),
        "RULESETS": (
            "Record<string, RulesetFacts>",
            {ruleset.id: _facts_of(ruleset) for ruleset in RULESETS.values()},
        ),
        "CENTRE_VERBS": ("string[]", CENTRE_VERBS),
        "RULE_OPTIONS": ("Record<string, string[]>", {r: list(o) for r, o in RULE_OPTIONS.items()}),
        "PORTRAITS": ("string[]", PORTRAITS),
        "WORDING_MOMENTS": ("string[]", list(MOMENTS)),
        "SOUND_MOMENTS": ("string[]", list(SLOTS)),
        "TONES": ("string[]", list(TONES)),
        "OWN_EMBLEMS": ("string[]", EMBLEMS),
        "SINISTER_OUTCOMES": ("string[]", [each.id for each in OUTCOMES.values() if each.sinister]),
    }
    parts = [f"export const {name}: {t} = {json.dumps(v)};" for name, (t, v) in lists.items()]
    return (
        "\n\n".join(["// Made by script/generate. Do not edit.", *declared.values(), *parts]) + "\n"
    )


def _facts_of(ruleset: Ruleset) -> RulesetFacts:
    return {
        "roles": {
            role.id: {
                "side": role.side.within(ruleset.id),
                "level": role.level,
                "least": role.least,
                "most": ruleset.dealing.most(role),
            }
            for role in ruleset.specials
        },
        "own_sides": {side: side.within(ruleset.id) for side in OWN_SIDES},
    }


def emblems() -> str:
    """The content of emblems.json: the icon for each role, outcome and other picture."""
    roles = {role.id: role.emblem for ruleset in RULESETS.values() for role in ruleset.roles}
    outcomes = {outcome.id: outcome.emblem for outcome in OUTCOMES.values()}
    return (
        json.dumps(
            roles | outcomes | _OTHER_EMBLEMS | {name: name for name in (*EMBLEMS, *PORTRAITS)},
            indent=2,
        )
        + "\n"
    )


def _type(kind: Any, declared: dict[str, str]) -> str:  # noqa: ANN401
    """A type as TypeScript writes it. One that has a name is declared as well."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin is Union:
        return " | ".join(_type(each, declared) for each in arguments)
    if origin in (list, tuple, Sequence):
        item = _type(arguments[0], declared)
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin in (dict, Mapping):
        return f"Record<string, {_type(arguments[1], declared)}>"
    if kind is Any or kind in _PLAIN:
        return _PLAIN.get(kind, "unknown")
    if kind.__name__ not in declared:
        declared[kind.__name__] = _declaration(kind, declared)
    return str(kind.__name__)


def _declaration(kind: Any, declared: dict[str, str]) -> str:  # noqa: ANN401
    name = kind.__name__
    if isinstance(kind, TypeAliasType):
        return f"export type {name} = {_type(kind.__value__, declared)};"
    if is_typeddict(kind) or is_dataclass(kind):
        optional = getattr(kind, "__optional_keys__", ())
        lines = "".join(
            f"  {key}{'?' * (key in optional)}: {_type(hint, declared)};\n"
            for key, hint in get_type_hints(kind).items()
        )
        return f"/** {kind.__doc__.splitlines()[0]} */\nexport interface {name} {{\n{lines}}}"
    if issubclass(kind, StrEnum):
        return f"export type {name} = {' | '.join(json.dumps(each) for each in kind)};"
    raise TypeError(f"{name} cannot be sent as JSON")
