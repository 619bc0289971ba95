"""Renders lines to audio before they are needed, and asks the speech engine once for each."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
import logging
from subprocess import SubprocessError
from typing import NamedTuple

from homeassistant.components import ffmpeg
from homeassistant.core import HomeAssistant

from ..game.errors import RefusedError
from ..narration.line import Sting
from . import engine, own_sounds
from .devices import name_of
from .engine import EngineVoice
from .faults import as_device_error
from .mixer import LONGEST_STING, Clip, Mixer, SilenceError, SoundFile, Source
from .sounds import BED_SECONDS, BEDS, STINGS

_LOGGER = logging.getLogger(__name__)

_PREVIEW = 8
_MOST_CLIP_BYTES = 8_000_000
"""This holds 26 minutes of sound, which is four rounds with every role."""
_MOST_SPEECH_BYTES = 4_000_000


@dataclass(frozen=True, slots=True)
class Recipe:
    """Everything that decides how a clip sounds.

    `bed` names the ruleset whose night ambience plays under the words, and for `silence` seconds
    after them. Without a `voice`, the clip is that ambience alone.
    """

    text: str = ""
    voice: EngineVoice | None = None
    sting: Sting | None = None
    bed: str | None = None
    silence: float = 0
    own_sting: str | None = None
    own_bed: str | None = None
    """The media ids of the owner's files, which replace the built-in sting and ambience."""
    keep: bool = field(default=False, compare=False)
    """Whether Home Assistant caches the speech on disk."""


class _ClipKey(NamedTuple):
    """A recipe with the owner's files as they are now, so that a replaced file is a new clip."""

    recipe: Recipe
    sting_file: SoundFile | None
    bed_file: SoundFile | None


