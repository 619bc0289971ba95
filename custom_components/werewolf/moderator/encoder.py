"""The table as JSON. It is saved at every step, so a finished round is encoded only once."""

from typing import Any

from homeassistant.helpers.json import json_bytes, json_fragment

from ..game.state import State
from ..storage import fields_of
from .table import Table


class Encoder:
    """Remembers the rounds of one game. Only its last round can still change."""

    def __init__(self) -> None:
        self._game: State | None = None
        self._finished: list[json_fragment] = []

    def __call__(self, table: Table) -> dict[str, Any]:
        """The table as it is at this moment, however late it is written."""
        data, game = fields_of(table), table.game
        if game is not self._game:
            self._game, self._finished = game, []
        if game:
            self._finished += map(_encoded, game.story[len(self._finished) : -1])
            data["game"] = fields_of(game) | {"story": [*self._finished, game.story[-1]]}
        return {name: _encoded(value) for name, value in data.items()}


def _encoded(value: object) -> json_fragment:
    return json_fragment(json_bytes(value))
