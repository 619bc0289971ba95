"""One seat's access: what it may know, and its moves. It is for phones and players' screens."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from functools import partial

from ..common.codes import same_secret
from ..common.signals import Signal
from ..game.errors import RefusedError
from ..game.facts import Seats
from ..game.talk import Said
from ..game.views import Prompt, SeatView
from .changes import Changes
from .feed import PublicFeed
from .lobby.lobby import Lobby
from .play.moves import PlayerMoves
from .speech.planner import SpeechPlanner
from .table import SavedSeat


@dataclass(frozen=True, slots=True)
class SeatAccess:
    """One person's seat, as it was last shown. It stops working once the seat is moved or gone."""

    name: str
    number: int | None
    """None for a guest who waits for the next game."""
    language: str | None
    device_id: str | None
    user_id: str | None
    token: str = field(repr=False)
    key: str = field(repr=False)
    view: SeatView | None = field(repr=False)
    prompt: Prompt | None = field(repr=False)
    """The seat's prompt, from the game or from the practice call."""
    act: Callable[[str, str, Seats], Awaitable[None]] = field(repr=False)
    """Answers a prompt, given the prompt's id, a verb and its targets."""
    say: Callable[[Said], Awaitable[None]] = field(repr=False)
    """Makes a statement."""


class Seating:
    """Where a person gets access to their seat, with its token, its phone or a code."""

    def __init__(
        self,
        feed: PublicFeed,
        changes: Changes,
        lobby: Lobby,
        moves: PlayerMoves,
        planner: SpeechPlanner,
    ) -> None:
        self.refreshed: Signal[()] = Signal()
        """Sent whenever any seat's view may have changed.

        Its timing can give a secret away, so only the screens may listen to it.
        """
        self.revoked: Signal[SeatAccess, SeatAccess | None] = Signal()
        """Sent with an access that has stopped working, and the new one if the seat was moved."""
        self._feed = feed
        self._changes = changes
        self._lobby = lobby
        self._moves = moves
        self._planner = planner
        self._shown: dict[SavedSeat, SeatAccess] = {}

    def opened_by(self, token: str | None) -> list[SeatAccess]:
        """The seats on the screen that a token opens."""
        return [each for each in self._shown.values() if token and same_secret(token, each.token)]

    def on_phone(self, device_id: str | None) -> SeatAccess | None:
        """The seat that is played on a phone with the companion app."""
        return next(
            (s for s in self._shown.values() if device_id and s.device_id == device_id), None
        )

    def token_held_by(self, holders: Collection[str]) -> str | None:
        """The token of a user's own seat, from the ids of that user and of their phones."""
        return self._lobby.token_held_by(holders)

    def name_on_record(self, device_id: str) -> str | None:
        """The name of whoever has played on a phone with the companion app before."""
        regulars = self._lobby.regulars
        regular = regulars.person(SavedSeat("", known_by=regulars.ids(None, device_id)))
        return regular.name if regular else None

    def offered_by(self, code: str) -> str | None:
        """The name of the seat that a code takes over, if it is such a code."""
        return claim.seat.name if (claim := self._lobby.claim_for(code)) else None

    async def join(  # noqa: PLR0913
        self,
        name: str,
        *,
        language: str | None = None,
        token: str | None = None,
        device_id: str | None = None,
        user_id: str | None = None,
        browser: str | None = None,
        hosting: bool = False,
    ) -> SeatAccess:
        """Take a seat, or during a game wait for one.

        With a `token`, the seat is added to the screen that has that token. `browser` is the id
        that a guest's browser has given itself.
        """
        seat = SavedSeat(name, device_id=device_id, language=language, user_id=user_id)
        seat.token = token or seat.token
        seat.known_by = (f"browser:{browser}",) if browser else ()
        async with self._changes.saving():
            view = self._feed.view
            if hosting and view.game is None:
                view.require_lobby()
                self._lobby.add(seat)
            else:
                self._lobby.join(seat, waits=view.game is not None)
        return self._shown[seat]

    async def claim(self, code: str, token: str | None, user_id: str | None) -> SeatAccess:
        """Take a seat over. With a `token`, the seat joins that screen."""
        async with self._changes.saving():
            if (claim := self._lobby.claim_for(code)) is None:
                raise RefusedError("wrong_code")
            self._lobby.move(claim.seat, token=token, user_id=user_id)
            self._planner.announce_moved_seat(self._lobby.number(claim.seat), claim.host)
        return self._shown[claim.seat]

    async def rename(self, access: SeatAccess, name: str) -> None:
        """Give one's own seat another name, in the lobby or while waiting for the next game."""
        async with self._changes.saving():
            self._lobby.rename(self._require_lobby_seat(access), name)

    async def say_name(self, access: SeatAccess, spoken: str | None) -> None:
        """Have one's own name said in the lobby, after respelling it if `spoken` is given."""
        async with self._changes.saving():
            seat = self._require_lobby_seat(access)
            if spoken is not None:
                self._lobby.names.respell(seat.name, spoken, seat)
            self._planner.say_a_name(self._lobby.number(seat))

    async def set_portrait(self, access: SeatAccess, portrait: str) -> None:
        """Give one's own seat another portrait, in the lobby."""
        async with self._changes.saving():
            self._lobby.set_portrait(self._require_lobby_seat(access), portrait)

    async def leave(self, access: SeatAccess) -> None:
        """Give one's own seat up, in the lobby or while waiting for the next game."""
        async with self._changes.saving():
            seat = self._require_lobby_seat(access)
            if self._lobby.number(seat):
                self._lobby.remove(seat)
            else:
                self._lobby.drop(seat)

    async def set_language(self, token: str, language: str | None) -> None:
        """Set the language of the notifications for a token's seats. None is the room's."""
        async with self._changes.showing():
            self._lobby.set_language(token, language)
            self._changes.save_soon()

    def refresh(self) -> None:
        """Show every seat as it is now. The moderator calls this between changes."""
        before, self._shown = self._shown, {s: self._access(s) for s in self._lobby.people()}
        for seat, old in before.items():
            if (new := self._shown.get(seat)) is None or new.key != old.key:
                self.revoked.send(old, new)
        self.refreshed.send()

    def _require_lobby_seat(self, access: SeatAccess) -> SavedSeat:
        for seat in self._lobby.people():
            if seat.key == access.key:
                if self._lobby.number(seat):
                    self._feed.view.require_lobby()
                return seat
        raise RefusedError("not_seated")

    def _access(self, seat: SavedSeat) -> SeatAccess:
        number = self._lobby.number(seat)
        view = self._moves.seat_view(number) if number else None
        return SeatAccess(
            seat.name,
            number,
            seat.language,
            seat.device_id,
            seat.user_id,
            seat.token,
            seat.key,
            view,
            view.prompt if view else self._lobby.practice_prompt(seat),
            partial(self._act, seat, seat.key),
            partial(self._say, seat, seat.key),
        )

    def _require_seat_number(self, seat: SavedSeat, key: str) -> int:
        if seat.left or seat.key != key or (number := self._lobby.number(seat)) is None:
            raise RefusedError("not_seated")
        return number

    async def _say(self, seat: SavedSeat, key: str, said: Said) -> None:
        async with self._changes.showing():
            self._moves.say(self._require_seat_number(seat, key), said)
            self._changes.save_soon()

    async def _act(
        self, seat: SavedSeat, key: str, prompt_id: str, verb: str, targets: Seats
    ) -> None:
        lobby, changes = self._lobby, self._changes
        async with changes.showing():
            number = self._require_seat_number(seat, key)
            if lobby.practising:
                lobby.answer_practice(seat, prompt_id, verb, targets)
            elif self._moves.act(number, prompt_id, verb, targets).final:
                # A final move is saved before it is shown. Otherwise a crash could give a Seer who
                # has seen her answer a second look.
                await changes.save()
            else:
                changes.save_soon()
