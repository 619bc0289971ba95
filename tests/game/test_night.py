"""Who is called, in which order, and what each seat is told."""

from collections import Counter

import pytest

from custom_components.werewolf.game.facts import Fact, Move
from custom_components.werewolf.game.night_plan import NightPlan
from custom_components.werewolf.game.role import ROLES
from custom_components.werewolf.game.roles.raven import Mark
from custom_components.werewolf.game.step import Step
from custom_components.werewolf.game.step_kinds import StepKind
from custom_components.werewolf.game.step_names import Phase, Wait
from custom_components.werewolf.game.views import Choice

from .tables import FULL_CAST, deal, go_to, keys, vote_out


def night(game):
    """The cues of the next night, without dusk and dawn."""
    go_to(game, "night_falls")
    passed = go_to(game, "dawn")
    return " ".join(passed[: passed.index("dawn")])


def calls(game):
    return [key.removeprefix("call.") for key in night(game).split() if key.startswith("call.")]


def test_the_order_of_calls():
    game = deal(FULL_CAST, tell_charmed=True)
    assert night(game) == (
        "call.cupid sleep.cupid look.lovers sleep.everyone call.wild_child sleep.wild_child "
        "call.bodyguard sleep.bodyguard call.werewolf warn.little_girl "
        "sleep.werewolf call.serial_killer sleep.serial_killer call.witch "
        "sleep.witch call.seer answer.seer sleep.seer call.fox answer.fox sleep.fox "
        "call.raven sleep.raven call.piper "
        "sleep.piper look.charmed sleep.everyone"
    )
    assert calls(game)[:4] == ["bodyguard", "werewolf", "white_wolf", "serial_killer"]
    town = ["mafioso", "detective", "doctor", "vigilante"]
    assert calls(deal(" ".join(town[::-1]), 5)) == town


def test_each_step_of_a_night_says_what_it_waits_for():
    game = deal("werewolf seer cupid", 6)
    assert game.step == Step(StepKind.DEAL, Phase.DEAL, (Fact("deal"),))
    steps = []
    while game.step.phase is not Phase.DAWN:
        game.advance()
        steps.append((keys(game)[0], game.step.wait, game.step.call, game.call_follows()))
    assert steps == [
        ("night_falls", Wait.NONE, None, False),
        ("call.cupid", Wait.CALL, "cupid", False),
        ("sleep.cupid", Wait.NONE, None, False),
        ("look.lovers", Wait.LOOK, None, False),
        ("sleep.everyone", Wait.NONE, None, True),
        ("call.werewolf", Wait.CALL, "werewolf", False),
        ("sleep.werewolf", Wait.NONE, None, True),
        ("call.seer", Wait.CALL, "seer", False),
        ("answer.seer", Wait.READ, "seer", False),
        ("sleep.seer", Wait.NONE, None, False),
        ("dawn", Wait.NONE, None, False),
    ]


def test_a_peaceful_night_drops_the_violent_calls_and_the_wolves_only_meet():
    assert night(
        deal("werewolf bodyguard serial_killer witch raven", 7, peaceful_first_night=True)
    ) == ("meet.werewolf sleep.werewolf call.raven sleep.raven")


@pytest.mark.parametrize(("reveal", "called"), [("none", True), ("side", True), ("role", False)])
def test_a_dead_role_is_called_unless_the_table_knows(reveal, called):
    game = deal("werewolf seer", 7, reveal=reveal)
    vote_out(game, 2)
    assert ("seer" in calls(game)) == called


def test_a_side_can_give_a_death_away():
    game = deal("werewolf piper tanner", 8, reveal="side")
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "dawn")
    assert game.step.cues[-1] == Fact("shown.alone", (2,))
    assert game.public_view().seats[1][6:8] == (None, "alone")
    assert "piper" in calls(game)
    go_to(game, "discussion")
    game.remove(3)
    assert "piper" not in calls(game)


def test_the_pack_is_called_while_the_white_wolf_may_live():
    game = deal("werewolf white_wolf", 7, reveal="role")
    vote_out(game, 1)
    go_to(game, "call.werewolf")
    assert game.asked() == (2,)
    go_to(game, "call.white_wolf")
    assert game.prompt(2) is None


def test_who_knows_the_wolves():
    game = deal("werewolf white_wolf minion seer", 7)
    assert [game.seat_view(seat).knows for seat in (1, 2, 3, 4)] == [(2,), (1,), (1, 2), ()]


