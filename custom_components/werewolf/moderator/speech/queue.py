"""What is still to be said. A line may be dropped. An announcement stays until it is told."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from ...narration.line import CALL_ENDING, Line
from ..table import Announcement

LONG_BACKLOG = 6
"""Beyond this, like announcements are merged, so that a button cannot keep the narrator talking."""


class SpeechQueue:
    """Announcements come first. `untold` is the saved list of them."""

    def __init__(self, untold: list[Announcement]) -> None:
        self._untold = untold
        self._lines: deque[Line] = deque()
        self.last_line: Line | None = None
        """What Say it again says. It is never one of an earlier step, which could wake a role."""
        self.news: list[Line] = []
        """The step's lines that tell who is out, and have not begun. A pause does not drop them."""

    def __len__(self) -> int:
        return len(self._untold) + len(self._lines)

    def announce(self, new: Announcement) -> None:
        """Add an announcement."""
        if len(self._untold) >= LONG_BACKLOG:
            # The first may be being said.
            for old in self._untold[:0:-1]:
                if merged := _merged(old, new):
                    self.cross_off(old)
                    new = merged
                    break
        self._untold.append(new)

    def add(self, line: Line) -> None:
        """Add a line, unless it is waiting already."""
        if line not in self._lines:
            self._lines.append(line)

    def put_before(self, waiting: Line, line: Line) -> bool:
        """Add a line just before another, unless that one has begun."""
        if is_waiting := waiting in self._lines:
            self._lines.insert(self._lines.index(waiting), line)
        return is_waiting

    def begin_step(self, lines: Sequence[Line], *, news: bool) -> None:
        """Put a step's lines in place of those that are left."""
        self._lines, self.last_line = deque(lines), None
        self.news = list(lines) if news else []

    def drop_lines(self) -> None:
        """Forget the lines that have not begun, and the last one."""
        self._lines.clear()
        self.last_line = None

    def take(self) -> Announcement | Line:
        """What is to be said next. An announcement stays listed until it is crossed off."""
        if self._untold:
            return self._untold[0]
        line = self._lines.popleft()
        if line.facts[0].key != CALL_ENDING:
            self.last_line = line
        self.news = [each for each in self.news if each is not line]
        return line

    def cross_off(self, told: Announcement) -> None:
        """Note that the table has been told."""
        self._untold[:] = [each for each in self._untold if each is not told]


def _merged(old: Announcement, new: Announcement) -> Announcement | None:
    """One announcement for both, if they differ at most by how many seconds were added."""
    first, *rest = new.facts
    if replace(new, facts=(replace(first, count=old.facts[0].count), *rest)) != old:
        return None
    count = (first.count or 0) + (old.facts[0].count or 0)
    return replace(new, facts=(replace(first, count=count or None), *rest))
