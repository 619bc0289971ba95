"""The queue of what the narrator has still to say.

It holds two kinds of thing. A line belongs to the present step, and is dropped when the game moves
on or is paused. An announcement, such as "Kim has paused the game", is saved and stays until the
table has been told.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from ...narration.line import CALL_ENDING, Line
from ..table import Announcement

LONG_BACKLOG = 6
"""Beyond this, like announcements are merged, so that a button cannot keep the narrator talking."""


class SpeechQueue:
    """Announcements are said before lines. `announcements` is the saved list, changed in place."""

    def __init__(self, announcements: list[Announcement]) -> None:
        self._announcements = announcements
        self._lines: deque[Line] = deque()
        self.last_line: Line | None = None
        """What "Say it again" repeats. It is never of an earlier step, which could wake a role."""

    def __len__(self) -> int:
        return len(self._announcements) + len(self._lines)

    def add_announcement(self, new: Announcement) -> None:
        """Add an announcement. In a long backlog it is merged with a like one."""
        if len(self._announcements) >= LONG_BACKLOG:
            # The first is left alone, since the narrator may be in the middle of it.
            for old in reversed(self._announcements[1:]):
                if merged := _merged(old, new):
                    self.remove_announcement(old)
                    new = merged
                    break
        self._announcements.append(new)

    def remove_announcement(self, told: Announcement) -> None:
        """Take off an announcement that the table has been told."""
        self._announcements[:] = [each for each in self._announcements if each is not told]

    def add_line(self, line: Line) -> None:
        """Add a line, unless it is waiting already."""
        if line not in self._lines:
            self._lines.append(line)

    def put_before(self, waiting: Line, line: Line) -> bool:
        """Add a line just before another. Return false, and add nothing, if that one has begun."""
        if is_waiting := waiting in self._lines:
            self._lines.insert(self._lines.index(waiting), line)
        return is_waiting

    def replace_lines(self, lines: Sequence[Line]) -> None:
        """Put these lines in place of those that have not begun, and forget the last one."""
        self._lines, self.last_line = deque(lines), None

    def remove_lines(self, lines: Sequence[Line]) -> None:
        """Take off those of these lines that have not begun."""
        self._lines = deque(line for line in self._lines if line not in lines)

    def take(self) -> Announcement | Line:
        """What is to be said next. A line is taken off, and an announcement stays until removed."""
        if self._announcements:
            return self._announcements[0]
        line = self._lines.popleft()
        if line.facts[0].key != CALL_ENDING:
            self.last_line = line
        return line


def _merged(old: Announcement, new: Announcement) -> Announcement | None:
    """One announcement for both, if they differ at most by how many seconds were added."""
    first, *rest = new.facts
    if replace(new, facts=(replace(first, count=old.facts[0].count), *rest)) != old:
        return None
    count = (first.count or 0) + (old.facts[0].count or 0)
    return replace(new, facts=(replace(first, count=count or None), *rest))
