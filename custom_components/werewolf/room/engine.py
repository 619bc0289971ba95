"""Asks any of Home Assistant's text-to-speech engines for a line."""

import asyncio

from homeassistant.components import tts
from homeassistant.components.tts.helper import get_engine_instance
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import language as language_util

ANSWERS_WITHIN = 15


def language_for(hass: HomeAssistant, engine: str, language: str, voice: str | None) -> str:
    """The tag under which an engine lists a language, preferring one that has the chosen voice."""
    instance = get_engine_instance(hass, engine)
    if instance is None:
        raise HomeAssistantError(f"{engine} is not available")
    listed = instance.supported_languages or []
    tags = language_util.matches(language, listed, country=hass.config.country)
    if not tags:
        raise HomeAssistantError(f"{engine} does not speak the language {language!r}")
    for tag in tags:
        if any(v.voice_id == voice for v in instance.async_get_supported_voices(tag) or ()):
            return tag
    return tags[0]


def voices(hass: HomeAssistant, engine: str, language: str) -> dict[str, str]:
    """The names of an engine's voices for a language, by id."""
    instance = get_engine_instance(hass, engine)
    if instance is None:
        return {}
    return {
        voice.voice_id: f"{voice.name} ({tag})"
        for tag in language_util.matches(language, instance.supported_languages or [])
        for voice in instance.async_get_supported_voices(tag) or ()
    }


async def synthesise(  # noqa: PLR0913
    hass: HomeAssistant, engine: str, language: str, voice: str | None, text: str, *, keep: bool
) -> bytes:
    """A line as audio, in whatever format the engine gives. `keep` caches it on disk."""
    tag = language_for(hass, engine, language, voice)
    # A voice that was chosen for another engine or language would fail every line.
    options = {tts.ATTR_VOICE: voice} if voice in voices(hass, engine, language) else {}
    media_id = tts.generate_media_source_id(hass, text, engine, tag, options, cache=keep)
    try:
        async with asyncio.timeout(ANSWERS_WITHIN):
            _, data = await tts.async_get_media_source_audio(hass, media_id)
    except TimeoutError:
        raise HomeAssistantError(f"{engine} did not answer in time") from None
    return data
