"""The open screens. Each is sent a view only when something that it may see has changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from ..config.preferences import Preferences
from ..game.errors import RefusedError
from ..history.history import History
from ..history.records import Score
from ..history.stories import Story
from ..history.tables import Overview, Standing
from ..moderator.feed import PublicFeed, TableView
from ..moderator.seats import SeatAccess, Seating
from ..wording.catalogue import Words
from . import frames, limits, protocol
from .keys import Keys
from .links import Links
from .screen import Screen
from .tvs import TvScreens

_LEADERS = 8
_CODES = {"seat_taken": "name_taken", "wrong_centre_cards": "illegal_target"}
"""Refusals that have a message of their own, and share another's code on the socket."""


@dataclass(slots=True)
class OpenScreens:
    """Builds each screen's view from the public feed and its own seats' access alone."""

    _feed: PublicFeed
    _seating: Seating
    _keys: Keys
    _history: History
    _preferences: Preferences
    _tvs: TvScreens
    _links: Links
    _wants_sound: Callable[[], bool]
    _now: Callable[[], float]
    _screens: list[Screen] = field(default_factory=list)
    _shared: dict[tuple[str, str], Any] = field(default_factory=dict)
    _shared_view: TableView | None = None
    _expected: list[str] = field(default_factory=list)
    _absent: frozenset[int] = frozenset()
    _taken: dict[str, int] = field(default_factory=dict)
    """The `ref` of each seat's last move, by the seat's key."""

    def __len__(self) -> int:
        return len(self._screens)

    def __contains__(self, screen: Screen) -> bool:
        return screen in self._screens

    def admit(self, screen: Screen) -> None:
        """Start showing the table to a screen that has said who it is."""
        if screen.gone:
            return
        others = [
            s for s in self._screens if s.token and s.token == screen.token and s is not screen
        ]
        for oldest in others[: 1 - limits.SCREENS_PER_SEAT]:
            self._disconnect(oldest)
        if screen not in self._screens:
            self._screens.append(screen)
        sent = screen.views_sent
        if screen.tv:
            self._tvs.add(screen)
        self._refresh_if_presence_changed()
        self.show(screen, always=screen.views_sent == sent)

    @contextmanager
    def expecting(self, token: str) -> Iterator[None]:
        """Count a token's page as open while it is taking its seat."""
        self._expected.append(token)
        try:
            yield
        finally:
            self._expected.remove(token)
            self._refresh_if_presence_changed()

    def dismiss(self, screen: Screen) -> None:
        """Stop showing the table to a screen."""
        if screen in self._screens:
            self._screens.remove(screen)
        self._tvs.discard(screen)
        self._refresh_if_presence_changed()

    def acknowledge(self, seat: SeatAccess, ref: int) -> None:
        """Record `ref` as a seat's last accepted move.

        The seat's views then carry it, so that a screen learns of it even after a lost connection.
        """
        self._taken[seat.key] = ref

    def forget(self, seat: SeatAccess, _successor: SeatAccess | None) -> None:
        """Forget the last accepted move of a seat that has been moved, or is gone."""
        self._taken.pop(seat.key, None)

    def refresh(self) -> None:
        """Update every screen, and shut out those whose token or code is no longer valid."""
        if (absent := self._absent_now()) != self._absent:
            self._absent = absent
            self._shared.clear()
        for screen in tuple(self._screens):
            if screen.token and not self._seating.opened_by(screen.token):
                screen.token = None
                self.refuse(screen, RefusedError("unknown_token"))
            if screen.tv_code and screen.tv_code != self._feed.view.tv_code:
                screen.tv_code = None
                self.refuse(screen, RefusedError("wrong_code"))
            if screen.identified:
                self.show(screen)
            else:
                self._disconnect(screen)

    def renew(self) -> None:
        """Rebuild every view, after a change in the history, the options or the TVs."""
        self._shared.clear()
        self.refresh()

    def close(self) -> None:
        """Disconnect every screen. They reconnect by themselves."""
        screens, self._screens = self._screens, []
        for screen in screens:
            self._disconnect(screen)

    def table(self) -> protocol.Table:
        """The `table` object as it is now."""
        view = self._feed.view
        table = frames.table(view, self._preferences.words(), self._absent_now())
        return frames.with_clock(table, view, self._now())

    def refuse(self, screen: Screen, error: RefusedError) -> None:
        """Send a screen the message of a refusal, in its language."""
        message = self._preferences.words(screen.language).error(error.key, error.details)
        screen.send({"type": "error", "code": _CODES.get(error.key, error.key), "message": message})

    def show(self, screen: Screen, *, always: bool = False) -> None:
        """Send a screen its view, unless it has that one already."""
        view, words = self._feed.view, self._preferences.words(screen.language)
        if view is not self._shared_view and view != self._shared_view:
            self._shared.clear()
        self._shared_view = view
        table = self._cached("table", words, lambda: frames.table(view, words, self._absent))
        frame: protocol.View = {"type": "view", "language": words.language, "table": table}
        if self._preferences.options().gentle:
            frame["gentle"] = True
        self._add_seats(frame, screen, words)
        if view.over:
            frame["recap"] = self._cached("recap", words, lambda: self._recap(words))
        if view.over and view.one_night:
            frame["score"] = self._cached("score", words, self._score)
        if not view.running:
            frame["records"] = self._cached("records", words, lambda: self._overview(words))
        if screen.tv or screen.user_id:
            frame["join"] = self._cached("join", words, self._invitation)
            frame["leaderboard"] = self._cached("leaders", words, self._leaders)
            frame["sound"] = self._tvs.may_speak(screen) and self._cached(
                "sound", words, self._wants_sound
            )
        if always or (frame, view.deadline) != screen.shown:
            screen.shown = (frame, view.deadline)
            screen.views_sent += 1
            screen.send({**frame, "table": frames.with_clock(table, view, self._now())})

    def _refresh_if_presence_changed(self) -> None:
        if self._absent_now() != self._absent:
            self.refresh()

    def _absent_now(self) -> frozenset[int]:
        """The lobby's seats that are played in a browser, and have no page open."""
        view = self._feed.view
        if not view.in_lobby:
            return frozenset()
        tokens = {*self._expected, *[self._keys.token(screen) for screen in self._screens]}
        here = {seat.number for token in tokens for seat in self._seating.opened_by(token)}
        return frozenset(
            number
            for number, player in enumerate(view.players, 1)
            if not (player.bot or player.device_id or number in here)
        )

    def _disconnect(self, screen: Screen) -> None:
        self.dismiss(screen)
        screen.close()

    def _add_seats(self, frame: protocol.View, screen: Screen, words: Words) -> None:
        seats = self._keys.seats(screen)
        if mine := [self._me(seat, seat.number, words) for seat in seats if seat.number]:
            frame["me"], frame["also"] = mine[0], mine[1:]
        if waiting := [seat.name for seat in seats if seat.number is None]:
            frame["next"] = waiting

    def _me(self, seat: SeatAccess, number: int, words: Words) -> protocol.Me:
        me = frames.me(number, seat.view, seat.prompt, self._feed.view, words)
        if seat.key in self._taken:
            me["taken"] = self._taken[seat.key]
        view = self._feed.view
        if not view.running:
            me["record"] = self._cached(
                f"record {number}",
                words,
                lambda: self._history.records.profile_of_a_seat(seat.name),
            )
        return me

    def _invitation(self) -> protocol.Invitation | None:
        code = self._feed.view.join_code
        return self._links.invitation(code) if code else None

    def _leaders(self) -> list[Standing]:
        return [] if self._feed.view.running else self._history.records.leaderboard(_LEADERS)

    def _overview(self, words: Words) -> Overview:
        return self._history.records.overview(words, _LEADERS, also=self._feed.view.names)

    def _score(self) -> list[Score]:
        return self._history.records.evening(self._feed.view.ruleset, self._feed.view.names)

    def _recap(self, words: Words) -> Story | None:
        with suppress(RefusedError):
            return self._history.records.recap(words)
        return None

    def _cached[T](self, part: str, words: Words, build: Callable[[], T]) -> T:
        """Build a part of the view that all screens of one language share, or reuse it."""
        key = (part, words.language)
        if key not in self._shared:
            self._shared[key] = build()
        built: T = self._shared[key]
        return built
