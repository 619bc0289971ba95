"""Says each line on all of the room's speakers, and knows which of them are failing."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
import logging

from homeassistant.components import tts

from ..config.options import Options
from ..narration.line import FREE_TEXT, Line
from ..narration.narrator import Heard, Timing
from ..wording.catalogue import Words
from . import engine
from .clips import Clips, Recipe
from .deliveries import Deliveries
from .devices import Devices, integration_of
from .engine import EngineVoice
from .faults import DeviceError, as_device_error
from .mixer import Clip
from .own_sounds import NIGHT, SLOTS
from .speakers.base import Speaker, Utterance
from .speakers.kinds import speaker_for, speaks_through_its_page
from .speakers.players import MediaPlayer
from .speakers.tv import BrowserVoice, RoomTv, TvClips

_LOGGER = logging.getLogger(__name__)

_AMBIENCE_ENDS_EARLY = 0.3
"""The ambience stops this many seconds early, so that it is over when the next line is due."""


class RoomNarrator:
    """Speaks on the chosen speakers, and on the TV's page if that is to speak."""

    def __init__(
        self,
        devices: Devices,
        tv: RoomTv,
        options: Callable[[], Options],
        words: Callable[[], Words],
    ) -> None:
        self.deliveries = Deliveries()
        self._hass = hass = devices.hass
        self._devices = devices
        self._tv = tv
        self._options = options
        self._words = words
        self._clips = Clips(hass)
        self._speakers_by_id: dict[tuple[str, str | None], Speaker] = {}
        self._tv_clips = TvClips(hass, tv, self.deliveries)
        self._tv_voice = BrowserVoice(hass, tv, self.deliveries)
        self._tasks: set[asyncio.Task[Heard]] = set()

    @property
    def speakers(self) -> list[Speaker]:
        """The speakers that are to say each line. If there are none, the game uses captions."""
        hass, options, speakers = self._hass, self._options(), []
        for entity_id in self._devices.members(options.speakers):
            key = (entity_id, integration_of(hass, entity_id))
            if entity_id != options.tv or not speaks_through_its_page(hass, entity_id):
                if key not in self._speakers_by_id:
                    self._speakers_by_id[key] = speaker_for(hass, entity_id, self.deliveries)
                speakers.append(self._speakers_by_id[key])
        if self.tv_speaks:
            tv = self._tv_clips if self._has_an_engine else self._tv_voice
            able = self._tv.listening and (tv.plays_clips or self._tv.has_a_voice)
            speakers += [tv] if able or not self._tv_is_unproven else []
        return speakers

    def voice(self) -> EngineVoice:
        """Pick a voice of the chosen engine, or of Home Assistant's default engine."""
        options = self._options()
        if (chosen := options.voice or tts.async_default_engine(self._hass)) is None:
            raise DeviceError("no_engine")
        return engine.choose(self._hass, chosen, options.language, options.voice_name)

    @property
    def tv_was_chosen(self) -> bool:
        """Whether the owner has asked for the TV to speak."""
        options = self._options()
        as_speaker = options.tv in self._devices.members(options.speakers)
        return bool(options.tv_sound) or (
            as_speaker and speaks_through_its_page(self._hass, options.tv)
        )

    @property
    def tv_speaks(self) -> bool:
        """Whether the TV's page is to say the lines. By default it is when no speaker is chosen."""
        options = self._options()
        return self.tv_was_chosen or (options.tv_sound is None and not options.speakers)

    @property
    def tv_plays_ambience(self) -> bool:
        """Whether the TV's page is wanted for the ambience, because no speaker can play it."""
        speakers = self.speakers
        none_can = bool(speakers) and not any(speaker.plays_ambience for speaker in speakers)
        return none_can and self._options().ambience

    @property
    def joins_lines(self) -> bool:
        """Whether one role's close and the next role's call should be sent as one line.

        That is so if no speaker confirms its lines, since losing only the close would leave two
        roles awake.
        """
        speakers = self.speakers
        return bool(speakers) and not any(speaker.gives_evidence for speaker in speakers)

    async def say(
        self,
        line: Line,
        *,
        patient: bool,
        everywhere: bool = False,
        timing: Timing = lambda *_: None,
    ) -> Heard:
        """Say a line on every speaker, and return whether it was heard.

        A speaker that failed last time is tried again in the background. It is waited for only if
        `everywhere` is set, or if `patient` is set and no other speaker works.
        """
        if not (speakers := self.speakers):
            return Heard.NO_VOICE
        tv_is_unproven, utterance = self._tv_is_unproven, self._utterance(line, timing)
        working = [speaker for speaker in speakers if speaker.failure is None]
        awaited = (
            speakers if everywhere or (patient and not working and not tv_is_unproven) else working
        )
        for speaker in speakers:
            if speaker not in awaited and not speaker.speaking_lock.locked():
                self._start(speaker, utterance)
        heard = await asyncio.gather(*[self._start(speaker, utterance) for speaker in awaited])
        if Heard.YES in heard:
            return Heard.YES
        if tv_is_unproven:
            return Heard.NO_VOICE
        return Heard.PERHAPS if Heard.PERHAPS in heard else Heard.NO

    def prepare(self, lines: Sequence[Line], *, urgent: bool = False) -> None:
        """Render lines before they are due."""
        with suppress(DeviceError):
            if recipes := self._recipes(lines):
                self._clips.prepare(recipes, urgent=urgent)

    async def render(self, lines: Sequence[Line]) -> bool:
        """Render lines one after another, and return whether they are ready to be spoken."""
        try:
            for recipe in self._recipes(lines):
                await self._clips.get(recipe)
        except DeviceError:
            return False
        return True

    async def ambience_loop_path(self, ruleset: str) -> str:
        """Return the path of a clip of the ambience, for the TV to play in a loop."""
        return self.deliveries.offer(await self._clips.get(self._night(ruleset))).path

    async def preview(self, line: Line) -> str:
        """The path of a line's clip, for a browser to play."""
        return self.deliveries.offer(
            await self._clips.get(self._recipe(line, self.voice(), 0))
        ).path

    async def preview_sound(self, moment: str, media_id: str) -> str:
        """Return the path of a preview of a moment's sound. An empty id means the built-in one."""
        return self.deliveries.offer(await self._clips.preview(SLOTS[moment], media_id)).path

    async def finish(self, *, but: Sequence[Speaker] = ()) -> None:
        """Silence every speaker except those in `but`, once its present line has ended."""
        for speaker in (*self._speakers_by_id.values(), self._tv_clips, self._tv_voice):
            if speaker not in but and speaker.was_heard:
                async with speaker.speaking_lock:
                    await speaker.finish()

    def free_clips(self) -> None:
        """Stop rendering, and drop the cached and the offered clips."""
        self._clips.clear()
        self.deliveries.clear()

    def close(self) -> None:
        """Stop speaking and rendering."""
        for task in self._tasks:
            task.cancel()
        for speaker in self._speakers_by_id.values():
            if isinstance(speaker, MediaPlayer):
                speaker.close()
        self.free_clips()

    @property
    def _has_an_engine(self) -> bool:
        with suppress(DeviceError):
            return bool(self.voice())
        return False

    @property
    def _tv_is_unproven(self) -> bool:
        """Whether the TV speaks only by default and has yet to be heard.

        The failure of such a TV does not pause the game.
        """
        relied_on = self._tv_clips.was_heard or self._tv_voice.was_heard
        return self.tv_speaks and not self.tv_was_chosen and not relied_on

    def _utterance(self, line: Line, timing: Timing) -> Utterance:
        async def clip(ambience_seconds: float) -> Clip:
            return await self._clips.get(self._recipe(line, self.voice(), ambience_seconds))

        async def night(seconds: int) -> Clip:
            return await self._clips.get(self._night(line.ruleset, seconds))

        text, options, silence = line.speech(self._words()), self._options(), self._silence(line)
        return Utterance(text, options.language, silence, clip, night, timing, options.volume)

    def _silence(self, line: Line) -> float:
        night = self._options().ambience and line.night
        return max(0, line.silence - _AMBIENCE_ENDS_EARLY) if night else 0

    def _night(self, ruleset: str, seconds: float = 0) -> Recipe:
        return Recipe(bed=ruleset, silence=seconds, own_bed=self._options().sounds.get(NIGHT))

    def _recipes(self, lines: Sequence[Line]) -> list[Recipe]:
        """Every clip that the speakers would need for these lines, in order."""
        if not (players := [speaker for speaker in self.speakers if speaker.plays_clips]):
            return []
        voice = self.voice()
        recipes = [
            self._recipe(line, voice, speaker.ambience_seconds_in_clip(self._silence(line)))
            for line in lines
            for speaker in players
        ]
        return list(dict.fromkeys(recipes))

    def _recipe(self, line: Line, voice: EngineVoice, ambience_seconds: float) -> Recipe:
        options = self._options()
        sting = line.sting if options.ambience else None
        bed = line.ruleset if options.ambience and line.night else None
        own = {SLOTS[moment]: media_id for moment, media_id in options.sounds.items()}
        # Lines with names are seldom said twice, and would pile up on disk.
        once = line.host or any(f.who or f.whom or f.key == FREE_TEXT for f in line.facts)
        text = line.speech(self._words())
        own_sting, own_bed = own.get(sting) if sting else None, own.get(None) if bed else None
        return Recipe(text, voice, sting, bed, ambience_seconds, own_sting, own_bed, keep=not once)

    def _start(self, speaker: Speaker, utterance: Utterance) -> asyncio.Task[Heard]:
        work = self._speak_on(speaker, utterance)
        self._tasks.add(task := self._hass.async_create_background_task(work, "werewolf line"))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _speak_on(self, speaker: Speaker, utterance: Utterance) -> Heard:
        try:
            async with speaker.speaking_lock:
                await speaker.speak(utterance)
        except Exception as error:  # noqa: BLE001
            fault = as_device_error(error, speaker.name)
            if speaker.failure is None:
                cause = fault.text(self._words())
                _LOGGER.warning("The narrator cannot be heard on %s: %s", speaker.entity_id, cause)
            speaker.failure = fault
            return Heard.PERHAPS if fault.perhaps else Heard.NO
        if speaker.failure:
            _LOGGER.info("The narrator can be heard on %s again", speaker.entity_id)
        speaker.failure, speaker.was_heard = None, True
        return Heard.YES
