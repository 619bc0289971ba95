"""Says one line at a time, or lets it stand as a caption. A line is never cut off."""

import asyncio
from collections.abc import Callable
import logging

from homeassistant.core import HomeAssistant

from ..narration.line import Line, reading_seconds
from ..narration.narrator import Heard, Narrator
from ..wording.catalogue import Words

_LOGGER = logging.getLogger(__name__)

_LONGEST_LINE = 240
"""A backstop. The narrator has its own, much shorter limits for each thing that can hang."""


class Voice:
    """The one way in which the moderator says anything."""

    def __init__(self, hass: HomeAssistant, narrator: Narrator, words: Callable[[], Words]) -> None:
        self.narrator = narrator
        self._hass = hass
        self._words = words
        self._line: asyncio.Task[bool] | None = None

    @property
    def speaking(self) -> bool:
        """Whether a line is being said."""
        return self._line is not None and not self._line.done()

    async def say(self, line: Line, ended: Callable[[Heard], bool], *, patient: bool) -> bool:
        """Say a line, and return what `ended` makes of it. Both outlast a caller's cancelling."""
        self._line = self._hass.async_create_background_task(
            self._speak(line, ended, patient=patient), "werewolf voice"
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

    async def _speak(self, line: Line, ended: Callable[[Heard], bool], *, patient: bool) -> bool:
        read_by = self._hass.loop.time() + reading_seconds(line.caption(self._words()))
        try:
            async with asyncio.timeout(_LONGEST_LINE):
                heard = await self.narrator.say(line, patient=patient)
        except Exception:
            _LOGGER.exception("The narrator failed")
            heard = Heard.PERHAPS
        if heard is not Heard.YES:
            await asyncio.sleep(read_by - self._hass.loop.time())
        return ended(heard)
