"""An Assist satellite as a speaker."""

import asyncio
from contextlib import suppress
from typing import override

from homeassistant.core import HomeAssistant

from ..devices import supports
from ..faults import DeviceError
from .base import Utterance
from .players import AlwaysAnnouncingPlayer

_LONGEST_WAIT_FOR_A_COMMAND = 10
"""A satellite can get stuck in a state, and must not hold up the game for good."""
_BUSY_STATES = ("listening", "processing", "responding")
ANNOUNCE_FEATURE = 1
"""`AssistSatelliteEntityFeature.ANNOUNCE`. Importing it would load the whole Assist pipeline."""


class Satellite(AlwaysAnnouncingPlayer):
    """Plays each line as an announcement, and no ambience between the lines.

    Every announcement cancels the voice command that the satellite is listening to, so a line
    waits for such a command to finish.
    """

    @property
    @override
    def plays_ambience(self) -> bool:
        return False

    @override
    async def speak(self, utterance: Utterance) -> None:
        self._state()
        if cannot_announce(self._hass, self.entity_id):
            raise DeviceError("cannot_announce", name=self.name)
        await super().speak(utterance)

    @override
    async def _wait_until_free(self) -> None:
        await super()._wait_until_free()
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT_FOR_A_COMMAND):
                await self._until(lambda state: state.state not in _BUSY_STATES)

    @override
    async def _play(self, url: str) -> None:
        await self._call("announce", media_id=url, preannounce=False)


def cannot_announce(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether an entity is an Assist satellite that lacks the feature to make announcements."""
    state = hass.states.get(entity_id)
    return (
        state is not None
        and state.domain == "assist_satellite"
        and not supports(state, ANNOUNCE_FEATURE)
    )
