"""Turns a tap on a notification into a move. Anything else that looks like one is ignored."""

import asyncio
from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..common.codes import same_secret
from ..game.errors import RefusedError
from ..moderator.feed import PublicFeed
from ..moderator.seats import SeatAccess, Seating
from ..wording.catalogue import Words
from . import app, buttons
from .buttons import Option
from .notifier import Notifier
from .push import ANDROID_REPOSTS_WITHIN
from .questions import Question, Questions
from .typed_move import TypedReply


class Taps:
    """Accepts a tap only if it matches a button sent to a seat, and is by that phone's user."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        feed: PublicFeed,
        seating: Seating,
        notifier: Notifier,
        questions: Questions,
        words: Callable[[str | None], Words],
    ) -> None:
        self._hass = hass
        self._feed = feed
        self._seating = seating
        self._notifier = notifier
        self._questions = questions
        self._words = words

    async def handle_tap(self, action: str, typed: str, user_id: str) -> None:
        """Play the move that a tap stands for, if it stands for one."""
        for device_id in self._feed.view.phones:
            seat, phone = self._seating.on_phone(device_id), app.find(self._hass, device_id)
            if not (seat and phone and phone.user_id == user_id):
                continue
            for question in self._questions.of(device_id):
                prompt = question.prompt
                for option in buttons.ever_offered(prompt, len(self._feed.view.names)):
                    if same_secret(action, buttons.option_action(seat.key, prompt, option)):
                        await self._play(seat, question, option, typed, phone)
                        return

    async def _play(
        self, seat: SeatAccess, question: Question, option: Option, typed: str, phone: app.Phone
    ) -> None:
        prompt, words, refusal = question.prompt, self._words(seat.language), None
        moves = [(option.choice.verb, option.targets)]
        try:
            if option.typed:
                me, names = seat.number or 0, self._feed.view.names
                reply = TypedReply(typed, prompt, me, names, words, self._words("en"))
                unlabelled = question.needs.in_plain_sight
                moves = reply.moves(None if unlabelled else option.choice)
            for verb, targets in moves:
                await seat.act(prompt.id, verb, targets)
        except RefusedError as error:
            refusal = words.error(error.key, error.details)
        else:
            if any(choice.final and choice.verb == moves[-1][0] for choice in prompt.choices):
                self._questions.settle(phone.device_id, prompt)
        question.refusal = refusal
        # A push that follows a night's tap, even after dawn, would show that this phone was awake.
        if question.needs.dark:
            return
        if option.typed and not phone.apple:
            await asyncio.sleep(ANDROID_REPOSTS_WITHIN)
        if now := self._seating.on_phone(phone.device_id):
            self._notifier.answered(now, refusal)
