"""The plan that the narrator and the scenario files go by is the night that is really played."""

from random import Random

from hypothesis import given, settings

from custom_components.werewolf.bots.driver import Bots
from custom_components.werewolf.game.night_action import Tonight
from custom_components.werewolf.game.role import ROLES

from .strategies import SEEDED, games
from .tables import deal


@settings(SEEDED, max_examples=30)
@given(games())
def test_every_night_is_played_as_it_was_planned_at_dusk(game):
    bots = Bots(game, game.state.living(), Random(0))
    actions = {action.role.id: action for action in game.night_plan.actions}
    while not game.over and game.state.round < 4:
        if not game.step.needs.begins_a_round:
            bots.play_step()
            continue
        planned, played = list(game.night_plan.steps(Tonight.of(game.state))), []
        while game.step.needs.dark:
            played.append(game.step)
            for seat in game.asked():
                verbs = {choice.verb for choice in game.prompt(seat).choices}
                asked_for = [actions[game.step.call]] if game.step.call else actions.values()
                assert verbs <= {"pass", "suspect", *[v for each in asked_for for v in each.verbs]}
            bots.play_step()
        assert played == planned


def test_the_white_wolf_takes_part_in_two_actions():
    plan = deal("werewolf white_wolf seer", 7).night_plan
    assert [each.verbs for each in plan.actions_of(ROLES["white_wolf"])] == [
        ("attack",),
        ("betray",),
    ]
    assert plan.actions_of(ROLES["villager"]) == []
