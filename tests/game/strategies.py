"""Random tables for the property tests."""

from dataclasses import asdict
import json
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from custom_components.werewolf.game import codec
from custom_components.werewolf.game.deal import mystery, shuffle
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.house_rules import RULE_OPTIONS, RULE_SWITCHES, HouseRules
from custom_components.werewolf.game.rulesets import MAFIA, WEREWOLF
from custom_components.werewolf.game.state import State

SEEDED = settings(
    derandomize=True,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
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
    for role in ruleset.specials:
        if draw(st.booleans()):
            cards += [role.id] * draw(st.integers(role.least, role.most))
    cards += draw(st.lists(st.sampled_from(["village:Baker", "wolves:Thief"]), unique=True))
    cards += [ruleset.plain.id] * draw(st.integers(3, 5))
    listed = draw(st.permutations([cards[0], *draw(st.permutations(cards[1:]))[:23]]))
    rules, seed = draw(house_rules), draw(st.integers(0, 2**32))
    if rules.accusations:
        listed = [card for card in listed if card not in ("raven", "scapegoat")]
    players = len(listed)
    listed = listed + [ruleset.plain.id] * ruleset.centre_cards(listed)
    cards = mystery(ruleset, listed, Random(seed)) if rules.mystery_deal else listed
    if len(cards) > players:
        cards = shuffle(ruleset, cards, players, Random(seed))
    return Game.deal(
        ruleset.id, cards[:players], rules, seed, listed=listed, centre=cards[players:]
    )


def saved(game):
    return json.dumps(asdict(game.state))


def loaded(text):
    return Game(codec.load(State, json.loads(text)))
