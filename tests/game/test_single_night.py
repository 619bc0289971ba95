"""Single Night's deck, its cards and its secrets. The wins and the swaps are scenarios."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
import pytest

from custom_components.werewolf.bots.driver import Bots, take_turns
from custom_components.werewolf.game import soundness, talk
from custom_components.werewolf.game.codec import DamagedError
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact, Statement
from custom_components.werewolf.game.house_rules import HouseRules
from custom_components.werewolf.game.rulesets import SINGLE_NIGHT
from custom_components.werewolf.game.settings import Settings

from .strategies import SEEDED, house_rules, loaded, saved
from .tables import go_to, keys

SPECIALS = [role.id for role in SINGLE_NIGHT.specials]
ALL_CARDS = ["werewolf", "werewolf", "mason", *SPECIALS, "villager"]
rngs = st.integers(0, 2**32).map(Random)


def deal(seats, centre="werewolf villager villager", **rules):
    return Game.deal("single_night", seats.split(), HouseRules(**rules), 0, centre=centre.split())


@st.composite
def games(draw):
    players = draw(st.integers(3, 10))
    cards = draw(st.permutations(ALL_CARDS))[: players + 3]
    rules, seed = draw(house_rules), draw(st.integers(0, 2**32))
    return Game.deal("single_night", cards[3:], rules, seed, centre=cards[:3])


def seats(game):
    return range(1, len(game.state.players) + 1)


def lying(game):
    return [*(player.holds for player in game.state.players), *game.state.centre]


def deck(players, **changes):
    return " ".join(Settings().changed({"ruleset": "single_night", **changes}).cards(players))


def test_the_deck_has_three_more_cards_in_the_nights_order():
    assert deck(3) == "werewolf werewolf seer robber troublemaker villager"
    assert deck(3, werewolves=1, roles=["drunk", "mason"]) == (
        "werewolf mason mason drunk villager villager"
    )
    assert deck(10, roles=SPECIALS[::-1]) == (
        "werewolf werewolf minion mason mason seer robber troublemaker drunk insomniac hunter "
        "tanner villager"
    )


@pytest.mark.parametrize(
    ("players", "changes", "key"),
    [
        (2, {}, "too_few_players"),
        (11, {}, "too_many_players"),
        (3, {"werewolves": 4}, "deck_too_large"),
        (8, {"roles": SPECIALS}, "deck_too_large"),
        (5, {"roles": ["seer", "seer"]}, "repeated_role"),
        (5, {"roles": ["mason"] * 3}, "repeated_role"),
        (5, {"roles": ["witch"]}, "unknown_role"),
        (5, {"ruleset": "werewolf", "roles": ["robber"]}, "unknown_role"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(players, changes, key):
    with pytest.raises(RefusedError, match=key):
        deck(players, **changes)


def test_every_role_in_the_deck_is_called_even_from_the_centre():
    game = deal("mason drunk minion hunter werewolf mason seer", "insomniac troublemaker robber")
    called = [key for key in go_to(game, "dawn") if key.startswith("call.")]
    assert " ".join(called).replace("call.", "") == (
        "werewolf minion mason seer robber troublemaker drunk insomniac"
    )


@pytest.mark.parametrize("quick", [False, True])
def test_those_who_only_learn_are_told_their_allies_or_that_there_are_none(quick):
    for cards, centre, told in (
        (
            "werewolf werewolf minion",
            "mason mason seer",
            [("knows", 2), ("knows", 1), ("knows", 1, 2)],
        ),
        (
            "mason mason minion",
            "werewolf werewolf seer",
            [("masons", 2), ("masons", 1), ("alone.minion",)],
        ),
        (
            "mason werewolf minion",
            "mason werewolf seer",
            [("alone.mason",), ("alone.werewolf",), ("knows", 2)],
        ),
    ):
        game, heard = deal(cards, centre, quick_night=quick), {seat: set() for seat in (1, 2, 3)}
        while not game.public_view().days:
            game.advance()
            for seat, facts in heard.items():
                facts.update((fact.key, *fact.whom) for fact in game.seat_view(seat).told)
        assert list(heard.values()) == [{each} for each in told]


@settings(SEEDED, max_examples=60)
@given(games(), rngs)
def test_no_card_is_made_or_lost_and_any_step_can_be_saved(game, rng):
    dealt, bots = lying(game), Bots(game, seats(game), rng)
    while not game.over:
        if rng.random() < 0.04 and (staying := game.state.staying()):
            game.remove(rng.choice(staying))
        if not game.over:
            bots.play_step()
        assert Counter(lying(game)) == Counter(dealt)
        assert loaded(saved(game)).state == game.state
        soundness.check(game.state, len(seats(game)))
    view = game.public_view()
    assert [*(seat.role for seat in view.seats), *view.centre] == lying(game)
    if game.state.showdown:
        # The moves that were replayed lead from the deal to the cards that were turned.
        for one, other in (move.places for move in view.replay if move.swapped):
            dealt[one - 1], dealt[other - 1] = dealt[other - 1], dealt[one - 1]
        assert dealt == lying(game)


@settings(SEEDED, max_examples=60)
@given(games(), rngs)
def test_the_table_cannot_tell_one_shuffle_or_night_from_another(game, rng):
    cards, rules = rng.sample(lying(game), len(lying(game))), game.state.rules
    twin = Game.deal("single_night", cards[3:], rules, 1, centre=cards[:3])
    while "vote" not in keys(game):
        if game.step.needs.dark:
            take_turns(game, seats(game), rng)
        assert (game.public_view(), game.settled) == (twin.public_view(), False)
        game.advance()
        twin.advance()


@settings(SEEDED, max_examples=60)
@given(games(), rngs)
def test_nobody_but_the_insomniac_can_tell_that_others_have_moved_cards(game, rng):
    seat, twin = rng.choice(seats(game)), loaded(saved(game))
    while not game.state.showdown:
        if game.step.needs.dark:
            take_turns(game, seats(game), rng)
            if move := game.seat_view(seat).choice:
                twin.act(seat, move.verb, move.targets)
        if game.state.at(seat).card != "insomniac":
            assert game.seat_view(seat) == twin.seat_view(seat)
        assert game.seat_view(seat).role == game.state.at(seat).card
        game.advance()
        twin.advance()


def test_each_move_and_card_is_shown_in_the_step_that_says_it_and_no_sooner():
    game = deal("werewolf robber seer")
    go_to(game, "call.seer", (3, "peek", 1, 2))
    go_to(game, "call.robber", (2, "rob", 1))
    go_to(game, "vote", (1, "vote", 2), (3, "vote", 2))
    shown = []
    while not game.over:
        game.advance()
        view = game.public_view()
        face_up = [card for card in (*(s.role for s in view.seats), *view.centre) if card]
        shown.append((*keys(game), len(view.replay), len(face_up)))
        assert not any(move.fact.cards for move in view.replay)
        assert not any(game.guessing(seat) or game.predicting(seat) for seat in seats(game))
    assert shown == [
        *[("voted_out", 0, 0), ("rewind", 0, 0), ("card.peek", 1, 0), ("card.rob", 2, 0)],
        *[("shown.centre", 2, 3), ("shown.swapped", 2, 4), ("shown.kept", 2, 5)],
        *[("shown.swapped", 2, 6), ("over.village", 2, 6)],
    ]
    assert game.recap().roles == ("robber", "werewolf", "seer")
    assert game.seat_view(3).centre_as_seen(3) == ("werewolf", "villager", None)


def test_leaving_after_the_vote_changes_no_win_and_an_empty_table_is_a_draw():
    game = deal("werewolf seer villager")
    go_to(game, "no_moves")
    game.remove(1)
    go_to(game, "over.wolves")
    assert game.recap().winners == (1,)

    game = deal("werewolf seer villager")
    go_to(game, "discussion")
    assert [(game.remove(seat), game.over)[1] for seat in (1, 2, 3)] == [False, False, True]
    assert game.recap().outcome == "draw"


def test_an_ending_that_was_saved_without_its_vote_is_damaged():
    game = deal("werewolf seer villager")
    go_to(game, "no_moves")
    game.state.showdown = None
    with pytest.raises(DamagedError):
        soundness.check(game.state, 3)
    with pytest.raises(DamagedError):
        game.advance()


def claim(game, seat, verb, *targets, role=None, cards=(), bots=False):
    draft = Statement(1, seat, verb, targets, role, cards=cards)
    game.say(said := talk.complete(game.state, game.public_view().roles, draft, bots=bots))
    return said


def test_the_deck_shows_when_more_claim_a_card_than_it_holds():
    game = deal("werewolf robber seer")
    go_to(game, "discussion")
    said = claim(game, 1, "peek", 1, 3, role="seer", cards=("robber", "villager"))
    assert said.facts == (
        Fact("said.peek", (1,), (), "seer", 2, centre=(1, 3)),
        Fact("said.cards", cards=("robber", "villager")),
    )
    claim(game, 2, "claim", role="villager")
    claim(game, 3, "inspect", 1, role="seer")

    def claims():
        return {e.role: (e.claimed_by, e.disputed) for e in game.public_view().deck if e.claimed_by}

    assert claims() == {"seer": ((1, 3), True), "villager": ((2,), False)}
    claim(game, 1, "claim", role="villager")
    assert claims() == {"seer": ((3,), False), "villager": ((1, 2), False)}
    assert claim(game, 1, "accuse", 2, bots=True).role is None


@pytest.mark.parametrize(
    ("move", "fields", "key"),
    [
        (("rob", 2), {"role": "drunk"}, "not_in_the_deck"),
        (("rob", 2), {"role": "robber", "cards": ("witch",)}, "not_in_the_deck"),
        (("rob", 2), {"role": "seer"}, "illegal_verb"),
        (("rob", 2), {"role": "villager"}, "illegal_verb"),
        (("rob", 2), {}, "illegal_verb"),
        (("accuse", 2), {}, "illegal_verb"),
        (("rob", 1), {"role": "robber"}, "illegal_target"),
        (("peek", 1, 4), {"role": "seer"}, "wrong_centre_cards"),
        (("peek", 1, 2), {"role": "seer", "cards": ("seer",)}, "wrong_number_of_cards"),
    ],
)
def test_a_claim_that_no_role_could_make_is_refused(move, fields, key):
    game = deal("werewolf robber seer")
    go_to(game, "discussion")
    with pytest.raises(RefusedError, match=key):
        claim(game, 1, *move, **fields)
    assert game.public_view().statements == ()
