"""The presets keep their promises at every size."""

import pytest

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.config.presets import PRESETS, deal_for, minutes_of
from custom_components.werewolf.game.role import ROLES, Level
from custom_components.werewolf.game.rulesets import RULESETS
from custom_components.werewolf.game.settings import TIMES, Settings

TABLES = [
    pytest.param(name, players, marks=() if players in (3, 5, 10, 15) else pytest.mark.long)
    for name, rules in PRESETS.items()
    for players in RULESETS[rules["ruleset"]].dealing.players
    if (players <= 15 or name == "short_game") and (players > 4 or "single_night" in name)
]


def settings_of(name, players):
    return Settings().changed(PRESETS[name] | deal_for(name, players))


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_preset_takes_at_most_forty_minutes_and_either_side_can_win(name, players):
    trials = Simulation(settings_of(name, players), players)
    trials.play(80)
    assert trials.estimate()["minutes"] <= 40
    assert trials.estimate()["minutes"] == pytest.approx(minutes_of(name, players), abs=4)
    assert trials.unfairness() < 0.25


@pytest.mark.parametrize("name", PRESETS)
def test_every_table_gets_its_usual_wolves_give_or_take_one_and_a_seer_at_its_own_pace(name):
    dealing = RULESETS[PRESETS[name]["ruleset"]].dealing
    for players in dealing.players:
        cards = settings_of(name, players).cards(players)
        assert len(cards) == players + dealing.centre
        assert sum(ROLES[card].wolf for card in cards) - dealing.usual_wolves(players) in (-1, 0, 1)
        assert {"seer", "detective"} & set(cards)
        assert not TIMES.keys() & (PRESETS[name] | deal_for(name, players)).keys()


@pytest.mark.parametrize("name", [name for name in PRESETS if name.endswith("first_game")])
def test_a_first_game_has_only_roles_that_need_no_explaining(name):
    for players in range(3, 25):
        assert {ROLES[role].level for role in deal_for(name, players)["roles"]} == {Level.PLAIN}
