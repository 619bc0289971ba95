"""Speakers that are sent text in place of a clip, and TVs that can play neither."""

import asyncio
from typing import override

from ..faults import DeviceError
from .base import START_TIMEOUT, Speaker, Utterance

_LATENCY = 1.5
_CHARACTERS_PER_SECOND = 12


class TextSpeaker(Speaker):
    """A notify entity that speaks, such as Alexa's. It cannot confirm that a line was heard."""

    plays_clips = False
    gives_evidence = False

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._state()
        try:
            async with asyncio.timeout(START_TIMEOUT):
                await self._send(utterance.text)
        except TimeoutError:
            raise DeviceError("slow", perhaps=True, name=self.name) from None
        begins = self._hass.loop.time() + _LATENCY
        seconds = len(utterance.text) / _CHARACTERS_PER_SECOND
        utterance.timing(begins, begins + seconds)
        await asyncio.sleep(_LATENCY + seconds)

    async def _send(self, text: str) -> None:
        await self._call("send_message", message=text)


class AlexaMedia(TextSpeaker):
    """Alexa Media Player, from HACS. Given a clip it would speak an error, and report success."""

    @override
    async def _send(self, text: str) -> None:
        data = {"message": text, "target": [self.entity_id], "data": {"type": "tts"}}
        await self._hass.services.async_call("notify", "alexa_media", data, blocking=True)


class MuteTv(Speaker):
    """A TV that accepts a clip, and ignores it."""

    plays_clips = False

    @override
    async def speak(self, utterance: Utterance) -> None:
        raise DeviceError("mute", name=self.name)
