"""Quiets the house for a game: music paused, the volume set, and automations held off."""

import asyncio
from collections.abc import Callable, Sequence

from homeassistant.const import STATE_ON, STATE_PLAYING
from homeassistant.core import State

from ..const import AUDIO_PATH
from ..options import Options
from ..storage import Saved
from .borrowed import Borrowed, Music
from .devices import Devices
from .speakers import announces, integration_of

_ATTEMPTS = 3
_RETRY_AFTER = 2


class Quieting:
    """Everything is written down before it is changed, and crossed off once it is back."""

    def __init__(
        self, devices: Devices, saved: Saved[Borrowed], options: Callable[[], Options]
    ) -> None:
        self._devices = devices
        self._saved = saved
        self._options = options

    async def take_speakers(self, entity_ids: Sequence[str]) -> None:
        """Pause the music and set the game's volume."""
        devices, borrowed, volume = self._devices, self._saved.value, self._options().volume
        players = [
            s for e in entity_ids if e.startswith("media_player.") and (s := devices.state(e))
        ]
        playing = [
            player
            for player in players
            if player.state == STATE_PLAYING
            and AUDIO_PATH not in str(player.attributes.get("media_content_id"))
        ]
        for player in playing:
            borrowed.music.setdefault(player.entity_id, self._music(player))
        # A speaker that is off reports no volume, and one that cannot be put back is left alone.
        loud = [p for p in players if volume and p.attributes.get("volume_level") is not None]
        for player in loud:
            borrowed.volumes.setdefault(player.entity_id, player.attributes["volume_level"])
        if playing or loud:
            await self._saved.save()
        await asyncio.gather(*[devices.call(player.entity_id, "media_pause") for player in playing])
        level = (volume or 0) / 100
        await asyncio.gather(
            *[devices.call(player.entity_id, "volume_set", volume_level=level) for player in loud]
        )

    async def give_back_speakers(self) -> None:
        """Put the volume back, then the music."""
        devices, borrowed = self._devices, self._saved.value
        if not borrowed.volumes and not borrowed.music:
            return
        for entity_id in [player for player in borrowed.volumes if devices.state(player)]:
            await devices.call(
                entity_id, "volume_set", volume_level=borrowed.volumes.pop(entity_id)
            )
        # Music is not kept for a speaker that is away: it would start by itself days later.
        music, borrowed.music = borrowed.music, {}
        for entity_id, was in music.items():
            if not (state := devices.state(entity_id)):
                continue
            if was.stream:
                await devices.call(
                    entity_id, "play_media", media_content_id=was.stream, media_content_type="music"
                )
            elif self._keeps_its_music(state):
                await devices.call(entity_id, "media_play")
        await self._saved.save()

    async def hold_off(self) -> None:
        """Turn off the automations and switches that would fight the game."""
        devices, held = self._devices, self._saved.value.held_off
        on = [
            e for e in self._options().hold_off if (s := devices.state(e)) and s.state == STATE_ON
        ]
        if on:
            held += [entity_id for entity_id in on if entity_id not in held]
            await self._saved.save()
            await asyncio.gather(*[devices.call(entity_id, "turn_off") for entity_id in on])

    async def let_go(self) -> None:
        """Turn them on again, with a retry for any that stays off."""
        devices, held = self._devices, self._saved.value.held_off
        for attempt in range(_ATTEMPTS):
            if not (present := [entity_id for entity_id in held if devices.state(entity_id)]):
                return
            await asyncio.sleep(_RETRY_AFTER * attempt)
            await asyncio.gather(*[devices.call(entity_id, "turn_on") for entity_id in present])
            for entity_id in present:
                if (state := devices.state(entity_id)) and state.state == STATE_ON:
                    held.remove(entity_id)
            await self._saved.save()

    def _keeps_its_music(self, player: State) -> bool:
        """Whether "play" brings back the music, and not the narrator's last line."""
        if integration_of(self._devices.hass, player.entity_id) == "cast":
            return False
        return announces(player) or AUDIO_PATH not in str(player.attributes.get("media_content_id"))

    def _music(self, player: State) -> Music:
        cast = integration_of(self._devices.hass, player.entity_id) == "cast"
        source = str(player.attributes.get("media_content_id"))
        replaced = cast or not announces(player)
        return Music(source if replaced and source.startswith(("http://", "https://")) else None)
