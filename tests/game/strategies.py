"""Random tables for the property tests."""

from dataclasses import asdict
import json

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from custom_components.werewolf.game import codec
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.house_rules import RULE_OPTIONS, RULE_SWITCHES, HouseRules
from custom_components.werewolf.game.rulesets import MAFIA, WEREWOLF
from custom_components.werewolf.game.state import State

SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

house_rules = st.builds(
    HouseRules,
    **{rule: st.sampled_from(options) for rule, options in RULE_OPTIONS.items()},
    **dict.fromkeys(RULE_SWITCHES, st.booleans()),
)


@st.composite
def games(draw):
    ruleset = draw(st.sampled_from([WEREWOLF, WEREWOLF, MAFIA]))
    cards = [ruleset.wolf.id] * draw(st.integers(1, 2))
    cards += [role.id for role in ruleset.specials if draw(st.booleans())]
    cards += [ruleset.plain.id] * draw(st.integers(3, 5))
    cards = draw(st.permutations(cards[:15]))
    return Game.deal(ruleset.id, cards, draw(house_rules), draw(st.integers(0, 2**32)))


def saved(game):
    return json.dumps(asdict(game.state))


def loaded(text):
    return Game(codec.load(State, json.loads(text)))
