"""Lets one part announce a change to other parts, without having to import them."""

from collections.abc import Callable
import logging

_LOGGER = logging.getLogger(__name__)


class Signal[*Ts]:
    """A list of listeners. Unlike Home Assistant's dispatcher, nothing outside can reach it."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[*Ts], None]] = []

    def listen(self, listener: Callable[[*Ts], None]) -> Callable[[], None]:
        """Add a listener, and return the function that removes it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, *values: *Ts) -> None:
        """Call every listener. One that fails stops neither the others nor the game."""
        for listener in tuple(self._listeners):
            try:
                listener(*values)
            except Exception:
                _LOGGER.exception("A listener failed")
