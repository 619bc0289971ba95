"""Renders lines ahead of their cue, and keeps the clips where speakers can fetch them."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
import secrets
from typing import NamedTuple

from homeassistant.components import ffmpeg
from homeassistant.core import HomeAssistant

from ..const import AUDIO_PATH
from ..narration.line import Sting
from . import engine
from .mixer import Clip, Mixer

_MOST_BYTES = 4_000_000
"""Thirteen minutes of sound: two rounds with every role."""


@dataclass(frozen=True, slots=True)
class Recipe:
    """All that decides how a clip sounds. With no text it is the ambience alone."""

    text: str
    engine: str = ""
    language: str = ""
    voice: str | None = None
    sting: Sting | None = None
    bed: str | None = None
    silence: float = 0
    keep: bool = field(default=False, compare=False)
    """Whether Home Assistant caches the speech on disk."""


class Served(NamedTuple):
    """A clip, and the unguessable path at which it can be had without a login."""

    path: str
    clip: Clip


class Clips:
    """The clips of one evening. They live in memory only, and the least recently used go first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._mixer: Mixer | None = None
        self._ready: OrderedDict[Recipe, Served] = OrderedDict()
        self._rendering: dict[Recipe, asyncio.Task[Served]] = {}
        self._wanted: deque[Recipe] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def get(self, recipe: Recipe) -> Served:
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
        """Render these one by one: before all others if urgent, or else in place of them."""
        missing = [recipe for recipe in recipes if recipe not in self._ready]
        if urgent:
            self._wanted.extendleft(reversed(missing))
        else:
            self._wanted = deque(missing)
        if self._wanted and (self._worker is None or self._worker.done()):
            self._worker = self._hass.async_create_background_task(self._work(), "werewolf clips")

    def served_at(self, path: str) -> bytes | None:
        """The MP3 behind a path."""
        for served in self._ready.values():
            if secrets.compare_digest(served.path.encode(), path.encode(errors="replace")):
                return served.clip.data
        return None

    def forget(self) -> None:
        """Stop rendering, and free the memory."""
        for task in (self._worker, *self._rendering.values()):
            if task:
                task.cancel()
        self._wanted.clear()
        self._ready.clear()
        self._mixer = self._worker = None

    async def _work(self) -> None:
        # An engine that is down is reported when a line is due, not here.
        with suppress(Exception):
            while self._wanted:
                await self.get(self._wanted.popleft())

    def _rendered(self, recipe: Recipe, task: asyncio.Task[Served]) -> None:
        del self._rendering[recipe]
        if not task.cancelled():
            task.exception()

    async def _render(self, recipe: Recipe) -> Served:
        hass = self._hass
        mixer = self._mixer = self._mixer or Mixer(ffmpeg.get_ffmpeg_manager(hass).binary)
        if recipe.text:
            speech = await engine.synthesise(
                hass, recipe.engine, recipe.language, recipe.voice, recipe.text, keep=recipe.keep
            )
            clip = await hass.async_add_executor_job(
                mixer.mix, speech, recipe.sting, recipe.bed, recipe.silence
            )
        else:
            clip = await hass.async_add_executor_job(mixer.ambience, recipe.bed or "")
        self._ready[recipe] = served = Served(f"{AUDIO_PATH}/{secrets.token_hex(16)}.mp3", clip)
        while sum(len(kept.clip.data) for kept in self._ready.values()) > _MOST_BYTES:
            self._ready.popitem(last=False)
        return served
