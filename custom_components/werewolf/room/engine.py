"""Asks any of Home Assistant's text-to-speech engines for a line, in a voice of its language."""

import asyncio
from hashlib import sha1
from typing import NamedTuple

from homeassistant.components import tts
from homeassistant.components.tts.const import DATA_TTS_MANAGER
from homeassistant.components.tts.helper import get_engine_instance
from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util

from .devices import integration_of, name_of
from .faults import DeviceError

ANSWERS_WITHIN = 15
_GOOD_PIPER_VOICES = (
    "de_DE-thorsten-medium",
    "en_US-lessac-medium",
    "es_ES-davefx-medium",
    "fr_FR-siwis-medium",
    "it_IT-paola-medium",
    "nl_NL-ronnie-medium",
    "pl_PL-gosia-medium",
    "pt_BR-faber-medium",
    "sv_SE-nst-medium",
)
"""Piper lists its voices by name, and for some languages the first is a very small model."""


class EngineVoice(NamedTuple):
    """A speech engine, its tag for a language, and a voice. Without one, it uses its default."""

    engine: str
    tag: str
    voice_id: str | None = None
    name: str | None = None


def voices(hass: HomeAssistant, engine: str, language: str) -> list[EngineVoice]:
    """An engine's voices for a language, those of the home's own country first."""
    instance = get_engine_instance(hass, engine)
    return [
        EngineVoice(engine, tag, voice.voice_id, voice.name)
        for tag in _tags(hass, engine, language)
        for voice in (instance and instance.async_get_supported_voices(tag)) or ()
    ]


def choose(hass: HomeAssistant, engine: str, language: str, wanted: str | None) -> EngineVoice:
    """Pick a voice for a language, preferring the `wanted` one.

    It raises `DeviceError` if the engine is missing or does not speak the language.
    """
    if (instance := get_engine_instance(hass, engine)) is None:
        raise DeviceError("unavailable", name=name_of(hass, engine))
    tags, listed = _tags(hass, engine, language), voices(hass, engine, language)
    own_language = instance.default_language or ""
    own = {voice.voice_id for voice in instance.async_get_supported_voices(own_language) or ()}
    if not tags or (own and not listed):
        raise DeviceError("voice_language", name=name_of(hass, engine))
    if not listed or tts.ATTR_VOICE not in (instance.supported_options or ()):
        return EngineVoice(engine, tags[0])

    by_id = {voice.voice_id: voice for voice in reversed(listed)}
    for voice_id in (wanted, (instance.default_options or {}).get(tts.ATTR_VOICE)):
        if voice_id and voice_id in by_id:
            return by_id[voice_id]
    if integration_of(hass, engine) == "wyoming":
        # It ignores the language, and does not tell its own voice. Piper's is English unless set.
        suits = language == "en" and hass.config.language.startswith("en")
    else:
        suits = own_language in tags or own == by_id.keys()
    if suits:
        return EngineVoice(engine, tags[0])
    return next((by_id[good] for good in _GOOD_PIPER_VOICES if good in by_id), listed[0])


async def synthesise(hass: HomeAssistant, voice: EngineVoice, text: str, *, keep: bool) -> bytes:
    """A line as audio, in whatever format the engine gives. `keep` caches it on disk."""
    options = {tts.ATTR_VOICE: voice.voice_id} if voice.voice_id else {}
    media_id = tts.generate_media_source_id(hass, text, voice.engine, voice.tag, options, keep)
    async with asyncio.timeout(ANSWERS_WITHIN):
        _, data = await tts.async_get_media_source_audio(hass, media_id)
    return data


def evict_from_cache(hass: HomeAssistant, voice: EngineVoice, text: str) -> None:
    """Remove a line from Home Assistant's cache, which keeps empty and hung answers too."""
    manager, digest = hass.data[DATA_TTS_MANAGER], sha1(text.encode()).hexdigest()  # noqa: S324
    for cache in (manager.mem_cache, manager.file_cache):
        for key in [k for k in cache if k.startswith(digest) and k.endswith(voice.engine)]:
            del cache[key]


def _tags(hass: HomeAssistant, engine: str, language: str) -> list[str]:
    instance = get_engine_instance(hass, engine)
    listed = (instance and instance.supported_languages) or []
    return language_util.matches(language, listed, country=hass.config.country)
