"""The rules alone, on one core."""

from random import Random
from statistics import median
import time

import orjson

from custom_components.werewolf.bots.driver import play_out
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.facts import Wait
from custom_components.werewolf.moderator.encoder import Encoder
from custom_components.werewolf.moderator.settings import Settings
from custom_components.werewolf.moderator.table import Table

from .length import USUAL_ROUNDS
from .tools import report

_GAMES = 2000
_MANY = ["seer", "bodyguard", "witch", "hunter", "cupid", "raven", "piper"]


async def run() -> None:
    """Measure."""
    for name, changes in (
        ("default roles", {}),
        ("seven special roles", {"roles": _MANY}),
        ("Mafia", {"ruleset": "mafia"}),
    ):
        speed = _games_per_second(Settings().changed(changes))
        report(f"10-player bot games a second, {name}", speed, least=500)
    usual, long = (median(_cost(n * USUAL_ROUNDS) for _ in range(9)) for n in (1, 10))
    report("a game ten times as long: rules, views and encoding alone", long / usual, "x", most=10)


def _games_per_second(settings: Settings) -> float:
    rng, deck = Random(0), settings.cards(10)
    began = time.process_time()
    for seed in range(_GAMES):
        rng.shuffle(deck)
        play_out(Game.deal(settings.ruleset, deck, settings.rules, seed), rng)
    return _GAMES / (time.process_time() - began)


def _cost(rounds: int) -> float:
    """The seconds for a game in which all abstain, with each move's views and each step's save."""
    settings = Settings()
    game = Game.deal(settings.ruleset, settings.cards(15), settings.rules, 0)
    table, encode = Table(game=game.state), Encoder()
    began = time.process_time()
    while game.state.round <= rounds:
        for voter in game.asked() if game.step.wait is Wait.VOTE else [0]:
            if voter:
                game.act(voter, "abstain")
            game.public_view()
            for seat in range(1, 16):
                game.seat_view(seat)
        orjson.dumps(encode(table), option=orjson.OPT_INDENT_2)
        game.advance()
    return time.process_time() - began
