"""What is on show on each phone. Nothing with a secret or a button is left there for long."""

from collections.abc import Callable
from dataclasses import replace

from homeassistant.core import HomeAssistant

from ..moderator.feed import PublicFeed
from ..moderator.seats import SeatAccess, Seating
from ..wording.catalogue import Words
from . import app
from .compose import Composer
from .outbox import Outbox
from .push import PUBLIC_TAG, Push
from .questions import Questions

type Write = Callable[[Composer], Push]


def notice(key: str, **values: str) -> Write:
    """Return a `Write` for a notification with one fixed, neutral sentence."""
    return lambda composer: composer.notice(key, **values)


class Trays:
    """Sends each phone its notifications, and tracks which have to be replaced.

    A phone has one main notification. While that shows the player's card, a question may be asked
    in a second notification "beside" it.
    """

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        feed: PublicFeed,
        seating: Seating,
        outbox: Outbox,
        questions: Questions,
        words: Callable[[str | None], Words],
        link: Callable[[str], str],
    ) -> None:
        self.pending: dict[str | None, SeatAccess] = {}
        """The phones whose notification has to be overwritten once its step is over."""
        self._hass = hass
        self._feed = feed
        self._seating = seating
        self._outbox = outbox
        self._questions = questions
        self._words = words
        self._link = link
        self._asked_beside: dict[str, SeatAccess] = {}

    def show(
        self, seat: SeatAccess, write: Write, *, must_arrive: bool = False, stays: bool = False
    ) -> None:
        """Overwrite a phone's main notification.

        The phone becomes `pending` if the push has buttons or a countdown, or has secrets and
        `stays` is false.
        """
        self.pending.pop(seat.device_id, None)
        push = self._send(seat, write, must_arrive=must_arrive)
        if push and (push.buttons or push.seconds_left or (push.secrets and not stays)):
            self.pending[seat.device_id] = seat

    def ask_beside(self, seat: SeatAccess, write: Write) -> None:
        """Send a seat its question, if it has one, as a second notification beside its card."""
        if seat.device_id and seat.prompt:
            self._asked_beside[seat.device_id] = seat
            self._send(seat, lambda composer: replace(write(composer), tag=PUBLIC_TAG))

    def is_asked_beside(self, seat: SeatAccess) -> bool:
        """Whether a phone has its question beside its card."""
        return seat.device_id in self._asked_beside

    def take_back_beside(self, only: str | None = None, *, tapped: bool = False) -> None:
        """Remove the questions that were asked beside cards, from all phones or `only` one.

        An iPhone cannot be relied on to clear one, so there it is overwritten with a neutral
        notice. That is not needed if it was `tapped`, which has removed it.
        """
        for device_id in [asked for asked in self._asked_beside if only in (None, asked)]:
            seat, phone = self._asked_beside.pop(device_id), app.find(self._hass, device_id)
            if phone and not phone.apple:
                self._outbox.clear(device_id, PUBLIC_TAG)
            elif not tapped:
                self._send(
                    seat, lambda composer: replace(composer.notice("closed"), tag=PUBLIC_TAG)
                )

    def _send(self, seat: SeatAccess, write: Write, *, must_arrive: bool = False) -> Push | None:
        if not seat.device_id or (phone := app.find(self._hass, seat.device_id)) is None:
            return None
        view = self._feed.view
        push = Composer(
            words=self._words(seat.language),
            table=view,
            names=view.names,
            me=seat.view,
            prompt=seat.prompt,
            secret=seat.key,
            link=self._link(seat.token if self._link_needs_token(seat, phone) else ""),
            apple=phone.apple,
            seconds_left=view.deadline - self._hass.loop.time() if view.deadline else view.length,
            unused=self._questions.refusal(seat.device_id),
        ).fitted(write)
        if push.buttons and seat.prompt:
            self._questions.note(seat.device_id, seat.prompt, view.needs)
        self._outbox.send(seat.device_id, push, must_arrive=must_arrive)
        return push

    def _link_needs_token(self, seat: SeatAccess, phone: app.Phone) -> bool:
        """Whether the notification's link has to contain the seat's token.

        An iPhone shows a link's address before opening it, so there the token is left out if the
        user's login is enough to open the seat.
        """
        ids = app.ids_of(self._hass, phone.user_id)
        return not phone.apple or self._seating.token_held_by(ids) != seat.token
