"""Who is sent what, and when.

Every push stamps a `notify` entity that any user can read. So who is pushed to, and at which
moment, follows from public facts alone, and at night nothing that a player does causes a push.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from homeassistant.core import HomeAssistant

from ..game.facts import Phase, Wait
from ..game.views import PublicSeat
from ..moderator.feed import Moment, PublicFeed
from ..moderator.seats import SeatAccess, Seating
from ..wording.catalogue import Words
from . import app
from .compose import Composer
from .outbox import Outbox
from .push import PUBLIC_TAG, TAG, Push

type Write = Callable[[Composer], Push]

_READ_AT_LEISURE = (Wait.READ, Wait.LOOK)


class Notifier:
    """Follows the table's moments."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        feed: PublicFeed,
        seating: Seating,
        outbox: Outbox,
        words: Callable[[str | None], Words],
        link: Callable[[str], str],
    ) -> None:
        self._hass = hass
        self._feed = feed
        self._seating = seating
        self._outbox = outbox
        self._words = words
        self._link = link
        self._retries: dict[str | None, str] = {}
        self._showing: dict[str | None, SeatAccess] = {}
        """The phones whose notification is a secret or has buttons, and so must not stay."""
        self._asked_beside_the_card: set[str] = set()

    def moment(self, moment: Moment) -> None:
        """Send what is due."""
        match moment:
            case Moment.STEP:
                self._retries.clear()
                self._step()
            case Moment.HALF_TIME:
                self._night_pushes()
            case Moment.PRACTICE:
                for _, seat in self._seats():
                    self._send(seat, Composer.day)
            case Moment.PAUSE:
                for _, seat in self._seats(living=True):
                    self._send(seat, _notice("paused"))
            case Moment.END:
                self._take_back_question()
                for seat in list(self._showing.values()):
                    self._send(seat, _notice("ended"))

    def answered(self, seat: SeatAccess, retry: str | None) -> None:
        """Follow up on a tap: at once by day, and at night only with everyone's next push."""
        phase = self._feed.view.phase
        if phase is Phase.NIGHT:
            self._retries.pop(seat.device_id, None)
            if retry:
                self._retries[seat.device_id] = retry
            return
        self._take_back_question(only=seat.device_id)
        if phase is Phase.DEAL:
            return
        if seat.prompt:
            # An iPhone drops a notification that was answered, and a vote has to stay changeable.
            self._send(seat, lambda composer: composer.day(retry))
        else:
            self._take_back(seat)

    def revoked(self, old: SeatAccess, new: SeatAccess | None) -> None:
        """Wipe the phone that has lost a seat, and give the one that has it now its card."""
        view = self._feed.view
        if old.device_id and (new or old.view or old.device_id in self._showing):
            self._take_back_question(only=old.device_id)
            self._send(replace(old, token=""), _notice("moved" if new else "removed"))
        if new and new.view and view.running:
            self._send(new, Composer.card, must_arrive=True)
            if view.phase is Phase.DEAL:
                self._ask_beside_the_card(new, Composer.ready)
            elif view.phase is not Phase.NIGHT:
                self._ask_beside_the_card(new, lambda c: replace(c.day(), tag=PUBLIC_TAG))

    def joined(self, seat: SeatAccess) -> None:
        """Confirm a seat that was taken from an invitation."""
        self._send(seat, _notice("joined", name=seat.name))

    def _step(self) -> None:
        view = self._feed.view
        if view.game is None:
            return
        if view.phase is Phase.DEAL:
            for _, seat in self._seats(living=True):
                self._send(seat, Composer.card, must_arrive=True)
                self._ask_beside_the_card(seat, Composer.ready)
            return
        self._take_back_question()
        if view.phase is Phase.OVER:
            for _, seat in self._seats():
                self._send(seat, Composer.ending)
        elif view.phase is not Phase.NIGHT:
            self._day_step()
        elif view.game.step.wait is not Wait.NONE:
            self._night_pushes()

    def _day_step(self) -> None:
        game = self._feed.view.game
        assert game is not None  # noqa: S101
        dawn = game.step.phase is Phase.DAWN and game.step.news
        just_out = game.result.out if game.result else ()
        for public, seat in self._seats():
            if dawn and game.round == 1 and public.alive and not public.ready:
                # They may never have read their card, and the night has overwritten it.
                self._send(seat, Composer.card, must_arrive=True)
                self._showing.pop(seat.device_id, None)
            elif seat.prompt or (dawn and (public.alive or public.seat in just_out)):
                self._send(seat, Composer.day, must_arrive=dawn)
            else:
                self._take_back(seat)

    def _night_pushes(self) -> None:
        must_arrive = self._feed.view.wait in _READ_AT_LEISURE
        for _, seat in self._seats(living=True):
            write = partial(Composer.night, retry=self._retries.pop(seat.device_id, None))
            self._send(seat, write, must_arrive=must_arrive)

    def _ask_beside_the_card(self, seat: SeatAccess, write: Write) -> None:
        if seat.device_id and seat.prompt:
            self._asked_beside_the_card.add(seat.device_id)
            self._send(seat, write)

    def _take_back_question(self, only: str | None = None) -> None:
        for device_id in [asked for asked in self._asked_beside_the_card if only in (None, asked)]:
            self._asked_beside_the_card.remove(device_id)
            self._outbox.clear(device_id, PUBLIC_TAG)

    def _take_back(self, seat: SeatAccess) -> None:
        if seat.device_id and self._showing.pop(seat.device_id, None):
            self._outbox.clear(seat.device_id, TAG)

    def _seats(self, *, living: bool = False) -> Iterator[tuple[PublicSeat, SeatAccess]]:
        view = self._feed.view
        for public, player in zip(view.seats, view.players, strict=True):
            if (public.alive or not living) and (seat := self._seating.on_phone(player.device_id)):
                yield public, seat

    def _send(self, seat: SeatAccess, write: Write, *, must_arrive: bool = False) -> None:
        if not seat.device_id or (phone := app.find(self._hass, seat.device_id)) is None:
            return
        push = Composer(
            words=self._words(seat.language),
            table=self._feed.view,
            names=self._feed.view.names,
            me=seat.view,
            prompt=seat.prompt,
            secret=seat.key,
            link=self._link(seat.token),
            apple=phone.apple,
        ).fitted(write)
        if push.tag == TAG:
            self._showing.pop(seat.device_id, None)
            if push.cover or push.buttons:
                self._showing[seat.device_id] = seat
        self._outbox.send(seat.device_id, push, must_arrive=must_arrive)


def _notice(key: str, **values: str) -> Write:
    return lambda composer: composer.notice(key, **values)
