"""Turns a tap on a notification into a move. Anything else that looks like one is ignored."""

import asyncio
from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..codes import same_secret
from ..game.errors import RefusedError
from ..game.facts import Phase
from ..game.views import Prompt
from ..moderator.feed import PublicFeed
from ..moderator.seats import SeatAccess, Seating
from ..wording.catalogue import Words
from . import app, buttons
from .buttons import Option
from .notifier import Notifier
from .typed_move import typed_move

ANDROID_REPOSTS_WITHIN = 1.0
"""After a typed reply the app posts the original again, which would bury a quicker answer."""


class Taps:
    """A tap counts with that seat's token for the present prompt, from that phone's user."""

    def __init__(
        self,
        hass: HomeAssistant,
        feed: PublicFeed,
        seating: Seating,
        notifier: Notifier,
        words: Callable[[str | None], Words],
    ) -> None:
        self._hass = hass
        self._feed = feed
        self._seating = seating
        self._notifier = notifier
        self._words = words

    async def take(self, action: str, typed: str, user_id: str) -> None:
        """Play the move that a tap stands for, if it stands for one."""
        for device_id in self._feed.view.phones:
            seat, phone = self._seating.on_phone(device_id), app.find(self._hass, device_id)
            if not (seat and seat.prompt and phone and phone.user_id == user_id):
                continue
            for option in buttons.ever_offered(seat.prompt, len(self._feed.view.names)):
                if same_secret(action, buttons.option_action(seat.key, seat.prompt, option)):
                    await self._play(seat, seat.prompt, option, typed, phone)
                    return

    async def _play(
        self, seat: SeatAccess, prompt: Prompt, option: Option, typed: str, phone: app.Phone
    ) -> None:
        phase, words, retry = self._feed.view.phase, self._words(seat.language), None
        try:
            move = (option.choice.verb, option.targets)
            if option.typed:
                names = self._feed.view.names
                move = typed_move(typed, prompt, option.choice, seat.number or 0, names, words)
            await seat.act(prompt.id, *move)
        except RefusedError as error:
            retry = words.error(error.key, error.details)
        if option.typed and not phone.apple and phase is not Phase.NIGHT:
            await asyncio.sleep(ANDROID_REPOSTS_WITHIN)
        now = self._seating.on_phone(phone.device_id)
        # Following up on a night's tap after dawn would show that this phone was awake.
        if now and self._feed.view.phase is phase and (now.prompt or prompt).id == prompt.id:
            self._notifier.answered(now, retry)
