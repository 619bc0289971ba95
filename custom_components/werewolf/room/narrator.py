"""Says each line on all of the chosen speakers, and knows which of them are failing."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
import logging

from homeassistant.components import tts
from homeassistant.core import HomeAssistant

from ..narration.line import Line
from ..narration.narrator import Heard
from ..options import Options
from ..wording.catalogue import Words
from .clips import Clips, Recipe
from .speakers import CutOffError, Screens, Speaker, Tv, Utterance, integration_of, speaker_for

_LOGGER = logging.getLogger(__name__)

_AMBIENCE_ENDS_EARLY = 0.3
"""So that a clip is over when the next line is due."""


class RoomNarrator:
    """The room's voice."""

    def __init__(
        self,
        hass: HomeAssistant,
        screens: Screens,
        options: Callable[[], Options],
        words: Callable[[], Words],
    ) -> None:
        self.clips = Clips(hass)
        self._hass = hass
        self._screens = screens
        self._options = options
        self._words = words
        self._known: dict[tuple[str, str | None], Speaker] = {}
        self._tv = Tv(hass, screens)
        self._tasks: set[asyncio.Task[Heard]] = set()

    @property
    def speakers(self) -> list[Speaker]:
        """The chosen speakers that there is a voice for."""
        options, speakers = self._options(), []
        for entity_id in options.speakers:
            key = (entity_id, integration_of(self._hass, entity_id))
            if entity_id != self._casting_to():
                self._known[key] = self._known.get(key) or speaker_for(self._hass, entity_id)
                speakers.append(self._known[key])
        if self.tv_speaks:
            speakers.append(self._tv)
        return [speaker for speaker in speakers if self.engine or not speaker.plays_clips]

    @property
    def engine(self) -> str | None:
        """The chosen speech engine, or else Home Assistant's default."""
        return self._options().voice or tts.async_default_engine(self._hass)

    @property
    def tv_speaks(self) -> bool:
        """Whether the TV's page plays the narration."""
        options = self._options()
        return options.tv_sound or self._casting_to() in options.speakers

    @property
    def tv_plays_ambience(self) -> bool:
        """Whether the TV's page is wanted for the ambience, because no speaker can play it."""
        return self.joins_lines and self._options().ambience

    @property
    def joins_lines(self) -> bool:
        """Text can be lost without a sign, and a close lost alone leaves two roles awake."""
        speakers = self.speakers
        return bool(speakers) and not any(speaker.plays_clips for speaker in speakers)

    async def say(self, line: Line, *, patient: bool, everywhere: bool = False) -> Heard:
        """Say a line. A speaker that is failing is tried again, but holds nothing up.

        It is waited for if `patient` and no other works, or if the line is wanted `everywhere`.
        """
        if not (speakers := self.speakers):
            # Speakers that have lost their engine are a failure, not a choice to use captions.
            return Heard.NO if self._options().speakers or self.tv_speaks else Heard.NO_VOICE
        text = line.speech(self._words())
        utterance = Utterance(text, partial(self.clips.get, self._recipe(line)))
        sound = [speaker for speaker in speakers if speaker.failure is None]
        awaited = speakers if everywhere or (patient and not sound) else sound
        for speaker in speakers:
            if speaker not in awaited and not speaker.turn.locked():
                self._start(speaker, utterance)
        heard = await asyncio.gather(*[self._start(speaker, utterance) for speaker in awaited])
        return next((best for best in (Heard.YES, Heard.PERHAPS) if best in heard), Heard.NO)

    def prepare(self, lines: Sequence[Line], *, urgent: bool = False) -> None:
        """Render lines before they are due."""
        if any(speaker.plays_clips for speaker in self.speakers):
            self.clips.prepare([self._recipe(line) for line in lines], urgent=urgent)

    def close(self) -> None:
        """Stop speaking and rendering."""
        for task in self._tasks:
            task.cancel()
        self.clips.forget()

    def _casting_to(self) -> str | None:
        """Speech sent to the Cast device that shows the game would replace the picture."""
        tv = self._options().tv
        return tv if tv and integration_of(self._hass, tv) == "cast" else None

    def _recipe(self, line: Line) -> Recipe:
        options = self._options()
        night = options.ambience and line.night
        return Recipe(
            line.speech(self._words()),
            self.engine or "",
            options.language,
            options.voice_name,
            line.sting if options.ambience else None,
            line.ruleset if night else None,
            max(0, line.silence - _AMBIENCE_ENDS_EARLY) if night else 0,
            # Lines with names are seldom said twice, and would pile up on disk.
            keep=not line.host and not any(fact.who or fact.whom for fact in line.facts),
        )

    def _start(self, speaker: Speaker, utterance: Utterance) -> asyncio.Task[Heard]:
        task = self._hass.async_create_background_task(_try(speaker, utterance), "werewolf line")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


async def _try(speaker: Speaker, utterance: Utterance) -> Heard:
    try:
        async with speaker.turn:
            await speaker.speak(utterance)
    except Exception as error:  # noqa: BLE001
        cause = str(error) or "it did not answer in time"
        if speaker.failure is None:
            _LOGGER.warning("The narrator cannot be heard on %s: %s", speaker.entity_id, cause)
        speaker.failure = cause
        return Heard.PERHAPS if isinstance(error, TimeoutError | CutOffError) else Heard.NO
    if speaker.failure:
        _LOGGER.info("The narrator can be heard on %s again", speaker.entity_id)
    speaker.failure = None
    return Heard.YES
