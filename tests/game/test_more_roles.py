"""The deals, the secrets and the bots of the roles and rules that change who is what."""

from collections import Counter
from random import Random

import pytest

from custom_components.werewolf.bots.driver import Bots
from custom_components.werewolf.bots.skill import PEOPLE
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.game.rulesets import RULESETS
from custom_components.werewolf.game.settings import Settings

from .tables import OTHER_CAST, deal, go_to, keys, vote_out
from .test_bots import TRIES, copy, picks


def told(game, seat):
    view = game.seat_view(seat)
    return [fact.key for fact in (*view.told, *view.fine_print)]


def test_the_order_of_the_calls():
    game = deal(f"werewolf seer witch cupid {OTHER_CAST}", 14, centre="villager villager")
    calls = [key.removeprefix("call.") for key in go_to(game, "dawn") if key.startswith("call.")]
    assert " ".join(calls) == (
        "thief cupid wolf_hound werewolf wolf_father big_bad_wolf witch seer sorcerer"
    )


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"roles": ["wolf_father", "big_bad_wolf"], "werewolves": 1}, "too_many_special_wolves"),
        ({"roles": ["wolf_father", "white_wolf"], "werewolves": 2}, "white_wolf_alone"),
        ({"roles": ["raven"], "accusations": True}, "no_vote_to_mark"),
        ({"roles": ["scapegoat"], "accusations": True}, "no_tie_to_blame"),
        ({"roles": ["knight", "knight"]}, "repeated_role"),
        ({"roles": ["miller"]}, "unknown_role"),
        ({"roles": OTHER_CAST.split(), "werewolves": 2}, "too_many_roles"),
    ],
)
def test_a_bad_combination_is_refused_with_its_reason(changes, key):
    with pytest.raises(RefusedError, match=key):
        Settings().changed(changes).cards(6)


def test_the_raven_and_the_scapegoat_are_dealt_to_a_table_that_votes_as_usual():
    assert {"raven", "scapegoat"} < set(
        Settings().changed({"roles": ["raven", "scapegoat"]}).cards(6)
    )


def test_only_these_roles_can_change_what_a_card_says():
    changing = {role.id for role in RULESETS["werewolf"].specials if role.changes_a_card}
    assert changing == {
        "thief",
        "wolf_hound",
        "wolf_father",
        "cursed",
        "wild_child",
        "apprentice_seer",
    }


def test_the_thief_adds_two_villagers_and_any_card_but_his_may_stay_in_the_centre():
    settings, rng = Settings().changed({"roles": ["thief", "seer"]}), Random(0)
    deck = settings.cards(5)
    assert Counter(deck) == {"werewolf": 1, "seer": 1, "thief": 1, "villager": 4}
    draws = [settings.draw(5, rng) for _ in range(200)]
    assert all(sorted(cards) == sorted(deck) for cards in draws)
    assert {card for cards in draws for card in cards[5:]} == {"werewolf", "seer", "villager"}
    assert min(Counter(cards.index("thief") for cards in draws).values()) > 25


def test_a_mystery_deal_without_its_thief_keeps_the_wolf_at_the_table():
    settings = Settings().changed({"roles": ["thief"], "mystery_deal": True})
    draws = [settings.draw(5, Random(seed)) for seed in range(40)]
    assert {tuple(cards[5:]) for cards in draws if "thief" not in cards} == {("villager",) * 2}


def test_the_thief_is_told_the_cards_and_his_new_allies_and_they_are_told_of_him():
    game = deal("werewolf thief mason minion", 6, centre="mason werewolf")
    go_to(game, "call.thief")
    assert game.seat_view(2).told == (
        Fact("centre_card", centre=(1,), cards=("mason",)),
        Fact("centre_card", centre=(2,), cards=("werewolf",)),
    )
    for number, knows in ((1, [(), (3,), (2,), (1,)]), (2, [(2,), (1,), (), (1, 2)])):
        twin = copy(game)
        twin.act(2, "take", (number,))
        twin.advance()
        assert [twin.seat_view(seat).knows for seat in (1, 2, 3, 4)] == knows
        assert [bool(twin.seat_view(seat).told) for seat in (1, 2, 3, 4)] == [0, 1, 0, 0]
        assert twin.public_view().centre == (None, None)
    go_to(game, "discussion")
    assert game.public_view().centre == ()


def test_a_departure_before_the_thief_has_taken_the_only_wolf_does_not_end_the_game():
    game = deal("seer thief", 6, centre="werewolf villager")
    game.remove(6)
    assert not game.over
    go_to(game, "call.thief")
    assert (told(game, 2)[-1], len(game.prompt(2).choices)) == ("must_take_a_wolf", 1)


def test_an_infection_shows_neither_on_a_pardoned_idiot_nor_to_a_mason():
    for victim in (2, 3):
        game = deal("wolf_father idiot mason mason", 8)
        vote_out(game, 2)
        go_to(game, "call.werewolf", (1, "attack", victim))
        go_to(game, "call.wolf_father", (1, "infect", victim))
        before = game.public_view().seats
        assert "check_card" in go_to(game, "call.werewolf")
        assert game.seat_view(victim).role == "werewolf"
        assert (game.public_view().seats, game.seat_view(4).knows) == (before, (3,))


