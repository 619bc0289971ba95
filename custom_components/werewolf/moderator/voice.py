"""The queue of lines. They are said one after another, or stand as captions for a while."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
import logging
from typing import Protocol

from homeassistant.core import HomeAssistant

from ..wording.catalogue import Words
from .line import Line, reading_seconds
from .signal import Signal

_LOGGER = logging.getLogger(__name__)

_LONGEST_LINE = 240
"""A backstop. The narrator has its own, much shorter limits for each thing that can hang."""


class Heard(Enum):
    """What became of a line."""

    YES = auto()
    NO_VOICE = auto()
    FAILED = auto()


class Narrator(Protocol):
    """Whatever speaks in the room."""

    async def say(self, line: Line) -> Heard:
        """Speak a line, and return once its words have ended."""

    def prepare(self, lines: Sequence[Line], *, urgent: bool = False) -> None:
        """Get ready to speak these lines without delay."""


class Voice:
    """The one way in which anything is said."""

    def __init__(self, hass: HomeAssistant, narrator: Narrator, words: Callable[[], Words]) -> None:
        self.narrator = narrator
        self.caption: Line | None = None
        self.last_told: Line | None = None
        """The last line of the game itself. Remarks on what the host did are not repeated."""
        self.changed: Signal[()] = Signal()
        self.heard: Signal[Line, Heard] = Signal()
        self._hass = hass
        self._words = words
        self._queue: deque[Line] = deque()
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._task: asyncio.Task[None] | None = None

    @property
    def speaking(self) -> bool:
        """Whether a line is being said."""
        return not self._quiet.is_set()

    @property
    def backlog(self) -> int:
        """How many lines wait for their turn."""
        return len(self._queue)

    def say(self, *lines: Line) -> None:
        """Add lines to the queue."""
        self._queue.extend(lines)
        self.narrator.prepare(lines, urgent=True)
        if self._queue and not self.speaking:
            self._quiet.clear()
            self._task = self._hass.async_create_background_task(self._speak(), "werewolf voice")

    def drop_backlog(self) -> None:
        """Forget the lines that have not begun. The present one is never cut off."""
        self._queue.clear()

    async def finish(self) -> None:
        """Return once everything has been said."""
        while self.speaking:
            await self._quiet.wait()

    async def close(self) -> None:
        """Stop at once."""
        self._queue.clear()
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _speak(self) -> None:
        try:
            while self._queue:
                self.caption = line = self._queue.popleft()
                if not line.facts[0].key.startswith("host."):
                    self.last_told = line
                self.changed.send()
                read_by = self._hass.loop.time() + reading_seconds(line.caption(self._words()))
                heard = await self._try_to_say(line)
                self.heard.send(line, heard)
                if heard is not Heard.YES:
                    await asyncio.sleep(read_by - self._hass.loop.time())
        finally:
            self._quiet.set()
        self.changed.send()

    async def _try_to_say(self, line: Line) -> Heard:
        try:
            async with asyncio.timeout(_LONGEST_LINE):
                return await self.narrator.say(line)
        except Exception:
            _LOGGER.exception("The narrator failed")
            return Heard.FAILED
