"""Owns the settings, who sits where, the codes that move a seat, and the practice call."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from itertools import count
from typing import Any, NamedTuple

from ...common import portraits
from ...common.codes import JOIN_CODE_LENGTH, TV_CODE_LENGTH, new_code, new_token, same_code
from ...config.presets import SAME_CARDS_AS
from ...game.errors import RefusedError
from ...game.facts import Seats
from ...game.rulesets import MAX_PLAYERS
from ...game.views import Prompt
from ...wording import names
from ...wording.catalogue import Words
from ..feed import Occupant
from ..table import SavedLobby, SavedSeat
from .practice import Practice
from .regulars import Regulars
from .seat_names import SeatNames

_BOT_NAMES = ("Ash", "Birch", "Cedar", "Elm", "Fern", "Hazel", "Ivy", "Juniper", "Larch", "Maple")


class Claim(NamedTuple):
    """A one-time code for a seat, and which host asked for it."""

    seat: SavedSeat
    code: str
    host: str | None


class Lobby:
    """Changes the seats and the settings of the saved table.

    Its methods are called within a change (see `changes.py`). One that refuses does so before it
    has changed anything.
    """

    def __init__(self, table: SavedLobby, words: Callable[[], Words], regulars: Regulars) -> None:
        self.regulars, self.names = regulars, SeatNames(table)
        self._table = table
        self._words = words
        self._practice: Practice | None = None
        self._claims: dict[SavedSeat, Claim] = {}
        self._moves: Counter[SavedSeat] = Counter()

    @property
    def practising(self) -> bool:
        """Whether a practice call is open."""
        return self._practice is not None

    def people(self) -> list[SavedSeat]:
        """The seats of people, seated or waiting, who have not been removed.

        Only these can be opened with a token, a phone or a code.
        """
        return [seat for seat in self._everyone() if not seat.bot and not seat.left]

    def token_held_by(self, holders: Collection[str]) -> str | None:
        """The token of one user's seat, from the ids of that user and of their phones.

        Several players may share a user. Then none of their seats is the user's own, not even
        once the others have left or been moved.
        """
        seats = [
            seat
            for seat in self._everyone()
            if any(holder in holders for holder in (seat.holder, *seat.earlier_holders))
        ]
        if len({seat.token for seat in seats}) > 1:
            return None
        return next(
            (seat.token for seat in seats if seat.holder in holders and not seat.left), None
        )

    def find(self, name: str) -> SavedSeat | None:
        """The player of that name, seated or waiting, if there is one."""
        return next((s for s in self._everyone() if names.key(s.name) == names.key(name)), None)

    def named(self, name: str) -> SavedSeat:
        """The same, or a refusal."""
        if (seat := self.find(name)) is None:
            raise RefusedError("unknown_player", name=name)
        return seat

    def number(self, seat: SavedSeat) -> int | None:
        """Where a player sits, counted from 1. A guest who is waiting sits nowhere yet."""
        return self._table.seats.index(seat) + 1 if seat in self._table.seats else None

    def occupant(self, seat: SavedSeat) -> Occupant:
        """What anyone may know of a seat."""
        practice = self._practice.times.get(seat) if self._practice else None
        device_id = None if seat.left else seat.device_id
        portrait = seat.portrait or portraits.default(seat.name)
        moves, spoken = self._moves[seat], self.names.said_as(seat.name)
        return Occupant(
            seat.name, seat.bot, device_id, practice, moves, portrait, seat.left, spoken
        )

    def open(self) -> None:
        """Open a lobby, with the last table and those who have been waiting."""
        table = self._table
        self.close()
        table.join_code = new_code(JOIN_CODE_LENGTH)
        table.locked = False
        self._seat_the_waiting()
        self._table.follow_the_preset()

    def require_a_next_deal(self) -> None:
        """Refuse if no cards could be dealt to those whom the next lobby would seat."""
        players = min(MAX_PLAYERS, sum(not seat.left for seat in self._everyone()))
        self._table.settings_for(players).cards(players)

    def close(self) -> None:
        """Close the lobby. The seats are kept, except those of players who have left."""
        table = self._table
        table.join_code = self._practice = None
        table.seats = [seat for seat in table.seats if not seat.left]
        table.follow_the_preset()
        self._claims.clear()
        self._moves.clear()

    def clear(self) -> None:
        """Empty every seat, and send away those who are waiting."""
        self._table.seats, self._table.waiting, self._practice = [], [], None
        self._table.follow_the_preset()
        self._claims.clear()

    def configure(self, changes: Mapping[str, Any]) -> None:
        """Change some settings. A deal that is edited is no longer a preset."""
        table = self._table
        settings = table.settings.changed(changes)
        if settings.ruleset != table.settings.ruleset or changes.keys() & {"werewolves", "roles"}:
            table.preset = None
        elif table.preset in SAME_CARDS_AS and not settings.rules.quick_night:
            table.preset = SAME_CARDS_AS[table.preset]
        table.settings = settings

    def add(self, seat: SavedSeat, *, waits: bool = False) -> None:
        """Seat a player, or have them wait for the next game."""
        place = self._table.waiting if waits else self._table.seats
        seat.name = self.names.free(seat.name)
        self._require_free_phone(seat.device_id)
        if len(place) >= MAX_PLAYERS:
            raise RefusedError("table_full", most=MAX_PLAYERS)
        # A screen that is shared stands for whoever took it first.
        if all(other.token != seat.token for other in self._everyone()):
            seat.known_by += self.regulars.ids(seat.user_id, seat.device_id)
        regular = self.regulars.person(seat)
        seat.portrait = self._free_portrait(seat.name, regular.portrait if regular else None)
        place.append(seat)
        self._table.follow_the_preset()

    def join(self, seat: SavedSeat, *, waits: bool) -> None:
        """Add a player who joins by themselves.

        Unlike `add`, this is refused if there is no join code or the lobby is locked.
        """
        self._require_code()
        for other in self.people():
            if other.token != seat.token and names.key(other.name) == names.key(seat.name):
                raise RefusedError("seat_taken", name=other.name)
        if self._table.locked:
            raise RefusedError("locked")
        self.add(seat, waits=waits)

    def fill(self, players: int) -> None:
        """Add bots until the table has so many players."""
        seats, taken = self._table.seats, [seat.name for seat in self._everyone()]
        for index in count():
            if len(seats) >= players:
                break
            again, tree = divmod(index, len(_BOT_NAMES))
            name = self._words().text("terms.bot", name=_BOT_NAMES[tree])
            name = f"{name} {again + 1}" if again else name
            if not any(names.look_alike(name, each) for each in taken):
                seats.append(SavedSeat(name, bot=True, portrait=self._free_portrait(name)))
        self._table.follow_the_preset()

    def remove(self, seat: SavedSeat) -> None:
        """Free a seat between games."""
        self.drop(seat)
        self._practice = None
        self._seat_the_waiting()
        self._table.follow_the_preset()

    def drop(self, seat: SavedSeat) -> None:
        """Take a player off the table, or off the waiting list."""
        (self._table.seats if self.number(seat) else self._table.waiting).remove(seat)
        self._claims.pop(seat, None)

    def mark_as_left(self, seat: SavedSeat) -> None:
        """Make a removed player's seat impossible to open. Its name stays until the game ends."""
        seat.left = True
        self._claims.pop(seat, None)

    def rename(self, seat: SavedSeat, new_name: str) -> None:
        """Give a player another name."""
        seat.name = self.names.free(new_name, but=seat)
        self._practice = None

    def set_portrait(self, seat: SavedSeat, portrait: str) -> None:
        """Give a player another portrait."""
        seat.portrait = portrait

    def skip_teaching(self, *, skip: bool) -> None:
        """Leave out the lessons and tips, or bring them back."""
        self._table.knows_the_game = skip

    def reorder(self, seat: SavedSeat, position: int) -> None:
        """Put a player in another place at the table."""
        if self.number(seat) is None:
            raise RefusedError("table_full", most=MAX_PLAYERS)
        self._table.seats.remove(seat)
        self._table.seats.insert(position - 1, seat)
        self._practice = None

    def lock(self, *, locked: bool) -> None:
        """Keep new guests out, or let them in again."""
        self._require_code()
        self._table.locked = locked

    def set_language(self, token: str, language: str | None) -> None:
        """Set the language of the notifications for a token's seats. None is the room's."""
        for seat in self.people():
            if seat.token == token:
                seat.language = language

    def renew_tv_code(self) -> None:
        """Shut out every screen that has the old code."""
        self._table.tv_code = new_code(TV_CODE_LENGTH)

    def offer(self, seat: SavedSeat, host: str | None) -> str:
        """A one-time code with which any browser can take this very seat over."""
        self._require_person(seat)
        self._claims[seat] = claim = Claim(seat, new_code(JOIN_CODE_LENGTH), host)
        return claim.code

    def claim_for(self, code: str) -> Claim | None:
        """The pending offer of a seat that has this code, if there is one."""
        return next((claim for claim in self._claims.values() if same_code(code, claim.code)), None)

    def move(
        self,
        seat: SavedSeat,
        device_id: str | None = None,
        token: str | None = None,
        user_id: str | None = None,
    ) -> None:
        """Put a seat on a phone or a screen. Whatever opened it before no longer does."""
        self._require_person(seat)
        self._require_free_phone(device_id)
        if seat.holder and seat.holder not in seat.earlier_holders:
            seat.earlier_holders.append(seat.holder)
        seat.device_id, seat.user_id = device_id, user_id
        seat.token, seat.key = token or new_token(), new_token()
        self._moves[seat] += 1
        self._claims.pop(seat, None)

    def begin_practice(self) -> None:
        """Ask everyone at once, as a rehearsal."""
        self._practice = Practice(self._table.seats)

    def end_practice(self) -> None:
        """End the practice call."""
        self._practice = None

    def practice_prompt(self, seat: SavedSeat) -> Prompt | None:
        """What the practice call asks of a seat."""
        return self._practice.prompt(seat, len(self._table.seats)) if self._practice else None

    def answer_practice(self, seat: SavedSeat, prompt_id: str, verb: str, targets: Seats) -> None:
        """Take a seat's answer to the practice call."""
        prompt = self.practice_prompt(seat)
        if self._practice is None or prompt is None or prompt.id != prompt_id:
            raise RefusedError("no_prompt")
        prompt.check(verb, targets)
        self._practice.answer(seat)

    def _everyone(self) -> list[SavedSeat]:
        return [*self._table.seats, *self._table.waiting]

    def _require_code(self) -> None:
        if self._table.join_code is None:
            raise RefusedError("no_lobby")

    def _require_person(self, seat: SavedSeat) -> None:
        self._require_code()
        if seat.bot:
            raise RefusedError("is_bot", name=seat.name)
        if seat.left:
            raise RefusedError("already_out")

    def _require_free_phone(self, device_id: str | None) -> None:
        for seat in self.people():
            if device_id and seat.device_id == device_id:
                raise RefusedError("phone_taken", name=seat.name)

    def _free_portrait(self, name: str, usual: str | None = None) -> str:
        taken = [seat.portrait for seat in self._everyone()]
        return usual if usual and usual not in taken else portraits.default(name, taken)

    def _seat_the_waiting(self) -> None:
        """Seat the guests who are waiting. At a full table each takes a bot's seat, if any."""
        table = self._table
        while table.waiting:
            if len(table.seats) >= MAX_PLAYERS:
                if not (bots := [seat for seat in table.seats if seat.bot]):
                    return
                table.seats.remove(bots[-1])
            table.seats.append(table.waiting.pop(0))