@pytest.mark.parametrize(
    ("reveal", "shown"),
    [
        ("none", ("idiot", "village")),
        ("side", ("idiot", "wolves")),
        ("role", ("werewolf", "wolves")),
    ],
)
def test_the_death_of_that_idiot_shows_only_what_deaths_show(reveal, shown):
    game = deal("wolf_father idiot", 8, reveal=reveal)
    vote_out(game, 2)
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "call.wolf_father", (1, "infect", 2))
    vote_out(game, 2)
    seat = game.public_view().seats[1]
    assert (seat.role, seat.side) == shown


def test_the_apprentice_is_told_before_dusk_and_no_sooner_and_the_seer_is_called_while_she_lives():
    game = deal("werewolf seer apprentice_seer", 8, reveal="role")
    go_to(game, "call.werewolf", (1, "attack", 2))
    go_to(game, "vote")
    assert told(game, 3) == []
    go_to(game, "check_card.evening")
    assert (told(game, 3), game.seat_view(3).role) == (["about_to_see"], "apprentice_seer")
    go_to(game, "call.werewolf", (1, "attack", 3))
    assert "call.seer" in go_to(game, "dawn")
    later = go_to(game, "dawn")
    assert {"call.seer", "check_card.evening"} & {*later} == set()
    assert told(deal("werewolf apprentice_seer", 5), 2) == ["about_to_see"]


def test_the_big_bad_wolf_is_called_after_a_wolf_has_died_and_only_he_is_told_why_he_cannot_maul():
    game = deal("big_bad_wolf werewolf", 8)
    vote_out(game, 2)
    go_to(game, "call.big_bad_wolf")
    assert (game.asked(), told(game, 1)[0], told(game, 3)) == ((), "no_more_mauling", [])


def test_a_blind_witch_sees_the_victim_until_she_has_healed():
    game = deal("werewolf witch", 6, blind_witch=True, both_potions=True)
    go_to(game, "call.werewolf", (1, "attack", 3))
    go_to(game, "call.witch", (2, "heal", 3))
    assert told(game, 2) == [
        "victim",
        "potions.heal_poison",
        "potions.both_in_a_night",
        "potions.blind",
    ]
    game.act(2, "poison", (4,))
    view = game.seat_view(2)
    assert [move.verb for move in (*view.also_chosen, view.choice)] == ["heal", "poison"]
    go_to(game, "call.werewolf", (1, "attack", 3))
    go_to(game, "call.witch")
    assert told(game, 2) == ["victim_unseen", "potions.none"]


def test_the_first_floor_of_a_day_is_announced_as_such_after_an_election():
    game = deal("werewolf", 5, accusations=True, sheriff=True)
    assert go_to(game, "floor")[-3:] == ["election", "sheriff_drawn", "floor"]


def verbs(game, seat):
    """The verbs with which a bot answers, over many tries."""
    answers = Counter()
    for seed in range(TRIES):
        Bots(twin := copy(game), [seat], Random(seed)).take_turns()
        answers[" ".join(move.verb for move in twin.state.moves if move.seat == seat)] += 1
    return answers.keys()


def test_a_thief_bot_takes_a_power_and_leaves_a_villager_and_a_hound_bot_is_unpredictable():
    go_to(game := deal("werewolf thief", 5, centre="villager witch"), "call.thief")
    assert picks(game, 2).keys() == {2}
    go_to(game := deal("werewolf thief", 5, centre="villager villager"), "call.thief")
    assert verbs(game, 2) == {"pass"}
    go_to(game := deal("werewolf wolf_hound", 5), "call.wolf_hound")
    assert verbs(game, 2) == {"howl", "pass"}


def test_a_sorcerer_bot_votes_against_the_seer_that_it_has_found_and_never_looks_twice():
    game = deal("werewolf sorcerer seer", 7)
    go_to(game, "call.sorcerer", (2, "scry", 3))
    go_to(game, "vote")
    assert picks(game, 2).keys() == {3}
    go_to(game, "call.sorcerer")
    assert picks(game, 2).keys() == {1, 4, 5, 6, 7}


def test_a_witch_bot_uses_both_potions_only_where_it_may():
    for both, expected in ((False, False), (True, True)):
        game = deal("werewolf witch seer", 7, both_potions=both)
        go_to(game, "discussion")
        go_to(game, "call.werewolf", (1, "attack", 2))
        go_to(game, "call.witch")
        assert keys(game) == ["call.witch"]
        assert ("heal poison" in verbs(game, 2)) == expected


def test_bots_end_a_day_in_which_nobody_will_second_anybody():
    game = deal("werewolf werewolf cupid", accusations=True, play_to_the_end=True)
    go_to(game, "call.cupid", (3, "link", 1, 3))
    go_to(game, "floor")
    bots = Bots(game, (1, 2, 3), Random(550), PEOPLE._replace(wolves_betray=0))
    for _ in range(100):
        if game.state.round == 1:
            bots.play_step()
    assert (game.state.round, game.state.result.facts) == (2, (Fact("adjourned"),))
