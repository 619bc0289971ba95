"""The presets keep their promises at every size."""

import pytest

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.config.presets import PRESETS, deal_for
from custom_components.werewolf.game.deal import default_wolves
from custom_components.werewolf.game.role import ROLES
from custom_components.werewolf.game.settings import TIMES, Settings

SIZES = [n if n in (5, 10, 15) else pytest.param(n, marks=pytest.mark.long) for n in range(5, 16)]


def settings_of(name, players):
    return Settings().changed(PRESETS[name] | deal_for(name, players))


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("players", SIZES)
def test_a_preset_takes_at_most_forty_minutes_and_either_side_can_win(name, players):
    trials = Simulation(settings_of(name, players), players)
    trials.play(80)
    assert trials.estimate()["minutes"] <= 40
    # No card that is worth dealing helps a lone Mafioso.
    assert trials.unfairness() < (0.35 if "mafia" in name and players < 7 else 0.25)


@pytest.mark.parametrize("name", PRESETS)
def test_every_table_gets_its_usual_wolves_and_a_seer_at_its_own_pace(name):
    for players in range(4, 25):
        cards = settings_of(name, players).cards(players)
        assert len(cards) == players
        assert sum(ROLES[card].wolf for card in cards) == default_wolves(players)
        assert {"seer", "detective"} & set(cards)
        assert not TIMES.keys() & (PRESETS[name] | deal_for(name, players)).keys()
