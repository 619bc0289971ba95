"""The screens that show the TV's picture, and the one among them that is the room's speaker."""

import asyncio
from collections.abc import Callable
from itertools import count

from ..common.signals import Signal
from .protocol import ServerFrame
from .screen import Screen


class TvScreens:
    """Tracks the screens that show the TV's picture, and picks the one that plays sound.

    `came` and `went` pass a screen as a plain object, which a listener can only compare.
    """

    def __init__(self) -> None:
        self.came: Signal[object] = Signal()
        self.went: Signal[object] = Signal()
        self.changed: Signal[()] = Signal()
        """Sent when another screen, or none, may now be the one that speaks."""
        self.a_card_will_do: Callable[[], bool] = lambda: False
        self._screens: list[Screen] = []
        self._cast_to: object = None
        self._ids = count(1)
        self._saying: tuple[int, Screen, asyncio.Future[bool]] | None = None

    def __len__(self) -> int:
        return len(self._screens)

    def add(self, screen: Screen) -> None:
        """Add a screen, unless it is there already."""
        if screen not in self._screens:
            self._screens.append(screen)
            self.came.send(screen)
            self.changed.send()

    def discard(self, screen: Screen) -> None:
        """Remove a screen, if it is there. A line that it was playing counts as failed."""
        if screen in self._screens:
            self._screens.remove(screen)
            self.report(screen, None, ok=False)
            self.went.send(screen)
            self.changed.send()

    def was_cast_to(self, screen: object) -> None:
        """Note the screen that came up when the owner's TV was opened."""
        self._cast_to = screen
        self.changed.send()

    def may_speak(self, screen: Screen) -> bool:
        """Whether a screen is the speaker, or would be if its sound were on."""
        for candidate in self._candidates():
            if candidate is screen or candidate.plays_sound:
                return candidate is screen
        return False

    def set_sound(self, screen: Screen, *, on: bool, voice: bool) -> None:
        """Note what a screen's browser is able to do."""
        screen.plays_sound, screen.has_a_voice = on, voice
        if not on:
            self.report(screen, None, ok=False)
        self.changed.send()

    def report(self, screen: Screen, line: int | None, *, ok: bool) -> None:
        """Record how a line ended on a screen. With `line` None, it is whichever is playing."""
        if self._saying and self._saying[1] is screen and line in (None, self._saying[0]):
            self._saying[2].set_result(ok)
            self._saying = None

    @property
    def listening(self) -> bool:
        """Whether there is a screen that is able to play sound."""
        return self._speaker() is not None

    @property
    def has_a_voice(self) -> bool:
        """Whether the browser of the screen that plays sound has a voice of its own."""
        return (screen := self._speaker()) is not None and screen.has_a_voice

    def play(self, path: str, words: float) -> asyncio.Future[bool]:
        """Play a clip, whose speech lasts `words` seconds, on the screen that plays sound.

        The future's result is whether it was played.
        """
        line = next(self._ids)
        frame: ServerFrame = {
            "type": "audio",
            "path": path,
            "loop": False,
            "id": line,
            "words": words,
        }
        return self._say(line, frame)

    def speak(self, text: str, language: str) -> asyncio.Future[bool]:
        """Have the screen that plays sound say a text in its browser's own voice."""
        line = next(self._ids)
        return self._say(line, {"type": "speak", "id": line, "text": text, "language": language})

    def play_night(self, path: str | None) -> None:
        """Loop a clip on the screen that plays sound. With None, stop the loop on every screen."""
        speaker = self._speaker()
        for screen in tuple(self._screens):
            if screen is speaker or (screen.plays_night and path is None):
                screen.plays_night = path is not None
                screen.send({"type": "audio", "path": path, "loop": True})

    def pass_over(self) -> None:
        """Put the screen that plays sound last in line, so that another may be preferred."""
        if screen := self._speaker():
            self._screens.remove(screen)
            self._screens.append(screen)
            self.changed.send()

    def _say(self, line: int, frame: ServerFrame) -> asyncio.Future[bool]:
        ended: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if screen := self._speaker():
            self._saying = (line, screen, ended)
            screen.send(frame)
        else:
            ended.set_result(False)
        return ended

    def _candidates(self) -> list[Screen]:
        """The screens that may play sound, in order of preference.

        The owner's TV comes first, then the TV pages. A card on a dashboard is the last resort.
        """
        cast = [screen for screen in self._screens if screen is self._cast_to or screen.receiver]
        pages = [screen for screen in self._screens if screen.tv_code and screen not in cast]
        return cast + pages or (self._screens if self.a_card_will_do() else [])

    def _speaker(self) -> Screen | None:
        return next((screen for screen in self._candidates() if screen.plays_sound), None)
