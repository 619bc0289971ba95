"""The owner's options, and the words of their language."""

from collections.abc import Mapping

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..common.signals import Signal
from ..wording.catalogue import Words
from ..wording.own import woven
from .options import Options


class Preferences:
    """Gives the present options and words. Callers ask at each use, so a change needs no reload."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, words: Mapping[str, Words]) -> None:
        self.changed: Signal[()] = Signal()
        self._built_in = words
        self._read(hass, entry)
        entry.async_on_unload(entry.add_update_listener(self._updated))

    def options(self) -> Options:
        """The options as they are now."""
        return self._options

    def words(self, language: str | None = None) -> Words:
        """The words of a language, by default the room's, including the owner's own wordings."""
        options = self._options
        tag = language if language and language in self._built_in else options.language
        if tag not in self._words:
            village = options.village or self._built_in[options.language].village
            built_in = self._built_in[tag].gently() if options.gentle else self._built_in[tag]
            self._words[tag] = woven(built_in, village, options.wordings.get(tag, {}))
        return self._words[tag]

    def _read(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._options = Options.read(entry.options, hass.config.language)
        self._words: dict[str, Words] = {}

    async def _updated(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._read(hass, entry)
        self.changed.send()
