"""Simulated Sonos and Music Assistant players, which each announce in a way of their own."""

from typing import Any, override

from homeassistant.components.media_player.const import MediaPlayerState
from homeassistant.core import ServiceCall

from .media_player import Speaker

_DEFAULT_VOLUME_FACTOR = 1.85


class Sonos(Speaker):
    """A Sonos. Every model claims to announce, but an `old` one replaces its music with the clip.

    It registers `sonos.snapshot` and `sonos.restore`. As in the real integration, the snapshot is
    held in memory, is used up by one restore, and a restore without one does nothing.
    """

    def __init__(self, name: str, *, old: bool) -> None:
        super().__init__(name, announces=True)
        self.snapshot: tuple[MediaPlayerState | None, str | None, float] | None = None
        self._old = old

    @override
    async def async_added_to_hass(self) -> None:
        self.hass.services.async_register("sonos", "snapshot", self._take_snapshot)
        self.hass.services.async_register("sonos", "restore", self._restore_snapshot)

    @override
    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        await super().async_play_media(media_type, media_id, **({} if self._old else kwargs))

    async def _take_snapshot(self, _call: ServiceCall) -> None:
        self.snapshot = (self.state, self.media_content_id, self.volume_level or 0)

    async def _restore_snapshot(self, _call: ServiceCall) -> None:
        if self.snapshot:
            (state, media, self._attr_volume_level), self.snapshot = self.snapshot, None
            self._fall_silent()
            self._become(state or MediaPlayerState.IDLE, media)


class MusicAssistantPlayer(Speaker):
    """A Music Assistant player, which announces 85% louder unless it is given a volume."""

    def __init__(self, name: str) -> None:
        super().__init__(name, announces=True, blocks=True)
        self.announcement_volumes: list[int] = []

    @override
    async def async_turn_off(self) -> None:
        self._become(MediaPlayerState.OFF, None)

    @override
    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        if kwargs.get("announce"):
            louder = round(100 * (self.volume_level or 0) * _DEFAULT_VOLUME_FACTOR)
            self.announcement_volumes.append(kwargs["extra"].get("announce_volume", louder))
        await super().async_play_media(media_type, media_id, **kwargs)
