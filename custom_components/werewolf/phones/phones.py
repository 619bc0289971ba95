"""Connects the parts that send notifications to the companion app and handle its taps."""

import asyncio
from collections.abc import Callable

from homeassistant.core import Event, HomeAssistant, callback

from ..moderator.feed import PublicFeed
from ..moderator.seats import Seating
from ..wording.catalogue import Words
from .app import TAP_EVENT
from .buttons import PREFIX
from .invitations import Invitations
from .notifier import Notifier
from .outbox import Outbox
from .questions import Questions
from .taps import Taps
from .trays import Trays


class Phones:
    """Lets players play by notification.

    `link` gives the path of a seat's screen from its token.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        feed: PublicFeed,
        seating: Seating,
        words: Callable[[str | None], Words],
        link: Callable[[str], str],
    ) -> None:
        self.outbox = Outbox(hass)
        questions = Questions()
        trays = Trays(hass, feed, seating, self.outbox, questions, words, link)
        notifier = Notifier(feed, seating, trays, questions)
        self.invitations = Invitations(
            hass, feed, seating, self.outbox, notifier, lambda: words(None), link("")
        )
        self._hass = hass
        self._taps = Taps(hass, feed, seating, notifier, questions, words)
        self._tasks: set[asyncio.Task[None]] = set()
        self._stops = [
            feed.push_times.listen(notifier.send_what_is_due),
            seating.revoked.listen(notifier.revoked),
            hass.bus.async_listen(TAP_EVENT, self._tapped),
        ]

    async def close(self) -> None:
        """Stop listening and sending."""
        for stop in self._stops:
            stop()
        for task in self._tasks:
            task.cancel()
        await self.outbox.close()

    @callback
    def _tapped(self, event: Event) -> None:
        # The phone writes all of the event's data, so only the context's user can be trusted.
        action, typed = event.data.get("action"), event.data.get("reply_text")
        if isinstance(action, str) and action.startswith(PREFIX) and event.context.user_id:
            task = self._hass.async_create_task(
                self._handle_tap(
                    action, typed if isinstance(typed, str) else "", event.context.user_id
                )
            )
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _handle_tap(self, action: str, typed: str, user_id: str) -> None:
        await self.invitations.handle_tap(action, typed, user_id)
        await self._taps.handle_tap(action, typed, user_id)
