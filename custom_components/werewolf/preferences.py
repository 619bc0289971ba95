"""The owner's options, and the words of their language."""

from collections.abc import Mapping

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from .options import Options
from .signals import Signal
from .wording.catalogue import Words


class Preferences:
    """Both are looked up at each use, so a change needs no reload."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, words: Mapping[str, Words]) -> None:
        self.changed: Signal[()] = Signal()
        self._words = words
        self._options = Options.read(entry.options, hass.config.language)
        entry.async_on_unload(entry.add_update_listener(self._updated))

    def options(self) -> Options:
        """The options as they are now."""
        return self._options

    def words(self, language: str | None = None) -> Words:
        """The words of a language, or of the room's."""
        return self._words.get(language or "") or self._words[self._options.language]

    async def _updated(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._options = Options.read(entry.options, hass.config.language)
        self.changed.send()
