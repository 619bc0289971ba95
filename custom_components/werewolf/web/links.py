"""The addresses of the pages."""

from collections.abc import Callable
from contextlib import suppress
from zlib import crc32

from homeassistant.core import HomeAssistant
from homeassistant.helpers.network import NoURLAvailableError, get_url

from ..config.options import Options
from .protocol import Invitation

PAGES = "/ww"
"""The path of the guests' pages. It is short, because guests without a camera type it."""
PANEL = "werewolf"
DASHBOARD = "werewolf-tv"


def seat_link(token: str) -> str:
    """Where a notification leads: the panel, at the token's seat or else at its user's own."""
    return f"/{PANEL}/seat/{token}" if token else f"/{PANEL}"


class Links:
    """Builds links on the address that the host has set, or else on Home Assistant's own."""

    def __init__(self, hass: HomeAssistant, options: Callable[[], Options]) -> None:
        self._hass = hass
        self._options = options

    @property
    def address(self) -> str:
        """The start of every link. It is empty if Home Assistant does not know where it is."""
        if address := self._options().address:
            return address
        with suppress(NoURLAvailableError):
            return get_url(self._hass)
        return ""

    @property
    def has_https(self) -> bool:
        """Whether Home Assistant Cast can be used."""
        with suppress(NoURLAvailableError):
            return bool(get_url(self._hass, require_ssl=True, prefer_external=True))
        return False

    def join(self, code: str) -> str:
        """Where a guest takes a seat."""
        return f"{self.address}{PAGES}/{code}"

    def tv(self, code: str) -> str:
        """The stand-alone TV page."""
        return f"{self.address}{PAGES}/tv/{code}"

    def invitation(self, code: str) -> Invitation:
        """A code, its link, and the path of its QR code."""
        # The path changes with the address, or an open screen would keep the old picture.
        picture = f"{PAGES}/qr/{code}.svg?for={crc32(self.address.encode())}"
        return {"code": code, "url": self.join(code), "qr": picture}
