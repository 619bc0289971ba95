"""A player who has to leave. The result never depends on the moment within a step."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.werewolf.bots.driver import Bots
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact, Move
from custom_components.werewolf.game.needs import Asks

from .strategies import SEEDED, games, loaded, saved
from .tables import deal, go_to, keys, vote_out

DRAWN = ("link_drawn", "model_drawn", "victim_drawn")


def elect(game, seat):
    go_to(game, "election", (1, "elect", seat))


def some_moves(game, rng):
    """What the players who are asked would answer. They often agree, which makes ties and wins."""
    moves, liked = [], rng.choice(game.state.living())
    for seat in game.asked():
        choice = rng.choice(game.prompt(seat).choices[:1] * 4 + game.prompt(seat).choices)
        targets = rng.sample(choice.targets, choice.max)
        if choice.max == 1 and liked in choice.targets and rng.random() < 0.4:
            targets = [liked]
        moves.append((seat, choice.verb, tuple(targets)))
    # The first volunteer ends the step, so a second one is not an answer to the same question.
    return moves[:1] if game.step.needs.asks is Asks.VOLUNTEER else moves


def make(game, moves):
    for move in moves:
        with suppress(RefusedError):
            game.act(*move)


@settings(SEEDED, max_examples=25)
@given(games(), st.integers(0, 2**32).map(Random))
def test_a_removal_at_any_moment_of_a_step_gives_the_same_result(game, rng):
    while not game.over and game.state.round < 3:
        moves, before = some_moves(game, rng), saved(game)
        involved = [seat for move in moves for seat in (move[0], *move[2])]
        leaver = rng.choice(
            [s for s in involved if s in game.state.living()] or game.state.living()
        )
        results = []
        for moment in sorted({0, rng.randint(0, len(moves)), len(moves)}):
            twin = loaded(before)
            make(twin, moves[:moment])
            twin.remove(leaver)
            make(twin, moves[moment:])
            results.append(what_follows(twin, leaver))
        assert results[1:] == results[:-1]
        make(game, moves)
        game.advance()


def what_follows(game, leaver):
    """Hold the game to the rules on leaving, and return how it stands when the step has closed."""
    if game.over:
        return game.state.outcome, game.state.winners, game.state.living()
    view, by_night = game.public_view(), game.step.needs.dark
    if by_night:
        assert view.seats[leaver - 1].leaving
    else:
        assert not view.seats[leaver - 1].alive
        assert leaver not in view.tied
        assert leaver not in [s for move in game.state.moves for s in (move.seat, *move.targets)]
    settled, told = game.settled, len(game.state.story[-1].night)
    game.advance()
    if by_night:
        drawn = [fact for fact in game.state.story[-1].night[told:] if fact.key in DRAWN]
        assert leaver not in [seat for fact in drawn for seat in fact.whom]
    view = game.public_view()
    seats = [seat._replace(ready=None) if not seat.alive else seat for seat in view.seats]
    return settled, view.step, seats, view.result, view.sheriff, view.accusation, game.state.lovers


@pytest.mark.parametrize(("ballots", "shown"), [("open", False), ("live", False), ("secret", True)])
def test_a_void_ballot_is_told_to_its_voter_and_a_secret_one_still_looks_cast(ballots, shown):
    game = deal("werewolf", 7, ballots=ballots)
    go_to(game, "vote", (1, "vote", 7), (2, "vote", 6), (7, "vote", 6))
    game.remove(7)
    assert [seat.voted for seat in game.public_view().seats[:3]] == [shown, True, False]
    assert (1 in game.still_awaited(), 1 in game.unanswered()) == (not shown, True)
    assert [game.seat_view(seat).told for seat in (1, 2)] == [(Fact("choice_void", whom=(7,)),), ()]
    game.act(1, "vote", (6,))
    assert (game.seat_view(1).told, game.state.moves[-1]) == ((), Move(1, "vote", (6,)))


def test_a_shot_at_a_leaver_is_asked_for_again():
    game = deal("werewolf hunter", 7)
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "shot", (2, "shoot", 7))
    game.remove(7)
    assert (game.settled, game.asked()) == (False, (2,))
    assert game.seat_view(2).told == (Fact("choice_void", whom=(7,)),)


@pytest.mark.parametrize("leaver", [2, 7])
def test_an_accusation_that_has_not_been_told_falls_and_the_floor_stays_open(leaver):
    game = deal("mafioso", 7)
    go_to(game, "floor", (2, "accuse", 7))
    game.remove(leaver)
    assert (game.settled, keys(game), len(game.asked())) == (False, ["floor"], 6)


def test_a_second_that_has_not_been_told_goes_with_its_seconder():
    game = deal("mafioso", 7)
    go_to(game, "floor", (2, "accuse", 7))
    go_to(game, "accused", (3, "second"))
    game.remove(3)
    assert (game.settled, game.public_view().accusation.seconder) == (False, None)


def test_the_accused_takes_over_from_a_lawyer_and_nobody_from_an_accuser():
    game = deal("mafioso", 8, lawyer=True, trial=True)
    go_to(game, "floor", (2, "accuse", 7))
    go_to(game, "accused", (3, "second"))
    go_to(game, "seconded", (7, "appoint", 4))
    go_to(game, "prosecution")
    game.remove(2)
    assert game.settled
    game.advance()
    assert (keys(game), game.step.speaker) == (["alibi_by_lawyer"], 4)
    game.remove(4)
    assert (keys(game), game.step.speaker, game.settled) == (["alibi"], 7, False)


@pytest.mark.parametrize("step", ["decide", "revote"])
def test_a_leaver_is_not_named_among_the_tied(step):
    game = deal("werewolf", 8, sheriff=True, runoff=True)
    elect(game, 8)
    go_to(game, "vote", (8, "vote", 5), *[(n, "vote", 6 + (n > 2)) for n in range(1, 5)])
    game.act(5, "vote", (1,))
    game.act(6, "vote", (1,))
    go_to(game, step, (8, step, 7))
    game.remove(7)
    assert (game.step.cues[0].whom, game.public_view().tied) == ((1, 5, 6), (1, 5, 6))
    assert (game.settled, 8 in game.unanswered()) == (False, True)


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("decide", [(7, "decide", 5)]),
        ("plea", []),
        ("revote", [(seat, "revote", 5) for seat in range(1, 5)]),
    ],
)
def test_nobody_is_out_when_only_one_of_the_tied_is_left(step, moves):
    game = deal("werewolf", 7, sheriff=True, runoff=True)
    elect(game, 7)
    go_to(game, "vote", *[(n, "vote", 5 + (n > 3)) for n in range(1, 7)])
    go_to(game, step, *moves)
    game.remove(6)
    assert game.settled
    game.advance()
    assert (keys(game), game.state.living()) == (["tie_stands"], (1, 2, 3, 4, 5, 7))


@pytest.mark.parametrize(("lovers", "leaver"), [((3, 4), 7), ((4, 5), 5)])
def test_after_the_tanners_win_nobody_grieves(lovers, leaver):
    game = deal("werewolf cupid tanner", 7)
    go_to(game, "call.cupid", (2, "link", *lovers))
    vote_out(game, 3)
    game.remove(leaver)
    assert (game.state.outcome, game.state.at(4).alive) == ("tanner", True)


def test_a_sheriff_who_dies_of_grief_in_the_evening_hands_on_the_badge_before_night():
    game = deal("werewolf cupid", 8, sheriff=True)
    go_to(game, "call.cupid", (2, "link", 3, 4))
    elect(game, 3)
    go_to(game, "react")
    game.remove(4)
    assert go_to(game, "bequest", (3, "bequeath", 5)) == ["bequest"]
    assert go_to(game, "night_falls") == ["bequeathed", "night_falls"]
    assert game.public_view().sheriff == 5


def test_an_heir_who_dies_of_grief_at_once_hands_the_badge_on_again():
    game = deal("werewolf cupid", 9, sheriff=True)
    go_to(game, "call.cupid", (2, "link", 3, 4))
    elect(game, 8)
    vote_out(game, 8)
    go_to(game, "bequest", (8, "bequeath", 3))
    game.advance()
    game.remove(4)
    assert go_to(game, "react") == ["bequest", "badge_lost", "react"]


@pytest.mark.parametrize("seed", range(12))
def test_neither_chance_nor_a_bot_picks_a_leaver(seed):
    game, with_bots = (deal("werewolf werewolf cupid wild_child", 6, seed) for _ in range(2))
    for each in (game, with_bots):
        go_to(each, "night_falls")
        each.remove(6)
    go_to(game, "call.werewolf", (1, "attack", 5), (2, "attack", 6))
    go_to(game, "sleep.werewolf")
    assert 6 not in (*game.state.lovers, *game.seat_view(4).notes[-1].whom)
    assert [attack.target for attack in game.state.night.attacks] == [5]
    bots = Bots(with_bots, range(1, 6), Random(seed))
    while with_bots.step.needs.dark:
        bots.play_step()
    picks = [fact for fact in with_bots.state.story[0].night if fact.key in ("link", "attack")]
    assert len(picks) == 3
    assert 6 not in [seat for fact in picks for seat in fact.whom]


def test_chance_has_nobody_to_pick_when_all_the_others_are_leaving():
    game = deal("wild_child werewolf cupid", 4)
    go_to(game, "night_falls")
    for seat in (2, 3, 4):
        game.remove(seat)
    go_to(game, "dawn")
    assert (game.state.lovers, game.seat_view(1).notes) == ((), ())


def test_a_player_who_was_marked_after_their_death_does_not_leave_as_well():
    game = deal("werewolf", 6)
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "dawn")
    game.mark_as_leaving(2)
    assert (game.let_leavers_go(), game.state.at(2).cause) == ((), "attack")
