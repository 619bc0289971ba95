"""A typed reply picks a player only when it can mean nothing else."""

from random import Random

import pytest

from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.role import ROLES
from custom_components.werewolf.game.views import Choice, Prompt
from custom_components.werewolf.phones.typed_move import TypedReply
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
    "pl": ("nie, nikt, nikogo, pas", "ja, mnie, siebie", "tak, może, na"),
    "pt-BR": ("não, ninguém, passo", "eu, mim", "sim, talvez, em"),
    "sv": ("nej, ingen, pass", "jag, mig", "ja, inte, på"),
}


def move(typed, language="en", names=TABLE, verb="vote", most=1, *, may_pass=True):
    choice = Choice(verb, tuple(range(1, len(names) + 1)), most, most)
    prompt = Prompt("id", (choice, Choice("pass")) if may_pass else (choice,))
    try:
        reply = TypedReply(typed, prompt, ME, names, WORDS[language], WORDS["en"])
        return reply.move(choice)[1] or "pass"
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
        ("pl", "głosuję na 2"),
        ("pt-BR", "eu voto em Gus"),
        ("sv", "jag röstar på Gus"),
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
    "typed", ["not Gus", "no Gus", "Gus 👎", "❌ Gus", "do not poison Gus", "yes", "👍"]
)
def test_the_witch_poisons_nobody_by(typed):
    assert move(typed, verb="poison") == "reply_unknown"


def witch(typed, language="en", names=TABLE, *, may_heal=True):
    """Type into the poison's reply, on a night when the pack has attacked seat 2."""
    heal, poison = Choice("heal", (2,), 1, 1), Choice("poison", (1, 2, 3), 1, 1)
    prompt = Prompt("id", (*[heal] * may_heal, poison, Choice("pass")))
    try:
        verb, seats = TypedReply(typed, prompt, ME, names, WORDS[language], WORDS["en"]).move(
            poison
        )
    except RefusedError as error:
        return error.key, *error.details.values()
    return verb, *seats


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        *[("en", typed) for typed in ("heal Gus", " HEAL: #2.", "I save gus 👍", "Heal!")],
        ("de", "Gus heilen"),
        ("de", "ich rette Gus"),
        ("de", "heal Gus"),
        ("es", "curo a Gus"),
        ("fr", "je soigne Gus"),
        ("it", "salva Gus"),
        ("nl", "ik genees Gus"),
    ],
)
def test_a_verb_picks_its_own_choice_whichever_button_took_the_reply(language, typed):
    assert witch(typed, language) == ("heal", 2)
    poison = WORDS[language].text("terms.verb.poison", name="…")
    assert witch(typed, language, may_heal=False) == ("reply_no_such_choice", poison)


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("kill Noah", ("poison", 3)),
        ("heal nobody", ("pass",)),
        ("heal Noah", ("reply_other_button", "Heal Gus")),
        ("heal me", ("reply_other_button", "Heal Gus")),
        ("heal Gus and poison Noah", ("reply_two_choices",)),
        ("shoot Noah", ("reply_no_such_choice", "Poison …")),
        ("poison", ("reply_needs_player",)),
        *[(typed, ("reply_unknown",)) for typed in ("don't heal Gus", "heal 👎", "heal Zed")],
    ],
)
def test_a_verb_does_what_it_plainly_means_or_is_refused_with_the_cause(typed, result):
    assert witch(typed) == result


def test_a_verb_that_is_also_a_name_is_never_guessed():
    names = ["Ann", "Gus", "Red", "Saverio", "Mark"]
    assert witch("red", "nl", names) == ("reply_word_or_name",)
    assert witch("3", "nl", names) == ("poison", 3)
    assert witch("save", "en", names) == ("heal", 2)
    assert [move(typed, names=names, verb="mark") for typed in ("mark", "mark Gus")] == [(5,), (2,)]


@pytest.mark.parametrize("language", WORDS)
def test_what_a_button_says_can_be_typed(language):
    verbs = [key.rpartition(".")[2] for key in WORDS["en"].entries if ".reply.verb." in key]
    at_night = {verb for role in ROLES.values() if role.action for verb in role.action.verbs}
    assert set(verbs) > at_night
    for verb in verbs:
        for words in (WORDS[language], WORDS["en"]):
            typed = words.text(f"terms.verb.{verb}", name="Gus")
            if verb == "howl":
                assert moves(typed, Choice(verb), language=language) == [(verb, ())]
            else:
                assert move(typed, language, verb=verb) == (2,), typed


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


def moves(typed, *choices, language="en"):
    prompt = Prompt("id", (*choices, Choice("pass")))
    try:
        return TypedReply(typed, prompt, ME, TABLE, WORDS[language], WORDS["en"]).moves(None)
    except RefusedError as error:
        return error.key


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, [("howl", ())]) for typed in ("Howl!", "I howl", "yes", "me", "ann", "1")],
        *[(typed, [("pass", ())]) for typed in ("no", "skip")],
        *[(typed, "reply_verb_or_pass") for typed in ("Gus", "don't howl", "not me", "")],
    ],
)
def test_a_choice_that_names_nobody_takes_its_verb_or_oneself(typed, meant):
    assert moves(typed, Choice("howl", once=True)) == meant


@pytest.mark.parametrize(
    ("typed", "adds", "meant"),
    [
        ("heal Gus and poison Ed", True, [("heal", (2,)), ("poison", (7,))]),
        ("Kill 7, save", True, [("poison", (7,)), ("heal", (2,))]),
        ("poison Ed", True, [("poison", (7,))]),
        ("poison Ed and heal Jan", True, "illegal_target"),
        ("heal Gus and poison Ed", False, "reply_two_choices"),
    ],
)
def test_one_reply_holds_both_potions_only_where_both_may_stand(typed, adds, meant):
    heal, poison = Choice("heal", (2,), 1, 1), Choice("poison", tuple(range(1, 10)), 1, 1)
    assert moves(typed, heal._replace(adds=adds), poison._replace(adds=adds)) == meant
