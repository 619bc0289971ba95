"""What every kind of speaker has in common."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State

from ...narration.narrator import Timing
from ..devices import name_of
from ..faults import DeviceError
from ..mixer import Clip

START_TIMEOUT = 12
"""A Cast device that starts cold can take ten seconds."""
LONGEST_AMBIENCE_IN_CLIP = 120


class Utterance(NamedTuple):
    """A line for a speaker to say, and the seconds of `silence` that follow it at night.

    Audio is rendered only when `clip` or `night` is called.
    """

    text: str
    language: str
    silence: float
    clip: Callable[[float], Awaitable[Clip]]
    """Renders the line, with the given seconds of ambience after its words."""
    night: Callable[[int], Awaitable[Clip]]
    """Renders the given seconds of ambience alone."""
    timing: Timing
    volume: float | None
    """The volume in percent that the owner has chosen for the game, if any."""


class Speaker(ABC):
    """One speaker. It says one thing at a time."""

    plays_clips = True
    gives_evidence = True

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self.entity_id = entity_id
        self.failure: DeviceError | None = None
        """Why the last line was not heard."""
        self.was_heard = False
        """Whether any line has been heard on it since the game took it over."""
        self.speaking_lock = asyncio.Lock()
        self._hass = hass

    @property
    def name(self) -> str:
        """The speaker's friendly name."""
        return name_of(self._hass, self.entity_id)

    @property
    def plays_ambience(self) -> bool:
        """Whether it plays the night's ambience between the lines."""
        return self.plays_clips

    def ambience_seconds_in_clip(self, silence: float) -> float:
        """How many seconds of the ambience after a line go into the line's own clip."""
        return min(silence, LONGEST_AMBIENCE_IN_CLIP)

    @abstractmethod
    async def speak(self, utterance: Utterance) -> None:
        """Say a line and return when its words have ended. Raise if it was not heard."""

    async def finish(self) -> None:
        """Stop any sound, so that the speaker's music can be restored."""
        self.was_heard = False

    def _state(self, *, perhaps: bool = False) -> State:
        state = self._hass.states.get(self.entity_id)
        if state is None or state.state == STATE_UNAVAILABLE:
            raise DeviceError("unavailable", perhaps=perhaps, name=self.name)
        return state

    async def _call(self, action: str, **data: Any) -> None:  # noqa: ANN401
        domain = self.entity_id.partition(".")[0]
        await self._hass.services.async_call(
            domain, action, {"entity_id": self.entity_id, **data}, blocking=True
        )
