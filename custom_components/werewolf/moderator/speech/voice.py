"""Says one line at a time, or shows it as a caption. A line is never cut off."""

import asyncio
from collections.abc import Callable
import logging

from homeassistant.core import HomeAssistant

from ...narration.line import Line, reading_seconds
from ...narration.narrator import Heard, Narrator
from ...wording.catalogue import Words

_LOGGER = logging.getLogger(__name__)

_LONGEST_LINE = 240
"""The most seconds that a line may take, as a last resort.

The narrator has its own, much shorter limits for each thing that can hang.
"""


class Voice:
    """The one way in which the moderator says anything."""

    def __init__(self, hass: HomeAssistant, narrator: Narrator, words: Callable[[], Words]) -> None:
        self.narrator = narrator
        self._hass = hass
        self.words = words
        self._line: asyncio.Task[bool] | None = None

    @property
    def speaking(self) -> bool:
        """Whether a line is being said."""
        return self._line is not None and not self._line.done()

    async def say(
        self, line: Line, ended: Callable[[Heard], bool], show: Callable[[], None], *, patient: bool
    ) -> bool:
        """Say a line, call `ended` with whether it was heard, and return that call's result.

        The line goes on even if the caller is cancelled. `show` is called once: at the start, or
        for a line with news when the voice has got to the news.
        """
        self._line = self._hass.async_create_background_task(
            self._speak(line, ended, show, patient=patient), "werewolf voice"
        )
        return await asyncio.shield(self._line)

    async def finish(self) -> None:
        """Return once the present line has ended."""
        if self._line:
            await asyncio.wait([self._line])

    async def close(self) -> None:
        """Stop at once."""
        if self._line:
            self._line.cancel()
        await self.finish()

    async def _speak(
        self, line: Line, ended: Callable[[Heard], bool], show: Callable[[], None], *, patient: bool
    ) -> bool:
        loop, shown_at = self._hass.loop, None
        timers: list[asyncio.TimerHandle] = []

        def show_once() -> float:
            nonlocal shown_at
            if shown_at is None:
                shown_at = loop.time()
                show()
            return shown_at

        def timing(begins: float, ends: float) -> None:
            if shown_at is None:
                share = line.share_before_the_news(self.words())
                timers.append(loop.call_at(begins + share * (ends - begins), show_once))

        if not line.news:
            show_once()
        try:
            async with asyncio.timeout(_LONGEST_LINE):
                heard = await self.narrator.say(line, patient=patient, timing=timing)
        except Exception:
            _LOGGER.exception("The narrator failed")
            heard = Heard.PERHAPS
        finally:
            for timer in timers:
                timer.cancel()
        read_by = show_once() + reading_seconds(line.caption(self.words()))
        if heard is not Heard.YES:
            await asyncio.sleep(read_by - loop.time())
        return ended(heard)
