"""The rating allows for the deal and finds the better player, and the meter learns."""

from collections import Counter
from random import Random

import pytest

from custom_components.werewolf.bots.balance import BalanceMeter
from custom_components.werewolf.bots.learning import Lean, learned
from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.history.rating import START, Ratings
from devtools.bench.rating import BETTER, club

from .test_balance import at_once


def gain(odds, winners=("a", "b")):
    ratings = Ratings()
    ratings.rate(winners, list("vwxyz"), odds)
    return ratings.of("a") - START, ratings.of("z") - START


def test_a_win_counts_in_proportion_to_how_unlikely_it_was():
    (upset, lost), (even, _), (expected, _) = gain(0.2), gain(0.5), gain(0.8)
    assert upset == -lost == pytest.approx(4 * expected, abs=2)
    assert upset > even > expected > 0
    assert gain(0) == gain(0.05)


def test_the_size_of_a_side_is_no_advantage_and_a_draw_moves_nobody():
    assert gain(0.5, "abcde")[0] == pytest.approx(gain(0.5, "a")[0], abs=3)
    assert gain(0.5, ()) == (0, 0)


def test_the_better_player_leads_most_clubs_after_a_hundred_games():
    leads = 0
    for seed in range(20):
        *_, (ratings, rates) = club(Random(seed), 0.2, 100)
        leads += max(rates, key=ratings.of) == BETTER
    assert leads >= 14


def test_the_meter_moves_a_little_after_an_evening_and_most_of_the_way_after_a_year():
    def expected(games):
        return learned([(0.5, game % 4 == 0) for game in range(1, games + 1)]).applied_to(0.5)

    assert expected(0) == 0.5
    assert 0.44 < expected(4) < 0.47
    assert expected(200) == pytest.approx(0.27, abs=0.01)


def test_a_group_that_wins_as_the_bots_do_teaches_nothing_and_an_extreme_one_is_followed():
    assert learned([(0.8, game % 5 > 0) for game in range(50)]).shift == pytest.approx(0)
    assert learned([(0.0, True)] * 200).applied_to(0.05) > 0.85


def test_a_lean_leaves_the_share_of_those_who_play_alone():
    outcomes = Counter(village=40, wolves=40, tanner=20)
    simulation = Simulation(Settings(), 8, lean=Lean(-1, 30), outcomes=outcomes, minutes=[9] * 100)
    estimate = simulation.estimate()
    chances = {"wolves": 0.585, "village": 0.215, "tanner": 0.2}
    assert estimate["chances"] == pytest.approx(chances, abs=0.001)
    assert (estimate["verdict"], estimate["learned_from"]) == ("favours_evil", 30)


async def test_suggest_helps_a_village_that_keeps_losing():
    deal = Settings().changed({"roles": ["seer"]})
    losing = BalanceMeter(at_once, lambda _: [(0.5, game % 3 == 0) for game in range(60)])
    assert (await BalanceMeter(at_once).suggest(deal, 4))["roles"] == ["seer"]
    assert len((await losing.suggest(deal, 4))["roles"]) > 1
