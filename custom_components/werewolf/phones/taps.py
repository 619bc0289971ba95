"""Turns a tap on a notification into a move. Anything else that looks like one is ignored."""

import asyncio
from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..game.errors import RefusedError
from ..game.facts import Phase, Seats
from ..game.views import Prompt
from ..moderator.moderator import Moderator
from ..moderator.table import same_secret
from ..wording.catalogue import Words
from . import app, buttons, reply
from .buttons import Option
from .notifier import Notifier

ANDROID_REPOSTS_WITHIN = 1.0
"""After a typed reply the app posts the original again, which would bury a quicker answer."""


class Taps:
    """A tap counts with that seat's token for the present prompt, from that phone's user."""

    def __init__(
        self,
        hass: HomeAssistant,
        moderator: Moderator,
        notifier: Notifier,
        words: Callable[[str | None], Words],
    ) -> None:
        self._hass = hass
        self._moderator = moderator
        self._notifier = notifier
        self._words = words

    async def take(self, action: str, typed: str, user_id: str) -> None:
        """Play the move that a tap stands for, if it stands for one."""
        board = self._moderator.board
        for number, seat in enumerate(board.table.seats, 1):
            if not seat.device_id or (prompt := board.prompt(number)) is None:
                continue
            phone = app.find(self._hass, seat.device_id)
            if phone is None or phone.user_id != user_id:
                continue
            for option in buttons.options(prompt, apple=phone.apple):
                if same_secret(action, buttons.option_action(seat.key, prompt, option)):
                    await self._play(number, prompt, option, typed, phone)
                    return

    async def _play(
        self, number: int, prompt: Prompt, option: Option, typed: str, phone: app.Phone
    ) -> None:
        board = self._moderator.board
        seat, phase = board.table.seats[number - 1], board.view.phase
        words, retry = self._words(seat.language), None
        try:
            verb, targets = self._meaning(prompt, option, typed, words)
            await self._moderator.controls.act(number, prompt.id, verb, targets)
        except RefusedError as error:
            retry = words.error(error.key, error.details)
        if option.typed and not phone.apple and phase is not Phase.NIGHT:
            await asyncio.sleep(ANDROID_REPOSTS_WITHIN)
        # Following up on a night's tap after dawn would show that this phone was awake.
        now = board.prompt(number) if board.table.number(seat) == number else prompt._replace(id="")
        if board.view.phase is phase and (now is None or now.id == prompt.id):
            self._notifier.answered(number, retry)

    def _meaning(
        self, prompt: Prompt, option: Option, typed: str, words: Words
    ) -> tuple[str, Seats]:
        if not option.typed:
            return option.choice.verb, option.targets
        names = self._moderator.board.view.names
        if reply.fold(typed) not in map(reply.fold, names):
            for choice in prompt.choices:
                labels = (choice.verb, words.text(f"terms.verb.{choice.verb}", name=""))
                if not choice.max and reply.fold(typed) in map(reply.fold, labels):
                    return choice.verb, ()
        conjunctions = ("and", words.text("terms.and"))
        return option.choice.verb, reply.read(typed, names, option.choice.max, conjunctions)
