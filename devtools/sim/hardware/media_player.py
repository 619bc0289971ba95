"""A speaker that really fetches and decodes each clip, and notes when it played."""

import asyncio
from dataclasses import dataclass
import subprocess
from typing import Any, override

from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.const import MediaPlayerEntityFeature, MediaPlayerState
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

RATE = 16_000
_RATE_FOR_TIMING = 1000
"""A real speaker's samples would not take up Home Assistant's memory."""
EVENT = "hardware_sim_played"


async def async_setup_entry(
    _hass: HomeAssistant, _entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add one speaker."""
    add([Speaker("Speaker", keeps_sound=False)])


@dataclass(frozen=True, slots=True)
class Played:
    """One clip. `sound` is 16-bit mono, and the times are the loop's."""

    asked: float
    started: float
    seconds: float
    sound: bytes
    options: dict[str, Any]


async def fetch_and_decode(hass: HomeAssistant, url: str, rate: int = RATE) -> bytes:
    """A clip's samples."""
    response = await async_get_clientsession(hass).get(url, raise_for_status=True)
    return await hass.async_add_executor_job(decode, await response.read(), rate)


def decode(data: bytes, rate: int) -> bytes:
    """An MP3's samples."""
    command = f"ffmpeg -loglevel error -i pipe:0 -f s16le -ac 1 -ar {rate} pipe:1".split()
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout  # noqa: S603


class Speaker(MediaPlayerEntity):
    """A simulated media player. `cold_start` delays its first sound, but not the action.

    If it `blocks`, the action returns only when the clip ends. Its `fault` can be "hang", "refuse"
    or "deaf", which means that the action succeeds and nothing is fetched.
    """

    _attr_should_poll = False
    _attr_state = MediaPlayerState.IDLE
    _attr_volume_level = 0.3

    def __init__(
        self,
        name: str,
        *,
        announces: bool = False,
        blocks: bool = False,
        cold_start: float = 0,
        keeps_sound: bool = True,
    ) -> None:
        features = MediaPlayerEntityFeature
        self._attr_name = self._attr_unique_id = name
        self._attr_supported_features = (
            features.PLAY_MEDIA | features.PAUSE | features.PLAY | features.VOLUME_SET
        ) | (features.MEDIA_ANNOUNCE if announces else features(0))
        self.played: list[Played] = []
        self.fault: str | None = None
        self.loses_volumes = 0
        self._blocks = blocks
        self._cold_start = cold_start
        self._keeps_sound = keeps_sound
        self._playing: asyncio.Task[None] | None = None

    def unplug(self, *, unplugged: bool = True) -> None:
        """Make the speaker unavailable, or bring it back."""
        self._attr_available = not unplugged
        self.async_write_ha_state()

    @override
    async def async_play_media(self, media_type: str, media_id: str, **kwargs: Any) -> None:
        if self.fault == "hang":
            await asyncio.sleep(3600)
        if self.fault == "deaf":
            return
        if self.fault:
            raise HomeAssistantError("the speaker has refused")
        if not kwargs.get("announce"):
            self._fall_silent()
        if not media_id.endswith(".mp3"):
            self._become(MediaPlayerState.PLAYING, media_id)
            return
        playing = self._begin(media_id, kwargs)
        if self._blocks:
            await playing

    @override
    async def async_media_pause(self) -> None:
        self._fall_silent()
        self._become(MediaPlayerState.PAUSED, self._attr_media_content_id)

    @override
    async def async_media_play(self) -> None:
        self._become(MediaPlayerState.PLAYING, self._attr_media_content_id)

    @override
    async def async_set_volume_level(self, volume: float) -> None:
        if self.loses_volumes:
            self.loses_volumes -= 1
            raise HomeAssistantError("the speaker is busy")
        self._attr_volume_level = volume
        self.async_write_ha_state()

    def _begin(self, url: str, options: dict[str, Any]) -> asyncio.Task[None]:
        self._playing = self.hass.async_create_background_task(self._play(url, options), "clip")
        return self._playing

    def _fall_silent(self) -> None:
        if self._playing:
            self._playing.cancel()

    async def _play(self, url: str, options: dict[str, Any]) -> None:
        asked = self.hass.loop.time()
        rate = RATE if self._keeps_sound else _RATE_FOR_TIMING
        sound = await fetch_and_decode(self.hass, url, rate)
        await asyncio.sleep(0 if self.played else self._cold_start)
        started, seconds = self.hass.loop.time(), len(sound) / 2 / rate
        if self._keeps_sound:
            self.played.append(Played(asked, started, seconds, sound, options))
        self.hass.bus.async_fire(EVENT, {"url": url, "started": started, "seconds": seconds})
        if not options.get("announce"):
            self._become(MediaPlayerState.PLAYING, url)
        await asyncio.sleep(seconds)
        if not options.get("announce"):
            self._become(MediaPlayerState.IDLE, url)

    def _become(self, state: MediaPlayerState, media: str | None) -> None:
        self._attr_state, self._attr_media_content_id = state, media
        self.async_write_ha_state()
