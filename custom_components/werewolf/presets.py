"""Ready-made deals for each table size. `script/presets` chooses them with the balance meter."""

import json
from pathlib import Path
from typing import Any

from .game.deal import MAX_PLAYERS, MIN_PLAYERS
from .game.errors import RefusedError
from .moderator.feed import TableView
from .wording import names

FILE = Path(__file__).with_suffix(".json")
PRESETS: dict[str, dict[str, dict[str, Any]]] = json.loads(FILE.read_bytes())


def preset(name: str, players: int) -> dict[str, Any]:
    """A preset's settings. A table that is still too small gets the smallest one's."""
    return PRESETS[name][str(min(MAX_PLAYERS, max(MIN_PLAYERS, players)))]


def named(name: str, view: TableView) -> dict[str, Any]:
    """The settings of a preset or of a saved deal, by its name in any letter case."""
    deals = {each: preset(each, len(view.players)) for each in PRESETS}
    deals |= {each: settings.flat() for each, settings in view.saved_deals}
    for each, settings in deals.items():
        if names.key(each) == names.key(name):
            return settings
    raise RefusedError("unknown_deal", name=name, deals=", ".join(deals))
