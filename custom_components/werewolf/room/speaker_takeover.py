"""Takes the speakers over for a game, and restores their music, repeat mode and volume after it."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
import math
from typing import Any, override

from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Feature
from homeassistant.const import STATE_IDLE, STATE_PAUSED, STATE_PLAYING
from homeassistant.core import State
from homeassistant.helpers.entity_component import async_update_entity

from ..common.storage import Saved
from ..config.options import Options
from .devices import Devices, integration_of, supports
from .faults import DeviceError
from .original_states import OriginalStates, SavedMusic
from .playback import content_id, has_game_clip, is_playing_music, stream_url
from .queues import QueueKeeper, keeper_for
from .restorer import PendingRestore, Restorer
from .speakers.base import Speaker
from .speakers.players import MediaPlayer

MUSIC_RETURNS_WITHIN = 300
"""Music that cannot be restored within these seconds stays off, or it might start at night."""
_VOLUME_TOLERANCE = 0.015
_LONGEST_RESTORE = 60
_SEEK_AFTER = (0.5, 1, 2)
_SEEK_FAILS_WITHIN = 1


class _SpeakerRestore(PendingRestore):
    def __init__(self, devices: Devices, entity_id: str, originals: dict[str, Any]) -> None:
        super().__init__(devices, entity_id)
        self._originals = originals
        self._original = originals[entity_id]
        self._since = devices.hass.loop.time()

    @property
    def _is_late(self) -> bool:
        return self._devices.hass.loop.time() - self._since > MUSIC_RETURNS_WITHIN

    @override
    def remove_from_storage(self) -> None:
        self._originals.pop(self.entity_id, None)


class _VolumeRestore(_SpeakerRestore):
    @override
    async def restore(self, attempt: int) -> bool:
        return await _set_volume(self._devices, self.entity_id, self._original)

    @override
    def is_restored(self, state: State) -> bool:
        level = state.attributes.get("volume_level")
        return level is not None and abs(level - self._original) <= _VOLUME_TOLERANCE

    @override
    def is_affected_by(self, old: State, new: State) -> bool:
        levels = [state.attributes.get("volume_level") for state in (old, new)]
        return None not in levels and levels[0] != levels[1]


class _RepeatRestore(_SpeakerRestore):
    @override
    async def restore(self, attempt: int) -> bool:
        return await self._devices.call(self.entity_id, "repeat_set", repeat=self._original)

    @override
    def is_restored(self, state: State) -> bool:
        return bool(state.attributes.get("repeat") == self._original)

    @override
    def is_affected_by(self, old: State, new: State) -> bool:
        return old.attributes.get("repeat") != new.attributes.get("repeat")


class _PlaybackRestore(_SpeakerRestore):
    shows_in_state = False

    @override
    def is_affected_by(self, old: State, new: State) -> bool:
        """Whether music has started playing, in which case there is nothing left to restore."""
        return is_playing_music(new) and not is_playing_music(old) and bool(content_id(new))


class _MusicRestore(_PlaybackRestore):
    @override
    def should_give_up(self, attempt: int) -> bool:
        return self._is_late

    @override
    async def restore(self, attempt: int) -> bool:
        devices, player, music = self._devices, self.entity_id, self._original
        state = devices.state(player)
        announces = state and supports(state, Feature.MEDIA_ANNOUNCE)
        if music.stream is None or (state and announces and content_id(state) == music.stream):
            return await devices.call(player, "media_play")
        media = {"media_content_id": music.stream, "media_content_type": "music"}
        if not await devices.call(player, "play_media", **media):
            return False
        if integration_of(devices.hass, player) == "dlna_dmr":
            # Home Assistant leaves out Play if it believes that the last clip is still playing.
            await devices.call(player, "media_play")
        # A DLNA renderer refuses to seek until it has opened the track.
        for delay in _SEEK_AFTER if music.position else ():
            await asyncio.sleep(delay)
            seeks = (state := devices.state(player)) and supports(state, Feature.SEEK)
            if seeks and await devices.call(player, "media_seek", seek_position=music.position):
                await asyncio.sleep(_SEEK_FAILS_WITHIN)
                # It stops if the track's server cannot seek.
                if (state := devices.state(player)) and state.state == STATE_IDLE:
                    return await devices.call(player, "play_media", **media)
                break
        return True


class _QueueRestore(_PlaybackRestore):
    @override
    async def restore(self, attempt: int) -> bool:
        devices, player = self._devices, self.entity_id
        if (keeper := keeper_for(devices.hass, player)) is None:
            return True
        queue = replace(self._original, state=STATE_IDLE) if self._is_late else self._original
        return await devices.attempt(player, keeper.restore(queue), _LONGEST_RESTORE)


class SpeakerTakeover:
    """Pauses music, turns repeat off and sets the game's volume, saving each original first."""

    def __init__(
        self,
        devices: Devices,
        saved: Saved[OriginalStates],
        restorer: Restorer,
        options: Callable[[], Options],
    ) -> None:
        self._devices = devices
        self._saved = saved
        self._restorer = restorer
        self._options = options
        self._volume_of: dict[str, float | None] = {}
        """The speakers that are taken, each with the volume that it has been set to."""

    async def hold(self, speakers: Sequence[Speaker]) -> None:
        """Take these speakers over, and start restoring any that is no longer among them."""
        devices, originals, restorer = self._devices, self._saved.value, self._restorer
        players = {s.entity_id: s for s in speakers if s.entity_id.startswith("media_player.")}
        self._volume_of = {e: level for e, level in self._volume_of.items() if e in players}
        new = [s for e, s in players.items() if e not in self._volume_of and devices.state(e)]
        taken = {speaker.entity_id for speaker in new}
        restorer.suspend(
            lambda pending: isinstance(pending, _SpeakerRestore) and pending.entity_id in taken
        )
        for kind, by_player in (
            (_VolumeRestore, originals.volumes),
            (_RepeatRestore, originals.repeats),
            (_QueueRestore, originals.queues),
            (_MusicRestore, originals.music),
        ):
            restorer.start(
                [kind(devices, each, by_player) for each in by_player if each not in players]
            )
        await asyncio.gather(*[self._take(speaker) for speaker in new])
        await asyncio.gather(*[self._adjust_volume(each) for each in self._volume_of])

    def warnings(self, speakers: Sequence[Speaker]) -> Iterator[DeviceError]:
        """Yield a warning for each speaker whose music or queue could not be restored."""
        for speaker in speakers:
            state = self._devices.state(speaker.entity_id)
            if not state or not _replaces_music(speaker) or speaker.entity_id in self._volume_of:
                continue
            in_use = state.state in (STATE_PLAYING, STATE_PAUSED) and not has_game_clip(state)
            if in_use and not keeper_for(self._devices.hass, speaker.entity_id):
                key = "queue_lost" if stream_url(state) else "music_lost"
                yield DeviceError(key, name=speaker.name)

    async def _take(self, speaker: Speaker) -> None:
        devices, originals, player = self._devices, self._saved.value, speaker.entity_id
        self._volume_of[player] = None
        if replaces := _replaces_music(speaker):
            # Some are polled only every ten seconds.
            await devices.attempt(player, async_update_entity(devices.hass, player))
        if (state := devices.state(player)) is None:
            return
        if (keeper := keeper_for(devices.hass, player)) and player not in originals.queues:
            await devices.attempt(player, self._save_queue(player, keeper))
        playing = is_playing_music(state)
        if playing and player not in originals.queues and (stream_url(state) or not replaces):
            position = state.attributes.get("media_position") or 0
            position = int(position) if state.attributes.get("media_duration") else 0
            originals.music.setdefault(player, SavedMusic(stream_url(state), position))
        repeats = replaces and state.attributes.get("repeat", "off") != "off"
        if repeats:
            originals.repeats.setdefault(player, str(state.attributes["repeat"]))
        if playing or repeats or keeper:
            await self._saved.save()
        if playing:
            await devices.call(player, "media_pause")
        if repeats:
            await devices.call(player, "repeat_set", repeat="off")
        if keeper and player in originals.queues:
            await devices.attempt(player, keeper.prevent_autoplay())

    async def _save_queue(self, player: str, keeper: QueueKeeper) -> None:
        self._saved.value.queues[player] = await keeper.read()

    async def _adjust_volume(self, player: str) -> None:
        devices, volumes, wanted = self._devices, self._saved.value.volumes, self._options().volume
        state = devices.state(player)
        # A speaker that is off reports no volume, and one that cannot be put back is left alone.
        if wanted == self._volume_of[player] or not state:
            return
        if player not in volumes and (level := state.attributes.get("volume_level")) is not None:
            volumes[player] = level
            await self._saved.save()
        if player in volumes:
            level = wanted / 100 if wanted else volumes[player]
            if await _set_volume(devices, player, level):
                self._volume_of[player] = wanted


async def _set_volume(devices: Devices, player: str, level: float) -> bool:
    if integration_of(devices.hass, player) in ("mpd", "dlna_dmr"):
        # They cut off where they should round, so 0.58 would become 57%.
        level = min(1, math.nextafter(level, 2))
    return await devices.call(player, "volume_set", volume_level=level)


def _replaces_music(speaker: Speaker) -> bool:
    return isinstance(speaker, MediaPlayer) and not speaker.announces
