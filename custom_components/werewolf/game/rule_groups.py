"""How the house rules are grouped for people, and which of them bear on a deal."""

from collections.abc import Collection

from .house_rules import HouseRules
from .rulesets import Ruleset

GROUPS = {
    "shown": ("reveal", "ballots", "dead_see_all", "mystery_deal"),
    "night": ("quick_night", "peaceful_first_night"),
    "roles": (
        *("both_potions", "blind_witch", "loyal_lovers", "cupid_wins"),
        *("tell_charmed", "detective_eliminates"),
    ),
    "winning": ("play_to_the_end",),
    # Those that come and go with `accusations` stand after it, so that switching it moves nothing.
    "day": (
        "sheriff",
        "last_words",
        "accusations",
        "runoff",
        "untimed_discussion",
        "lawyer",
        "trial",
    ),
}
_NEEDS_THE_ROLE = {
    "both_potions": "witch",
    "blind_witch": "witch",
    "loyal_lovers": "cupid",
    "cupid_wins": "cupid",
    "tell_charmed": "piper",
    "detective_eliminates": "detective",
}
_ONLY_IN_A_TRIAL = ("lawyer", "trial")
_ONLY_IN_A_VOTE = ("runoff", "untimed_discussion", "loyal_lovers")


def bearing_on(ruleset: Ruleset, rules: HouseRules, cards: Collection[str]) -> list[str]:
    """The house rules that would change a game with these cards, in the order of their groups."""
    idle = _ONLY_IN_A_VOTE if ruleset.has_trials(rules) else _ONLY_IN_A_TRIAL
    return [
        rule
        for group in GROUPS.values()
        for rule in group
        if rule in ruleset.house_rules
        and rule not in idle
        and (rule not in _NEEDS_THE_ROLE or _NEEDS_THE_ROLE[rule] in cards)
    ]
