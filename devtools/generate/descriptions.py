"""What Home Assistant's editors are told: the actions' and triggers' fields, and their labels."""

import json
from pathlib import Path
from typing import Any

import yaml

from custom_components.werewolf.automation.actions import ACTIONS
from custom_components.werewolf.automation.schemas import Fields
from custom_components.werewolf.game.rulesets import OUTCOMES, RULESETS
from custom_components.werewolf.trigger import TRIGGERS
from custom_components.werewolf.wording import catalogue


def services() -> str:
    """The content of services.yaml."""
    return _yaml({name: _described(action.fields) or None for name, action in ACTIONS.items()})


def triggers() -> str:
    """The content of triggers.yaml."""
    return _yaml({trigger.kind: _described(trigger.options) for trigger in TRIGGERS})


def translation(path: Path) -> str:
    """A file of translations, with the roles' and outcomes' names as the wording has them."""
    strings, text = json.loads(path.read_bytes()), catalogue.load(path.stem).text
    roles = [role.id for ruleset in RULESETS.values() for role in ruleset.roles]
    outcomes = {outcome: text(f"terms.outcome.{outcome}") for outcome in OUTCOMES}
    strings["selector"]["role"]["options"] = {role: text(f"terms.role.{role}") for role in roles}
    strings["selector"]["outcome"]["options"] = outcomes
    strings["entity"]["sensor"]["winner"]["state"] = outcomes
    return json.dumps(strings, indent=2, ensure_ascii=False) + "\n"


def _described(fields: Fields) -> dict[str, Any]:
    described: dict[str, Any] = {}
    for name, field in fields.items():
        place = described
        if field.section:
            place = described.setdefault(field.section, {"collapsed": True, "fields": {}})["fields"]
        about = {"required": field.required, "default": field.default, "example": field.example}
        place[name] = {key: value for key, value in about.items() if value}
        place[name]["selector"] = field.selector
    return {"fields": described} if described else {}


def _yaml(content: object) -> str:
    # Through JSON, or every selector that is used twice would become an anchor.
    plain = json.loads(json.dumps(content))
    return f"# Made by script/generate. Do not edit.\n{yaml.safe_dump(plain, sort_keys=False)}"
