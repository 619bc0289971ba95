"""The lobby's practice call: it finds a dead phone, teaches the gesture, and times it."""

import asyncio
from collections.abc import Iterable
import math

from ..game.facts import Seats
from ..game.views import Choice, Prompt
from .table import Table, new_token

_SHORTEST_CALL = 10
_LONGEST_CALL = 60
_STEP = 5
_TIME_TO_THINK = 5


class Practice:
    """One practice call. It stays open until the next one or the deal, so it needs no timer."""

    def __init__(self, table: Table) -> None:
        self.times: dict[str, float] = {}
        self._table = table
        self._id = f"practice-{new_token()[:8]}"
        self._asked = [seat.name for seat in table.seats if not seat.bot]
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()

    def prompt(self, seat: int) -> Prompt | None:
        """The whole table to pick from, as on a real night."""
        seats = self._table.seats
        name = seats[seat - 1].name
        if name not in self._asked or name in self.times:
            return None
        everyone: Seats = tuple(range(1, len(seats) + 1))
        return Prompt(self._id, (Choice("practice", everyone, 1, 1),))

    def answer(self, seat: int) -> None:
        """Note how long a seat took."""
        self.times[self._table.seats[seat - 1].name] = round(self._loop.time() - self._began, 1)


def suggested_call(times: Iterable[float | None]) -> int | None:
    """A call length that leaves the slowest player a moment to think."""
    slowest = max((time for time in times if time is not None), default=None)
    if slowest is None:
        return None
    rounded = math.ceil((slowest + _TIME_TO_THINK) / _STEP) * _STEP
    return min(_LONGEST_CALL, max(_SHORTEST_CALL, rounded))
