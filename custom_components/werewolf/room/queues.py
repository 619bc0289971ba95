"""Saves and restores the queues of MPD, VLC and Sonos, which a clip can erase, add to or replace.

The entities of MPD and VLC do not show their queues, so each player is asked directly, with its own
integration's library and address. That library is installed only where the integration is in use.
"""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
import re
from typing import Any, override

from homeassistant.const import STATE_IDLE, STATE_PAUSED, STATE_PLAYING
from homeassistant.core import HomeAssistant, State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.importlib import async_import_module

from ..common.const import AUDIO_PATH
from .devices import name_of, usable
from .faults import DeviceError
from .original_states import SavedQueue
from .playback import content_id, has_game_clip, is_playing_music

_VLC_ITEM = re.compile(r"\|\s+(\*?)(\d+) - (.*)")
"""Matches a line of VLC's playlist. The first match is the playlist itself, and not a track."""
_VLC_SILENCE = "vlc://pause:86400"
_CLIP_NAME = re.compile(r"\b[0-9a-f]{32}\.mp3\b")
_VLC_OPENS_IN = 0.5
_SONOS_REPORTS_WITHIN = 3


class QueueKeeper(ABC):
    """Saves and restores what one player had queued."""

    @abstractmethod
    async def read(self) -> SavedQueue:
        """Return the player's queue as it is now."""

    async def prevent_autoplay(self) -> None:  # noqa: B027
        """Keep the player from going on to its queue after a clip. `restore` undoes this."""

    @abstractmethod
    async def restore(self, queue: SavedQueue) -> None:
        """Put the queue back, and return to the saved place in it."""


class _DirectQueueKeeper(QueueKeeper):
    """A keeper that connects to the player itself. `address` is the data of its config entry."""

    def __init__(self, hass: HomeAssistant, address: Mapping[str, Any]) -> None:
        self._hass = hass
        self._address = address


class _MpdQueueKeeper(_DirectQueueKeeper):
    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        client = (await async_import_module(self._hass, "mpd.asyncio")).MPDClient()
        await client.connect(self._address["host"], self._address["port"])
        try:
            if password := self._address.get("password"):
                await client.password(password)
            yield client
        finally:
            client.disconnect()

    @override
    async def read(self) -> SavedQueue:
        async with self._connection() as mpd:
            status, songs = await mpd.status(), await mpd.playlistinfo()
        state = {"play": STATE_PLAYING, "pause": STATE_PAUSED}.get(status["state"], STATE_IDLE)
        files = tuple(song["file"] for song in songs)
        return SavedQueue(files, status.get("song"), int(float(status.get("elapsed", 0))), state)

    @override
    async def restore(self, queue: SavedQueue) -> None:
        refused = (await async_import_module(self._hass, "mpd")).CommandError
        async with self._connection() as mpd:
            await mpd.clear()
            kept = []
            for number, file in enumerate(queue.items):
                try:
                    if AUDIO_PATH not in file:
                        await mpd.add(file)
                        kept.append(str(number))
                except refused:
                    continue
            if queue.current in kept and queue.state != STATE_IDLE:
                await mpd.play(kept.index(queue.current))
                if queue.state == STATE_PAUSED:
                    await mpd.pause(1)
                if "duration" in await mpd.status():
                    await mpd.seekcur(queue.position)


