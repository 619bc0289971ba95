"""A card is not a role, and a power is a hook."""

from unittest.mock import patch

from custom_components.werewolf.game.facts import Count, Look
from custom_components.werewolf.game.role import ROLES, Role, Side
from custom_components.werewolf.game.rulesets import OUTCOMES, RULESETS

from .tables import deal, go_to


def test_every_role_is_in_a_ruleset_and_every_call_has_its_place_in_the_night():
    assert {role for ruleset in RULESETS.values() for role in ruleset.roles} == {*ROLES.values()}
    for ruleset in RULESETS.values():
        assert {action.role for action in ruleset.night} >= {r for r in ruleset.roles if r.action}


def test_the_outcomes_keep_their_ids_and_their_order():
    assert " ".join(OUTCOMES) == (
        "village wolves lovers tanner piper white_wolf serial_killer town mafia draw"
    )


def test_a_player_who_becomes_something_else_changes_nothing_that_was_dealt_or_learnt():
    game = deal("werewolf seer minion", 7)
    go_to(game, "call.seer", (2, "inspect", 4))
    in_play = game.public_view().roles
    game.state.at(4).role_id = "werewolf"
    assert (game.state.at(4).card, game.seat_view(4).role) == ("villager", "werewolf")
    assert type(game)(game.state).public_view().roles == in_play
    assert game.seat_view(2).seen == (Look(4, wolf=False),)
    assert [game.seat_view(seat).knows for seat in (1, 3)] == [(), (1,)]
    go_to(game, "call.werewolf")
    assert game.asked() == (1, 4)


def test_a_new_role_needs_nothing_of_the_engine_but_its_hooks():
    with patch.dict(ROLES):

        class Mayor(Role):
            id, side, emblem = "mayor", Side.VILLAGE, "crown"

            def looks_like_a_wolf(self):
                return True

            def ballot_weight(self, player):
                return 3

        game = deal("werewolf seer", 5)
        game.state.at(3).role_id = Mayor.id
        go_to(game, "call.seer", (2, "inspect", 3))
        assert game.seat_view(2).seen == (Look(3, wolf=True),)
        go_to(game, "vote", (3, "vote", 1), (1, "vote", 3))
        game.advance()
        assert game.public_view().result.tally == (
            Count("vote", 1, 3),
            Count("vote", 3, 1),
            Count("abstain", None, 3),
        )


def test_a_seat_is_awake_for_its_own_call_and_for_everyones_look():
    game = deal("werewolf white_wolf seer cupid", 7, peaceful_first_night=True)
    awake = {}
    while "dawn" not in awake:
        game.advance()
        key = "dusk" if game.step.needs.begins_a_round else game.step.cues[0].key
        awake[key] = [seat for seat in range(1, 8) if game.seat_view(seat).awake]
    assert {key: seats for key, seats in awake.items() if seats} == {
        "call.cupid": [4],
        "look.lovers": [1, 2, 3, 4, 5, 6, 7],
        "meet.werewolf": [1, 2],
        "call.seer": [3],
        "answer.seer": [3],
    }
    assert "dusk" in awake
