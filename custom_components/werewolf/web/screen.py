"""One open screen: who it is, and what it was last shown."""

from collections.abc import Callable
from dataclasses import dataclass, field

from .protocol import ServerFrame


@dataclass(slots=True, eq=False)
class Screen:
    """A guest's socket, or a subscription on Home Assistant's own connection."""

    send: Callable[[ServerFrame], None]
    close: Callable[[], None]
    user_id: str | None = None
    """The signed-in user, on Home Assistant's connection. It opens only that user's own seat."""
    token: str | None = field(default=None, repr=False)
    tv: bool = False
    tv_code: str | None = field(default=None, repr=False)
    language: str | None = None
    receiver: bool = False
    """Whether the screen is signed in as Home Assistant's own user, as the Cast receiver is."""
    plays_sound: bool = False
    plays_night: bool = False
    has_a_voice: bool = False
    gone: bool = False
    wrong_guesses: int = 0
    shown: object = field(default=None, repr=False)
    views_sent: int = 0

    @property
    def identified(self) -> bool:
        """Whether the screen has a login, a token or the TV code, and so may see the table."""
        return bool(self.user_id or self.token or self.tv_code)
