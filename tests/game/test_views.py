"""The views' own fields, the refusals' keys, and the names that saved games rely on."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact, Move
from custom_components.werewolf.game.house_rules import HouseRules
from custom_components.werewolf.game.rulesets import MAFIA, WEREWOLF
from custom_components.werewolf.game.step import Step
from custom_components.werewolf.game.step_kinds import StepKind
from custom_components.werewolf.game.step_names import Phase

from .tables import deal, go_to, vote_out


def refusal(attempt, *arguments):
    with pytest.raises(RefusedError) as caught:
        attempt(*arguments)
    return caught.value.key


def test_the_public_view_lists_the_cards_in_no_seats_order_and_counts_the_steps():
    game = deal("villager seer villager werewolf villager")
    game.act(2, "ready")
    view = game.public_view()
    assert (view.ruleset, view.roles) == ("werewolf", ("werewolf", "seer", *["villager"] * 3))
    assert [seat.ready for seat in view.seats] == [False, True, False, False, False]
    game.advance()
    assert game.step.cues == (Fact("night_falls", count=1),)
    game.advance()
    assert (view.serial, game.public_view().serial, game.prompt(4).id) == (0, 2, "game-2")
    assert not game.prompt(4).choices[0].final
    go_to(game, "discussion")
    assert game.step == Step(StepKind.DISCUSSION, Phase.DISCUSSION, (Fact("discussion", count=5),))
    go_to(game, "draw_offered")
    assert (game.step.phase, game.public_view().draw_offered) == (Phase.VERDICT, True)


def test_each_refusal_has_its_own_key():
    game = deal("werewolf piper cupid", 6)
    go_to(game, "call.cupid")
    assert [
        refusal(game.act, 3, "link", targets) for targets in ((1,), (1, 2, 3), (1, 7), (1, 1))
    ] == ["too_few", "too_many", "illegal_target", "repeated_target"]
    assert refusal(game.act, 3, "vote") == "illegal_verb"
    assert refusal(game.act, 1, "pass") == "no_prompt"
    assert refusal(game.recap) == "no_recap"
    assert refusal(game.accept_draw) == "no_draw_offered"
    assert refusal(game.remove, 7) == "already_out"
    game.act(3, "link", (4, 5))
    go_to(game, "discussion")
    game.remove(1)
    assert {refusal(game.advance), refusal(game.remove, 2)} == {"no_game"}


def test_the_dead_learn_nothing_more_when_their_role_is_called():
    game = deal("werewolf werewolf witch", 9)
    go_to(game, "call.werewolf", (1, "attack", 3))
    vote_out(game, 2)
    go_to(game, "call.werewolf", (1, "attack", 4))
    assert (game.seat_view(2).picks, game.seat_view(2).knows) == ((), (1,))
    go_to(game, "call.witch")
    assert game.seat_view(3).told == ()


def test_what_is_said_of_a_death_and_its_cause_in_the_recap():
    game = deal("werewolf tanner hunter", 8, reveal="role")
    go_to(game, "call.werewolf")
    game.remove(8)
    vote_out(game, 3)
    go_to(game, "holds_fire")
    assert game.step == Step(StepKind.RESULT, Phase.SHOT, (Fact("holds_fire", (3,)),))
    vote_out(game, 2)
    assert game.step.cues[1:] == (Fact("voted_out", (2,)), Fact("shown.role", (2,), term="tanner"))
    game.advance()
    first, _ = game.recap().rounds
    assert Fact("died.left", (8,), term="villager") in first.night
    assert Fact("died.vote", (3,), term="hunter") in first.day


def test_the_count_is_in_order_of_votes():
    game = deal("werewolf", 3)
    go_to(game, "vote", (1, "vote", 1), (2, "vote", 3), (3, "vote", 3))
    game.advance()
    assert [(count.seat, count.votes) for count in game.public_view().result.tally] == [
        (3, 2),
        (1, 1),
    ]


def test_a_pardoned_idiot_stays_known_in_death():
    game = deal("werewolf idiot", 6)
    vote_out(game, 2)
    vote_out(game, 2)
    assert game.public_view().seats[1].role == "idiot"


def test_a_bystander_who_leaves_undoes_no_shot_accusation_or_second():
    game = deal("werewolf hunter", 7)
    vote_out(game, 2)
    go_to(game, "shot", (2, "shoot", 3))
    game.remove(7)
    assert game.settled

    game = deal("mafioso", 8)
    go_to(game, "floor", (2, "accuse", 3))
    assert game.step == Step(StepKind.FLOOR, Phase.DISCUSSION, (Fact("floor", count=8),))
    game.remove(8)
    assert game.settled
    go_to(game, "accused", (4, "second"))
    assert game.asked() == ()
    game.remove(7)
    assert game.settled


def test_a_hunter_whom_everyone_has_left_has_no_shot():
    game = deal("werewolf hunter", 3)
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "shot")
    game.remove(1)
    game.remove(3)
    assert (game.settled, game.asked()) == (True, ())


def test_with_nobody_to_pick_there_is_no_prompt():
    for cards, asked in (("cupid", ()), ("cupid werewolf", (1,))):
        game = deal(cards)
        go_to(game, "call.cupid")
        assert game.asked() == asked
    game = deal("piper")
    go_to(game, "call.piper")
    assert game.asked() == ()


def test_a_mafia_game_keeps_its_ballots_its_causes_and_its_quiet_days():
    game = deal("mafioso detective", 6)
    go_to(game, "floor", (2, "accuse", 3))
    go_to(game, "lapsed")
    assert game.step.phase is Phase.ACCUSATION
    go_to(game, "floor_again", (2, "accuse", 3))
    go_to(game, "accused", (4, "second"))
    go_to(game, "ballot", (5, "guilty"))
    game.advance()
    assert game.public_view().result.ballots == (Move(5, "guilty"),)
    go_to(game, "call.detective", (2, "inspect", 1))
    go_to(game, "over.town")
    first, second = game.recap().rounds
    assert first.day[-1] == Fact("adjourned")
    assert second.night[-1] == Fact("died.inspect", (1,), term="mafioso")


def test_the_stages_keep_the_ids_under_which_games_are_saved():
    def ids(ruleset, *cards):
        night = ruleset.night_plan(cards, HouseRules()).stages
        return " ".join(stage.id for stage in (*night, *ruleset.day_stages(cards, HouseRules())))

    assert ids(WEREWOLF, "werewolf", "cupid", "seer", "cursed", "bear_tamer") == (
        "dusk call.cupid sleep.cupid look.cupid look_away.cupid call.werewolf sleep.werewolf "
        "call.seer answer.seer sleep.seer dawn shot.dawn shot_result.dawn role_changes.dawn "
        "night_end bequest.dawn bequeathed.dawn mark growl check_card daybreak election elected "
        "discussion bequest.noon bequeathed.noon vote verdict decide decision plea revote "
        "runoff_verdict tie_stands last_words sentence shot.day shot_result.day role_changes.day "
        "day_end bequest.day bequeathed.day stalemate react bequest.evening bequeathed.evening"
    )
    assert ids(MAFIA, "mafioso") == (
        "dusk call.mafioso sleep.mafioso dawn night_end daybreak floor second lapse comments "
        "prosecution defence ballot judgement adjourn last_words sentence day_end stalemate react"
    )
