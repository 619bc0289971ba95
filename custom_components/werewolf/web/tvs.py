"""The screens that show the TV's picture, and the one among them that is the room's speaker."""

import asyncio
from collections.abc import Callable
from itertools import count

from ..common.signals import Signal
from .protocol import ServerFrame
from .screen import Screen


class TvScreens:
    """Its signals name a screen only so that it can be recognised."""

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
        """Count a screen in, once."""
        if screen not in self._screens:
            self._screens.append(screen)
            self.came.send(screen)
            self.changed.send()

    def discard(self, screen: Screen) -> None:
        """Count a screen out, if it was in."""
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
        """Take a screen's word on how a line ended: that line, or whichever it is saying."""
        if self._saying and self._saying[1] is screen and line in (None, self._saying[0]):
            self._saying[2].set_result(ok)
            self._saying = None

    @property
    def listening(self) -> bool:
        """Whether there is one that is able to play sound."""
        return self._speaker() is not None

    @property
    def has_a_voice(self) -> bool:
        """Whether its browser can speak."""
        return (screen := self._speaker()) is not None and screen.has_a_voice

    def play(self, path: str, words: float) -> asyncio.Future[bool]:
        """Have it play a clip whose words last so long."""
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
        """Have its browser say something."""
        line = next(self._ids)
        return self._say(line, {"type": "speak", "id": line, "text": text, "language": language})

    def play_night(self, path: str | None) -> None:
        """Have it play a clip in a loop, and any other that was doing so stop."""
        speaker = self._speaker()
        for screen in tuple(self._screens):
            if screen is speaker or (screen.plays_night and path is None):
                screen.plays_night = path is not None
                screen.send({"type": "audio", "path": path, "loop": True})

    def pass_over(self) -> None:
        """Prefer any other screen from now on."""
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
        """The owner's TV, then TV pages. A card on some dashboard is the last resort."""
        cast = [screen for screen in self._screens if screen is self._cast_to or screen.receiver]
        pages = [screen for screen in self._screens if screen.tv_code and screen not in cast]
        return cast + pages or (self._screens if self.a_card_will_do() else [])

    def _speaker(self) -> Screen | None:
        return next((screen for screen in self._candidates() if screen.plays_sound), None)
