"""Hands each bot its own view, and the game each bot's answer."""

from collections.abc import Container
from random import Random

from ..game.engine import Game
from .bot import Talk, answer


def take_turns(game: Game, bots: Container[int], rng: Random) -> None:
    """Let the bots among the seats that are asked answer, starting with a random one."""
    asked = [seat for seat in game.asked() if seat in bots]
    if not asked:
        return
    case = game.state.accusation
    talk = Talk(rng.choice(game.state.living()), case.accused if case else None)
    first = rng.randrange(len(asked))
    for seat in asked[first:] + asked[:first]:
        if move := answer(game.seat_view(seat), talk, rng):
            game.act(seat, move.verb, move.targets)


def play_out(game: Game, rng: Random) -> None:
    """Play a game to its end with a bot in every seat and no clock."""
    everyone = range(1, len(game.state.players) + 1)
    while not game.over:
        take_turns(game, everyone, rng)
        game.advance()
