"""The open screens. Each is sent a view only when something that it may see has changed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from homeassistant.core import HomeAssistant

from ..game.errors import RefusedError
from ..game.facts import Phase
from ..moderator.board import Board
from ..moderator.signal import Signal
from ..wording.catalogue import Words
from .frames import Json, seat_json, table_json, with_clock
from .links import Links
from .screen import Screen

_LEADERS = 8


class Tvs:
    """The screens that show the TV's picture. They can also be the room's speaker."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.came: Signal[Screen] = Signal()
        self.went: Signal[Screen] = Signal()

    @property
    def listening(self) -> bool:
        """Whether any of them is able to play sound."""
        return any(screen.plays_sound for screen in self.screens)

    def play(self, path: str | None, *, loop: bool = False) -> None:
        """Have them play a clip, or stop."""
        for screen in tuple(self.screens):
            if screen.plays_sound:
                screen.send({"type": "audio", "path": path, "loop": loop})


class Audience:
    """Builds each screen's view from the public view and its own seats' views, and nothing else."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        board: Board,
        tvs: Tvs,
        links: Links,
        words: Callable[[str | None], Words],
        wants_sound: Callable[[], bool],
    ) -> None:
        self.screens: list[Screen] = []
        self.tvs = tvs
        self.words = words
        self._hass = hass
        self._board = board
        self._links = links
        self._wants_sound = wants_sound
        self._view = board.view
        self._shared: dict[tuple[str, str], Any] = {}
        self._stops = [
            board.touched.listen(self._touched),
            board.history.changed.listen(self.renew),
        ]

    def admit(self, screen: Screen) -> None:
        """Start showing the table to a screen that has said who it is."""
        if screen.gone:
            return
        if screen not in self.screens:
            self.screens.append(screen)
        if screen.tv and screen not in self.tvs.screens:
            self.tvs.screens.append(screen)
            self.tvs.came.send(screen)
        self.show(screen, always=True)

    def dismiss(self, screen: Screen) -> None:
        """Stop showing it."""
        if screen in self.screens:
            self.screens.remove(screen)
        if screen in self.tvs.screens:
            self.tvs.screens.remove(screen)
            self.tvs.went.send(screen)

    def renew(self) -> None:
        """Take account of a change in the history or the options."""
        self._shared.clear()
        self._board.publish()

    def close(self) -> None:
        """Send every screen away. They come back by themselves."""
        for stop in self._stops:
            stop()
        for screen in tuple(self.screens):
            self.dismiss(screen)
            screen.close()

    def table(self, language: str | None = None) -> Json:
        """The `table` object as it is now."""
        view = self._board.view
        return with_clock(table_json(view, self.words(language)), view, self._hass.loop.time())

    def refuse(self, screen: Screen, error: RefusedError) -> None:
        """Tell a screen why."""
        message = self.words(screen.language).error(error.key, error.details)
        screen.send({"type": "error", "code": error.key, "message": message})

    def show(self, screen: Screen, *, always: bool = False) -> None:
        """Send a screen its view, unless it has that one already."""
        view, words = self._board.view, self.words(screen.language)
        if view != self._view:
            self._shared.clear()
        self._view = view
        table = self._once("table", words, lambda: table_json(view, words))
        rest = {"language": words.language, **self._seats(screen, words)}
        if view.phase is Phase.OVER:
            rest["recap"] = self._once("recap", words, lambda: self._recap(words))
        if screen.tv or screen.user_id:
            rest |= self._once("room", words, self._room)
        shown = (table, view.deadline, rest)
        if always or shown != screen.shown:
            screen.shown = shown
            screen.views_sent += 1
            table = with_clock(table, view, self._hass.loop.time())
            screen.send({"type": "view", "table": table, **rest})

    def _touched(self) -> None:
        table = self._board.table
        for screen in tuple(self.screens):
            if screen.token and not table.opened_by(screen.token):
                screen.token = None
                self.refuse(screen, RefusedError("unknown_token"))
            if screen.tv_code and screen.tv_code != table.tv_code:
                screen.tv_code = None
                self.refuse(screen, RefusedError("wrong_code"))
            if screen.identified:
                self.show(screen)
            else:
                self.dismiss(screen)
                screen.close()

    def _seats(self, screen: Screen, words: Words) -> Json:
        board = self._board
        seats = board.table.opened_by(screen.token) if screen.token else []
        # In the middle of a change the table may be ahead of its view.
        names = board.view.names
        numbers = [names.index(seat.name) + 1 for seat in seats if seat.name in names]
        mine = [seat_json(n, board.mine(n), board.prompt(n), board.view, words) for n in numbers]
        frame: Json = {"me": mine[0], "also": mine[1:]} if mine else {}
        if waiting := [seat.name for seat in seats if seat.name in board.view.waiting]:
            frame["next"] = waiting
        return frame

    def _room(self) -> Json:
        view = self._board.view
        return {
            "join": self._links.invitation(view.join_code) if view.join_code else None,
            "leaderboard": [] if view.running else self._board.history.leaderboard(_LEADERS),
            "sound": self._wants_sound(),
        }

    def _recap(self, words: Words) -> Json | None:
        with suppress(RefusedError):
            return self._board.history.recap(words)
        return None

    def _once[T](self, part: str, words: Words, build: Callable[[], T]) -> T:
        """A part that is the same for every screen of one language."""
        key = (part, words.language)
        if key not in self._shared:
            self._shared[key] = build()
        built: T = self._shared[key]
        return built
