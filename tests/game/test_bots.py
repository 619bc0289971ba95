"""Bots finish every kind of game, and use what their seat knows."""

from random import Random

from custom_components.werewolf.bots.bot import Talk, answer
from custom_components.werewolf.bots.driver import play_out
from custom_components.werewolf.game.rulesets import OUTCOMES

from .tables import EVERY_ROLE, deal, go_to


def picks(game, seat, rumour):
    return {
        answer(game.seat_view(seat), Talk(rumour, None), Random(n)).targets[0] for n in range(80)
    }


def test_bots_reach_every_outcome():
    tables = (EVERY_ROLE, "werewolf white_wolf cupid seer villager", "mafioso detective doctor")
    outcomes = set()
    for seed in range(600):
        game = deal(tables[seed % 3], 7, seed)
        play_out(game, Random(seed))
        outcomes.add(game.recap().outcome)
    assert outcomes == set(OUTCOMES)


def test_the_seer_votes_for_a_wolf_that_she_has_found_and_wolves_spare_each_other():
    game = deal("werewolf werewolf seer", 7)
    go_to(game, "call.seer", (3, "inspect", 2))
    go_to(game, "vote")
    assert picks(game, 3, rumour=5) == {2}
    assert picks(game, 1, rumour=2) == {3, 4, 5, 6, 7}
    assert picks(game, 4, rumour=4) == {1, 2, 3, 5, 6, 7}
