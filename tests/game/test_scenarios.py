"""Every game in scenarios/ gives its `expect`, whatever the random draws."""

from pathlib import Path

import pytest

from devtools.scenario.player import Replay
from devtools.scenario.reader import read

UNLESS_SAID = {"outcome": None, "winners": [], "seen": [], "refused": []}
UNLESS_SAID |= {"sniffed": [], "growls": [], "turned": [], "sheriff": None}
GAMES = [
    pytest.param(game, id=f"{path.stem}: {game.name}")
    for path in sorted((Path(__file__).parent / "scenarios").glob("*.yaml"))
    for game in read(path)
]


@pytest.mark.parametrize("game", GAMES)
def test_scenario(game):
    for seed in range(3):
        assert Replay(game, seed).result() == {"name": game.name, **UNLESS_SAID, **game.expect}