def test_wolves_see_each_others_picks_and_the_minion_does_not():
    game = deal("werewolf white_wolf minion werewolf", 9)
    go_to(game, "call.werewolf", (1, "attack", 5), (2, "attack", 6), (4, "pass"))
    assert game.seat_view(1).picks == (Move(2, "attack", (6,)),)
    assert game.seat_view(1).choice == Move(1, "attack", (5,))
    assert game.seat_view(3).picks == ()


def test_a_tie_is_drawn_evenly_among_the_leaders():
    victims = Counter()
    for seed in range(300):
        game = deal("werewolf " * 5, 13, seed)
        go_to(game, "call.werewolf", *[(n + 1, "attack", t) for n, t in enumerate((6, 6, 7, 7, 8))])
        go_to(game, "died")
        victims[game.public_view().result.out] += 1
    assert set(victims) == {(6,), (7,)}
    assert min(victims.values()) > 120


def test_the_witch_sees_a_victim_who_would_survive_even_with_no_potion_left():
    game = deal("werewolf witch serial_killer", 8)
    go_to(game, "call.witch", (2, "poison", 8))
    assert game.seat_view(2).told == (Fact("no_victim"),)
    for moves in ([(2, "heal", 3)], []):
        go_to(game, "call.werewolf", (1, "attack", 3))
        go_to(game, "call.witch", *moves)
        assert game.seat_view(2).told == (Fact("victim", whom=(3,)),)
        assert game.seat_view(1).told == ()
    assert game.prompt(2) is None


def test_the_seers_answer_comes_at_once_and_again_in_the_pause_to_read_it():
    game = deal("werewolf seer", 5)
    go_to(game, "call.seer")
    assert game.prompt(2).choices == (Choice("inspect", (1, 3, 4, 5), 1, 1, True), Choice("pass"))
    game.act(2, "inspect", (1,))
    for _ in range(2):
        assert [game.seat_view(seat).told for seat in (1, 2)] == [
            (),
            (Fact("saw_wolf", (2,), (1,)),),
        ]
        game.advance()
    assert game.seat_view(2).told == ()


def test_lovers_learn_a_name_and_everyone_else_gets_a_card_too():
    game = deal("werewolf cupid", 5)
    go_to(game, "call.cupid", (2, "link", 3, 1))
    assert game.seat_view(1).notes == ()
    go_to(game, "look.lovers")
    assert [game.seat_view(seat).told for seat in (1, 2, 3, 4)] == [
        (Fact("lover", whom=(3,)), Fact("love.apart")),
        (Fact("lovers", whom=(1, 3)),),
        (Fact("lover", whom=(1,)), Fact("love.unsure")),
        (Fact("no_lovers"),),
    ]
    go_to(game, "discussion")
    assert game.seat_view(1).notes == (Fact("lover", whom=(3,)), Fact("love.apart"))


@pytest.mark.parametrize(
    ("roles", "lover", "partner", "prospects"),
    [
        ("werewolf villager", 2, 3, "apart"),
        ("werewolf werewolf", 2, 3, "together"),
        ("werewolf minion", 3, 2, "together"),
        ("werewolf minion", 3, 4, "apart"),
        ("werewolf tanner", 3, 4, "alone"),
        # The same cards in play must read the same, whoever the partner is.
        *[("werewolf minion", 2, partner, "unsure") for partner in (3, 4)],
        *[("werewolf villager", 3, partner, "unsure") for partner in (2, 4)],
        *[("werewolf werewolf white_wolf", 2, partner, "unsure") for partner in (3, 4)],
    ],
)
def test_a_lover_is_told_how_they_win_as_far_as_they_can_know(roles, lover, partner, prospects):
    game = deal(f"cupid {roles}", 8)
    go_to(game, "call.cupid", (1, "link", lover, partner))
    go_to(game, "look.lovers")
    assert game.seat_view(lover).told[-1] == Fact(f"love.{prospects}")


@pytest.mark.parametrize(("first", "second"), [("heal", "poison"), ("poison", "heal")])
def test_the_witchs_card_shows_the_potions_that_are_left(first, second):
    game = deal("werewolf witch", 8)
    cards = [game.seat_view(2).fine_print]
    for potion, victim in ((first, 3), (second, 4)):
        go_to(game, "call.werewolf", (1, "attack", victim))
        go_to(game, "call.witch", (2, potion, victim))
        go_to(game, "dawn")
        cards.append(game.seat_view(2).fine_print)
    assert cards == [
        (Fact("potions.heal_poison"),),
        *[(Fact(f"potions.{left}"),) for left in (second, "none")],
    ]


