"""The rules alone, on one core."""

from random import Random
import time

from custom_components.werewolf.bots.driver import play_out
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.settings import Settings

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
        report(f"10-player bot games a second, {name}", speed)


def _games_per_second(settings: Settings) -> float:
    rng, deck = Random(0), settings.cards(10)
    began = time.process_time()
    for seed in range(_GAMES):
        rng.shuffle(deck)
        play_out(Game.deal(settings.ruleset, deck, settings.rules, seed), rng)
    return _GAMES / (time.process_time() - began)
