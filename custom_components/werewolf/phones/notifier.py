"""Who is sent what, and when.

Every push stamps a `notify` entity that any user can read. So who is pushed to, and at which
moment, follows from public facts alone, and at night nothing that a player does causes a push.
"""

from collections.abc import Callable, Iterator

from homeassistant.core import HomeAssistant

from ..game.facts import Phase, Wait
from ..moderator.board import Board
from ..moderator.table import Seat
from ..moderator.view import Moment
from ..wording.catalogue import Words
from . import app
from .compose import Composer
from .outbox import Outbox
from .push import PUBLIC_TAG, TAG, Push

type Write = Callable[[Composer], Push]

_READ_AT_LEISURE = (Wait.READ, Wait.LOOK)


class Notifier:
    """Follows the table's moments."""

    def __init__(
        self,
        hass: HomeAssistant,
        board: Board,
        outbox: Outbox,
        words: Callable[[str | None], Words],
        link: Callable[[str], str],
    ) -> None:
        self._hass = hass
        self._board = board
        self._outbox = outbox
        self._words = words
        self._link = link
        self._retries: dict[int, str] = {}
        self._showing: dict[str, Seat] = {}
        """The phones whose notification is a secret or has buttons, and so must not stay."""
        self._asked_if_ready: set[str] = set()

    def moment(self, moment: Moment) -> None:
        """Send what is due."""
        if moment is Moment.STEP:
            self._retries.clear()
            self._step()
        elif moment is Moment.HALF_TIME:
            for number, seat in self._seats(living=True):
                self._night_push(number, seat)
        elif moment is Moment.PRACTICE:
            for _, seat in self._seats():
                self._send(seat, Composer.day)
        elif moment is Moment.PAUSE:
            for _, seat in self._seats(living=True):
                self._send(seat, lambda composer: composer.notice("paused"))
        else:
            self._take_back_ready()
            for seat in list(self._showing.values()):
                self._send(seat, lambda composer: composer.notice("ended"))

    def answered(self, number: int, retry: str | None) -> None:
        """Follow up on a tap: at once by day, and at night only with everyone's next push."""
        view, seat = self._board.view, self._board.table.seats[number - 1]
        if view.phase is Phase.NIGHT:
            self._retries.pop(number, None)
            if retry:
                self._retries[number] = retry
        elif view.phase is Phase.DEAL:
            self._take_back_ready(only=seat.device_id)
        elif self._board.prompt(number):
            # An iPhone drops a notification that was answered, and a vote has to stay changeable.
            self._send(seat, lambda composer: composer.day(retry))
        else:
            self._take_back(seat)

    def moved(self, seat: Seat, before: str | None) -> None:
        """Wipe a seat's old phone, and give the new one its card."""
        view = self._board.view
        if before and before != seat.device_id:
            self._send(Seat(seat.name, "", before, language=seat.language), _moved)
        if view.running and (number := self._board.table.number(seat)):
            self._send(seat, Composer.card, must_arrive=True)
            if view.phase is Phase.DEAL and self._board.prompt(number):
                self._ask_if_ready(seat)

    def joined(self, seat: Seat) -> None:
        """Confirm a seat that was taken from an invitation."""
        self._send(seat, lambda composer: composer.notice("joined", name=seat.name))

    def _step(self) -> None:
        view = self._board.view
        if view.game is None:
            return
        if view.phase is Phase.DEAL:
            for number, seat in self._seats(living=True):
                self._send(seat, Composer.card, must_arrive=True)
                if self._board.prompt(number):
                    self._ask_if_ready(seat)
            return
        self._take_back_ready()
        if view.phase is Phase.OVER:
            for _, seat in self._seats():
                self._send(seat, Composer.ending)
        elif view.phase is not Phase.NIGHT:
            self._day_step()
        elif view.game.step.wait is not Wait.NONE:
            for number, seat in self._seats(living=True):
                self._night_push(number, seat)

    def _day_step(self) -> None:
        game = self._board.view.game
        assert game is not None  # noqa: S101
        dawn = game.step.phase is Phase.DAWN and game.step.news
        just_out = game.result.out if game.result else ()
        for number, seat in self._seats():
            public = game.seats[number - 1]
            if dawn and game.round == 1 and public.alive and not public.ready:
                # They may never have read their card, and the night has overwritten it.
                self._send(seat, Composer.card, must_arrive=True)
                self._showing.pop(seat.device_id or "", None)
            elif self._board.prompt(number) or (dawn and (public.alive or number in just_out)):
                self._send(seat, Composer.day, must_arrive=dawn)
            else:
                self._take_back(seat)

    def _night_push(self, number: int, seat: Seat) -> None:
        retry = self._retries.pop(number, None)
        must_arrive = self._board.view.wait in _READ_AT_LEISURE
        self._send(seat, lambda composer: composer.night(retry), must_arrive=must_arrive)

    def _ask_if_ready(self, seat: Seat) -> None:
        if seat.device_id:
            self._asked_if_ready.add(seat.device_id)
            self._send(seat, Composer.ready)

    def _take_back_ready(self, only: str | None = None) -> None:
        for device_id in [asked for asked in self._asked_if_ready if only in (None, asked)]:
            self._asked_if_ready.remove(device_id)
            self._outbox.clear(device_id, PUBLIC_TAG)

    def _take_back(self, seat: Seat) -> None:
        if seat.device_id and self._showing.pop(seat.device_id, None):
            self._outbox.clear(seat.device_id, TAG)

    def _seats(self, *, living: bool = False) -> Iterator[tuple[int, Seat]]:
        for public, seat in zip(self._board.view.seats, self._board.table.seats, strict=False):
            if seat.device_id and (public.alive or not living):
                yield public.seat, seat

    def _send(self, seat: Seat, write: Write, *, must_arrive: bool = False) -> None:
        if not seat.device_id or (phone := app.find(self._hass, seat.device_id)) is None:
            return
        board = self._board
        number = board.table.number(seat)
        push = Composer(
            words=self._words(seat.language),
            table=board.view,
            names=board.view.names,
            me=board.mine(number) if number else None,
            prompt=board.prompt(number) if number else None,
            secret=seat.key,
            link=self._link(seat.token),
            apple=phone.apple,
        ).fitted(write)
        if push.tag == TAG:
            self._showing.pop(seat.device_id, None)
            if push.cover or push.buttons:
                self._showing[seat.device_id] = seat
        self._outbox.send(seat.device_id, push, must_arrive=must_arrive)


def _moved(composer: Composer) -> Push:
    return composer.notice("moved")
