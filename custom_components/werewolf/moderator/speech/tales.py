"""Asks the owner's AI Task entity for a tale. The game waits neither for it nor for its sound."""

import asyncio
from collections.abc import Callable
import logging

from homeassistant.core import HomeAssistant

from ...config.options import Options
from ...game.facts import Fact
from ...game.needs import Reveals
from ...game.views import PublicView
from ...narration import tale
from ...narration.line import FREE_TEXT, Line
from ...narration.script import Script
from .queue import SpeechQueue
from .untold_news import as_news
from .voice import Voice

_LOGGER = logging.getLogger(__name__)

_GIVE_UP_AFTER = 30


class Tales:
    """An answer that comes in time is queued before the step's second line, once it is rendered."""

    def __init__(
        self, hass: HomeAssistant, voice: Voice, queue: SpeechQueue, options: Callable[[], Options]
    ) -> None:
        self._hass, self._voice, self._queue, self._options = hass, voice, queue, options
        self._asking: asyncio.Task[None] | None = None

    def ask(self, view: PublicView, script: Script, lines: list[Line]) -> list[Line]:
        """Ask for a tale if the step is a dawn or the ending, and return the lines to queue.

        The tale is made while the first line is spoken, so the ending is given an opening line.
        """
        options = self._options()
        if not (options.tales and (view.outcome or view.step.needs.reveals is Reveals.DAWN)):
            return lines
        if view.outcome:
            lines = [script.line(Fact("story.ending")), *lines]
        request = tale.request(view, script.names, self._voice.words(), options.tone)
        self.cancel()
        self._asking = self._hass.async_create_background_task(
            self._tell(options.tales, request, script, lines[1:]),
            "werewolf tale",
            eager_start=False,
        )
        return lines

    def cancel(self) -> None:
        """Stop waiting for an answer."""
        if self._asking:
            self._asking.cancel()

    async def _tell(self, entity_id: str, request: str, script: Script, rest: list[Line]) -> None:
        data = {"entity_id": entity_id, "task_name": "Werewolf tale", "instructions": request}
        try:
            async with asyncio.timeout(_GIVE_UP_AFTER):
                response = await self._hass.services.async_call(
                    "ai_task", "generate_data", data, blocking=True, return_response=True
                )
        except Exception as error:  # noqa: BLE001
            _LOGGER.warning("%s has given no tale: %r", entity_id, error)
            return
        if not (text := tale.usable(response and response.get("data"))):
            _LOGGER.info("The tale from %s is empty, or too long", entity_id)
            return
        line = as_news(script.line(Fact(FREE_TEXT, term=text)))
        # The step's own lines are rendered first, so that the tale cannot hold them up.
        is_ready = await self._voice.narrator.render([*rest, line])
        if not (is_ready and self._queue.put_before(rest[0], line)):
            _LOGGER.info("The tale from %s was not ready in time", entity_id)
