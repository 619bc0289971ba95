"""Keeps track of how far the narrator has got with a game's ending, so that screens can follow."""

from collections.abc import Sequence

from ...narration.ending import UNMASKING
from ...narration.line import Line
from ..feed import Ending


class Epilogue:
    """The lines that come after a game's outcome. A restart drops them."""

    def __init__(self) -> None:
        self.unsaid: list[Line] = []
        self._latest: Line | None = None

    @property
    def view(self) -> Ending | None:
        """What the screens need to know, until the last line has been reached."""
        if not self.unsaid:
            return None
        unmasked = not any(line.facts[0].key in UNMASKING for line in self.unsaid)
        return Ending(unmasked, self._latest.facts[0] if self._latest else None)

    def begin(self, lines: Sequence[Line]) -> None:
        """Note the lines that are to come. With none, there is nothing to follow."""
        self.unsaid, self._latest = list(lines), None

    def hear(self, line: Line) -> None:
        """Note that the narrator has got to the words of a line."""
        if line in self.unsaid:
            del self.unsaid[: self.unsaid.index(line) + 1]
            self._latest = line
