"""Which cards go into a game."""

from collections import Counter

import pytest

from custom_components.werewolf.game.deal import cards
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.rulesets import MAFIA, WEREWOLF
from custom_components.werewolf.game.rulesets.ruleset import default_wolves


def test_the_number_of_wolves_follows_the_table():
    assert [default_wolves(players) for players in range(4, 25)] == [
        int(n) for n in "111222233333444445555"
    ]


def test_everyone_else_is_plain_and_the_white_wolf_takes_a_wolfs_seat():
    deck = cards(WEREWOLF, 7, 0, ["white_wolf", "seer"])
    assert deck == ["werewolf", "seer", "white_wolf", *["villager"] * 4]
    assert Counter(cards(MAFIA, 15, 7, [])) == {"mafioso": 7, "townsperson": 8}
    assert cards(MAFIA, 4, 0, ["mason", "godfather"]) == [
        "godfather",
        "mason",
        "mason",
        "townsperson",
    ]
    assert "villager" not in cards(WEREWOLF, 5, 2, ["seer", "witch", "minion"])


@pytest.mark.parametrize(
    ("players", "wolves", "specials", "key", "details"),
    [
        (3, 0, [], "too_few_players", {"players": "3", "least": "4"}),
        (25, 0, [], "table_full", {"most": "24"}),
        (5, -1, [], "no_wolves", {}),
        (6, 3, [], "too_many_wolves", {"wolves": "3", "players": "6", "most": "2"}),
        (7, 4, [], "too_many_wolves", {"wolves": "4", "players": "7", "most": "3"}),
        (5, 1, ["white_wolf"], "white_wolf_alone", {}),
        (
            5,
            2,
            ["seer", "witch", "elder", "idiot"],
            "too_many_roles",
            {"roles": "6", "players": "5"},
        ),
        (5, 0, ["witch"] * 2, "repeated_role", {"role": "witch", "most": "1"}),
        (9, 0, ["seer"] * 4, "repeated_role", {"role": "seer", "most": "3"}),
        (4, 0, ["mason", "seer", "fox"], "too_many_roles", {"roles": "5", "players": "4"}),
    ],
)
def test_an_impossible_deal_is_refused(players, wolves, specials, key, details):
    with pytest.raises(RefusedError) as refusal:
        cards(WEREWOLF, players, wolves, specials)
    assert (refusal.value.key, refusal.value.details) == (key, details)


def test_a_role_of_another_game_is_refused_with_those_that_there_are():
    with pytest.raises(RefusedError, match="unknown_role") as refusal:
        cards(MAFIA, 5, 0, ["seer"])
    assert refusal.value.key == "unknown_role"
    assert refusal.value.details == {
        "role": "seer",
        "ruleset": "mafia",
        "roles": "detective, doctor, godfather, mason, miller, vigilante",
    }


def test_mafia_is_refused_in_its_own_words():
    with pytest.raises(RefusedError, match="too_many_mafiosi"):
        cards(MAFIA, 6, 3, [])
