"""The meter agrees with real games, and a suggestion is a small step to a fair one."""

from collections import Counter

import pytest

from custom_components.werewolf.bots.balance import BalanceMeter
from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.bots.skill import PEOPLE
from custom_components.werewolf.game.settings import Settings
from devtools.human_games import RECORDS


def played(players, games=200, **settings):
    simulation = Simulation(Settings().changed(settings), players)
    simulation.play(games)
    return simulation


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.source)
def test_the_village_wins_about_as_often_as_among_people(record):
    """`script/fit` has the exact comparison. So few games are themselves off by up to 6 points."""
    low, high = record.interval()
    shares = [played(record.players, 120, **d.flat()).good_share() for d in record.deals.values()]
    # People played under one of the readings, and the source does not say which.
    assert any(low - 0.06 < share < high + 0.06 for share in shares), shares


def test_counter_claims_and_doubt_cost_a_village_with_a_seer_and_a_bodyguard_many_games():
    deal = Settings().changed({"roles": ["seer", "bodyguard"]})
    trusting = PEOPLE._replace(wolves_counter=0, doubts_claims=0.08)
    people, credulous = Simulation(deal, 9), Simulation(deal, 9, trusting)
    people.play(250)
    credulous.play(250)
    assert people.good_share() < credulous.good_share() - 0.08


@pytest.mark.long
def test_a_seer_a_bodyguard_shown_roles_and_one_wolf_fewer_each_help_the_village():
    def share(**changes):
        return played(9, 500, **{"roles": ["seer"], **changes}).good_share()

    with_a_seer = share()
    assert share(roles=[]) < with_a_seer - 0.04
    for help_ in ({"roles": ["seer", "bodyguard"]}, {"reveal": "role"}, {"werewolves": 1}):
        assert share(**help_) > with_a_seer + 0.04, help_


@pytest.mark.parametrize(
    ("village", "wolves", "verdict", "shown"),
    [
        (500, 500, "fair", (40, 60)),
        (350, 650, "leans_evil", (25, 45)),
        (700, 300, "leans_good", (60, 80)),
        (1, 999, "favours_evil", (0, 5)),
        (1000, 0, "favours_good", (95, 100)),
        (20, 20, "fair", (30, 70)),
    ],
)
def test_it_gives_a_verdict_and_a_range(village, wolves, verdict, shown):
    simulation = Simulation(Settings(), 5, minutes=[10] * (village + wolves))
    simulation.outcomes.update(village=village, wolves=wolves)
    estimate = simulation.estimate()
    assert (estimate["verdict"], estimate["ranges"]["village"]) == (verdict, shown)


async def at_once(simulation, games):
    simulation.play(games)


@pytest.mark.parametrize(
    ("players", "chosen"),
    [
        (7, {"roles": ["hunter"], "werewolves": 1}),
        pytest.param(
            6,
            {"roles": ["seer", "hunter"], "reveal": "role", "peaceful_first_night": True},
            marks=pytest.mark.long,
        ),
        (7, {"ruleset": "mafia", "roles": [], "werewolves": 3}),
    ],
)
@pytest.mark.long
async def test_a_suggestion_has_the_tables_wolves_a_seer_and_the_hosts_picks(players, chosen):
    meter, settings = BalanceMeter(at_once), Settings().changed(chosen)
    deal = await meter.suggest(settings, players)
    assert deal["werewolves"] == 0
    assert {"seer", "detective"} & set(deal["roles"])
    assert set(chosen["roles"]) <= set(deal["roles"])
    assert len(set(deal["roles"])) <= len(chosen["roles"]) + 3
    *_, final = [each async for each in meter.estimates(settings.changed(deal), players)]
    assert final["verdict"] == "fair"


async def test_a_fair_deal_is_left_alone():
    deal = {"werewolves": 0, "roles": ["seer"]}
    assert await BalanceMeter(at_once).suggest(Settings().changed(deal), 4) == deal


@pytest.mark.parametrize(("tanner", "named"), [(24, None), (25, "tanner")])
def test_a_role_that_wins_alone_in_a_quarter_of_the_games_is_named(tanner, named):
    outcomes = Counter(village=70 - tanner, wolves=30, tanner=tanner)
    simulation = Simulation(Settings(), 8, outcomes=outcomes, minutes=[10] * 100)
    assert simulation.estimate()["alone"] == named
