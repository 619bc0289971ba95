"""Help with choosing: what stands in a role's way, and which house rules matter to a deal."""

from ..game.errors import RefusedError
from ..game.rule_groups import GROUPS, bearing_on
from ..game.rulesets import RULESETS
from ..game.settings import Settings
from ..wording.catalogue import Words

_NO_ROOM = ("too_many_roles", "deck_too_large")
"""A full deck is no fault of one role, and is said beside the button that deals."""


def obstacles(settings: Settings, players: int, words: Words) -> dict[str, str]:
    """For each special role that cannot be dealt with the rest of the deal, the reason."""
    ruleset = RULESETS[settings.ruleset]
    players, reasons = max(players, ruleset.dealing.players[0]), {}
    for role in ruleset.specials:
        others = [each for each in settings.roles if each != role.id]
        without, error = (
            _refusal(settings, players, each) for each in (others, [*others, role.id])
        )
        is_new = error and (without is None or without.key != error.key)
        if error and is_new and error.key not in _NO_ROOM:
            reasons[role.id] = words.error(error.key, error.details)
    return reasons


def rule_groups(settings: Settings) -> dict[str, list[str]]:
    """The ruleset's house rules by group. Those that do not bear on the deal are under `idle`."""
    ruleset = RULESETS[settings.ruleset]
    bearing = bearing_on(ruleset, settings.rules_in_force, settings.roles)
    groups = {name: [rule for rule in rules if rule in bearing] for name, rules in GROUPS.items()}
    groups["idle"] = [rule for rule in ruleset.house_rules if rule not in bearing]
    return {name: rules for name, rules in groups.items() if rules}


def _refusal(settings: Settings, players: int, roles: list[str]) -> RefusedError | None:
    try:
        settings.changed({"roles": roles}).cards(players)
    except RefusedError as error:
        return error
    return None
