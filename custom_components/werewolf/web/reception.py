"""Answers a screen's frames. A guest can take a seat, play it, and do nothing else."""

import asyncio
from collections.abc import Awaitable, Callable

from ..game.errors import RefusedError
from ..moderator.moderator import Moderator
from ..moderator.table import Seat, same_code
from ..wording.catalogue import LANGUAGES
from . import limits
from .audience import Audience
from .frames import Json
from .screen import Screen


class Reception:
    """`phone_user` gives the Home Assistant user of a companion app phone."""

    def __init__(
        self, moderator: Moderator, audience: Audience, phone_user: Callable[[str], str | None]
    ) -> None:
        self._moderator = moderator
        self._table = moderator.board.table
        self._audience = audience
        self._phone_user = phone_user
        self.guesses = limits.Bucket(limits.GUESS_BURST, limits.GUESSES_PER_SECOND)
        self._handlers: dict[str, Callable[[Screen, Json], Awaitable[None]]] = {
            "join": self._join,
            "rejoin": self._rejoin,
            "watch": self._watch,
            "act": self._act,
            "add": self._add,
            "language": self._language,
            "sound": self._sound,
            "ping": self._ping,
        }

    async def handle(self, screen: Screen, frame: object) -> None:
        """Do what a frame asks, or say why not."""
        try:
            await self._dispatch(screen, frame)
        except RefusedError as error:
            self._audience.refuse(screen, error)
            if screen.wrong_guesses >= limits.WRONG_GUESSES and not screen.identified:
                screen.close()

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
        moving, lobby = self._moderator.moving, self._moderator.lobby
        if screen.tv:
            raise RefusedError("already_seated")
        hosting = screen.user_id is not None and "code" not in frame
        if not hosting:
            code = _field(frame, "code", str)
            await self._turn_to_guess(screen)
            if moving.offered(code):
                self._seated(screen, await moving.claim(code, self._shareable_token(screen)))
                return
            if not same_code(code, self._table.join_code):
                raise self._wrong_code(screen)
        if screen.token:
            raise RefusedError("already_seated")
        seat = Seat(_field(frame, "name", str), language=screen.language)
        await (lobby.add(seat) if hosting and not self._table.game else lobby.join(seat))
        self._seated(screen, seat.token)

    async def _add(self, screen: Screen, frame: Json) -> None:
        if (token := self._shareable_token(screen)) is None:
            raise RefusedError("not_seated")
        seat = Seat(_field(frame, "name", str), token, language=screen.language)
        await self._moderator.lobby.join(seat)

    async def _rejoin(self, screen: Screen, frame: Json) -> None:
        token = _field(frame, "token", str)
        seats = self._table.opened_by(token)
        if screen.tv or not seats or not all(self._may_open(screen, seat) for seat in seats):
            screen.wrong_guesses += 1
            raise RefusedError("unknown_token")
        screen.token = token
        screen.language = screen.language or seats[0].language
        others = [s for s in self._audience.screens if s.token == token and s is not screen]
        for oldest in others[: 1 - limits.SCREENS_PER_SEAT]:
            self._audience.dismiss(oldest)
            oldest.close()
        self._audience.admit(screen)

    async def _watch(self, screen: Screen, frame: Json) -> None:
        code = _field(frame, "code", str)
        if screen.token:
            raise RefusedError("already_seated")
        await self._turn_to_guess(screen)
        if not same_code(code, self._table.tv_code):
            raise self._wrong_code(screen)
        if not screen.tv and len(self._audience.tvs.screens) >= limits.WATCHERS:
            raise RefusedError("too_many_screens")
        screen.tv, screen.tv_code = True, self._table.tv_code
        self._audience.admit(screen)

    async def _act(self, screen: Screen, frame: Json) -> None:
        seats = self._table.opened_by(screen.token) if screen.token else []
        numbers = [number for seat in seats if (number := self._table.number(seat))]
        number = frame.get("seat", numbers[0] if numbers else None)
        if type(number) is not int or number not in numbers:
            raise RefusedError("not_seated")
        prompt, verb = _field(frame, "prompt", str), _field(frame, "verb", str)
        targets = frame.get("targets", [])
        if not isinstance(targets, list) or any(type(target) is not int for target in targets):
            raise RefusedError("bad_field", field="targets")
        sent = screen.views_sent
        await self._moderator.controls.act(number, prompt, verb, tuple(targets))
        if screen.identified:
            self._audience.show(screen, always=screen.views_sent == sent)

    async def _language(self, screen: Screen, frame: Json) -> None:
        if frame.get("language") not in (*LANGUAGES, None):
            raise RefusedError("bad_field", field="language")
        screen.language = frame.get("language")
        if screen.token:
            await self._moderator.lobby.set_language(screen.token, screen.language)
        if screen.identified:
            self._audience.show(screen)

    async def _sound(self, screen: Screen, frame: Json) -> None:
        screen.plays_sound = _field(frame, "on", bool)

    async def _ping(self, screen: Screen, _frame: Json) -> None:
        screen.send({"type": "pong"})

    def _seated(self, screen: Screen, token: str) -> None:
        screen.token = token
        screen.send({"type": "seat", "token": token})
        self._audience.admit(screen)

    def _may_open(self, screen: Screen, seat: Seat) -> bool:
        """A phone's token travels in its notifications, so it also takes the phone's user."""
        if seat.device_id is None:
            return True
        return screen.user_id is not None and screen.user_id == self._phone_user(seat.device_id)

    def _shareable_token(self, screen: Screen) -> str | None:
        seats = self._table.opened_by(screen.token) if screen.token else []
        return screen.token if seats and not any(seat.device_id for seat in seats) else None

    async def _turn_to_guess(self, screen: Screen) -> None:
        while self.guesses.empty:
            # Or sockets that guess and hang up would leave a queue that grows without end.
            if screen.gone:
                raise RefusedError("too_slow")
            await asyncio.sleep(1 / limits.GUESSES_PER_SECOND)

    def _wrong_code(self, screen: Screen) -> RefusedError:
        self.guesses.take()
        screen.wrong_guesses += 1
        return RefusedError("wrong_code")


def _field[T](frame: Json, name: str, kind: type[T]) -> T:
    value = frame.get(name)
    if not isinstance(value, kind):
        raise RefusedError("bad_field", field=name)
    return value
