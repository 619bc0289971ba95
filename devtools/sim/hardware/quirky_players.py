"""Speakers with the habits of particular kinds of player."""

import asyncio
from collections import deque
from typing import Any, override

from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature,
    MediaPlayerState,
    RepeatMode,
)

from .media_player import Speaker


class Repeating(Speaker):
    """Repeat is on, so a clip plays for ever. Like VLC, one may have no attribute that says so."""

    def __init__(self, name: str, *, hides_it: bool = False) -> None:
        super().__init__(name)
        if not hides_it:
            self._attr_repeat = RepeatMode.ALL
            self._attr_supported_features |= MediaPlayerEntityFeature.REPEAT_SET

    @override
    async def async_set_repeat(self, repeat: RepeatMode) -> None:
        self._attr_repeat = repeat
        self.async_write_ha_state()

    @override
    async def _play(self, url: str, options: dict[str, Any]) -> None:
        await super()._play(url, options)
        while self.repeat != RepeatMode.OFF:
            await super()._play(url, options)


class Renderer(Speaker):
    """A DLNA renderer behind `dlna_dmr`, whose state lags.

    As that integration does, it stops, loads the clip, and leaves out Play if it is thought to be
    playing.
    """

    def __init__(self, name: str, *, lag: float) -> None:
        super().__init__(name)
        self._attr_supported_features |= MediaPlayerEntityFeature.STOP
        self._lag = lag
        self._loaded: str | None = None
        self._news: deque[tuple[MediaPlayerState, str | None]] = deque()

    @override
    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        await self.async_media_stop()
        self._loaded = media_id
        if self.state != MediaPlayerState.PLAYING:
            await self.async_media_play()

    @override
    async def async_media_play(self) -> None:
        if self._loaded and self._loaded.endswith(".mp3"):
            self._begin(self._loaded, {})
        elif self._loaded:
            self._become(MediaPlayerState.PLAYING, self._loaded)

    @override
    async def async_media_stop(self) -> None:
        self._fall_silent()
        self._become(MediaPlayerState.IDLE, self._loaded)

    @override
    def _become(self, state: MediaPlayerState, media: str | None) -> None:
        self._news.append((state, media))
        asyncio.get_running_loop().call_later(self._lag, self._report)

    def _report(self) -> None:
        super()._become(*self._news.popleft())
