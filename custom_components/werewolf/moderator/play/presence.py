"""Notices that nobody is playing any more."""

import asyncio
from collections.abc import Callable, Coroutine

from homeassistant.core import HomeAssistant

AWAY_AFTER = 30 * 60


class Presence:
    """Runs `when_deserted` once no person has done anything for half an hour."""

    def __init__(
        self, hass: HomeAssistant, when_deserted: Callable[[], Coroutine[None, None, None]]
    ) -> None:
        self.seen_this_round = True
        """Whether a person has done anything since dusk."""
        self._hass = hass
        self._when_deserted = when_deserted
        self._timer: asyncio.TimerHandle | None = None

    def someone_is_there(self) -> None:
        """Note that a person has done something, and start the half hour again."""
        self.stop()
        self.seen_this_round = True
        self._timer = self._hass.loop.call_later(AWAY_AFTER, self._deserted)

    def stop(self) -> None:
        """Stop watching."""
        if self._timer:
            self._timer.cancel()

    def _deserted(self) -> None:
        self._hass.async_create_background_task(self._when_deserted(), "werewolf pause")
