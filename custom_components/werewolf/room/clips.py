"""Renders lines ahead of their cue, in the order of need, and asks the engine once for each."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from homeassistant.components import ffmpeg
from homeassistant.core import HomeAssistant

from ..narration.line import Sting
from . import engine
from .devices import name_of
from .engine import EngineVoice
from .faults import fault_of
from .mixer import Clip, Mixer

_MOST_CLIP_BYTES = 8_000_000
"""Twenty-six minutes of sound: four rounds with every role."""
_MOST_SPEECH_BYTES = 4_000_000


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that decides how a clip sounds. With no voice it is `silence` seconds of the `bed`."""

    text: str = ""
    voice: EngineVoice | None = None
    sting: Sting | None = None
    bed: str | None = None
    silence: float = 0
    keep: bool = field(default=False, compare=False)
    """Whether Home Assistant caches the speech on disk."""


class Clips:
    """They live in memory only, and the least recently used go first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._mixer: Mixer | None = None
        self._ready: OrderedDict[Recipe, Clip] = OrderedDict()
        self._speech: OrderedDict[tuple[EngineVoice, str], bytes] = OrderedDict()
        """The engine's own answers. They outlast the game, since asking again may cost money."""
        self._rendering: dict[Recipe, asyncio.Task[Clip]] = {}
        self._due: deque[Recipe] = deque()
        self._ahead: deque[Recipe] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def get(self, recipe: Recipe) -> Clip:
        """A clip, rendered now if it is not ready."""
        if recipe in self._ready:
            self._ready.move_to_end(recipe)
            return self._ready[recipe]
        if recipe not in self._rendering:
            self._rendering[recipe] = task = self._hass.async_create_background_task(
                self._render(recipe), "werewolf render", eager_start=False
            )
            task.add_done_callback(lambda _: self._rendered(recipe, task))
        return await asyncio.shield(self._rendering[recipe])

    def prepare(self, recipes: Iterable[Recipe], *, urgent: bool) -> None:
        """Render these one by one, in place of the last of their kind. The urgent come first."""
        wanted = self._due if urgent else self._ahead
        wanted.clear()
        wanted.extend(recipes)
        if self._worker is None or self._worker.done():
            self._worker = self._hass.async_create_background_task(self._work(), "werewolf clips")

    def forget(self) -> None:
        """Stop rendering, and free the clips' memory."""
        for task in (self._worker, *self._rendering.values()):
            if task:
                task.cancel()
        for held in (self._due, self._ahead, self._ready):
            held.clear()
        self._mixer = self._worker = None

    async def _work(self) -> None:
        # An engine that is down is reported when a line is due, not here.
        with suppress(Exception):
            while wanted := self._due or self._ahead:
                await self.get(wanted.popleft())

    def _rendered(self, recipe: Recipe, task: asyncio.Task[Clip]) -> None:
        del self._rendering[recipe]
        if not task.cancelled():
            task.exception()

    async def _render(self, recipe: Recipe) -> Clip:
        hass = self._hass
        mixer = self._mixer = self._mixer or Mixer(ffmpeg.get_ffmpeg_manager(hass).binary)
        if (voice := recipe.voice) is None:
            clip = await hass.async_add_executor_job(mixer.night, recipe.bed or "", recipe.silence)
        else:
            try:
                clip = await self._spoken(mixer, recipe, voice)
            except Exception:  # noqa: BLE001
                clip = await self._spoken(mixer, recipe, voice)
        self._ready[recipe] = clip
        _trim(self._ready, _MOST_CLIP_BYTES, lambda kept: len(kept.data))
        return clip

    async def _spoken(self, mixer: Mixer, recipe: Recipe, voice: EngineVoice) -> Clip:
        """An answer is kept only once it has proved to hold sound."""
        hass, key = self._hass, (voice, recipe.text)
        try:
            speech = self._speech.get(key) or await engine.synthesise(
                hass, voice, recipe.text, keep=recipe.keep
            )
            clip = await hass.async_add_executor_job(
                mixer.mix, speech, recipe.sting, recipe.bed, recipe.silence
            )
        except Exception as error:
            engine.forget(hass, voice, recipe.text)
            raise fault_of(error, name_of(hass, voice.engine)) from error
        self._speech[key] = speech
        self._speech.move_to_end(key)
        _trim(self._speech, _MOST_SPEECH_BYTES, len)
        return clip


def _trim[K, V](kept: OrderedDict[K, V], most: int, size: Callable[[V], int]) -> None:
    while sum(map(size, kept.values())) > most:
        kept.popitem(last=False)
