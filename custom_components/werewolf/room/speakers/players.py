"""Speakers that fetch a clip and play it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, override

from homeassistant.components.media_player import DATA_COMPONENT
from homeassistant.components.media_player.const import MediaPlayerEntityFeature as Feature
from homeassistant.const import STATE_PLAYING
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.network import get_url

from ..deliveries import Deliveries, Delivery
from ..devices import CALL_TIMEOUT, supports
from ..faults import DeviceError, as_device_error
from ..mixer import Clip
from ..playback import has_game_clip
from ..sounds import BED_SECONDS
from .base import START_TIMEOUT, Speaker, Utterance

LATENCY = 0.3
"""The seconds from a speaker's fetch of a clip to its first sound."""
PIECE_SECONDS = 3
"""The longest that words wait for the night's sounds on a speaker that cannot be interrupted."""
_STOP_AFTER = 0.5
_MP3_PADDING = 0.1
_DLNA_REPORTS_WITHIN = 3


class MediaPlayer(Speaker):
    """A media player that is sent the address of each clip.

    Some players' actions return at once, and others' only when the clip ends. The first clip shows
    which kind this one is.
    """

    def __init__(self, hass: HomeAssistant, entity_id: str, deliveries: Deliveries) -> None:
        super().__init__(hass, entity_id)
        self._deliveries = deliveries
        self._blocks = False
        self._free_at = 0.0
        self._action: asyncio.Task[float] | None = None
        self._ambience_task: asyncio.Task[None] | None = None

    @property
    def announces(self) -> bool:
        """Whether clips go as announcements, which keep the music and cannot be interrupted."""
        state = self._hass.states.get(self.entity_id)
        return bool(state and supports(state, Feature.MEDIA_ANNOUNCE))

    @property
    def _interruptible(self) -> bool:
        return not (self.announces or self._blocks)

    @override
    def ambience_seconds_in_clip(self, silence: float) -> float:
        return super().ambience_seconds_in_clip(silence) if self._interruptible else 0

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._state()
        loop, ambience_seconds = self._hass.loop, self.ambience_seconds_in_clip(utterance.silence)
        clip = await utterance.clip(ambience_seconds)
        self._interrupt()
        started, action = await self._start(clip)
        utterance.timing(started + clip.words_begin, started + clip.words_end)
        await asyncio.sleep(started + clip.words_end - loop.time())
        try:
            # A speaker that blocks knows better than any estimate when the words have ended.
            if action.done() or not ambience_seconds:
                self._blocks = await asyncio.shield(action) - started > clip.seconds / 2
        except Exception as error:
            raise as_device_error(error, self.name, perhaps=True) from error
        self._state(perhaps=True)
        ambience_ends = loop.time() + (utterance.silence if self.plays_ambience else 0)
        self._ambience_task = self._hass.async_create_background_task(
            self._play_ambience(utterance.night, ambience_ends), "werewolf night"
        )

    @override
    async def finish(self) -> None:
        await super().finish()
        if self._ambience_task and not self._ambience_task.done():
            self._interrupt()
            await asyncio.sleep(min(self._free_at - self._hass.loop.time(), 1))
            await self._stop()

    def close(self) -> None:
        """Cancel the ambience, and any action that is still running."""
        self._interrupt()
        if self._action:
            self._action.cancel()

    async def _play(self, url: str) -> None:
        """Give the speaker a clip's address."""
        await self._play_media(url, **({"announce": True} if self.announces else {}))

    async def _wait_for_playback(self, delivery: Delivery) -> float:
        """Wait for evidence that the clip plays, and return when its sound began."""
        return await asyncio.shield(delivery.fetched) + LATENCY

    async def _wait_until_free(self) -> None:
        """Wait until the speaker can be given the next clip."""
        if self._action:
            await asyncio.wait([self._action])
        if not self._interruptible:
            await asyncio.sleep(self._free_at - self._hass.loop.time())

    async def _start(self, clip: Clip) -> tuple[float, asyncio.Task[float]]:
        """Play a clip, and return when it began and the task of its action.

        That task's result is the time at which the action returned.
        """
        loop = self._hass.loop
        await self._wait_until_free()
        address, delivery = get_url(self._hass), self._deliveries.offer(clip)

        async def play() -> float:
            async with asyncio.timeout(clip.seconds + START_TIMEOUT):
                await self._play(address + delivery.path)
            return loop.time()

        self._free_at = loop.time() + LATENCY + clip.seconds
        self._action = action = self._hass.async_create_background_task(play(), "werewolf clip")
        action.add_done_callback(lambda _: action.cancelled() or action.exception())
        try:
            async with asyncio.timeout(START_TIMEOUT):
                await asyncio.wait([action, delivery.fetched], return_when=asyncio.FIRST_COMPLETED)
                if action.done():
                    action.result()
                started = await self._wait_for_playback(delivery)
        except Exception as error:
            raise self._give_up(delivery, address, error) from error
        self._free_at = started + clip.seconds
        return started, action

    def _give_up(self, delivery: Delivery, address: str, error: Exception) -> DeviceError:
        self._deliveries.withdraw(delivery)
        self._free_at, fetched = 0, delivery.fetched.done()
        answered = self._action is not None and not self._action.cancel()
        if isinstance(error, TimeoutError) and answered and not fetched:
            return DeviceError("unfetched", name=self.name, address=address)
        return as_device_error(error, self.name, perhaps=fetched)

    async def _play_ambience(self, night: Callable[[int], Awaitable[Clip]], until: float) -> None:
        """Play the ambience until a time on the loop's clock, and then stop the player."""
        loop = self._hass.loop
        # The next line finds out whatever is wrong.
        with suppress(Exception):
            while (left := until - max(loop.time(), self._free_at)) >= 1:
                most = BED_SECONDS if self._interruptible else PIECE_SECONDS
                piece = await night(min(int(left), most))
                await asyncio.sleep(self._free_at - loop.time())
                await self._start(piece)
        await asyncio.sleep(self._free_at + _STOP_AFTER - loop.time())
        await self._stop()

    async def _stop(self) -> None:
        """Stop a player that might repeat the clip, since some do not report their repeat mode."""
        with suppress(Exception):
            state = self._state()
            loops = self._interruptible and state.attributes.get("repeat") != "off"
            if loops and state.state == STATE_PLAYING:
                async with asyncio.timeout(CALL_TIMEOUT):
                    await self._call(
                        "media_stop" if supports(state, Feature.STOP) else "media_pause"
                    )

    def _interrupt(self) -> None:
        if self._ambience_task:
            self._ambience_task.cancel()

    async def _play_media(self, url: str, **data: Any) -> None:  # noqa: ANN401
        await self._call("play_media", media_content_id=url, media_content_type="music", **data)

    async def _until(self, holds: Callable[[State], bool]) -> None:
        changed = asyncio.Event()
        stop = async_track_state_change_event(
            self._hass, self.entity_id, callback(lambda _event: changed.set())
        )
        try:
            while not ((state := self._hass.states.get(self.entity_id)) and holds(state)):
                changed.clear()
                await changed.wait()
        finally:
            stop()