class Clips:
    """Renders clips and caches them in memory, dropping the least recently used first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._mixer: Mixer | None = None
        self._ready: OrderedDict[_ClipKey, Clip] = OrderedDict()
        self._speech: OrderedDict[tuple[EngineVoice, str], bytes] = OrderedDict()
        """The engine's own answers. They outlast the game, since asking again may cost money."""
        self._rendering: dict[_ClipKey, asyncio.Task[Clip]] = {}
        self._urgent: deque[Recipe] = deque()
        self._later: deque[Recipe] = deque()
        self._unplayable: set[str | SoundFile] = set()
        """The missing media ids and the broken files that have already been logged."""
        self._worker: asyncio.Task[None] | None = None

    async def get(self, recipe: Recipe) -> Clip:
        """Return the clip for a recipe, rendering it now if it is not cached."""
        key = _ClipKey(
            recipe, await self._find_file(recipe.own_sting), await self._find_file(recipe.own_bed)
        )
        if key in self._ready:
            self._ready.move_to_end(key)
            return self._ready[key]
        if key not in self._rendering:
            self._rendering[key] = task = self._hass.async_create_background_task(
                self._render(key), "werewolf render", eager_start=False
            )
            task.add_done_callback(lambda _: self._rendered(key, task))
        return await asyncio.shield(self._rendering[key])

    def prepare(self, recipes: Iterable[Recipe], *, urgent: bool) -> None:
        """Queue recipes to be rendered in the background, the urgent ones first.

        They replace whatever was queued earlier with the same urgency.
        """
        wanted = self._urgent if urgent else self._later
        wanted.clear()
        wanted.extend(recipes)
        if self._worker is None or self._worker.done():
            self._worker = self._hass.async_create_background_task(
                self._render_queued(), "werewolf clips"
            )

    def clear(self) -> None:
        """Stop rendering, and free the clips' memory."""
        for task in (self._worker, *self._rendering.values()):
            if task:
                task.cancel()
        for held in (self._urgent, self._later, self._ready, self._unplayable):
            held.clear()
        self._mixer = self._worker = None

    async def preview(self, sting: Sting | None, media_id: str) -> Clip:
        """Render a sting, or the ambience if `sting` is None. An unplayable file is refused."""
        run, mixer = self._hass.async_add_executor_job, self._get_mixer()
        source: Source = STINGS[sting] if sting else BEDS["werewolf"]
        if media_id:
            source = file = await own_sounds.file_of(self._hass, media_id)
            await self._require_playable(file, LONGEST_STING if sting else BED_SECONDS)
        return await (run(mixer.sting, source) if sting else run(mixer.night, source, _PREVIEW))

    async def _find_file(self, media_id: str | None) -> SoundFile | None:
        """Look up the owner's file. Return None if none is chosen, or if it has gone."""
        if not media_id:
            return None
        try:
            return await own_sounds.file_of(self._hass, media_id)
        except RefusedError:
            self._note_unplayable(media_id, own_sounds.title(media_id))
            return None

    async def _require_playable(self, file: SoundFile, seconds: float) -> None:
        try:
            await self._hass.async_add_executor_job(self._get_mixer().sound, file, seconds)
        except SilenceError:
            raise RefusedError("sound_silent", name=file.path.name) from None
        except SubprocessError:
            raise RefusedError("sound_unplayable", name=file.path.name) from None

    async def _source(self, graph: str, file: SoundFile | None, seconds: float) -> Source:
        """Return the owner's file if it can be played, and otherwise the built-in `graph`."""
        if file and file not in self._unplayable:
            try:
                await self._require_playable(file, seconds)
            except RefusedError:
                self._note_unplayable(file, file.path.name)
            else:
                return file
        return graph

    def _note_unplayable(self, sound: str | SoundFile, name: str) -> None:
        if sound not in self._unplayable:
            _LOGGER.warning("%s cannot be played any more", name)
            self._unplayable.add(sound)

    def _get_mixer(self) -> Mixer:
        self._mixer = self._mixer or Mixer(ffmpeg.get_ffmpeg_manager(self._hass).binary)
        return self._mixer

    async def _render_queued(self) -> None:
        # An engine that is down is reported when a line is due, not here.
        with suppress(Exception):
            while wanted := self._urgent or self._later:
                await self.get(wanted.popleft())

    def _rendered(self, key: _ClipKey, task: asyncio.Task[Clip]) -> None:
        del self._rendering[key]
        if not task.cancelled():
            task.exception()

    async def _render(self, key: _ClipKey) -> Clip:
        hass, mixer, recipe = self._hass, self._get_mixer(), key.recipe
        if (voice := recipe.voice) is None:
            bed = await self._source(BEDS[recipe.bed or ""], key.bed_file, BED_SECONDS)
            clip = await hass.async_add_executor_job(mixer.night, bed, recipe.silence)
        else:
            try:
                clip = await self._render_speech(mixer, key, voice)
            except Exception:  # noqa: BLE001
                clip = await self._render_speech(mixer, key, voice)
        self._ready[key] = clip
        _trim(self._ready, _MOST_CLIP_BYTES, lambda kept: len(kept.data))
        return clip

    async def _render_speech(self, mixer: Mixer, key: _ClipKey, voice: EngineVoice) -> Clip:
        """Render a spoken line. The engine's answer is cached only if it holds sound."""
        hass, recipe = self._hass, key.recipe
        speech_key = (voice, recipe.text)
        try:
            speech = self._speech.get(speech_key) or await engine.synthesise(
                hass, voice, recipe.text, keep=recipe.keep
            )
            sting = recipe.sting and await self._source(
                STINGS[recipe.sting], key.sting_file, LONGEST_STING
            )
            bed = recipe.bed and await self._source(BEDS[recipe.bed], key.bed_file, BED_SECONDS)
            clip = await hass.async_add_executor_job(mixer.mix, speech, sting, bed, recipe.silence)
        except Exception as error:
            engine.evict_from_cache(hass, voice, recipe.text)
            raise as_device_error(error, name_of(hass, voice.engine)) from error
        self._speech[speech_key] = speech
        self._speech.move_to_end(speech_key)
        _trim(self._speech, _MOST_SPEECH_BYTES, len)
        return clip


def _trim[K, V](kept: OrderedDict[K, V], most: int, size: Callable[[V], int]) -> None:
    while sum(map(size, kept.values())) > most:
        kept.popitem(last=False)
