"""A typed reply names centre cards as people would, and is never taken for the wrong thing."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.views import Choice, Prompt
from custom_components.werewolf.phones.typed_move import TypedReply

from .test_typed_move import WORDS

NAMES = ["Ann", "Bo", "Middleton", "13", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"]
INSPECT = Choice("inspect", tuple(range(2, 11)), 1, 1)
SEER = (INSPECT, Choice("peek", (1, 2, 3), 2, 2), Choice("pass"))
WOLF = (Choice("peek", (1, 2, 3), 1, 1), Choice("pass"))
DRUNK = (Choice("take", (1, 2, 3), 1, 1),)


def read(typed, choices, language="en"):
    reply = TypedReply(typed, Prompt("id", choices), 1, NAMES, WORDS[language], WORDS["en"])
    try:
        verb, targets = reply.read(None)
    except RefusedError as error:
        return error.key
    return verb, *targets


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[
            (typed, ("peek", 1, 2))
            for typed in ("1 2", "1,2", "12", "1 and 2", "１＋２", "Center 1 & 2.")
        ],
        ("look at the middle cards 3, 1 👀", ("peek", 3, 1)),
        *[(typed, ("inspect", 2)) for typed in ("2", "bo", "look at Bo", "2 Bo")],
        ("10", ("inspect", 10)),
        ("middlet", ("inspect", 3)),
        ("13", ("inspect", 4)),
        ("nobody", ("pass",)),
        *[(typed, "wrong_centre_cards") for typed in ("centre", "centre 2", "centre 1 4", "2 2")],
        ("4 5", "one_name_only"),
        ("not centre 1 2", "reply_unknown"),
    ],
)
def test_the_seer_names_a_player_or_two_centre_cards(typed, meant):
    assert read(typed, SEER) == meant


@pytest.mark.parametrize(
    ("typed", "choices", "meant"),
    [
        ("#2", WOLF, ("peek", 2)),
        ("Take centre 3, please", DRUNK, ("take", 3)),
        ("skip", WOLF, ("pass",)),
        *[
            (typed, DRUNK, "wrong_centre_cards")
            for typed in ("skip", "Bo", "4", "1 2", "not 2", "")
        ],
    ],
)
def test_where_only_the_centre_is_offered_a_number_is_a_card(typed, choices, meant):
    assert read(typed, choices) == meant


@pytest.mark.parametrize("language", WORDS)
def test_each_language_understands_its_own_example_and_its_own_button(language):
    text = WORDS[language].text
    example = text("phone.type_centre", count=2).rpartition(":")[2]
    for typed in (example, text("terms.verb.peek", name=WORDS[language].join(["1", "3"]))):
        assert read(typed, SEER, language) == ("peek", 1, 3)
