"""Helpers for tests that look at a game step by step."""

from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.house_rules import RULE_OPTIONS, HouseRules
from custom_components.werewolf.game.rulesets import MAFIA, WEREWOLF

OTHER_CAST = "wolf_father big_bad_wolf thief wolf_hound sorcerer apprentice_seer knight"
FULL_CAST = " ".join(role.id for role in WEREWOLF.roles if role.id not in OTHER_CAST.split())
"""One table cannot hold every role, so these two have them between them."""


def deal(roles, players=0, seed=0, centre="", **rules):
    """A game with these roles in the first seats, and plain ones in the rest."""
    ruleset = MAFIA if "mafioso" in roles else WEREWOLF
    cards = roles.split()
    cards += [ruleset.plain.id] * (players - len(cards))
    rules |= {rule: RULE_OPTIONS[rule](rules[rule]) for rule in RULE_OPTIONS if rule in rules}
    return Game.deal(ruleset.id, cards, HouseRules(**rules), seed, centre=centre.split())


def keys(game):
    return [cue.key for cue in game.step.cues]


def go_to(game, key, *moves):
    """Advance to the next step with this cue, and make moves there. Return the cues passed."""
    passed = []
    for _ in range(100):
        game.advance()
        passed += keys(game)
        if key in keys(game):
            for seat, verb, *targets in moves:
                game.act(seat, verb, tuple(targets))
            return passed
    raise AssertionError(f"no {key} in {passed}")


def vote_out(game, seat):
    go_to(game, "vote")
    for voter in game.asked():
        game.act(voter, "vote", (seat,))
    game.advance()
