"""Answers a screen's frames. A guest can take a seat, play it, and do nothing else."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from ..common.codes import new_token, same_code
from ..common.portraits import OWN_PICTURE, PORTRAITS
from ..game.errors import RefusedError
from ..game.talk import Said
from ..moderator.feed import PublicFeed
from ..moderator.seats import SeatAccess, Seating
from ..wording.catalogue import LANGUAGES
from . import limits
from .keys import Keys
from .screen import Screen
from .screens import OpenScreens
from .tvs import TvScreens

type Json = dict[str, Any]


class FrameHandler:
    """Handles the frames of all screens, whichever connection they are on."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        feed: PublicFeed,
        seating: Seating,
        screens: OpenScreens,
        tvs: TvScreens,
        keys: Keys,
        picture_of: Callable[[str | None], str],
    ) -> None:
        self._feed = feed
        self._seating = seating
        self._screens = screens
        self._tvs = tvs
        self._keys = keys
        self._picture_of = picture_of
        self.guesses = limits.Bucket(limits.GUESS_BURST, limits.GUESSES_PER_SECOND)
        self._handlers: dict[str, Callable[[Screen, Json], Awaitable[None]]] = {
            "join": self._join,
            "rejoin": self._rejoin,
            "watch": self._watch,
            "act": self._act,
            "say": self._say,
            "add": self._add,
            "rename": self._rename,
            "say_name": self._say_name,
            "portrait": self._portrait,
            "leave": self._leave,
            "language": self._language,
            "sound": self._sound,
            "played": self._played,
            "ping": self._ping,
        }

    async def handle(self, screen: Screen, frame: object) -> None:
        """Do what a frame asks, or say why not."""
        try:
            await self._dispatch(screen, frame)
        except RefusedError as error:
            self._screens.refuse(screen, error)
            if screen.wrong_guesses >= limits.WRONG_GUESSES and not screen.identified:
                screen.close()

    def opens_a_seat(self, code: str) -> bool:
        """Whether a code is the lobby's, or one that takes a seat over."""
        return same_code(code, self._feed.view.join_code) or bool(self.offered_by(code))

    def offered_by(self, code: str) -> str | None:
        """The name of the seat that a code takes over."""
        return self._seating.offered_by(code)

    async def _dispatch(self, screen: Screen, frame: object) -> None:
        if not isinstance(frame, dict) or limits.too_deep(frame):
            raise RefusedError("bad_frame")
        handler = self._handlers.get(_field(frame, "type", str))
        if handler is None:
            raise RefusedError("bad_field", field="type")
        if frame.get("language") in LANGUAGES:
            screen.language = frame["language"]
        await handler(screen, frame)

    async def _join(self, screen: Screen, frame: Json) -> None:
        if screen.tv:
            raise RefusedError("already_seated")
        hosting = screen.user_id is not None and "code" not in frame
        if not hosting:
            code = _field(frame, "code", str)
            await self._wait_for_guess_allowance(screen)
            if self.offered_by(code):
                token = self._keys.shareable_token(screen) or new_token()
                with self._screens.expecting(token):
                    self._admit_to_seat(
                        screen, await self._seating.claim(code, token, screen.user_id)
                    )
                return
            if not same_code(code, self._feed.view.join_code):
                raise self._wrong_code(screen)
        if screen.token:
            raise RefusedError("already_seated")
        name, token = _field(frame, "name", str), new_token()
        browser = _field(frame, "browser", str) if "browser" in frame else ""
        if len(browser) > limits.LONGEST_BROWSER_ID:
            raise RefusedError("bad_field", field="browser")
        with self._screens.expecting(token):
            seat = await self._seating.join(
                name,
                language=screen.language,
                token=token,
                user_id=screen.user_id,
                browser=browser,
                hosting=hosting,
            )
            self._admit_to_seat(screen, seat)

    async def _add(self, screen: Screen, frame: Json) -> None:
        if (token := self._keys.shareable_token(screen)) is None:
            raise RefusedError("not_seated")
        name = _field(frame, "name", str)
        await self._seating.join(
            name, language=screen.language, token=token, user_id=screen.user_id
        )

    async def _rename(self, screen: Screen, frame: Json) -> None:
        seat, sent = self._seat_of_frame(screen, frame), screen.views_sent
        await self._seating.rename(seat, _field(frame, "name", str))
        self._reply_with_view(screen, sent)

    async def _say_name(self, screen: Screen, frame: Json) -> None:
        seat, sent = self._seat_of_frame(screen, frame), screen.views_sent
        spoken = _field(frame, "spoken", str) if "spoken" in frame else None
        await self._seating.say_name(seat, spoken)
        self._reply_with_view(screen, sent)

    async def _portrait(self, screen: Screen, frame: Json) -> None:
        seat, sent = self._seat_of_frame(screen, frame), screen.views_sent
        if (portrait := _field(frame, "portrait", str)) == OWN_PICTURE:
            portrait = self._picture_of(screen.user_id)
        elif portrait not in PORTRAITS:
            raise RefusedError("bad_field", field="portrait")
        await self._seating.set_portrait(seat, portrait)
        self._reply_with_view(screen, sent)

    async def _leave(self, screen: Screen, frame: Json) -> None:
        await self._seating.leave(self._seat_of_frame(screen, frame))

    async def _rejoin(self, screen: Screen, frame: Json) -> None:
        token = _field(frame, "token", str)
        seats = self._seating.opened_by(token)
        if screen.tv or not seats or not all(self._keys.may_open(screen, seat) for seat in seats):
            screen.wrong_guesses += 1
            raise RefusedError("unknown_token")
        screen.token = token
        screen.language = screen.language or seats[0].language
        self._screens.admit(screen)

    async def _watch(self, screen: Screen, frame: Json) -> None:
        code = _field(frame, "code", str)
        if screen.token:
            raise RefusedError("already_seated")
        await self._wait_for_guess_allowance(screen)
        if not same_code(code, self._feed.view.tv_code):
            raise self._wrong_code(screen)
        if not screen.tv and len(self._tvs) >= limits.WATCHERS:
            raise RefusedError("too_many_screens")
        screen.tv, screen.tv_code = True, self._feed.view.tv_code
        self._screens.admit(screen)

    async def _act(self, screen: Screen, frame: Json) -> None:
        seats = {seat.number: seat for seat in self._keys.seats(screen) if seat.number}
        number = frame.get("seat", min(seats, default=None))
        if type(number) is not int or number not in seats:
            raise RefusedError("not_seated")
        prompt, verb = _field(frame, "prompt", str), _field(frame, "verb", str)
        targets = _list(frame, "targets", int)
        ref, sent = _field(frame, "ref", int) if "ref" in frame else None, screen.views_sent
        await seats[number].act(prompt, verb, targets)
        if ref is not None:
            self._screens.acknowledge(seats[number], ref)
        self._reply_with_view(screen, sent)

    async def _say(self, screen: Screen, frame: Json) -> None:
        seat, sent = self._seat_of_frame(screen, frame), screen.views_sent
        role = _field(frame, "role", str) if "role" in frame else None
        verb, targets = _field(frame, "verb", str), _list(frame, "targets", int)
        await seat.say(Said(verb, targets, role, _list(frame, "cards", str)))
        self._reply_with_view(screen, sent)

    async def _language(self, screen: Screen, frame: Json) -> None:
        if frame.get("language") not in (*LANGUAGES, None):
            raise RefusedError("bad_field", field="language")
        screen.language = frame.get("language")
        if token := self._keys.token(screen):
            await self._seating.set_language(token, screen.language)
        if screen.identified:
            self._screens.show(screen)

    async def _sound(self, screen: Screen, frame: Json) -> None:
        self._tvs.set_sound(screen, on=_field(frame, "on", bool), voice=frame.get("voice") is True)

    async def _played(self, screen: Screen, frame: Json) -> None:
        self._tvs.report(screen, _field(frame, "id", int), ok=_field(frame, "ok", bool))

    async def _ping(self, screen: Screen, _frame: Json) -> None:
        screen.send({"type": "pong"})

    def _admit_to_seat(self, screen: Screen, seat: SeatAccess) -> None:
        screen.token = seat.token
        screen.send({"type": "seat", "token": seat.token})
        self._screens.admit(screen)

    def _seat_of_frame(self, screen: Screen, frame: Json) -> SeatAccess:
        """The seat that a frame is about. A frame from a shared screen has to name the seat."""
        seats = self._keys.seats(screen)
        if "waiting" in frame:
            name = _field(frame, "waiting", str)
            seats = [seat for seat in seats if seat.number is None and seat.name == name]
        elif "seat" in frame or len(seats) > 1:
            seats = [seat for seat in seats if seat.number == _field(frame, "seat", int)]
        if not seats:
            raise RefusedError("not_seated")
        return seats[0]

    def _reply_with_view(self, screen: Screen, views_sent_before: int) -> None:
        """Make sure that a frame is answered with a view, even if it changed nothing shown."""
        if screen.identified:
            self._screens.show(screen, always=screen.views_sent == views_sent_before)

    async def _wait_for_guess_allowance(self, screen: Screen) -> None:
        """Wait until the limit on wrong codes, which all screens share, allows another try."""
        while self.guesses.empty:
            # Stop waiting for a socket that has closed. Otherwise sockets that guess and hang up
            # would leave a queue that grows without end.
            if screen.gone:
                raise RefusedError("too_slow")
            await asyncio.sleep(1 / limits.GUESSES_PER_SECOND)

    def _wrong_code(self, screen: Screen) -> RefusedError:
        self.guesses.take()
        screen.wrong_guesses += 1
        return RefusedError("wrong_code")


def _list[T](frame: Json, name: str, kind: type[T]) -> tuple[T, ...]:
    items = frame.get(name, [])
    if not isinstance(items, list) or any(type(item) is not kind for item in items):
        raise RefusedError("bad_field", field=name)
    return tuple(items)


def _field[T](frame: Json, name: str, kind: type[T]) -> T:
    value = frame.get(name)
    if not isinstance(value, kind):
        raise RefusedError("bad_field", field=name)
    return value
