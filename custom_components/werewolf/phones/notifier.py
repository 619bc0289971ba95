"""Who is sent what, and when.

Every push stamps a `notify` entity that any user can read. So who is pushed to, and at which
moment, follows from public facts alone, and at night nothing that a player does causes a push.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..game.needs import Asks, Reveals, Talk
from ..game.role import ROLES
from ..game.views import PublicSeat
from ..moderator.feed import PublicFeed, PushTime
from ..moderator.seats import SeatAccess, Seating
from .compose import Composer
from .news import has_the_floor
from .questions import Questions
from .trays import Trays, notice

_BADGE_NEWS = ("bequeathed", "badge_lost")


class Notifier:
    """Decides which phones get a push when the table changes. `compose.py` writes the pushes."""

    def __init__(
        self, feed: PublicFeed, seating: Seating, trays: Trays, questions: Questions
    ) -> None:
        self._feed = feed
        self._seating = seating
        self._trays = trays
        self._questions = questions
        self._moved_tonight: set[str] = set()
        self._round = 0

    def send_what_is_due(self, push_time: PushTime) -> None:
        """Push to the phones that have to hear of a new step or deadline, a pause or the end."""
        trays, view = self._trays, self._feed.view
        match push_time:
            case PushTime.STEP:
                self._step()
            case PushTime.HALF_TIME | PushTime.NEW_DEADLINE if view.needs.dark:
                self._night_pushes()
            case PushTime.PRACTICE | PushTime.NEW_DEADLINE:
                trays.take_back_beside()
                for _, seat in self._seats():
                    if self._has_a_turn(seat):
                        trays.show(seat, Composer.day)
            case PushTime.PAUSE:
                self._pause()
            case PushTime.END:
                trays.take_back_beside()
                for seat in list(trays.pending.values()):
                    trays.show(seat, notice("ended"))

    def answered(self, seat: SeatAccess, refusal: str | None) -> None:
        """Update a phone's notification after a tap by day.

        An iPhone removes a notification that is tapped, so it has to be sent another.
        """
        trays, view = self._trays, self._feed.view
        if view.eyes_closed or view.needs.dark or view.idle or view.over:
            return
        beside = trays.is_asked_beside(seat)
        trays.take_back_beside(seat.device_id, tapped=True)
        if view.needs.asks is Asks.READY:
            trays.ask_beside(seat, Composer.ready)
        elif beside and view.open_needs.asks is Asks.DONE_TALKING:
            trays.ask_beside(seat, partial(Composer.day, retry=refusal))
        elif view.pause or not (view.game or seat.prompt):
            trays.show(seat, notice("retry", reason=refusal) if refusal else notice("answered"))
        else:
            trays.show(seat, partial(Composer.day, retry=refusal), stays=True)

    def revoked(self, old: SeatAccess, new: SeatAccess | None) -> None:
        """Wipe the phone that has lost a seat, and give the one that has it now its card."""
        trays, view = self._trays, self._feed.view
        if old.device_id:
            self._questions.follow_a_seat(old.device_id, new.device_id if new else None)
        if old.device_id and (new or (old.view and view.game) or old.device_id in trays.pending):
            trays.take_back_beside(old.device_id)
            trays.show(replace(old, token=""), notice("moved" if new else "removed"))
        if new and new.view and view.running:
            trays.show(new, Composer.card, must_arrive=True)
            if not view.needs.dark:
                dealing = view.needs.asks is Asks.READY
                trays.ask_beside(new, Composer.ready if dealing else Composer.step)
                return
            self._moved_tonight.add(new.key)
            if view.open_needs.waits:
                # This is sent whether the seat is awake or not. Otherwise getting a second push
                # would show that it is.
                trays.show(new, Composer.night)

    def joined(self, seat: SeatAccess) -> None:
        """Confirm a seat that was taken from an invitation."""
        self._trays.show(seat, notice("joined", name=seat.name))

    def _pause(self) -> None:
        view = self._feed.view
        for public, seat in self._seats():
            in_the_dark = public.alive and (view.eyes_closed or view.needs.in_plain_sight)
            if in_the_dark or seat.device_id in self._trays.pending:
                self._trays.show(seat, notice("paused"))

    def _step(self) -> None:
        trays, view = self._trays, self._feed.view
        # The replay is the screens' and the narrator's. A push for each card would only be noise.
        if view.game is None or view.needs.reveals is Reveals.REPLAY:
            return
        # A night's first step is opened again after a pause, and is then no new night.
        if view.needs.asks is Asks.READY or view.round != self._round:
            self._round = view.round
            self._questions.clear()
            self._moved_tonight.clear()
        if view.needs.asks is Asks.READY:
            for _, seat in self._seats(living=True):
                trays.show(seat, Composer.card, must_arrive=True)
                trays.ask_beside(seat, Composer.ready)
            return
        trays.take_back_beside()
        if view.over:
            for _, seat in self._seats():
                trays.show(seat, Composer.ending)
        elif view.needs.dark:
            self._night_pushes()
        elif view.needs.reveals is Reveals.OWN_CARD and not view.game.departures.out:
            for _, seat in self._seats(living=True):
                trays.show(seat, Composer.card_at_dawn, must_arrive=True)
        else:
            badge_moves = view.game.step.cues[0].key in _BADGE_NEWS
            somebody_left = bool(view.game.departures.out)
            self._day_step(news=view.needs.tells_a_result or badge_moves or somebody_left)

    def _day_step(self, *, news: bool) -> None:
        trays, view = self._trays, self._feed.view
        card_has_news = view.one_night or any(ROLES[card].changes_a_card for card in view.roles)
        needs = view.open_needs
        talk_begins = needs.asks is Asks.DONE_TALKING or (card_has_news and needs.talk is Talk.FREE)
        for public, seat in self._seats():
            unread = (view.round == 1 and not public.ready) or seat.key in self._moved_tonight
            # The night's pushes have overwritten the card. It is sent again if the player may never
            # have read it, or if the night may have changed what it says.
            if public.alive and talk_begins and (unread or card_has_news):
                trays.show(seat, Composer.card_at_dawn, must_arrive=True, stays=True)
                trays.ask_beside(seat, Composer.step)
            elif public.alive and view.needs.reveals is Reveals.DAWN and unread:
                trays.show(seat, Composer.card_at_dawn, must_arrive=True, stays=True)
            elif (
                news
                or self._has_a_turn(seat)
                or (seat.view and seat.view.told)
                or seat.device_id in trays.pending
            ):
                trays.show(seat, Composer.step, must_arrive=news, stays=True)

    def _has_a_turn(self, seat: SeatAccess) -> bool:
        """Whether a seat is asked something, or has the floor."""
        game = self._feed.view.game
        return bool(seat.prompt or (game and seat.number and has_the_floor(game, seat.number)))

    def _night_pushes(self) -> None:
        if not (needs := self._feed.view.open_needs).waits:
            return
        for _, seat in self._seats(living=True):
            retry = seat.prompt and self._questions.refusal(seat.device_id or "", seat.prompt)
            write = partial(Composer.night, retry=retry)
            self._trays.show(seat, write, must_arrive=needs.reveals is Reveals.SECRET)

    def _seats(self, *, living: bool = False) -> Iterator[tuple[PublicSeat, SeatAccess]]:
        view = self._feed.view
        for public, player in zip(view.seats, view.players, strict=True):
            if (public.alive or not living) and (seat := self._seating.on_phone(player.device_id)):
                yield public, seat