@pytest.mark.parametrize("eliminates", [True, False])
def test_the_detective_is_told_that_a_find_eliminates(eliminates):
    game = deal("mafioso detective", 6, detective_eliminates=eliminates)
    rule = (Fact("find_eliminates"),) * eliminates
    go_to(game, "call.detective")
    assert (game.seat_view(2).fine_print, game.seat_view(2).told) == (rule, rule)
    assert game.seat_view(3).told == ()
    game.act(2, "inspect", (1,))
    outcome = (Fact("eliminated", whom=(1,)),) * eliminates
    assert game.seat_view(2).told == (Fact("saw_wolf", (2,), (1,)), *outcome)


def test_the_pardoned_idiot_is_told_why_there_is_no_ballot():
    game = deal("werewolf idiot", 6)
    go_to(game, "vote", *[(seat, "vote", 2) for seat in (1, 3, 4, 5)])
    assert game.seat_view(2).told == ()
    go_to(game, "dawn")
    go_to(game, "vote")
    assert game.seat_view(2).told == game.seat_view(2).fine_print == (Fact("no_ballot"),)


def test_a_silent_cupid_links_any_pair_and_one_who_has_left_links_none():
    pairs = set()
    for seed in range(100):
        game = deal("werewolf cupid", 5, seed)
        go_to(game, "look.lovers")
        pairs.add(game.seat_view(2).told[0].whom)
    assert len(pairs) == 10
    game = deal("werewolf cupid", 6)
    game.remove(2)
    go_to(game, "look.lovers")
    assert {game.seat_view(seat).told for seat in (1, 3, 4, 5, 6)} == {(Fact("no_lovers"),)}


@pytest.mark.parametrize("tell", [False, True])
def test_the_charmed_are_told_only_by_the_house_rule(tell):
    game = deal("werewolf piper", 6, tell_charmed=tell)
    go_to(game, "call.piper", (2, "charm", 4, 3))
    go_to(game, "call.piper", (2, "charm", 1))
    go_to(game, "dawn")
    charmed = (Fact("charmed", whom=(1, 3, 4)),)
    assert [game.seat_view(seat).notes for seat in (2, 3, 5)] == [charmed, charmed * tell, ()]
    go_to(game, "call.piper", (2, "charm", 5))
    go_to(game, "call.piper")
    assert game.prompt(2).choices[0] == Choice("charm", (6,), 1, 1)


def test_the_dead_are_announced_in_seat_order_with_no_cause():
    game = deal("werewolf witch cupid", 9)
    go_to(game, "call.cupid", (3, "link", 4, 7))
    go_to(game, "call.werewolf", (1, "attack", 7))
    go_to(game, "call.witch", (2, "poison", 5))
    assert game.remove(6) == ()
    assert game.public_view().seats[5].leaving
    go_to(game, "dawn")
    facts = (Fact("died", (4, 5, 7)), Fact("left", (6,)))
    assert game.step == Step(StepKind.DAWN, Phase.DAWN, (Fact("dawn", count=1), *facts))
    assert game.public_view().result.out == (4, 5, 6, 7)
    assert not game.public_view().seats[5].leaving


def test_the_dead_see_all_once_they_are_announced_and_have_shot():
    game = deal("werewolf hunter", 7, dead_see_all=True)
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "shot")
    assert game.seat_view(2).all_roles == ()
    game.act(2, "shoot", (3,))
    game.advance()
    assert [len(game.seat_view(seat).all_roles) for seat in (1, 2, 3)] == [0, 7, 7]


def test_a_new_call_tells_nobody_anything_unless_it_says_so():
    class Nosy(Mark):
        gives_an_answer, everyone_reads = True, "lovers"

    game = deal("werewolf raven", 5)
    _, _, answer, _, look, _ = NightPlan(
        [Nosy(ROLES["raven"])], {}, ["raven"], game.state.rules
    ).stages
    assert answer.told(game.state, game.state.at(2)) == ()
    assert look.told(game.state, game.state.at(2)) == (Fact("no_lovers"),)
