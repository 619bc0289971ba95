"""Ready-made deals. `script/presets` chooses each table's roles with the balance meter."""

import json
from pathlib import Path
from typing import Any

from ..game.rulesets import RULESETS

_GENTLE = {"peaceful_first_night": True, "reveal": "role"}
_PLAIN = {"peaceful_first_night": False, "reveal": "none"}
PRESETS: dict[str, dict[str, Any]] = {
    "first_game": {"ruleset": "werewolf", **_GENTLE},
    "classic": {"ruleset": "werewolf", **_PLAIN},
    "quick_classic": {"ruleset": "werewolf", **_PLAIN, "quick_night": True},
    "chaos": {"ruleset": "werewolf", **_PLAIN},
    "mafia_first_game": {
        "ruleset": "mafia",
        **_PLAIN,
        "reveal": "role",
        "detective_eliminates": False,
    },
    "mafia_classic": {"ruleset": "mafia", **_PLAIN, "detective_eliminates": True},
    "single_night_first_game": {"ruleset": "single_night"},
    "single_night_classic": {"ruleset": "single_night"},
}
"""The ruleset and house rules that each preset sets when it is chosen. None sets the times."""

SAME_CARDS_AS = {"quick_classic": "classic"}
"""The presets that have no roles of their own."""

FILE = Path(__file__).with_suffix(".json")
_ROLES: dict[str, dict[str, list[str]]] = json.loads(FILE.read_bytes())


def deal_for(name: str, players: int) -> dict[str, Any]:
    """A preset's roles for this many players, or for the nearest number that can play."""
    sizes = RULESETS[PRESETS[name]["ruleset"]].dealing.players
    size = min(sizes[-1], max(sizes[0], players))
    return {"werewolves": 0, "roles": _ROLES[SAME_CARDS_AS.get(name, name)][str(size)]}
