"""Steers a game of Single Night through its scenes, and a second one into its quick night."""

import asyncio
from collections.abc import Callable
from random import Random
from unittest.mock import patch

from custom_components.werewolf.game.talk import Said
from custom_components.werewolf.moderator.moderator import Moderator
from custom_components.werewolf.moderator.seats import SeatAccess

_MOST_PLAYERS = 10
_CARDS = ["seer", "robber", "troublemaker", "werewolf", "drunk", "insomniac", "minion"]
_CARDS += ["tanner", "hunter", "mason", "mason", "werewolf", "villager"]
_SECONDS_BETWEEN_TAPS = 0.3
_CLAIMS = {
    "seer": Said("peek", (2, 3), "seer", ("werewolf", "villager")),
    "robber": Said("rob", (1,), "robber", ("seer",)),
    "troublemaker": Said("swap", (1, 4), "troublemaker"),
    "werewolf": Said("inspect", (2,), "seer", ("robber",)),
}


class OneNightPlayers:
    """The first ten of a table stay for it. `seats` gives those who are seated."""

    def __init__(self, moderator: Moderator, seats: Callable[[], list[SeatAccess]]) -> None:
        self._host, self._feed, self._seats = moderator.host, moderator.feed, seats

    async def play(self) -> None:
        """Play both games. The cards are stacked, so that every scene has its role."""
        await self._host.new_game({"ruleset": "single_night", "quick_night": False})
        for seat in self._seats()[_MOST_PLAYERS:]:
            await self._host.remove_player(seat.name, None)
        players = len(self._seats())
        deck = _CARDS if players == _MOST_PLAYERS else [*_CARDS[: players + 1], *_CARDS[-2:]]
        roles = [card for card in deck if card not in ("werewolf", "villager")]
        for quick in (False, True):
            await self._host.new_game({"roles": roles, "quick_night": quick, "ballots": "open"})
            with patch.object(
                Random, "shuffle", lambda _, cards: cards.__setitem__(slice(None), deck)
            ):
                await self._host.start_game()
            while self._feed.view.running and not (quick and self._feed.view.phase == "dawn"):
                await self._tap_once()
            await asyncio.sleep(10)

    async def _tap_once(self) -> None:
        await asyncio.sleep(_SECONDS_BETWEEN_TAPS)
        view = self._feed.view
        if view.deadline is None and view.wait != "ready":
            return
        for seat in self._seats():
            if view.may_say and seat.view and (claim := _CLAIMS.get(seat.view.role)):
                await seat.say(claim)
        for seat in self._seats():
            if seat.prompt and seat.view and not seat.view.choice:
                choice = next(
                    (c for c in seat.prompt.choices if c.verb == "peek"), seat.prompt.choices[0]
                )
                targets = (
                    choice.targets[-choice.max :]
                    if choice.of_the_centre
                    else choice.targets[: choice.max]
                )
                await seat.act(seat.prompt.id, choice.verb, targets)
                return
