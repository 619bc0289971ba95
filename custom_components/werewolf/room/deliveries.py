"""Hands clips to speakers, each time under a new address, and notices when one is fetched.

That a speaker has fetched a clip is the evidence that it plays it. An address is used once, so
that no cache can hide a fetch, and no speaker vouch for another.
"""

import asyncio
from collections import OrderedDict
import secrets
from typing import NamedTuple

from ..common.const import AUDIO_PATH
from .mixer import Clip

_KEPT = 64


class Delivery(NamedTuple):
    """A clip that is offered at a path which needs no login.

    `fetched` resolves to the time of the first fetch, on the event loop's clock.
    """

    path: str
    clip: Clip
    fetched: asyncio.Future[float]


class Deliveries:
    """Holds the most recently offered clips, and serves them by their paths."""

    def __init__(self) -> None:
        self._open: OrderedDict[str, Delivery] = OrderedDict()

    def offer(self, clip: Clip) -> Delivery:
        """Put a clip at an unguessable path."""
        path = f"{AUDIO_PATH}/{secrets.token_hex(16)}.mp3"
        self._open[path] = Delivery(path, clip, asyncio.get_running_loop().create_future())
        if len(self._open) > _KEPT:
            self._open.popitem(last=False)
        return self._open[path]

    def withdraw(self, delivery: Delivery) -> None:
        """Take a clip away, so that a line that was given up on cannot come late."""
        self._open.pop(delivery.path, None)

    def serve(self, path: str, method: str) -> bytes | None:
        """Return the MP3 at a path, if there is one. Only a GET request counts as a fetch."""
        if (delivery := self._open.get(path)) is None:
            return None
        if method == "GET" and not delivery.fetched.done():
            delivery.fetched.set_result(asyncio.get_running_loop().time())
        return delivery.clip.data

    def clear(self) -> None:
        """Withdraw every clip."""
        self._open.clear()
