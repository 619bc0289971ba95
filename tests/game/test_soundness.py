"""A saved game is checked against itself, without being played."""

import json

import pytest

from custom_components.werewolf.game import soundness
from custom_components.werewolf.game.codec import DamagedError

from .strategies import loaded, saved
from .tables import deal, go_to


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game.update(accusation=None),
        lambda game: game.update(lovers=[1, 9]),
        lambda game: game.update(outcome="town"),
        lambda game: game.update(story=[]),
        lambda game: game["accusation"].update(accused=0),
        lambda game: game["step"].update(speaker=8),
        lambda game: game["result"].update(facts=[]),
        lambda game: game["night"].update(attacks=[{"kind": "attack", "target": 8}]),
        lambda game: game["players"][0].update(seen=[{"seat": 8, "wolf": True}]),
    ],
)
def test_a_game_that_cannot_have_happened_is_refused(damage):
    game = deal("mafioso", 7)
    go_to(game, "floor", (2, "accuse", 7))
    game.advance()
    soundness.check(game.state, 7)
    damage(data := json.loads(saved(game)))
    with pytest.raises(DamagedError):
        soundness.check(loaded(json.dumps(data)).state, 7)
