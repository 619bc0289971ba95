"""Fills a history with the games of a club that has been meeting for years."""

import asyncio
from datetime import timedelta
from functools import cache
from random import Random
from unittest.mock import patch

from homeassistant.util import dt as dt_util

from custom_components.werewolf.bots.driver import play_out
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.game.views import Recap
from custom_components.werewolf.history.history import History
from custom_components.werewolf.history.people import Guest

SEATS = 10
_DEAL = Settings().changed({"roles": ["seer", "witch", "hunter"]})
_DIFFERENT_GAMES = 40
_GAMES_IN_AN_EVENING = 4


async def play_for_years(history: History, games: int, people: int) -> None:
    """Record so many games of bots under the names "Member 1" and on, four to an evening."""
    rng, now = Random(0), dt_util.utcnow()
    members = [Guest(f"Member {number}") for number in range(1, people + 1)]
    for game in range(games):
        days_ago = 1 + (games - 1 - game) // _GAMES_IN_AN_EVENING
        with patch.object(dt_util, "utcnow", return_value=now - timedelta(days=days_ago)):
            recap = _recap(game % _DIFFERENT_GAMES)
            history.record(f"game {game}", recap, _DEAL, rng.sample(members, SEATS))
        await asyncio.sleep(0)


@cache
def _recap(seed: int) -> Recap:
    rng = Random(seed)
    play_out(game := Game.shuffled(_DEAL, SEATS, rng), rng)
    return game.recap()
