"""A typed reply picks a player only when it can mean nothing else."""

from random import Random

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.views import Choice, Prompt
from custom_components.werewolf.phones.typed_move import typed_move
from custom_components.werewolf.wording import catalogue

WORDS = catalogue.load_all()
TABLE = ["Ann", "Gus", "Noah", "Megan", "Skipper", "Jan", "Ed", "Moira", "Neil"]
ME = 1
SAID = {
    "en": ("no, No one, none, skip, no thanks, I abstain", "me, myself", "yes, ok, not, for"),
    "de": ("nein, Nö, niemand, keiner, ich passe, skip", "ich, mich, me", "ja, nicht, für"),
    "es": ("no, nadie, paso, me abstengo", "yo, a mí", "sí, vale, por"),
    "fr": ("non, personne, je passe, je m'abstiens", "moi, moi-même", "oui, pas, pour"),
    "it": ("no, nessuno, passo, mi astengo", "io, me", "sì, non, per"),
    "nl": ("nee, niemand, ik pas, geen", "ik, mij, mezelf", "ja, niet, op"),
}


def move(typed, language="en", names=TABLE, verb="vote", most=1, *, may_pass=True):
    choice = Choice(verb, tuple(range(1, len(names) + 1)), most, most)
    prompt = Prompt("id", (choice, Choice("pass")) if may_pass else (choice,))
    try:
        return typed_move(typed, prompt, choice, ME, names, WORDS[language])[1] or "pass"
    except RefusedError as error:
        return error.key


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        *[
            ("en", typed)
            for typed in ("I vote for Gus", "Gus 👍", "👉gus👍🏽", "Gus, please", "#2 ✔️")
        ],
        ("de", "Ich stimme für Gus!"),
        ("de", "I vote for Gus"),
        ("es", "voto a Gus, por favor"),
        ("fr", "Je vote pour Gus"),
        ("it", "io voto per Gus"),
        ("nl", "ik stem op nummer 2"),
    ],
)
def test_a_name_in_a_sentence(language, typed):
    assert move(typed, language) == (2,)


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "me and Gus"), ("it", "io e Gus"), ("de", "ich und Gus")]
)
def test_myself_as_one_of_two(language, typed):
    assert move(typed, language, verb="link", most=2) == (ME, 2)


@pytest.mark.parametrize(
    "typed", ["not Gus", "no Gus", "Gus 👎", "❌ Gus", "heal Gus", "yes", "👍"]
)
def test_the_witch_poisons_nobody_by(typed):
    assert move(typed, verb="poison") == "reply_unknown"


def test_no_where_a_choice_has_to_be_made():
    assert move("no", verb="inspect", may_pass=False) == "reply_needs_player"


@pytest.mark.parametrize("language", WORDS)
def test_an_everyday_word_is_never_the_start_of_a_name(language):
    rng = Random(language)
    nobody, myself, other = (each.split(", ") for each in SAID[language])
    meanings = dict.fromkeys(nobody, "pass") | dict.fromkeys(myself, (ME,))
    meanings |= dict.fromkeys(other, "reply_unknown")
    for _ in range(100):
        word = rng.choice(list(meanings))
        typed = rng.choice(["{}", " {} ", "{}!", "{}.", "“{}”", "{} 🙂"]).format(
            rng.choice([str.lower, str.upper, str.capitalize])(word)
        )
        longer = word.split()[-1].capitalize() + rng.choice(["ah", "lia", "rt"])
        assert move(typed, language, ["Ann", longer, "Gus"]) == meanings[word], typed
        assert move(longer, language, ["Ann", longer, "Gus"]) == (2,)
        if word not in other:
            namesake = ["Ann", word.capitalize(), "Gus"]
            assert move(typed, language, namesake) in ("reply_word_or_name", "reply_ambiguous")
            assert move("2", language, namesake) == (2,)