class _VlcQueueKeeper(_DirectQueueKeeper):
    """VLC keeps its items when a clip is added, so only their ids are saved."""

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        kind, address = (
            (await async_import_module(self._hass, "aiovlc.client")).Client,
            self._address,
        )
        async with kind(address["password"], address["host"], address["port"]) as vlc:
            await vlc.login()
            yield vlc

    @override
    async def read(self) -> SavedQueue:
        async with self._connection() as vlc:
            items, state = await _playlist(vlc), (await vlc.status()).state
            position = (await vlc.get_time()).time
        current = next((item[2] for item in items if item[1]), None)
        state = state if state in (STATE_PLAYING, STATE_PAUSED) else STATE_IDLE
        return SavedQueue(tuple(item[2] for item in items), current, position, state)

    @override
    async def prevent_autoplay(self) -> None:
        """Put a silent item first, since a VLC that loops plays that item after each clip."""
        async with self._connection() as vlc:
            if not any(_VLC_SILENCE in item[3] for item in await _playlist(vlc)):
                await _send_vlc_command(vlc, f"enqueue {_VLC_SILENCE}")
            items = await _playlist(vlc)
            for item in items:
                if _VLC_SILENCE in item[3]:
                    await _send_vlc_command(vlc, f"move {item[2]} {items[0][2]}")

    @override
    async def restore(self, queue: SavedQueue) -> None:
        async with self._connection() as vlc:
            await vlc.stop()
            items = await _playlist(vlc)
            for item in items:
                if _CLIP_NAME.search(item[3]) or _VLC_SILENCE in item[3]:
                    await _send_vlc_command(vlc, f"delete {item[2]}")
            if queue.state != STATE_IDLE and queue.current in [item[2] for item in items]:
                await _send_vlc_command(vlc, f"goto {queue.current}")
                await asyncio.sleep(_VLC_OPENS_IN)
                await vlc.seek(queue.position)
                if queue.state == STATE_PAUSED:
                    await vlc.pause()


class _SonosQueueKeeper(QueueKeeper):
    """Every Sonos claims to announce, but an older one plays the clip in place of its music.

    The Sonos integration's snapshot brings back a station or the place in the queue. It is held
    in memory only, so the id of the track or station is saved too, as the queue's one item.
    """

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self._hass = hass
        self._entity_id = entity_id

    @override
    async def read(self) -> SavedQueue:
        state = self._state()
        if state.state not in (STATE_PLAYING, STATE_PAUSED) or has_game_clip(state):
            return SavedQueue((), None, 0, STATE_IDLE)
        with suppress(HomeAssistantError):
            await self._call("sonos", "snapshot", with_group=False)
        media = content_id(state)
        return SavedQueue((media,), media, 0, state.state)

    @override
    async def restore(self, queue: SavedQueue) -> None:
        if queue.state == STATE_IDLE:
            return
        if has_game_clip(self._state()):
            with suppress(HomeAssistantError):
                await self._call("sonos", "restore", with_group=False)
                await asyncio.sleep(_SONOS_REPORTS_WITHIN)
        if queue.state != STATE_PLAYING or is_playing_music(state := self._state()):
            return
        if not has_game_clip(state):
            await self._call("media_player", "media_play")
        elif queue.current:
            media = {"media_content_id": queue.current, "media_content_type": "music"}
            await self._call("media_player", "play_media", **media)

    def _state(self) -> State:
        if (state := usable(self._hass.states.get(self._entity_id))) is None:
            raise DeviceError("unavailable", name=name_of(self._hass, self._entity_id))
        return state

    async def _call(self, domain: str, action: str, **data: object) -> None:
        data["entity_id"] = self._entity_id
        await self._hass.services.async_call(domain, action, data, blocking=True)


async def _send_vlc_command(vlc: Any, command: str) -> str:  # noqa: ANN401
    await vlc.write(f"{command}\n")
    return str(await vlc.read("\n> " if command == "playlist" else "> "))


async def _playlist(vlc: Any) -> list[re.Match[str]]:  # noqa: ANN401
    lines = (await _send_vlc_command(vlc, "playlist")).splitlines()
    return [item for line in lines if (item := _VLC_ITEM.match(line))]


def keeper_for(hass: HomeAssistant, entity_id: str) -> QueueKeeper | None:
    """Return the keeper for a player's queue, or None if its queue cannot be saved."""
    entity = er.async_get(hass).async_get(entity_id)
    if entity and entity.platform == "sonos":
        return _SonosQueueKeeper(hass, entity_id)
    entry = hass.config_entries.async_get_entry(entity.config_entry_id or "") if entity else None
    kinds: dict[str, type[_MpdQueueKeeper | _VlcQueueKeeper]] = {
        "mpd": _MpdQueueKeeper,
        "vlc_telnet": _VlcQueueKeeper,
    }
    return kinds[entry.domain](hass, entry.data) if entry and entry.domain in kinds else None
