"""Typed replies, as people type them."""

from random import Random

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.phones.reply import Vocabulary, read

TABLE = ["Ann", "Bo", "Anna", "Zoë", "Mary Jo", "Jo", "Søren", "007", "🐺", "Andy", "J.R.", "Mary"]


def seats(typed, most=1, names=TABLE):
    return read(typed, names, most, Vocabulary({}, (), ("and", "und")))


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        *[
            (typed, 1)
            for typed in (
                "Ann",
                "ann",
                " ANN. ",
                "Ann!",
                "“Ann”",
                "Ａｎｎ",
                "1",
                "1 Ann",
                "1. ann",
                "Ann\n",
            )
        ],
        *[
            (typed, 3)
            for typed in (
                "3",
                "#3",
                "３",
                "3.",
                "03",
                "(3)",
                "٣",
                "3 Anna",
                "3anna",
                "3 an",
                "Anna 3",
            )
        ],
        *[(typed, 4) for typed in ("zoe", "ZOË", "Zoe\u0308", "z", "\u200bzo")],
        ("mary  jo", 5),
        ("maryjo", 5),
        ("jo", 6),
        ("soren", 7),
        ("007", 8),
        ("🐺", 9),
        ("🐺\ufe0f", 9),
        ("and", 10),
        ("jr", 11),
        ("J.R.", 11),
        ("mary", 12),
    ],
)
def test_one_player(typed, seat):
    assert seats(typed) == (seat,)


@pytest.mark.parametrize(
    "typed",
    [
        "Ann and Bo",
        "ann, bo",
        "1,2",
        "1, 2.",
        "1 2",
        "#1 & #2",
        "1 Ann 2 Bo",
        "Ann und b",
        "ann+2",
        "1，2",
    ],
)
def test_two_players(typed):
    assert seats(typed, 2) == (1, 2)


def test_a_name_with_a_space_can_be_one_of_two():
    assert seats("Mary Jo and Zoe", 2) == (5, 4)
    assert seats("Mary and Jo", 2) == (12, 6)
    assert seats("3 Anna", 2) == (3,)


@pytest.mark.parametrize(
    ("typed", "most", "key"),
    [
        ("an", 1, "reply_ambiguous"),
        ("an and Bo", 2, "reply_ambiguous"),
        ("2 Ann", 1, "one_name_only"),
        ("Ann and Bo", 1, "one_name_only"),
        ("not Ann", 1, "reply_unknown"),
        ("1, 2, 4", 2, "reply_unknown"),
        *[(typed, 2, "reply_unknown") for typed in ("", " . ", "0", "13", "Xavier", "9" * 5000)],
    ],
)
def test_what_could_mean_two_things_or_nothing_is_never_guessed(typed, most, key):
    with pytest.raises(RefusedError, match=key):
        seats(typed, most)


def test_names_that_differ_by_an_accent_or_are_only_punctuation_can_be_told_apart():
    names = ["José", "Jose", "?!", "Zoé", "Zoë"]
    assert [seats(name, names=names) for name in names] == [(1,), (2,), (3,), (4,), (5,)]
    with pytest.raises(RefusedError, match="reply_ambiguous"):
        seats("zoe", names=names)


def test_any_text_gives_seats_or_a_refusal():
    rng, read_some = Random(4), 0
    pieces = [*TABLE, *"0123456789²½٣ ,.#\u0301\u200d\ud800\x00İßﬁ", "and", " and "]
    for _ in range(5000):
        most = rng.choice([1, 2])
        try:
            found = seats("".join(rng.choices(pieces, k=rng.randrange(6))), most)
        except RefusedError:
            continue
        read_some += 1
        assert 1 <= len(found) <= most
        assert set(found) <= set(range(1, len(TABLE) + 1))
    assert read_some > 300


def test_a_name_that_is_another_seats_number_needs_both():
    names = ["Ann", "Bo", "2"]
    with pytest.raises(RefusedError, match="reply_ambiguous"):
        seats("2", names=names)
    assert [seats(typed, names=names) for typed in ("2 Bo", "3 2", "3")] == [(2,), (3,), (3,)]
