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
    """A clip at a path that needs no login. `fetched` gives the loop's time of the first fetch."""

    path: str
    clip: Clip
    fetched: asyncio.Future[float]


class Deliveries:
    """The most recent ones."""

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
        """The MP3 behind a path. A request that is only for its headers is no evidence."""
        if (delivery := self._open.get(path)) is None:
            return None
        if method == "GET" and not delivery.fetched.done():
            delivery.fetched.set_result(asyncio.get_running_loop().time())
        return delivery.clip.data

    def clear(self) -> None:
        """Take them all away."""
        self._open.clear()
