"""A speech engine that hums for as long as the words would take."""

import asyncio
from io import BytesIO
import math
import struct
from typing import Any, override
import wave

from homeassistant.components.tts import TextToSpeechEntity, TtsAudioType, Voice
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

RATE = 16_000
_CYCLE = b"".join(struct.pack("<h", int(24_000 * math.sin(n * math.tau / 40))) for n in range(40))


async def async_setup_entry(
    _hass: HomeAssistant, _entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add an engine that is done quickly, for games in real time."""
    add([Hum(characters_per_second=200)])


class Hum(TextToSpeechEntity):
    """A speech engine that can be made to fail.

    `fault` spoils every answer. Each entry of `slips`, "hang" or "empty", spoils one.
    """

    _attr_name = "Hum"
    _attr_unique_id = "hum"
    _attr_default_language = "en_GB"

    def __init__(self, characters_per_second: float = 15) -> None:
        self._attr_supported_languages = ["de_DE", "en_GB", "en_US"]
        self._attr_supported_options = ["voice"]
        self.asked: list[tuple[str, str, str | None]] = []
        self.fault: str | None = None
        self.slips: list[str] = []
        self.trailing_silence = 0
        self._speed = characters_per_second

    @override
    def async_get_supported_voices(self, language: str) -> list[Voice]:
        return [Voice(f"{language}-low", "Low")]

    @override
    async def async_get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> TtsAudioType:
        self.asked.append((message, language, options.get("voice")))
        fault = self.slips.pop(0) if self.slips else self.fault
        if fault == "hang":
            await asyncio.sleep(600)
        if fault == "empty":
            return "wav", b""
        if fault:
            raise HomeAssistantError("the engine is down")
        out = BytesIO()
        with wave.open(out, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(_CYCLE * round(len(message) / self._speed * RATE / 40))
            file.writeframes(bytes(2 * RATE * self.trailing_silence))
        return "wav", out.getvalue()
