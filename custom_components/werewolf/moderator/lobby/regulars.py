"""Knows a player again from earlier evenings."""

from collections.abc import Callable

from ...history.archive import Person
from ...history.history import History
from ...history.people import Guest
from ..table import SavedSeat

type PersonOf = Callable[[str | None, str | None], str | None]
"""Gives the id of the Home Assistant person behind a user's id or a phone's, if there is one."""


class Regulars:
    """Stands between the seats and the history."""

    def __init__(self, history: History, person_of: PersonOf) -> None:
        self._history, self._person_of = history, person_of

    def ids(self, user_id: str | None, device_id: str | None) -> tuple[str, ...]:
        """The ids by which somebody who is signed in, or has the app, can be known again."""
        ids = {"person": self._person_of(user_id, device_id), "phone": device_id}
        return tuple(f"{kind}:{id_}" for kind, id_ in ids.items() if id_)

    def has_a_record(self, name: str) -> bool:
        """Whether anybody has played under this name."""
        return self._history.records.person(Guest(name)) is not None

    def person(self, seat: SavedSeat) -> Person | None:
        """Who has a seat, if they have a record."""
        return None if seat.bot else self._history.records.person(guest_in(seat))


def guest_in(seat: SavedSeat) -> Guest:
    """What the history is told of a seat."""
    return Guest(seat.name, seat.known_by, seat.portrait)