class Cast(MediaPlayer):
    """A Cast device is slow to start and says when it has, so the clip is timed from then."""

    @property
    @override
    def announces(self) -> bool:
        return False

    @override
    async def _wait_for_playback(self, delivery: Delivery) -> float:
        def plays(state: State) -> bool:
            media = str(state.attributes.get("media_content_id"))
            return state.state == STATE_PLAYING and delivery.path in media

        await self._until(plays)
        return self._hass.loop.time() + _MP3_PADDING

    @override
    async def _stop(self) -> None:
        """Do nothing, since a Cast device never repeats a single clip."""


class Dlna(MediaPlayer):
    """A DLNA renderer, which is stopped before each clip.

    Home Assistant does not send Play while it believes that the last clip is still playing.
    """

    @override
    async def _play(self, url: str) -> None:
        if (state := self._state()).state == STATE_PLAYING:
            if supports(state, Feature.STOP):
                await self._call("media_stop")
            with suppress(TimeoutError):
                async with asyncio.timeout(_DLNA_REPORTS_WITHIN):
                    await self._until(lambda now: now.state != STATE_PLAYING)
        never_told = self._state().state == STATE_PLAYING
        await self._play_media(url)
        if never_told:
            await self._call("media_play")


class Sonos(MediaPlayer):
    """Every Sonos claims to announce. One that has loaded a clip as its media is known not to."""

    @property
    @override
    def announces(self) -> bool:
        state = self._hass.states.get(self.entity_id)
        return super().announces and not (state and has_game_clip(state))


class AlwaysAnnouncingPlayer(MediaPlayer):
    """A player that is sent announcements, whatever features it lists."""

    @property
    @override
    def announces(self) -> bool:
        return True


class MusicAssistant(AlwaysAnnouncingPlayer):
    """Music Assistant plays a chime first and raises the volume, unless it is told otherwise."""

    _volume_option: float | None = None

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._volume_option = utterance.volume
        await super().speak(utterance)

    @override
    async def _play(self, url: str) -> None:
        extra: dict[str, object] = {"use_pre_announce": False}
        if (percent := self._volume_percent()) is not None:
            extra["announce_volume"] = round(percent)
        await self._play_media(url, announce=True, extra=extra)

    def _volume_percent(self) -> float | None:
        """The player's present volume. One that is off gets the game's volume, if that is set."""
        level: float | None = self._state().attributes.get("volume_level")
        if level is None and self._volume_option:
            return self._volume_option
        if level is None and (player := self._hass.data[DATA_COMPONENT].get_entity(self.entity_id)):
            # The state of a player that is off has no volume, but its entity still knows it.
            level = player.volume_level
        return None if level is None else 100 * level
