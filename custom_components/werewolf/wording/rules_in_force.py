"""The house rules of a game, as sentences that any player can look up."""

from collections.abc import Sequence

from ..game.house_rules import RULE_OPTIONS, HouseRules
from ..game.rule_groups import bearing_on
from ..game.rulesets import RULESETS
from .catalogue import Words


def sentences(words: Words, ruleset: str, rules: HouseRules, cards: Sequence[str]) -> list[str]:
    """What a death and the ballots show, and every other rule that is on or has been turned off."""
    told = []
    for rule in bearing_on(RULESETS[ruleset], rules, cards):
        name, value = words.text(f"host.rule.{rule}", ruleset), getattr(rules, rule)
        if rule in RULE_OPTIONS:
            told.append(f"{name}: {words.text(f'host.rule.{rule}.{value}')}")
        elif value:
            told.append(name)
        elif getattr(HouseRules(), rule):
            told.append(words.text(f"host.rule_off.{rule}"))
    return told
