"""Keeps the players' names apart, to the eye and to the ear, and knows how each is said."""

from ...game.errors import RefusedError
from ...wording import names, speech
from ..table import SavedLobby, SavedSeat

MOST_RESPELLINGS = 500


class SeatNames:
    """Its methods are called within a change, and one that refuses has changed nothing."""

    def __init__(self, table: SavedLobby) -> None:
        self._table = table

    def said_as(self, name: str) -> str:
        """How the narrator says a name. It is empty if the narrator says the seat's number."""
        return speech.said_as(name, self._table.respellings)

    def free(self, typed: str, but: SavedSeat | None = None) -> str:
        """A typed name as the table shows it, unless it could be taken for another player's."""
        name = names.clean(typed)
        for other in self._others(but):
            if names.look_alike(other.name, name):
                raise RefusedError("name_taken", name=other.name)
        self._require_its_own_sound(self.said_as(name), but)
        return name

    def respell(self, name: str, typed: str, seat: SavedSeat | None) -> None:
        """Have a name said as it is typed here. An empty text takes that back.

        `seat` is that of whoever has the name, if they are at the table.
        """
        respellings, key = self._table.respellings, names.key(name)
        spoken = speech.sentence(typed, speech.LONGEST_RESPELLING) if names.plain(typed) else ""
        if seat:
            self._require_its_own_sound(speech.spoken(spoken or name), seat)
        respellings.pop(key, None)
        if spoken:
            respellings[key] = spoken
        for oldest in list(respellings)[:-MOST_RESPELLINGS]:
            del respellings[oldest]

    def forget(self, name: str) -> None:
        """Forget how a name is said."""
        self._table.respellings.pop(names.key(name), None)

    def _require_its_own_sound(self, spoken: str, but: SavedSeat | None) -> None:
        for other in self._others(but):
            if speech.sound_alike(self.said_as(other.name), spoken):
                raise RefusedError("name_sounds_taken", name=other.name)

    def _others(self, but: SavedSeat | None) -> list[SavedSeat]:
        return [seat for seat in (*self._table.seats, *self._table.waiting) if seat is not but]
