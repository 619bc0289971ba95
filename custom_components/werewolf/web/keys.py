"""Which seats a screen opens: those of its token, or else its signed-in user's own."""

from collections.abc import Callable, Collection

from ..moderator.seats import SeatAccess, Seating
from .screen import Screen


class Keys:
    """Works out which seats a screen may open.

    `ids_of` gives a Home Assistant user's id, with the device ids of their phones.
    """

    def __init__(self, seating: Seating, ids_of: Callable[[str], Collection[str]]) -> None:
        self._seating = seating
        self._ids_of = ids_of

    def token(self, screen: Screen) -> str | None:
        """The token that the screen has shown, or the one that its login stands for."""
        if screen.token or screen.tv or not screen.user_id:
            return screen.token
        return self._seating.token_held_by(self._ids_of(screen.user_id))

    def seats(self, screen: Screen) -> list[SeatAccess]:
        """The seats on a screen."""
        return self._seating.opened_by(self.token(screen))

    def shareable_token(self, screen: Screen) -> str | None:
        """The screen's token, if more seats may share it. A phone's token is for one seat."""
        seats = self.seats(screen)
        return seats[0].token if seats and not any(seat.device_id for seat in seats) else None

    def may_open(self, screen: Screen, seat: SeatAccess) -> bool:
        """Whether a screen that has a seat's token may open that seat.

        A phone's token travels in its notifications, so the screen must also be signed in as the
        phone's user. The token of a seat that was taken in the panel stays in the browser, where
        another user may sign in, and that user is refused.
        """
        if seat.device_id:
            return screen.user_id is not None and seat.device_id in self._ids_of(screen.user_id)
        return None in (seat.user_id, screen.user_id) or seat.user_id == screen.user_id
