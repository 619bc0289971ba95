"""The day's further steps: being done, the Sheriff, ties, last words, and what the dead can do."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.game.step_kinds import StepKind
from custom_components.werewolf.game.step_names import Phase, Wait

from .tables import deal, go_to, keys, vote_out

TIE = [
    (1, "vote", 3),
    (2, "vote", 3),
    (3, "vote", 4),
    (4, "vote", 4),
    (5, "vote", 5),
    (6, "vote", 6),
]


def scenes_until_night(game):
    steps = []
    while game.step.phase is not Phase.NIGHT:
        steps.append((game.step.phase, game.step.scene, game.step.wait, game.step.speaker))
        game.advance()
    return steps


def test_the_vote_begins_when_everyone_is_done_and_that_can_be_taken_back():
    game = deal("werewolf", 5)
    go_to(game, "discussion", *[(seat, "done") for seat in (1, 2, 3, 4)], (2, "talk_on"))
    assert (game.public_view().done, game.settled) == (3, False)
    game.act(2, "done")
    game.remove(5)
    assert game.settled


def test_a_day_with_everything_keeps_to_the_released_phases():
    game = deal("werewolf", 7, sheriff=True, runoff=True, last_words=True)
    go_to(game, "election", (1, "elect", 7))
    assert game.step.scene == "election"
    go_to(game, "vote", *TIE, (7, "vote", 1), (6, "vote", 3), (5, "vote", 4))
    assert scenes_until_night(game) == [
        ("vote", None, Wait.VOTE, None),
        ("verdict", None, Wait.NONE, None),
        ("vote", "decision", Wait.DECISION, 7),
        ("vote", "plea", Wait.WORDS, 3),
        ("vote", "plea", Wait.WORDS, 4),
        ("vote", "runoff", Wait.VOTE, None),
        ("verdict", None, Wait.NONE, None),
        ("verdict", "react", Wait.WORDS, None),
    ]
    days = game.public_view().days
    assert [day.scene or day.kind for day in days] == ["dawn", "election", "verdict", "runoff"]
    assert len(days[2].ballots) == 7


def test_chance_elects_among_the_tied_or_among_all():
    def sheriffs(*moves):
        games = [deal("werewolf", 5, seed, sheriff=True) for seed in range(40)]
        for game in games:
            go_to(game, "election", *moves)
            game.advance()
            assert keys(game) == ["sheriff_drawn"]
            assert game.step.kind is StepKind.COUNT
        return {game.public_view().sheriff for game in games}

    assert sheriffs((1, "elect", 2), (2, "elect", 4)) == {2, 4}
    assert sheriffs() == {1, 2, 3, 4, 5}


def test_last_words_come_before_the_card_and_hold_the_win_check_back():
    game = deal("werewolf seer", 4, reveal="role", last_words=True)
    vote_out(game, 2)
    game.advance()
    assert (keys(game), game.public_view().seats[1].role) == (["last_words"], None)
    game.remove(3)
    assert not game.over
    game.advance()
    assert (keys(game), game.public_view().result.out) == (["farewell", "shown.role"], (2,))


def test_a_player_who_leaves_is_neither_heard_nor_voted_on():
    game = deal("werewolf", 8, runoff=True, last_words=True)
    go_to(game, "vote", *TIE, (7, "vote", 5), (8, "vote", 8))
    go_to(game, "plea")
    game.remove(3)
    assert game.settled
    go_to(game, "revote", *[(seat, "revote", 4) for seat in (1, 2, 5, 6)])
    assert game.prompt(1).choices[0].targets == (4, 5)
    go_to(game, "last_words")
    game.remove(4)
    assert game.settled
    assert go_to(game, "react") == ["react"]


def test_a_tie_of_one_is_no_tie_and_the_table_is_told_of_a_badge_that_has_left():
    game = deal("werewolf", 7, sheriff=True, runoff=True)
    go_to(game, "election", (1, "elect", 7))
    go_to(
        game,
        "vote",
        *TIE[:2],
        (5, "vote", 5),
        (6, "vote", 6),
        (7, "vote", 4),
        (3, "vote", 1),
        (4, "vote", 2),
    )
    go_to(game, "tied")
    game.remove(4)
    assert go_to(game, "react") == ["tie_stands", "react"]
    assert game.remove(7) == (Fact("left", (7,)), Fact("badge_lost"))


def test_a_verdict_stands_when_a_lover_leaves_during_the_last_words():
    game = deal("werewolf cupid tanner", 7, last_words=True)
    go_to(game, "call.cupid", (2, "link", 3, 4))
    vote_out(game, 3)
    game.advance()
    game.remove(4)
    go_to(game, "over.tanner")


def test_a_sheriff_who_grieves_for_a_leaver_hands_the_badge_on_before_the_vote():
    game = deal("werewolf cupid", 7, sheriff=True, dead_see_all=True)
    go_to(game, "call.cupid", (2, "link", 3, 4))
    go_to(game, "election", (1, "elect", 3))
    go_to(game, "discussion")
    game.remove(4)
    game.advance()
    assert (game.asked(), game.seat_view(3).all_roles) == ((3,), ())
    game.act(3, "bequeath", (5,))
    assert go_to(game, "vote") == ["bequeathed", "vote"]
    assert game.seat_view(3).all_roles


def test_a_day_that_the_host_ends_has_no_time_to_react():
    go_to(game := deal("mafioso", 5), "adjourned")
    assert go_to(game, "night_falls") == ["night_falls"]


def test_the_dead_guess_in_secret_and_the_recap_scores_those_who_did_not_know():
    game = deal("werewolf werewolf minion", 9)
    go_to(game, "discussion")
    with pytest.raises(RefusedError, match="no_prompt"):
        game.guess(4, "guess", (1,))
    for seat in (1, 3, 4, 5):
        game.remove(seat)
    before = game.public_view()
    for seat in (1, 3, 4, 5):
        game.guess(seat, "guess", (6, 2))
    game.guess(5, "pass")
    with pytest.raises(RefusedError, match="too_many"):
        game.guess(4, "guess", (2, 6, 7))
    assert (game.public_view(), game.seat_view(4).guess) == (before, (2, 6))
    game.remove(2)
    scores = [fact for fact in game.recap().rounds[0].day if fact.key == "guessed"]
    assert (scores, game.seat_view(4).guessing) == ([Fact("guessed", (4,), (2, 6), count=1)], None)


def test_the_dead_who_see_all_watch_the_night_and_do_not_guess():
    game = deal("werewolf seer", 6, dead_see_all=True)
    vote_out(game, 3)
    go_to(game, "call.werewolf", (1, "attack", 4))
    assert game.seat_view(3).spectacle == (Fact("attack", (1,), (4,)),)
    go_to(game, "answer.seer")
    assert len(game.seat_view(3).spectacle) == 1
    assert (game.seat_view(3).guessing, game.seat_view(5).spectacle) == (None, ())
