"""What the moderator asks of whatever speaks in the room."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Protocol

from .line import Line


class Heard(Enum):
    """What became of a line."""

    YES = auto()
    PERHAPS = auto()
    """It was cut off, or the speaker never said how it went."""
    NO = auto()
    NO_VOICE = auto()
    """There is no speaker, so somebody reads the captions aloud."""


type Timing = Callable[[float, float], None]
"""A callback for the times at which a line's words begin and end.

The times are on the event loop's clock, and it is called as soon as they are known.
"""


class Narrator(Protocol):
    """Speaks lines."""

    @property
    def joins_lines(self) -> bool:
        """Whether one role's close and the next one's call are best said as one line."""

    async def say(self, line: Line, *, patient: bool, timing: Timing) -> Heard:
        """Speak a line until its words end. If `patient`, a failing speaker is waited for."""

    def prepare(self, lines: Sequence[Line], *, urgent: bool = False) -> None:
        """Get ready to speak these lines without delay."""

    async def render(self, lines: Sequence[Line]) -> bool:
        """Get these lines ready in this order, and return once they are. False if that failed."""
