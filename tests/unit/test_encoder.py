"""What is saved is the whole table, although finished rounds are not encoded again."""

from random import Random

import orjson
import pytest

from custom_components.werewolf.bots.driver import take_turns
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.rulesets import RULESETS
from custom_components.werewolf.moderator.encoder import Encoder
from custom_components.werewolf.moderator.settings import Settings
from custom_components.werewolf.moderator.table import Table


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_step_of_game_after_game_is_encoded_as_it_was_then(ruleset):
    roles = [role.id for role in RULESETS[ruleset].specials]
    settings = Settings().changed({"ruleset": ruleset, "roles": roles, "werewolves": 2})
    table, encode, rng, saves = Table(), Encoder(), Random(0), []
    for seed in range(5):
        game = Game.deal(ruleset, settings.cards(15), settings.rules, seed)
        table.game = game.state
        while not game.over:
            take_turns(game, range(1, 16), rng)
            game.advance()
            saves.append((encode(table), orjson.dumps(table)))
        assert len(game.state.story) > 1
    for encoded, whole in saves:
        assert orjson.dumps(encoded) == whole
