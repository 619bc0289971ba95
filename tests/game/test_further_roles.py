"""What the further roles know and are told, which a scenario's result does not show."""

from collections import Counter
from random import Random

import pytest

from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.game.own_cards import MOST_CARDS, OwnCard
from custom_components.werewolf.game.role import ROLES, Side
from custom_components.werewolf.game.settings import Settings

from .tables import deal, go_to, keys, vote_out

BAKER = OwnCard("Baker", "Bakes.", "anvil", Side.VILLAGE)


def test_masons_know_each_other_and_in_mafia_are_of_the_town():
    game = deal("mafioso mason mason mason", 7, reveal="side")
    assert game.seat_view(3).allies == Fact("masons", whom=(2, 4))
    go_to(game, "floor")
    assert game.remove(2)[1] == Fact("shown.town", (2,))


@pytest.mark.parametrize("ally", ["mason", "village:Baker"])
def test_mafias_calls_do_not_tell_which_of_the_town_are_out(ally):
    game = deal(f"mafioso detective doctor {ally} {ally} {ally}", reveal="side")
    go_to(game, "floor")
    game.remove(2)
    game.remove(3)
    assert {"call.detective", "call.doctor"} <= set(go_to(game, "dawn"))


def test_a_new_wolf_knows_the_pack_at_once_and_is_known_from_dusk():
    game = deal("werewolf cursed minion", 8, reveal="role")
    go_to(game, "call.werewolf", (1, "attack", 2))
    assert go_to(game, "check_card")[-3:] == ["dawn", "nobody_died", "check_card"]
    assert game.seat_view(2).role == "werewolf"
    assert [game.seat_view(seat).knows for seat in (1, 2, 3)] == [(), (1,), (1,)]
    vote_out(game, 4)
    go_to(game, "night_falls")
    assert [game.seat_view(seat).knows for seat in (1, 2, 3)] == [(2,), (1,), (1, 2)]
    vote_out(game, 2)
    assert game.step.cues[-1] == Fact("shown.role", (2,), term="werewolf")
    assert "call.werewolf" in go_to(game, "check_card")
    assert "cursed" in game.public_view().roles


def test_chance_picks_a_silent_wild_childs_model():
    models = set()
    for seed in range(40):
        go_to(game := deal("werewolf wild_child", 5, seed), "call.werewolf")
        models |= set(game.seat_view(2).notes[0].whom)
    assert models == {1, 3, 4, 5}


def test_the_wolves_are_warned_until_the_little_girl_is_known_to_be_gone():
    for reveal, warned in (("none", True), ("role", False)):
        go_to(game := deal("werewolf little_girl", 6, reveal=reveal), "call.werewolf")
        assert (keys(game), game.seat_view(2).awake) == (
            ["call.werewolf", "warn.little_girl"],
            False,
        )
        vote_out(game, 2)
        go_to(game, "call.werewolf")
        assert ("warn.little_girl" in keys(game)) is warned


def test_a_role_is_called_until_every_holder_is_known_to_be_gone():
    game = deal("werewolf seer seer", 8, reveal="role")
    for seat, called in ((2, True), (3, False)):
        vote_out(game, seat)
        assert ("call.seer" in go_to(game, "dawn")) is called


def test_a_fox_without_his_scent_is_still_called_and_told_why():
    game = deal("werewolf villager villager fox", 6)
    go_to(game, "call.fox", (4, "sniff", 4))
    assert game.seat_view(4).told == (Fact("sniffed_none", (4,), (4, 3, 5)),)
    go_to(game, "call.fox")
    assert (game.asked(), game.seat_view(4).told, game.seat_view(3).told) == (
        (),
        (Fact("no_scent"),),
        (),
    )


def test_a_mystery_deal_keeps_each_role_by_an_even_chance_and_the_number_of_wolves():
    chosen = {"roles": ["seer", "mason", "white_wolf"], "mystery_deal": True}
    assert sorted(Settings().draw(5, Random(0))) == sorted(Settings().cards(5))
    rng, kept = Random(0), Counter()
    for _ in range(1000):
        cards = Counter(Settings().changed(chosen).draw(8, rng))
        assert (cards["werewolf"] + cards["white_wolf"], cards.total()) == (2, 8)
        assert cards["mason"] in (0, 2)
        kept.update(cards.keys())
    assert all(440 < kept[role] < 560 for role in chosen["roles"])


def test_a_mystery_game_looks_the_same_whatever_was_left_out():
    roles = ["seer", "cupid", "wild_child", "cursed", "fox", "little_girl", "minion", "piper"]
    settings = Settings().changed({"roles": roles, "mystery_deal": True, "reveal": "side"})
    listed, tables = settings.cards(12), set()
    for seed in range(20):
        cards = settings.draw(12, Random(seed))
        game, shown = Game.deal("werewolf", cards, settings.rules, seed, listed=listed), []
        while game.state.round < 3:
            shown.append(game.public_view())
            game.advance()
        tables.add(tuple(shown))
        notes = {note.key for player in game.state.players for note in player.notes}
        assert not notes & {"love.apart", "love.together"}
    assert len(tables) == 1


def test_the_owners_cards_are_dealt_by_name_and_follow_their_edits():
    settings = Settings().with_card("Baker", BAKER).changed({"roles": [" baker", "seer"]})
    assert settings.cards(4) == ["werewolf", "seer", "village:Baker", "villager"]
    turncoat = settings.with_card("BAKER", OwnCard("Baker", "", "key", Side.WOLVES))
    assert turncoat.roles == turncoat.changed(settings.flat()).roles == ("seer", "wolves:Baker")
    gone = settings.with_card("Baker", None)
    assert gone.roles == ("seer",)
    for attempt in (lambda: gone.changed(settings.flat()), lambda: gone.with_card("Baker", None)):
        with pytest.raises(RefusedError, match="unknown_card"):
            attempt()
    with pytest.raises(KeyError):
        ROLES["alone:Baker"]


def test_there_is_a_limit_to_the_owners_cards():
    cards = [OwnCard(str(n), "", "key", Side.VILLAGE) for n in range(MOST_CARDS)]
    with pytest.raises(RefusedError, match="too_many_cards"):
        Settings(own_cards=tuple(cards)).with_card("Baker", BAKER)
