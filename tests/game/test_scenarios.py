"""Every game in scenarios/ gives its `expect`, whatever the random draws."""

from dataclasses import replace
from pathlib import Path

import pytest

from devtools.scenario.player import Replay
from devtools.scenario.reader import read

UNLESS_SAID = {"outcome": None, "winners": [], "seen": [], "refused": []}
UNLESS_SAID |= {"sniffed": [], "scried": [], "growls": [], "turned": [], "sheriff": None}
GAMES = [
    pytest.param(game, id=f"{path.stem}: {game.name}")
    for path in sorted((Path(__file__).parent / "scenarios").glob("*.yaml"))
    for game in read(path)
]


@pytest.mark.parametrize("game", GAMES)
def test_scenario(game):
    for seed in range(3):
        result = Replay(game, seed).result()
        # `held` names only the players who end with another card than they were dealt.
        held = (
            game.seats | dict.fromkeys(result["turned"], "werewolf") | game.expect.get("held", {})
        )
        assert result == {"name": game.name, **UNLESS_SAID, **game.expect, "held": held}


@pytest.mark.parametrize("game", [each for each in GAMES if not each.values[0].rules.quick_night])
def test_it_gives_the_same_result_in_waves(game):
    quick = replace(game, rules=replace(game.rules, quick_night=True))
    assert Replay(quick, 0).result() == Replay(game, 0).result()
