"""The runner's mouth and ears: what the table has been told, and so whose eyes are open.

Eyes change only with a line that was told: heard, or read where a caption will do. A call counts
as told as soon as it may have been heard, and a close only when it surely was.
"""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from ...narration.line import Eyes, Line
from ...narration.narrator import Heard
from ...narration.script import Script
from ..changes import Changes
from ..table import Announcement, SavedTable
from .queue import SpeechQueue
from .voice import Voice

EYES_CLOSE_IN = 1.5
LIGHTS_UP_AFTER = 5
TRY_AGAIN_AFTER = (3, 5, 10, 20, 30)


class UnheardError(Exception):
    """A table with its eyes closed has not heard a line."""


class Announcer:
    """Only the runner's task awaits it. `silence` is what is left of a night's wait."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        table: SavedTable,
        changes: Changes,
        voice: Voice,
        script: Callable[[], Script],
        silence: Callable[[], int],
        said: Callable[[Line], None],
    ) -> None:
        self.agenda = SpeechQueue(table.untold)
        self.caption: Line | None = None
        self.unheard = False
        """A line is being tried again and again."""
        self._table = table
        self._changes = changes
        self._voice = voice
        self._script = script
        self._silence = silence
        self._said = said
        self._missed_a_line = False
        self._light_from = 0.0
        if table.eyes.dark:
            # A crash may have come in the middle of a call's words.
            table.eyes = Eyes.ROLE_AWAKE

    def use_captions(self, *, on: bool) -> None:
        """Let a caption count as told even at night, or stop doing so."""
        self._table.captions = self._missed_a_line = on

    def new_round(self) -> None:
        """A narrator that has been heard for a whole round is relied on again."""
        self._table.captions &= self._missed_a_line
        self._missed_a_line = False

    def darken(self) -> None:
        """Take the light away."""
        if not self._table.eyes.dark:
            self._table.eyes = Eyes.CLOSED

    def let_the_light_come(self) -> None:
        """End the dark, if everyone is asleep. They have yet to be woken."""
        if self._table.eyes is Eyes.CLOSED:
            self._table.eyes = Eyes.WAKING

    def give_up(self) -> None:
        """Take everyone's eyes to be open, whatever they have been told."""
        self._table.eyes, self.unheard = Eyes.OPEN, False

    async def catch_up(self) -> None:
        """Say all that is on the agenda."""
        await self._changes.settled()
        while self.agenda:
            if isinstance(item := self.agenda.take(), Line):
                await self._tell(item)
            else:
                line = self._line_for(item)
                if not item.facts[0].key.startswith("host."):
                    self.agenda.last_line = line
                await self._tell(line, item)
            await self._changes.settled()

    async def send_to_sleep(self) -> None:
        """Close everyone's eyes, for a night that goes on."""
        await self.catch_up()
        await self._tell(self._script().back_to_sleep())
        await asyncio.sleep(EYES_CLOSE_IN)

    async def close_eyes(self, patience: float | None) -> None:
        """Make it safe for the light to come up.

        With `patience` a line is tried for so many seconds, after which nobody can still be
        sitting there. Without, one that is not heard raises.
        """
        table = self._table
        # A pause is said to a table that is asleep, too, since it has to know what comes.
        if table.pause and table.eyes is Eyes.CLOSED:
            await self.say(self._script().phones_down())
        await self._insist(self._script().phones_down(), Eyes.ROLE_AWAKE, patience)
        await asyncio.sleep(self._light_from - asyncio.get_running_loop().time())

    async def open_eyes(self, patience: float | None) -> None:
        """Wake a table that has the light, and has not been told."""
        await self._insist(self._script().wake(), Eyes.WAKING, patience)

    async def _insist(self, line: Line, as_long_as: Eyes, patience: float | None) -> None:
        loop, delays = asyncio.get_running_loop(), iter(TRY_AGAIN_AFTER)
        give_up_at = loop.time() + (patience or 0)
        while self._table.eyes is as_long_as and not await self.say(line):
            if patience is None:
                raise UnheardError
            if loop.time() > give_up_at:
                self.give_up()
                return
            self.unheard = True
            self._changes.publish()
            await asyncio.sleep(next(delays, TRY_AGAIN_AFTER[-1]))
        self.unheard = False

    async def say(self, line: Line, announcement: Announcement | None = None) -> bool:
        """Say a line out of turn, and return whether the table was told."""
        table = self._table
        needs_ears = table.eyes is not Eyes.OPEN and not table.captions

        def ended(heard: Heard) -> bool:
            missed = heard in (Heard.NO, Heard.PERHAPS)
            told = not (missed and needs_ears)
            self._missed_a_line |= missed
            if line.eyes and (told or (line.eyes is Eyes.ROLE_AWAKE and heard is Heard.PERHAPS)):
                table.eyes = line.eyes
            if told and line.eyes is Eyes.CLOSED:
                warned = line.facts == self._script().phones_down().facts
                now = asyncio.get_running_loop().time()
                self._light_from = now + (LIGHTS_UP_AFTER if warned else EYES_CLOSE_IN)
            if told and announcement:
                self.agenda.cross_off(announcement)
            if announcement or line.eyes is Eyes.OPEN:
                self._changes.save_soon()
            return told

        def show() -> None:
            self.caption = line
            self._said(line)
            self._changes.publish()

        return await self._voice.say(line, ended, show, patient=needs_ears)

    async def _tell(self, line: Line, announcement: Announcement | None = None) -> None:
        if not await self.say(line, announcement):
            raise UnheardError

    def _line_for(self, announcement: Announcement) -> Line:
        facts = announcement.facts
        line = self._script().line(*facts, host=announcement.host, night=self._table.eyes.dark)
        eyes = Eyes.OPEN if facts[0].key == "host.ended" else None
        return replace(line, names=announcement.names, silence=self._silence(), eyes=eyes)
