"""The presets keep their promises at every size."""

import pytest

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.presets import PRESETS, preset


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("players", range(5, 16))
def test_a_preset_takes_at_most_forty_minutes_and_either_side_can_win(name, players):
    trials = Simulation(Settings().changed(preset(name, players)), players)
    trials.play(100)
    assert trials.estimate()["minutes"] <= 40
    assert trials.unfairness() < 0.55


@pytest.mark.parametrize("name", PRESETS)
def test_every_table_has_a_preset_that_can_be_dealt(name):
    for players in range(4, 25):
        assert len(Settings().changed(preset(name, players)).cards(players)) == players


def test_a_first_game_is_gentle():
    for settings in PRESETS["first_game"].values():
        assert (settings["peaceful_first_night"], settings["reveal"]) == (True, "role")
