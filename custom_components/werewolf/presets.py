"""Ready-made deals for each table size. `script/presets` chooses them with the balance meter."""

import json
from pathlib import Path
from typing import Any

from .game.deal import MAX_PLAYERS, MIN_PLAYERS

FILE = Path(__file__).with_suffix(".json")
PRESETS: dict[str, dict[str, dict[str, Any]]] = json.loads(FILE.read_bytes())


def preset(name: str, players: int) -> dict[str, Any]:
    """A preset's settings. A table that is still too small gets the smallest one's."""
    return PRESETS[name][str(min(MAX_PLAYERS, max(MIN_PLAYERS, players)))]
