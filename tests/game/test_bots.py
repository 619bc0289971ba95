"""Bots finish every kind of game, argue, and use what their seat knows and nothing else."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.werewolf.bots.driver import Bots, play_out
from custom_components.werewolf.game import talk
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact, Statement
from custom_components.werewolf.game.rulesets import OUTCOMES

from .strategies import SEEDED, games, loaded, saved
from .tables import FULL_CAST, deal, go_to

TRIES = 60


def copy(game):
    return loaded(saved(game))


def picks(game, seat):
    """Whom a bot names, over many tries."""
    named = Counter()
    for seed in range(TRIES):
        Bots(twin := copy(game), [seat], Random(seed)).take_turns()
        named.update(twin.state.moves[-1].targets)
    return named


def first_words(game, seat):
    """The verbs that a bot speaks with, over many tries."""
    said = Counter()
    for seed in range(TRIES):
        twin = copy(game)
        said.update({s.verb for s in next(Bots(twin, [seat], Random(seed)).conversation(), [])})
    return said


def say(game, seat, verb, target=None, role=None):
    draft = Statement(0, seat, verb, (target,) if target else (), role)
    game.say(said := talk.complete(game.state, game.public_view().roles, draft, bots=True))
    return said


def test_bots_reach_every_outcome():
    tables = (FULL_CAST, "werewolf white_wolf cupid seer villager", "mafioso detective doctor")
    outcomes = set()
    for seed in range(1500):
        game = deal(tables[seed % 3], 7, seed)
        play_out(game, Random(seed))
        outcomes.add(game.recap().outcome)
        if outcomes == set(OUTCOMES):
            break
    assert outcomes == set(OUTCOMES)


def with_other_secrets(game, seat, rng):
    """All that the others hold and have learned is dealt anew among those who look alike."""
    state, groups = copy(game).state, {}
    for public in game.public_view().seats:
        if public.role is None and public.seat not in (seat, *game.seat_view(seat).knows):
            groups.setdefault(public.side, []).append(state.at(public.seat))
    for players in groups.values():
        hands = [(p.card, p.role_id, p.spent, p.notes, p.knows, p.seen) for p in players]
        for p, hand in zip(players, rng.sample(hands, len(hands)), strict=True):
            p.card, p.role_id, p.spent, p.notes, p.knows, p.seen = hand
    state.seed += 1
    return Game(state)


@settings(SEEDED, max_examples=40)
@given(games(), st.integers(0, 2**32).map(Random))
def test_a_bots_words_and_moves_do_not_change_with_secrets_that_it_cannot_know(game, rng):
    everyone = Bots(game, game.state.living(), rng)
    while not game.over:
        if (asked := [s for s in game.asked() if game.state.at(s).alive]) and rng.random() < 0.4:
            seat, played = rng.choice(asked), []
            twins = copy(game), with_other_secrets(game, seat, rng)
            if twins[0].seat_view(seat) == twins[1].seat_view(seat):
                for twin in twins:
                    bot = Bots(twin, [seat], Random(1))
                    said = list(bot.conversation())
                    bot.take_turns()
                    played.append((said, twin.state.moves))
                assert played[0] == played[1]
        everyone.play_step()


@settings(SEEDED, max_examples=30)
@given(games(), st.integers(0, 2**32).map(Random))
def test_each_bot_opens_once_a_day_in_an_order_that_no_card_changes(game, rng):
    seats = game.state.living()
    bots = Bots(game, seats, rng)
    while not game.over:
        if game.step.phase == "discussion" and not talk.today(game.state):
            living, twin = game.state.living(), with_other_secrets(game, 1, rng)
            orders = [
                [said[0].seat for said in each.conversation()][: len(living)]
                for each in (bots, Bots(twin, seats, rng))
            ]
            assert orders[0] == orders[1]
            assert sorted(orders[0]) == list(living)
            assert max(Counter(s.seat for s in talk.today(game.state)).values()) <= talk.MOST_A_DAY
        bots.play_step()


def test_the_seer_keeps_quiet_until_she_has_found_a_wolf_and_is_then_covered_and_hunted():
    for looked_at, verbs in ((7, {"accuse"}), (2, {"saw_wolf"})):
        game = deal("werewolf werewolf seer bodyguard", 11, peaceful_first_night=True)
        go_to(game, "call.seer", (3, "inspect", looked_at))
        go_to(game, "discussion")
        assert set(first_words(game, 3)) == verbs
    say(game, 3, "saw_wolf", 2)
    go_to(game, "vote")
    assert picks(game, 3) == {2: TRIES}
    assert picks(game, 8)[2] > TRIES * 0.8
    go_to(game, "call.bodyguard")
    assert picks(game, 4)[3] > TRIES * 0.7

    game = deal("werewolf werewolf seer", 11, peaceful_first_night=True)
    go_to(game, "discussion")
    say(game, 3, "saw_no_wolf", 7)
    go_to(game, "call.werewolf")
    assert picks(game, 1)[3] > TRIES * 0.7


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        ("werewolf werewolf seer", "seer"),
        ("werewolf werewolf witch", "witch"),
        ("mafioso mafioso doctor", "doctor"),
    ],
)
def test_a_false_claim_is_countered_by_the_cards_holder_alone_of_the_village(roles, role):
    game = deal(roles, 9)
    go_to(game, "floor" if "mafioso" in roles else "discussion")
    say(game, 1, "claim", role=role)
    assert first_words(game, 3)["counter"] == TRIES
    assert "counter" not in first_words(game, 5)


def test_a_wolf_that_is_found_mostly_disputes_it_and_the_pack_splits_its_votes():
    game = deal("werewolf werewolf werewolf seer", 13)
    go_to(game, "discussion")
    split = 0
    for seed in range(TRIES):
        bots = Bots(twin := copy(game), range(1, 14), Random(seed))
        bots.play_step()
        bots.take_turns()
        split += len({move.targets for move in twin.state.moves if move.seat <= 3}) > 1
    assert split > TRIES / 3
    say(game, 4, "saw_wolf", 1)
    assert TRIES / 2 < first_words(game, 1)["counter"] < TRIES
    assert 2 < first_words(game, 2)["counter"] < TRIES / 2


def test_bots_weigh_what_a_person_says_and_stop_believing_one_who_was_wrong():
    game = deal("werewolf werewolf seer", 11, reveal="role")
    go_to(game, "discussion")
    votes = []
    for verb in ("defend", "accuse", "saw_wolf"):
        say(twin := copy(game), 5, verb, 6)
        go_to(twin, "vote")
        votes.append(picks(twin, 8)[6])
    assert votes[0] < votes[1] < votes[2]

    for voter in twin.asked():
        twin.act(voter, "vote", (6,))
    go_to(twin, "discussion")
    say(twin, 5, "saw_wolf", 7)
    go_to(twin, "vote")
    assert picks(twin, 8).most_common(1)[0][0] == 5


def test_who_spared_a_shown_wolf_is_suspected():
    game = deal("werewolf werewolf", 9, reveal="role")
    go_to(game, "vote", *[(seat, "vote", 1) for seat in range(3, 10)], (2, "vote", 9))
    go_to(game, "vote")
    assert picks(game, 5).most_common(1)[0][0] == 2


@pytest.mark.parametrize(
    ("roles", "call", "move", "spared"),
    [
        ("werewolf mason mason", "night_falls", None, {3}),
        ("werewolf cupid", "call.cupid", (2, "link", 1, 2), {1}),
        ("werewolf wild_child", "call.wild_child", (2, "idolise", 1), {1}),
        ("werewolf fox", "call.fox", (2, "sniff", 5), {4, 5, 6}),
        ("werewolf villager villager bear_tamer", "night_falls", None, {3, 5}),
    ],
)
def test_a_role_spares_those_whom_it_knows_or_needs(roles, call, move, spared):
    game, seat = deal(roles, 9), 4 if "bear" in roles else 2
    go_to(game, call, *filter(None, [move]))
    go_to(game, "vote")
    named = picks(game, seat)
    assert sum(named[each] for each in spared) <= 2


def test_the_witch_keeps_her_poison_for_a_wolf_that_is_known():
    game = deal("werewolf werewolf seer witch", 11)
    go_to(game, "call.witch")
    assert not picks(game, 4)
    go_to(game, "discussion")
    say(game, 3, "saw_wolf", 2)
    go_to(game, "call.witch")
    assert picks(game, 4) == {2: TRIES}


def test_the_only_person_lives_to_see_the_first_day():
    for people, spared in (([5], True), ([4, 5], False)):
        victims = set()
        for seed in range(TRIES):
            go_to(game := deal("werewolf", 5), "call.werewolf")
            Bots(game, [s for s in range(1, 6) if s not in people], Random(seed)).take_turns()
            victims.update(game.state.moves[0].targets)
        assert (5 not in victims) == spared


@pytest.mark.parametrize("mystery", [False, True])
def test_a_wolf_in_trouble_claims_only_a_card_that_a_villager_could(mystery):
    game = deal("werewolf seer witch hunter wolves:Thief", mystery_deal=mystery)
    go_to(game, "discussion")
    say(game, 2, "saw_wolf", 1)
    claims = {next(Bots(copy(game), [1], Random(n)).conversation())[0].role for n in range(TRIES)}
    assert claims == ({"seer", "villager"} if mystery else {"seer"})


def test_in_a_trial_a_bot_stands_by_what_it_has_said_and_seen():
    game = deal("mafioso mafioso detective", 9, detective_eliminates=False, lawyer=True)
    go_to(game, "call.detective", (3, "inspect", 1))
    go_to(game, "floor", (4, "accuse", 1))
    go_to(game, "accused", (5, "second"))
    go_to(game, "seconded")
    assert not picks(game, 1).keys() & {4, 5}
    go_to(game, "ballot")
    for seed in range(TRIES):
        Bots(game, [3, 4, 5], Random(seed)).take_turns()
        assert {move.verb for move in game.state.moves} == {"guilty"}


def test_a_statement_is_completed_or_refused():
    game = deal("werewolf seer fox", 6)
    go_to(game, "call.werewolf", (1, "attack", 6))
    with pytest.raises(RefusedError, match="no_prompt"):
        say(game, 1, "accuse", 2)
    go_to(game, "discussion")
    with pytest.raises(RefusedError, match="no_prompt"):
        talk.complete(game.state, ["seer"], Statement(1, 1, "accuse", (2,)), bots=False)
    assert say(game, 1, "saw_wolf", 2).role == "seer"
    assert say(game, 2, "counter", 1).facts == (Fact("said.counter", (2,), (1,), "seer", 1),)
    say(game, 3, "claim", role="fox")
    assert say(game, 3, "saw_no_wolf", 4).role == "fox"
    assert [seat.claim for seat in game.public_view().seats[:4]] == ["seer", "seer", "fox", None]
    for _ in range(talk.MOST_A_DAY):
        say(game, 5, "accuse", 1)
    for key, *statement in (
        ("no_prompt", 6, "accuse", 1),
        ("illegal_verb", 1, "shout", 2),
        ("too_few", 1, "accuse"),
        ("too_many", 1, "claim", 2),
        ("illegal_target", 1, "accuse", 1),
        ("illegal_target", 1, "defend", 6),
        ("illegal_target", 1, "counter", 4),
        ("illegal_target", 1, "claim", None, "witch"),
        ("said_enough", 5, "accuse", 2),
    ):
        with pytest.raises(RefusedError, match=key):
            say(game, *statement)
