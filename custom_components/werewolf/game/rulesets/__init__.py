"""The games that the engine can play. Each has a file with its night, its day and its wins."""

from ..role import ROLES, Side
from ..wins import DRAW, Outcome
from .mafia import MAFIA
from .ruleset import MAX_PLAYERS, Ruleset
from .single_night import SINGLE_NIGHT
from .werewolf import WEREWOLF

__all__ = ["MAFIA", "MAX_PLAYERS", "OUTCOMES", "RULESETS", "SINGLE_NIGHT", "WEREWOLF", "Ruleset"]

RULESETS = {ruleset.id: ruleset for ruleset in (WEREWOLF, MAFIA, SINGLE_NIGHT)}


def _outcomes() -> dict[str, Outcome]:
    """For each game its sides, then its other winners, with the lone ones last. Then the draw."""
    listed: list[Outcome] = []
    for ruleset in RULESETS.values():
        own = [outcome for condition in ruleset.wins for outcome in condition.outcomes]
        listed += sorted(own, key=lambda outcome: (outcome.id not in Side, outcome.id in ROLES))
    return {each.id: each for each in sorted(listed, key=lambda o: o.id == DRAW.outcome)}


OUTCOMES = _outcomes()
