"""The dead predict each vote, in secret, and the best of them gets an award."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.history.awards import awards

from .tables import deal, go_to

GHOSTS = (7, 8, 9)


def with_ghosts(roles="werewolf", until="discussion", **rules):
    game = deal(roles, 9, **rules)
    go_to(game, until)
    for seat in GHOSTS:
        game.remove(seat)
    return game


def candidates(game, seat=7):
    prompt = game.seat_view(seat).predicting
    return prompt and prompt.choices[0].targets


def predict(game, *picks):
    for seat, pick in zip(GHOSTS, picks, strict=False):
        game.predict(seat, *(("predict", (pick,)) if pick else ("predict_nobody",)))


def right(game):
    return [game.seat_view(seat).predicted_right for seat in GHOSTS]


@pytest.mark.parametrize(
    ("ballots", "points"),
    [((2, 2, 2, 2, 3), [1, 0, 0]), ((2, 2, 2, 3, 3, 3), [1, 1, 0]), ((2, 2), [0, 0, 1])],
    ids=["a leader", "a tie", "abstentions win"],
)
def test_a_point_goes_to_whoever_named_a_leader_or_rightly_nobody(ballots, points):
    game = with_ghosts()
    predict(game, 2, 3, None)
    go_to(game, "vote", *[(seat, "vote", pick) for seat, pick in enumerate(ballots, 1)])
    game.advance()
    assert (right(game), game.seat_view(7).prediction, candidates(game)) == (points, None, None)


def test_the_living_see_nothing_of_it_and_cannot_predict():
    game = with_ghosts()
    before = game.public_view(), [game.seat_view(seat) for seat in range(1, 7)]
    predict(game, 1, 2, None)
    assert (game.public_view(), [game.seat_view(seat) for seat in range(1, 7)]) == before
    with pytest.raises(RefusedError, match="no_prompt"):
        game.predict(2, "predict", (1,))
    with pytest.raises(RefusedError, match="illegal_target"):
        game.predict(7, "predict", (8,))


def test_live_ballots_cannot_be_copied_but_an_earlier_prediction_counts():
    game = with_ghosts(ballots="live")
    predict(game, 2)
    go_to(game, "vote", *[(seat, "vote", 2) for seat in range(1, 7)])
    assert candidates(game) is None
    game.advance()
    assert right(game) == [1, 0, 0]


def test_an_election_a_vote_and_a_runoff_each_have_a_prompt_of_their_own():
    game = with_ghosts(until="election", sheriff=True, runoff=True)
    ids = [game.seat_view(7).predicting.id]
    predict(game, 6)
    game.act(1, "elect", (6,))
    go_to(game, "discussion")
    game.remove(6)
    ids.append(game.seat_view(7).predicting.id)
    predict(game, 2, 4)
    go_to(game, "vote", (1, "vote", 2), (2, "vote", 3), (3, "vote", 2), (4, "vote", 3))
    go_to(game, "plea")
    ids.append(game.seat_view(7).predicting.id)
    assert (candidates(game), len(set(ids))) == ((2, 3), 3)
    predict(game, 2, 3)
    go_to(game, "revote", *[(seat, "revote", 3) for seat in range(1, 6)])
    assert candidates(game) == (2, 3)
    game.advance()
    assert right(game) == [2, 1, 0]


@pytest.mark.parametrize(("verb", "points"), [("guilty", [1, 0, 0]), ("innocent", [0, 1, 0])])
def test_in_mafia_they_predict_whether_the_accused_is_convicted(verb, points):
    game = with_ghosts("mafioso", until="floor")
    assert candidates(game) is None
    game.act(2, "accuse", (3,))
    go_to(game, "accused", (4, "second"))
    go_to(game, "seconded")
    assert candidates(game) == (3,)
    predict(game, 3, None)
    go_to(game, "ballot", *[(seat, verb) for seat in range(1, 7)])
    game.advance()
    assert right(game) == points


def test_a_prediction_is_dropped_with_its_accusation():
    game = with_ghosts("mafioso", until="floor")
    game.act(2, "accuse", (3,))
    go_to(game, "accused", (4, "second"))
    go_to(game, "seconded")
    predict(game, None)
    game.remove(3)
    game.advance()
    assert (game.seat_view(7).prediction, candidates(game)) == (None, None)


def test_the_best_ghost_has_the_most_wolves_and_votes_right_and_then_died_last():
    game = with_ghosts()
    predict(game, 1, 1, 2)
    for seat in (7, 8):
        game.guess(seat, "guess", (1,))
    game.guess(9, "guess", (2,))
    go_to(game, "vote", *[(seat, "vote", 1) for seat in range(1, 7)])
    go_to(game, "over.village")
    assert Fact("predicted", (7,), count=1) in game.recap().rounds[0].day
    assert awards(game.recap())[-1] == Fact("award.ghost", (8,), count=2)


def test_those_who_see_every_role_can_still_predict_votes():
    game = with_ghosts(dead_see_all=True)
    assert (game.seat_view(7).guessing, candidates(game)) == (None, (1, 2, 3, 4, 5, 6))
