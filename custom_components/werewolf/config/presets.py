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
    "short_game": {"ruleset": "werewolf", **_PLAIN, "reveal": "role", "quick_night": True},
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
"""The presets that have the cards of another."""

FILE = Path(__file__).with_suffix(".json")
_ROWS: dict[str, dict[str, dict[str, Any]]] = json.loads(FILE.read_bytes())


def deal_for(name: str, players: int) -> dict[str, Any]:
    """A preset's deal for this many players, or for the nearest number that can play."""
    row = _row(name, players)
    return {"werewolves": row["werewolves"], "roles": row["roles"]}


def minutes_of(name: str, players: int) -> int:
    """How long that deal usually takes at the normal pace."""
    return int(_row(name, players)["minutes"])


def _row(name: str, players: int) -> dict[str, Any]:
    sizes = RULESETS[PRESETS[name]["ruleset"]].dealing.players
    return _ROWS[name][str(min(sizes[-1], max(sizes[0], players)))]
