"""Invites the household's phones to a lobby, with a Join button."""

import asyncio
from collections.abc import Callable
from functools import partial

from homeassistant.core import HomeAssistant

from ..common.codes import new_token, same_secret
from ..game.errors import RefusedError
from ..moderator.feed import PublicFeed
from ..moderator.seats import Seating
from ..wording import names
from ..wording.catalogue import Words
from . import app, buttons
from .notifier import Notifier
from .outbox import Outbox
from .push import ANDROID_REPOSTS_WITHIN, Push, PushButton

_EXPIRES_IN = 30 * 60


class Invitations:
    """Sends invitations and handles their taps. Each is valid only for the lobby that sent it."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        feed: PublicFeed,
        seating: Seating,
        outbox: Outbox,
        notifier: Notifier,
        words: Callable[[], Words],
        link: str,
    ) -> None:
        self._hass = hass
        self._feed = feed
        self._seating = seating
        self._outbox = outbox
        self._notifier = notifier
        self._words = words
        self._link = link
        self._secret = new_token()

    def send(self, device_ids: list[str] | None) -> None:
        """Invite these phones, or all that have no seat."""
        self._feed.view.require_lobby()
        chosen = [app.require(self._hass, device_id) for device_id in device_ids or ()]
        for phone in self._unseated():
            if not chosen or phone in chosen:
                self._invite(phone)

    async def handle_tap(self, action: str, typed: str, user_id: str) -> None:
        """If a tap answers an invitation, seat that phone or tell it why that was refused."""
        for phone in self._unseated():
            answers = (self._action(phone, "join"), self._action(phone, "join_as"))
            if phone.user_id != user_id or not any(same_secret(action, a) for a in answers):
                continue
            name = typed or await self.name_for(phone)
            try:
                seat = await self._seating.join(name, device_id=phone.device_id)
            except RefusedError as error:
                answer = partial(self._invite, phone, self._words().error(error.key, error.details))
            else:
                answer = partial(self._notifier.joined, seat)
            answer()
            if typed and not phone.apple:
                sent = self._outbox.sent_today(phone.device_id)
                await asyncio.sleep(ANDROID_REPOSTS_WITHIN)
                # Android has posted the invitation again, so repeat the answer if it is the latest.
                if self._outbox.sent_today(phone.device_id) <= sent + 1:
                    answer()

    async def name_for(self, phone: app.Phone) -> str:
        """The first that is free of a phone's record's name, its user's first name and its own."""
        user = await self._hass.auth.async_get_user(phone.user_id)
        first = (user.name or "").split()[:1] if user else []
        view = self._feed.view
        taken = {names.key(each.name) for each in (*view.players, *view.waiting)}
        usual = [self._seating.name_on_record(phone.device_id), *first]
        name = next((each for each in usual if each and names.key(each) not in taken), phone.name)
        return name[: names.MAX_CHARACTERS]

    def _unseated(self) -> list[app.Phone]:
        seated, phones = self._feed.view.phones, app.every_phone(self._hass)
        return [p for p in phones if p.can_play and p.device_id not in seated]

    def _action(self, phone: app.Phone, button: str) -> str:
        code = self._feed.view.join_code
        return buttons.action(self._secret, code, phone.device_id, button)

    def _invite(self, phone: app.Phone, refusal: str | None = None) -> None:
        text = self._words().text
        send = text("phone.button.send")
        row = (
            PushButton(text("phone.button.join"), self._action(phone, "join")),
            PushButton(text("phone.button.join_as"), self._action(phone, "join_as"), send),
        )
        line = text("phone.retry", reason=refusal) if refusal else text("phone.invite")
        # A refusal is quiet: the Join button also works during a game, and so at night.
        push = Push(
            text("phone.title"),
            (line,),
            self._link,
            buttons=row,
            loud=not refusal,
            expires_in=_EXPIRES_IN,
        )
        self._outbox.send(phone.device_id, push)
