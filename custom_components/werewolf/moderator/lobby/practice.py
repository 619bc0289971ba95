"""The lobby's practice call: it finds a dead phone, teaches the gesture, and times it."""

import asyncio
from collections.abc import Sequence

from ...common.codes import new_token
from ...game.views import Choice, Prompt
from ..table import SavedSeat


class Practice:
    """One practice call. It stays open until the next one or the deal, so it needs no timer."""

    def __init__(self, seats: Sequence[SavedSeat]) -> None:
        self.times: dict[SavedSeat, float] = {}
        self._id = f"practice-{new_token()[:8]}"
        self._asked = [seat for seat in seats if not seat.bot]
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()

    def prompt(self, seat: SavedSeat, players: int) -> Prompt | None:
        """The practice prompt of a seat that has yet to answer.

        It offers the whole table to pick from, as on a real night.
        """
        if seat not in self._asked or seat in self.times:
            return None
        return Prompt(self._id, (Choice("practice", tuple(range(1, players + 1)), 1, 1),))

    def answer(self, seat: SavedSeat) -> None:
        """Note how long a seat took."""
        self.times[seat] = round(self._loop.time() - self._began, 1)
