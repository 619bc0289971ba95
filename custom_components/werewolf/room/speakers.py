"""Each kind of speaker, played as it needs. `speak` returns once the words end, or raises."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, Protocol, override

from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.const import STATE_PLAYING, STATE_UNAVAILABLE
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.network import get_url

from .clips import Served

START_TIMEOUT = 12
"""A Cast device that starts cold can take ten seconds."""
LATENCY = 0.3
"""From asking a speaker that does not report it to the first sound."""
_MP3_PADDING = 0.1
_TEXT_LATENCY = 1.5
_TEXT_CHARACTERS_PER_SECOND = 12


class CutOffError(HomeAssistantError):
    """A line had begun, so some of it may have been heard."""


class Utterance(NamedTuple):
    """A line, as text and as a clip. The clip is rendered only for a speaker that asks."""

    text: str
    clip: Callable[[], Awaitable[Served]]


class Screens(Protocol):
    """The TV pages and cards that are open."""

    @property
    def listening(self) -> bool:
        """Whether any of them is able to play sound."""

    def play(self, path: str | None, *, loop: bool = False) -> None:
        """Have them play a clip, or stop."""


class Speaker(ABC):
    """One speaker. It says one thing at a time."""

    plays_clips = True

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self.entity_id = entity_id
        self.failure: str | None = None
        """Why the last line was not heard."""
        self.turn = asyncio.Lock()
        self._hass = hass

    @abstractmethod
    async def speak(self, utterance: Utterance) -> None:
        """Say a line."""

    def _state(self, error: type[Exception] = HomeAssistantError) -> State:
        state = self._hass.states.get(self.entity_id)
        if state is None or state.state == STATE_UNAVAILABLE:
            raise error(f"{self.entity_id} is unavailable")
        return state

    async def _call(self, action: str, **data: Any) -> None:  # noqa: ANN401
        domain = self.entity_id.partition(".")[0]
        await self._hass.services.async_call(
            domain, action, {"entity_id": self.entity_id, **data}, blocking=True
        )

    async def _play_media(self, url: str, **data: Any) -> None:  # noqa: ANN401
        await self._call("play_media", media_content_id=url, media_content_type="music", **data)

    def _url(self, served: Served) -> str:
        return get_url(self._hass) + served.path


class MediaPlayer(Speaker):
    """A media player that starts a clip and returns. Announcing leaves its queue alone."""

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        super().__init__(hass, entity_id)
        self._busy_until = 0.0

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._state()
        served = await utterance.clip()
        loop, announce = self._hass.loop, announces(self._state())
        if announce:
            # One announcement does not replace another.
            await asyncio.sleep(self._busy_until - loop.time())
        async with asyncio.timeout(START_TIMEOUT):
            await self._play_media(self._url(served), **({"announce": True} if announce else {}))
        self._busy_until = loop.time() + LATENCY + served.clip.seconds
        await asyncio.sleep(LATENCY + served.clip.words_end)
        self._state(CutOffError)


class Cast(Speaker):
    """A Cast device is slow to start and says when it has, so the clip is timed from then."""

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._state()
        served = await utterance.clip()
        playing = asyncio.Event()

        @callback
        def changed(event: Event[EventStateChangedData]) -> None:
            state = event.data["new_state"]
            media = str(state.attributes.get("media_content_id")) if state else ""
            if state and state.state == STATE_PLAYING and served.path in media:
                playing.set()

        stop = async_track_state_change_event(self._hass, self.entity_id, changed)
        try:
            async with asyncio.timeout(START_TIMEOUT):
                await self._play_media(self._url(served))
                await playing.wait()
        finally:
            stop()
        await asyncio.sleep(_MP3_PADDING + served.clip.words_end)
        self._state(CutOffError)


class _Blocking(Speaker):
    """A speaker whose action lasts as long as the clip, the ambience after the words included."""

    _playing: asyncio.Task[None] | None = None

    @abstractmethod
    async def _play(self, url: str) -> None:
        """Play a clip to its end."""

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._state()
        served = await utterance.clip()
        clip, loop = served.clip, self._hass.loop
        if self._playing:
            await asyncio.wait([self._playing])

        async def play() -> None:
            async with asyncio.timeout(clip.seconds + START_TIMEOUT):
                await self._play(self._url(served))

        words_end = loop.time() + LATENCY + clip.words_end
        self._playing = task = self._hass.async_create_background_task(play(), "werewolf clip")
        task.add_done_callback(lambda _: task.cancelled() or task.exception())
        ambience_follows = clip.seconds > clip.words_end
        await asyncio.wait([task], timeout=words_end - loop.time() if ambience_follows else None)
        if task.done():
            task.result()
        await asyncio.sleep(words_end - loop.time())


class MusicAssistant(_Blocking):
    """Music Assistant plays a chime first unless it is told not to."""

    @override
    async def _play(self, url: str) -> None:
        await self._play_media(url, announce=True, extra={"use_pre_announce": False})


class Satellite(_Blocking):
    """An Assist satellite."""

    @override
    async def _play(self, url: str) -> None:
        await self._call("announce", media_id=url, preannounce=False)


class TextOnly(Speaker):
    """A notify entity that speaks, such as Alexa's. It says nothing of when it is done."""

    plays_clips = False

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._state()
        text = utterance.text
        async with asyncio.timeout(START_TIMEOUT):
            await self._call("send_message", message=text)
        await asyncio.sleep(_TEXT_LATENCY + len(text) / _TEXT_CHARACTERS_PER_SECOND)


class Tv(Speaker):
    """The TV's page or card plays the clip itself."""

    def __init__(self, hass: HomeAssistant, screens: Screens) -> None:
        super().__init__(hass, "TV")
        self._screens = screens

    @override
    async def speak(self, utterance: Utterance) -> None:
        served = await utterance.clip()
        self._require_listener()
        self._screens.play(served.path)
        await asyncio.sleep(LATENCY + served.clip.words_end)
        self._require_listener(CutOffError)

    def _require_listener(self, error: type[Exception] = HomeAssistantError) -> None:
        if not self._screens.listening:
            raise error("no TV page is open with its sound on")


def announces(state: State) -> bool:
    """Whether a media player can play a clip without losing what it was playing."""
    features: int = state.attributes.get("supported_features", 0)
    return bool(features & MediaPlayerEntityFeature.MEDIA_ANNOUNCE)


def integration_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """The integration that provides an entity."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.platform if entry else None


def speaker_for(hass: HomeAssistant, entity_id: str) -> Speaker:
    """The right kind of speaker for an entity."""
    domain, integration = entity_id.partition(".")[0], integration_of(hass, entity_id)
    if domain == "notify":
        return TextOnly(hass, entity_id)
    if domain == "assist_satellite":
        return Satellite(hass, entity_id)
    if integration == "alexa_devices":
        # Its play_media is a music search, so the same device's speak entity is used.
        return TextOnly(hass, _speak_entity(hass, entity_id))
    kinds: dict[str | None, type[Speaker]] = {"cast": Cast, "music_assistant": MusicAssistant}
    return kinds.get(integration, MediaPlayer)(hass, entity_id)


def _speak_entity(hass: HomeAssistant, player: str) -> str:
    registry = er.async_get(hass)
    device_id = registry.entities[player].device_id or ""
    for entry in er.async_entries_for_device(registry, device_id):
        if entry.domain == "notify" and entry.translation_key == "speak":
            return entry.entity_id
    return f"notify.{player.partition('.')[2]}_speak"
