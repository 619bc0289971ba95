"""The quick night is the same game as the called one, and asks everyone something."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.game.needs import Asks, Length
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.history.awards import awards

from .strategies import SEEDED, games, loaded, saved
from .tables import deal, go_to, keys


def with_night(game, *, quick):
    state = game.state
    cards, rules = [p.card for p in state.players], replace(state.rules, quick_night=quick)
    return Game.deal(
        state.ruleset, cards, rules, state.seed, listed=state.listed, centre=state.centre
    )


def choose(game, seed):
    """Every seat answers by chance, in a way that depends only on who is asked what, and when."""
    for seat in game.asked():
        if prompt := game.prompt(seat):
            situation = (seed, game.state.round, len(game.state.story[-1].day or ()), seat)
            rng = Random(repr((*situation, prompt.choices)))
            choice = rng.choice([*prompt.choices, prompt.choices[0]])
            if choice.verb != "talk_on":
                count = rng.randint(choice.min, choice.max)
                game.act(seat, choice.verb, tuple(rng.sample(choice.targets, count)))


def at_each_dawn(game, seed):
    """All that the table and each seat know whenever a night has ended."""
    dawns = []
    while not game.over and game.state.round < 5:
        was_dark = game.step.needs.dark
        choose(game, seed)
        if was_dark and game.step.needs.begins_a_round and seed % 3 == 0:
            game.remove(Random(game.state.round).choice(game.state.staying()))
        game.advance()
        if was_dark and not game.step.needs.dark:
            players = [
                (p.role_id, p.becoming, p.alive, p.cause, p.spent, p.knows, p.seen, set(p.notes))
                for p in game.state.players
            ]
            state = game.state
            dawns.append((state.result, players, state.lovers, state.charmed, state.night.mark))
    return dawns, game.state.outcome, game.state.winners


@settings(SEEDED, max_examples=150)
@given(games(), st.integers(0, 2**32))
def test_the_same_choices_give_the_same_dawns(game, seed):
    called = at_each_dawn(with_night(game, quick=False), seed)
    assert called[0]
    assert at_each_dawn(with_night(game, quick=True), seed) == called


@settings(SEEDED, max_examples=40)
@given(games(), st.integers(0, 2**32))
def test_everyone_living_is_asked_in_each_wave_and_told_something_after_it(game, seed):
    game = with_night(game, quick=True)
    while not game.over and game.state.round < 4:
        step, living = game.step, game.state.living()
        assert not step.needs.closes_eyes
        assert (step.wave is not None) == step.needs.dark == (step.scene == "wave")
        if step.needs.asks is Asks.SECRET_ACTION:
            assert sorted(game.asked()) == list(living)
            last = [game.prompt(seat).choices[-1].verb for seat in living]
            assert set(last) <= {"pass", "take"}, "only a Thief may have to choose"
        elif step.needs.dark:
            assert all(game.seat_view(seat).told for seat in living)
        choose(game, seed)
        game = loaded(saved(game)) if step.needs.dark else game
        game.advance()


def waves_of_a_night(game):
    """For each wave of the next night, its number and the verbs that are on offer."""
    go_to(game, "night_falls.quick")
    waves = []
    while game.step.needs.dark:
        if verbs := {game.prompt(seat).choices[0].verb for seat in game.asked()}:
            waves.append((game.step.wave, " ".join(sorted(verbs - {"suspect"}))))
        game.advance()
    return waves


def test_a_call_is_in_a_later_wave_only_if_it_depends_on_an_earlier_one():
    game = deal("werewolf white_wolf cupid wild_child seer witch raven", 12, quick_night=True)
    main = "attack inspect mark"
    assert waves_of_a_night(game) == [(1, "idolise link"), (2, main), (3, "poison")]
    assert waves_of_a_night(game) == [(1, main), (2, "betray poison")]
    mafia = deal("mafioso detective doctor vigilante", 7, quick_night=True)
    assert waves_of_a_night(mafia) == [(1, "ambush attack inspect protect")]


def test_a_peaceful_night_has_a_wave_in_which_even_the_wolves_only_suspect():
    game = deal("werewolf witch", 5, quick_night=True, peaceful_first_night=True)
    assert waves_of_a_night(game) == [(1, "")]
    assert keys(game) == ["dawn.quick", "nobody_died"]


@pytest.mark.parametrize(("reveal", "waves"), [("none", 2), ("role", 1)])
def test_a_wave_is_left_out_only_once_the_table_knows_that_its_roles_are_dead(reveal, waves):
    game = deal("werewolf witch", 7, quick_night=True, reveal=reveal)
    go_to(game, "wave.first", (1, "attack", 2))
    assert len(waves_of_a_night(game)) == waves


def test_an_answer_waits_for_the_card_and_can_be_read_until_the_next_dusk():
    game = deal("werewolf werewolf seer", 7, quick_night=True, dead_see_all=True)
    go_to(game, "wave.first", (3, "inspect", 1), (1, "attack", 7), (4, "suspect", 1))
    assert (game.prompt(3), game.seat_view(3).told) == (None, ())
    assert [len(game.seat_view(seat).picks) for seat in (1, 2, 3, 4)] == [0, 1, 0, 0]
    game.advance()
    answer = (Fact("saw_wolf", (3,), (1,)),)
    assert (game.seat_view(3).told, game.seat_view(4).told) == (answer, (Fact("nothing_learnt"),))
    go_to(game, "discussion")
    assert game.seat_view(3).learnt_tonight == answer
    go_to(game, "wave.first", (1, "attack", 6), (4, "suspect", 1))
    assert game.seat_view(3).learnt_tonight == ()
    assert [fact.key for fact in game.seat_view(7).spectacle] == ["attack"]


def test_suspicions_are_scored_but_for_those_who_know_the_pack():
    game = deal("werewolf minion witch", 7, quick_night=True)
    go_to(game, "wave.first", *[(seat, "suspect", 1) for seat in (2, 4, 5)], (6, "suspect", 7))
    go_to(game, "wave.next", (1, "suspect", 2), (4, "suspect", 6), (5, "pass"))
    go_to(game, "discussion")
    game.remove(1)
    scores = [fact for fact in game.recap().rounds[-1].day if fact.key == "suspected"]
    assert scores == [
        Fact("suspected", (4,), (1, 6), "2", 1),
        Fact("suspected", (5,), (1,), "1", 1),
        Fact("suspected", (6,), (7,), "1", 0),
    ]
    assert Fact("award.nose", (5,), count=1) in awards(game.recap())


def test_the_little_girl_is_refused_with_the_reason():
    deal_with_her = Settings().changed({"roles": ["little_girl"]})
    assert "little_girl" in deal_with_her.cards(7)
    with pytest.raises(RefusedError, match="nobody_to_peek_at"):
        deal_with_her.changed({"quick_night": True}).cards(7)


def test_a_shared_screen_adds_a_call_to_a_wave_for_each_further_player():
    default = Settings()
    assert [default.seconds_when_shared(Length.CALL, n) for n in (1, 2, 3)] == [0, 40, 60]
    assert (default.seconds(Length.GLANCE), default.seconds_when_shared(Length.GLANCE, 2)) == (
        5,
        16,
    )
