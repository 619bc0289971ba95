"""The room's TV as a speaker: its page plays the clips, or speaks with the browser's own voice."""

import asyncio
from typing import Any, Protocol, override

from homeassistant.core import HomeAssistant

from ..deliveries import Deliveries
from ..faults import DeviceError
from .base import START_TIMEOUT, Speaker, Utterance

_REPORTS_WITHIN = 1
_SLOWEST_CHARACTERS_PER_SECOND = 6
_USUAL_CHARACTERS_PER_SECOND = 14


class RoomTv(Protocol):
    """The TV page that speaks for the room. Each future says whether the words were finished."""

    @property
    def listening(self) -> bool:
        """Whether a page is open that is able to play sound."""

    @property
    def has_a_voice(self) -> bool:
        """Whether its browser can speak."""

    def play(self, path: str, words: float) -> asyncio.Future[bool]:
        """Have the page play a clip, whose words end after `words` seconds."""

    def speak(self, text: str, language: str) -> asyncio.Future[bool]:
        """Have its browser say something."""

    def play_night(self, path: str | None) -> None:
        """Have it play a clip in a loop, or stop."""

    def pass_over(self) -> None:
        """Note that this page has failed, so that any other open page is preferred from now on."""


class _TvSpeaker(Speaker):
    def __init__(self, hass: HomeAssistant, tv: RoomTv, deliveries: Deliveries) -> None:
        super().__init__(hass, "TV")
        self._tv = tv
        self._deliveries = deliveries

    def _require_listener(self) -> None:
        if not self._tv.listening:
            raise DeviceError("tv_sound")


class TvClips(_TvSpeaker):
    """Plays clips on the TV's page. If the page reports nothing, its fetch counts as heard."""

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._require_listener()
        clip = await utterance.clip(self.ambience_seconds_in_clip(utterance.silence))
        self._require_listener()
        delivery = self._deliveries.offer(clip)
        ended = self._tv.play(delivery.path, clip.words_end)
        evidence: list[asyncio.Future[Any]] = [ended, delivery.fetched]
        await asyncio.wait(evidence, timeout=START_TIMEOUT, return_when=asyncio.FIRST_COMPLETED)
        if fetched := delivery.fetched.done():
            began = delivery.fetched.result()
            utterance.timing(began + clip.words_begin, began + clip.words_end)
            await asyncio.wait([ended], timeout=clip.words_end + _REPORTS_WITHIN)
        if not (ended.result() if ended.done() else fetched):
            self._deliveries.withdraw(delivery)
            self._tv.pass_over()
            raise DeviceError("tv_sound", perhaps=fetched)


class BrowserVoice(_TvSpeaker):
    """Speaks with the TV browser's own voice, for a home that has no speech engine."""

    plays_clips = False

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._require_listener()
        if not self._tv.has_a_voice:
            raise DeviceError("tv_voice")
        ended = self._tv.speak(utterance.text, utterance.language)
        now = self._hass.loop.time()
        utterance.timing(now, now + len(utterance.text) / _USUAL_CHARACTERS_PER_SECOND)
        longest = START_TIMEOUT / 2 + len(utterance.text) / _SLOWEST_CHARACTERS_PER_SECOND
        await asyncio.wait([ended], timeout=longest)
        if not (ended.done() and ended.result()):
            self._tv.pass_over()
            raise DeviceError("tv_voice", perhaps=True)
