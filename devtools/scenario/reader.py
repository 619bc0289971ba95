"""Reads scenario files.

It works on YAML's nodes, not on loaded values, so that every error has a line, a repeated name is
noticed, and a player called No or On stays a name.
"""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from custom_components.werewolf.game.house_rules import RULE_OPTIONS, RULE_SWITCHES, HouseRules
from custom_components.werewolf.game.role import ROLES, own_name
from custom_components.werewolf.game.rulesets import RULESETS, WEREWOLF, Ruleset

_KEYS = ("name", "ruleset", "rules", "seats", "centre", "phases", "expect")
_PHASES = ("night", "day")
_NULL = "tag:yaml.org,2002:null"


class ScenarioError(Exception):
    """A file cannot be read as scenarios. The message names the place and the cause."""


@dataclass(frozen=True, eq=False)
class Line:
    """One move as it is written. Two lines with the same text are still two moves."""

    text: str
    place: str
    actor: str
    verb: str
    targets: tuple[str, ...]


@dataclass(frozen=True)
class Scenario:
    """One scripted game. `expect` is what the rules tests compare the result with."""

    name: str
    ruleset: str
    rules: HouseRules
    seats: dict[str, str]
    phases: list[list[Line]]
    expect: Any
    centre: tuple[str, ...] = ()


def read(path: Path) -> list[Scenario]:
    """Every game in a file."""
    try:
        with path.open("rb") as file:
            documents = [node for node in yaml.compose_all(file) if node.tag != _NULL]
    except OSError as error:
        raise ScenarioError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise ScenarioError(f"{_place(mark)}: not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        cause = str(error).splitlines()[0]
        raise ScenarioError(f"{path}: not UTF-8 text: {cause}") from error
    if not documents:
        raise ScenarioError(f"{path}: the file holds no game")
    return [_scenario(document) for document in documents]


def _place(mark: Any) -> str:  # noqa: ANN401
    return f"{mark.name}, line {mark.line + 1}, column {mark.column + 1}"


def _error(node: yaml.Node, cause: str) -> ScenarioError:
    return ScenarioError(f"{_place(node.start_mark)}: {cause}")


def _text(node: yaml.Node, what: str) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise _error(node, f"{what} must be text")
    return str(node.value)


def _one_of(node: yaml.Node, what: str, options: Collection[str]) -> str:
    text = _text(node, what)
    if (word := text.strip().lower()) not in options:
        raise _error(node, f"{what} is {text!r}, but must be one of: {', '.join(options)}")
    return word


def _pairs(node: yaml.Node, what: str) -> list[tuple[yaml.Node, yaml.Node]]:
    if node.tag == _NULL:
        return []
    if not isinstance(node, yaml.MappingNode):
        raise _error(node, f"{what} must be a mapping, as in {{key: value}}")
    seen = set()
    for key, _ in node.value:
        text = _text(key, f"a key of {what}")
        if text.casefold() in seen:
            raise _error(key, f"{text!r} appears twice in {what}")
        seen.add(text.casefold())
    return list(node.value)


def _fields(node: yaml.Node, what: str, keys: Collection[str]) -> dict[str, yaml.Node]:
    return {_one_of(key, f"a key of {what}", keys): value for key, value in _pairs(node, what)}


def _items(node: yaml.Node, what: str) -> list[yaml.Node]:
    if node.tag == _NULL:
        return []
    if not isinstance(node, yaml.SequenceNode):
        raise _error(node, f"{what} must be a list, as in [first, second]")
    return list(node.value)


def _scenario(node: yaml.Node) -> Scenario:
    parts = _fields(node, "a game", _KEYS)
    for key in ("name", "seats", "phases"):
        if key not in parts:
            raise _error(node, f"this game has no {key!r}")
    ruleset = WEREWOLF
    if "ruleset" in parts:
        ruleset = RULESETS[_one_of(parts["ruleset"], "the ruleset", RULESETS)]
    seats = _seats(parts["seats"], ruleset)
    return Scenario(
        name=_text(parts["name"], "the name"),
        ruleset=ruleset.id,
        rules=_rules(parts["rules"]) if "rules" in parts else HouseRules(),
        seats=seats,
        centre=_centre(parts.get("centre"), node, ruleset, list(seats.values())),
        phases=[_phase(item, n) for n, item in enumerate(_items(parts["phases"], "phases"))],
        expect=yaml.safe_load(yaml.serialize(parts["expect"])) if "expect" in parts else None,
    )


def _rules(node: yaml.Node) -> HouseRules:
    switch = yaml.SafeLoader.bool_values
    rules: dict[str, Any] = {}
    for rule, value in _fields(node, "the rules", (*RULE_OPTIONS, *RULE_SWITCHES)).items():
        if options := RULE_OPTIONS.get(rule):
            rules[rule] = options(_one_of(value, rule, list(options)))
        else:
            rules[rule] = switch[_one_of(value, rule, switch)]
    return HouseRules(**rules)


def _seats(node: yaml.Node, ruleset: Ruleset) -> dict[str, str]:
    seats: dict[str, str] = {}
    for key, value in _pairs(node, "seats"):
        name = _text(key, "a name")
        if name.split() != [name]:
            raise _error(key, f"the name {name!r} must be one word")
        seats[name] = _card(value, f"the role of {name}", ruleset, list(seats.values()))
    if not seats:
        raise _error(node, "seats is empty")
    return seats


def _centre(
    node: yaml.Node | None, game: yaml.Node, ruleset: Ruleset, dealt: list[str]
) -> tuple[str, ...]:
    cards: list[str] = []
    for item in _items(node, "the centre") if node else ():
        cards.append(_card(item, "a centre card", ruleset, dealt + cards))
    if len(cards) != (needed := ruleset.centre_cards(dealt)):
        raise _error(node or game, f"this game needs {needed} cards in 'centre', not {len(cards)}")
    return tuple(cards)


def _card(node: yaml.Node, what: str, ruleset: Ruleset, dealt: list[str]) -> str:
    role = _text(node, what)
    if own_name(role) is None:
        role = _one_of(node, what, [role.id for role in ruleset.roles])
    most = ruleset.dealing.most(ROLES[role])
    if ROLES[role] in ruleset.specials and dealt.count(role) == most:
        raise _error(node, f"{role} is dealt too often: a game has {most} at most")
    return role


def _phase(node: yaml.Node, index: int) -> list[Line]:
    due = _PHASES[index % 2]
    parts = _fields(node, "a phase", _PHASES)
    if list(parts) != [due]:
        raise _error(
            node, f"phase {index + 1} must be a {due}: phases alternate, starting with a night"
        )
    return [_line(item) for item in _items(parts[due], f"a {due}")]


def _line(node: yaml.Node) -> Line:
    text = _text(node, "a move")
    match text.split():
        case [actor, verb, *targets]:
            return Line(text, _place(node.start_mark), actor, verb.lower(), tuple(targets))
    raise _error(node, f"the move {text!r} must read: actor verb targets")
