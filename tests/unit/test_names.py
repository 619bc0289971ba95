"""What counts as a name."""

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.wording.names import clean, key, look_alike
from custom_components.werewolf.wording.speech import pronounceable, sound_alike, spoken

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
        *[(name, "unseen_name") for name in ("\U0001d159", "\ufffc", "\ufffc\u0301", "\ue000")],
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


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("𝓛𝓲𝓷𝓪", "Lina"),
        ("Ⓑⓞ", "Bo"),
        ("王芳", "Wang Fang"),
        ("Дмитрий K.", "Dmitriy K"),
        ("Ζωή", "Zoi"),
        ("Zoë Ł. McKay", "Zoë Ł McKay"),
        ("Sam™ 🇳🇱👍🏽", "Sam"),
    ],
)
def test_a_name_is_spoken_in_letters_that_a_voice_can_read(name, said):
    assert spoken(name) == said


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Paul", "P\u0430ul", True),
        ("paul", "\u0420\u0410UL", True),
        ("Ida", "\u0406da", True),
        ("Bo", "\u0392\u039f", True),
        ("Zoë", "Z\u043eë", True),
        ("Ali", "All", False),
        ("Ali 🐺", "All 🐺", False),
        ("Zoe", "Zoë", False),
        ("Anna", "Анна", False),
    ],
)
def test_letters_of_other_scripts_do_not_make_a_new_name(one, other, alike):
    assert look_alike(one, other) == look_alike(other, one) == alike


def test_only_what_can_be_heard_tells_names_apart():
    assert sound_alike("Ann-Marie", "ann marie")
    assert not sound_alike("Ann", "Ann 2")
    assert not sound_alike("", "")


def test_an_emoji_is_not_spoken_and_fancy_letters_are():
    assert pronounceable(f"𝐏izza 🍕, {FAMILY} 🇮🇹 1️⃣ now!") == "Pizza , 1 now!"
