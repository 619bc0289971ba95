"""The screens that show the TV's picture. They can also be the room's speaker."""

from ..signals import Signal
from .screen import Screen


class TvScreens:
    """Its signals name a screen only so that it can be recognised."""

    def __init__(self) -> None:
        self.came: Signal[object] = Signal()
        self.went: Signal[object] = Signal()
        self._screens: list[Screen] = []

    def __len__(self) -> int:
        return len(self._screens)

    def add(self, screen: Screen) -> None:
        """Count a screen in, once."""
        if screen not in self._screens:
            self._screens.append(screen)
            self.came.send(screen)

    def discard(self, screen: Screen) -> None:
        """Count a screen out, if it was in."""
        if screen in self._screens:
            self._screens.remove(screen)
            self.went.send(screen)

    @property
    def listening(self) -> bool:
        """Whether any of them is able to play sound."""
        return any(screen.plays_sound for screen in self._screens)

    def play(self, path: str | None, *, loop: bool = False) -> None:
        """Have them play a clip, or stop."""
        for screen in tuple(self._screens):
            if screen.plays_sound:
                screen.send({"type": "audio", "path": path, "loop": loop})
