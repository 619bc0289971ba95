"""What is asked of a real player. It is asked in its own protocol, never through Home Assistant."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from devtools.sim.house import free_port

from .site import Site

TRACK = "second.mp3"
POSITION = 60


class Playback(NamedTuple):
    """A player's state, in its own words."""

    queue: list[str]
    track: str
    position: float
    repeat: str
    volume: int
    state: str


class Player(ABC):
    """A real player program. `domain` is the domain of its integration in Home Assistant."""

    domain: ClassVar[str]

    def __init__(self, site: Site) -> None:
        self._site = site
        self._music = site.folder / "music"
        self._port = free_port()

    @abstractmethod
    async def start(self) -> str:
        """Start it and add it to Home Assistant. Return its name and version."""

    @abstractmethod
    async def put_music_on(self) -> None:
        """Have it play TRACK from POSITION, with what it has of a queue, repeat and a volume."""

    @abstractmethod
    async def playback(self) -> Playback:
        """What it is doing now."""
