"""A check from outside the code: the exact chances of a game without powers.

The figures follow from the recurrence in Piotr Migdał, "A mathematical model of the Mafia game",
worked for a night start and a win at parity.
"""

from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from custom_components.werewolf.game.rulesets.ruleset import default_wolves
from custom_components.werewolf.game.step_names import Wait

from .tables import deal

GAMES = 1500


@pytest.mark.parametrize(
    ("players", "exact"), [(5, "3/4"), (6, "8/15"), (7, "11/12"), (10, "221/315"), (15, "771/896")]
)
def test_the_wolves_win_as_often_as_the_mathematics_says(players, exact):
    rng, wins = Random(players), 0
    for _ in range(GAMES):
        game = deal("werewolf " * default_wolves(players), players)
        while not game.over:
            if game.step.wait in (Wait.CALL, Wait.VOTE):
                choice = game.prompt(game.asked()[0]).choices[0]
                target = rng.choice(choice.targets)
                for seat in game.asked():
                    game.act(seat, choice.verb, (target,))
            game.advance()
        wins += game.recap().outcome == "wolves"
    chance = float(Fraction(exact))
    assert wins / GAMES == pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / GAMES))
