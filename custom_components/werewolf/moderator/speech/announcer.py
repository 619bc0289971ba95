"""Says what is in the queue, and keeps track of whose eyes are open.

A light that comes up on a role that is awake gives it away. So eyes are taken to change only with a
line that the table was told: one that it heard, or a caption if the host has allowed those. A line
that wakes a role counts as soon as it may have been heard, and one that closes eyes only when it
surely was.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from ...common.signals import Signal
from ...narration.line import Eyes, Line
from ...narration.narrator import Heard
from ..changes import Changes
from ..table import Announcement, SavedTable
from .planner import SpeechPlanner
from .voice import Voice

EYES_CLOSE_IN = 1.5
LIGHTS_UP_AFTER = 5
TRY_AGAIN_AFTER = (3, 5, 10, 20, 30)


class UnheardError(Exception):
    """A table with its eyes closed has not heard a line."""


class Announcer:
    """Only the game's task awaits its coroutines, so lines never overlap.

    `silence_left` gives the seconds for which the night's sounds go on after an announcement.
    """

    def __init__(
        self,
        table: SavedTable,
        changes: Changes,
        voice: Voice,
        planner: SpeechPlanner,
        silence_left: Callable[[], int],
    ) -> None:
        self.caption: Line | None = None
        """The line that is being said, or else the last one."""
        self.unheard = False
        """A line that the table's eyes depend on is being tried again and again."""
        self.line_shown: Signal[Line] = Signal()
        """Sent as a line's caption appears. For news, that is when the voice has got to it."""
        self.light_allowed = asyncio.Event()
        """Set whenever a night is broken off and the light may come up."""
        self._table = table
        self._changes = changes
        self._voice = voice
        self._planner = planner
        self._queue = planner.queue
        self._silence_left = silence_left
        self._missed_a_line = False
        self._light_allowed_from = 0.0
        if table.eyes.dark:
            # A crash may have come in the middle of a call's words.
            table.eyes = Eyes.ROLE_AWAKE

    def use_captions(self, *, on: bool) -> None:
        """Let a caption count as told even at night, or stop doing so."""
        # Counting a line as missed keeps the captions on past the next dusk.
        self._table.captions = self._missed_a_line = on

    def begin_round(self) -> None:
        """Stop counting captions as told, if the narrator has been heard for a whole round."""
        self._table.captions &= self._missed_a_line
        self._missed_a_line = False

    def darken(self) -> None:
        """Have the room go dark, unless it is dark already."""
        if not self._table.eyes.dark:
            self._table.eyes = Eyes.CLOSED

    def let_the_light_come(self) -> None:
        """End the dark, if everyone is asleep. They still have to be told to open their eyes."""
        if self._table.eyes is Eyes.CLOSED:
            self._table.eyes = Eyes.WAKING

    def assume_eyes_open(self) -> None:
        """Take everyone's eyes to be open, whatever they have been told."""
        self._table.eyes, self.unheard = Eyes.OPEN, False

    async def say_all_queued(self) -> None:
        """Empty the queue. Raise `UnheardError` if a table with its eyes closed misses a line."""
        await self._changes.settled()
        while self._queue:
            if isinstance(item := self._queue.take(), Line):
                await self._say_or_raise(item)
            else:
                line = self._line_for(item)
                if not item.facts[0].key.startswith("host."):
                    self._queue.last_line = line
                await self._say_or_raise(line, item)
            await self._changes.settled()

    async def send_to_sleep(self) -> None:
        """Close everyone's eyes, for a night that goes on after a pause."""
        await self.say_all_queued()
        await self._say_or_raise(self._planner.script().back_to_sleep())
        await asyncio.sleep(EYES_CLOSE_IN)

    async def break_off_the_night(
        self, first_words: Callable[[], Awaitable[None]] | None, retry_for: float | None
    ) -> None:
        """Close the eyes of whoever is awake, let the light come, and wake everyone.

        `first_words` are spoken as the light comes. A line that is not heard is tried again for
        `retry_for` seconds, after which nobody can still be sitting there and eyes count as open.
        If `retry_for` is None, the first line that is not heard raises `UnheardError`.
        """
        if self._table.eyes.dark:
            await self._close_all_eyes(retry_for)
            async with self._changes.saving():
                self.let_the_light_come()
                self.light_allowed.set()
            if first_words:
                with suppress(UnheardError):
                    await first_words()
        await self._repeat_while(Eyes.WAKING, self._planner.script().wake(), retry_for)

    async def say(self, line: Line, announcement: Announcement | None = None) -> bool:
        """Say a line without queueing it, and return whether the table was told."""
        table = self._table
        needs_ears = table.eyes is not Eyes.OPEN and not table.captions

        def ended(heard: Heard) -> bool:
            missed = heard in (Heard.NO, Heard.PERHAPS)
            told = not (missed and needs_ears)
            self._missed_a_line |= missed
            if line.eyes and (told or (line.eyes is Eyes.ROLE_AWAKE and heard is Heard.PERHAPS)):
                table.eyes = line.eyes
            if told and line.eyes is Eyes.CLOSED:
                warned = line.facts == self._planner.script().phones_down().facts
                now = asyncio.get_running_loop().time()
                self._light_allowed_from = now + (LIGHTS_UP_AFTER if warned else EYES_CLOSE_IN)
            if told and announcement:
                self._queue.remove_announcement(announcement)
            if announcement or line.eyes is Eyes.OPEN:
                self._changes.save_soon()
            return told

        def show() -> None:
            self.caption = line
            self.line_shown.send(line)
            self._changes.publish()

        return await self._voice.say(line, ended, show, patient=needs_ears)

    async def _close_all_eyes(self, retry_for: float | None) -> None:
        table, phones_down = self._table, self._planner.script().phones_down()
        # In a pause this is said to a table that is asleep too, since it has to know what comes.
        if table.pause and table.eyes is Eyes.CLOSED:
            await self.say(phones_down)
        await self._repeat_while(Eyes.ROLE_AWAKE, phones_down, retry_for)
        await asyncio.sleep(self._light_allowed_from - asyncio.get_running_loop().time())

    async def _repeat_while(self, eyes: Eyes, line: Line, retry_for: float | None) -> None:
        loop, delays = asyncio.get_running_loop(), iter(TRY_AGAIN_AFTER)
        give_up_at = loop.time() + (retry_for or 0)
        while self._table.eyes is eyes and not await self.say(line):
            if retry_for is None:
                raise UnheardError
            if loop.time() > give_up_at:
                self.assume_eyes_open()
                self._changes.save_soon()
                return
            self.unheard = True
            self._changes.publish()
            await asyncio.sleep(next(delays, TRY_AGAIN_AFTER[-1]))
        self.unheard = False

    async def _say_or_raise(self, line: Line, announcement: Announcement | None = None) -> None:
        if not await self.say(line, announcement):
            raise UnheardError

    def _line_for(self, announcement: Announcement) -> Line:
        facts, silence = announcement.facts, self._silence_left()
        dark = self._table.eyes.dark or silence > 0
        return replace(
            self._planner.script().line(*facts, host=announcement.host, night=dark),
            names=announcement.names,
            silence=silence,
            eyes=Eyes.OPEN if facts[0].key == "host.ended" else None,
            news=announcement.news,
        )
