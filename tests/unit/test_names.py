"""What counts as a name."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.wording.names import clean, key, spoken

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(
    "name",
    [
        "Ann",
        "<b>{0}</b>",
        "李小龙",
        "श्रीमती लक्ष्मी नारायणन कृष्णमूर्ति",
        FAMILY * 12,
        "👍🏽" * 24,
        "🇳🇱" * 24,
        "x" * 24,
    ],
)
def test_a_name_in_any_script_is_kept(name):
    assert clean(name) == name


def test_spacing_and_control_characters_are_tidied():
    assert clean("  Mary\t\n Jo\u202e\x00 ") == "Mary Jo"
    assert clean("Zoe\u0308") == "Zoë"


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        *[(name, "empty_name") for name in ("", " ", "\u200d", "\u3164", "\u0301", "\ufe0f")],
        *[(name, "long_name") for name in ("x" * 25, "🐺" * 25, "x" + "\u0301" * 200)],
    ],
)
def test_a_bad_name_is_refused(name, refusal):
    with pytest.raises(RefusedError, match=refusal):
        clean(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Mary Jo", "maryjo"),
        ("Straße", "STRASSE"),
        ("Zoë", "Zoe\u0308"),
        ("Ann", "Ａｎｎ"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_duplicates(one, other):
    assert key(one) == key(other)
    assert key(one) != key(f"{other}a")


def test_only_letters_and_digits_are_spoken():
    assert spoken('<audio src="x"/> O\'Neil-2 🐺') == "audio src x O'Neil-2"
    assert spoken("❤\ufe0f") == ""
