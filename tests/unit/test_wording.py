"""Every language has every sentence, and every sentence that the code asks for exists."""

import ast
import json
from pathlib import Path
from random import Random
import re

import pytest

from custom_components.werewolf.bots.driver import Bots, take_turns
from custom_components.werewolf.game.engine import Game
from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.game.role import ROLES
from custom_components.werewolf.game.settings import Settings
from custom_components.werewolf.narration.line import Line
from custom_components.werewolf.narration.script import Script
from custom_components.werewolf.wording import catalogue
from tests.game.tables import FULL_CAST, OTHER_CAST

PACKAGE = catalogue.FOLDER.parent
WORDS = catalogue.load_all()
NAMES = tuple("ABCDEFGHIJKLMNOPQRSTUVWX")
FURTHER = ("sheriff", "runoff", "last_words", "untimed_discussion", "mystery_deal", "dead_see_all")
FOR_THE_OTHER_CAST = ("both_potions", "blind_witch", "cupid_wins", "accusations", "quick_night")
TABLES = (
    ("werewolf", FULL_CAST, ""),
    ("werewolf", f"seer witch cupid idiot {OTHER_CAST} villager villager", "werewolf mason"),
    ("mafia", "mafioso godfather detective doctor vigilante mason mason miller townsperson", ""),
    (
        "single_night",
        "werewolf minion mason seer robber troublemaker drunk insomniac hunter",
        "werewolf mason tanner",
    ),
    ("werewolf", f"werewolf {OTHER_CAST} villager villager villager", "seer villager"),
)


def texts(entry):
    if isinstance(entry, str):
        return [entry]
    return [
        text
        for part in (entry.values() if isinstance(entry, dict) else entry)
        for text in texts(part)
    ]


def placeholders(entry):
    return {name for text in texts(entry) for name in re.findall(r"\{(\w+)\}", text)}


def flat(tree, prefix=""):
    if isinstance(tree, str):
        return {prefix: tree}
    return {
        key: text
        for name, branch in tree.items()
        for key, text in flat(branch, f"{prefix}/{name}").items()
    }


def test_there_are_nine_languages():
    assert catalogue.LANGUAGES == ("de", "en", "es", "fr", "it", "nl", "pl", "pt-BR", "sv")
    tags = ("de-CH", "es_419", "pt", "PT_br", "ja")
    assert list(map(catalogue.closest_language, tags)) == ["de", "es", "pt-BR", "pt-BR", "en"]


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_each_language_has_the_same_keys_placeholders_and_plurals(language):
    def shape(entries):
        return {key: placeholders(entry) for key, entry in entries.items()}

    def strings(tag):
        return flat(json.loads((PACKAGE / f"translations/{tag}.json").read_text()))

    assert shape(WORDS[language].entries) == shape(WORDS["en"].entries)
    for key, english in WORDS["en"].entries.items():
        has_plurals = isinstance(WORDS[language].entries[key], dict)
        if isinstance(english, dict) or "count" not in placeholders(english):
            assert has_plurals == isinstance(english, dict), key
    roles = [
        json.loads((catalogue.FOLDER / tag / "roles.json").read_text()) for tag in (language, "en")
    ]
    assert list(roles[0]) == list(roles[1])
    assert set(roles[0]) == set(ROLES)
    assert shape(strings(language)) == shape(strings("en"))
    for key, entry in WORDS[language].entries.items():
        assert all(text.strip() for text in texts(entry))
        if isinstance(entry, list):
            assert len({frozenset(placeholders(text) - {"village"}) for text in entry}) == 1, key
            assert entry[0] == min(entry, key=len), key


def test_plurals_and_lists():
    died = Fact("died", (1, 2, 3))
    assert (
        WORDS["de"].fact("narration", died, NAMES, "") == "A, B und C sind in der Nacht gestorben."
    )
    assert (
        WORDS["de"].fact("narration", Fact("died", (1,)), NAMES, "")
        == "A ist in der Nacht gestorben."
    )
    assert [WORDS[tag].text("screen.players", count=0) for tag in ("fr", "en")] == [
        "0 joueur",
        "0 players",
    ]


@pytest.mark.parametrize(
    ("language", "name"),
    [
        *[("en", name) for name in ("Nobody", "NO-ONE!", "everyone 🐺", "The Seer", "Werewolf")],
        *zip(
            ("de", "es", "fr", "it", "nl"),
            ("Niemand", "Nadie", "Personne", "Nessuno", "niemand"),
            strict=True,
        ),
    ],
)
def test_a_name_that_is_a_word_cannot_change_what_a_line_says(language, name):
    words, line = WORDS[language], Line((Fact("died", (2,)),), ("Ann", name))
    for text in (line.caption(words), line.speech(words)):
        assert text.startswith(words.text("terms.seat", count=2) + " (")


def test_an_ordinary_name_is_left_alone():
    names = ["Noah", "Leon", "Ai", "Nobody Smith", "Seerah", "🐺"]
    for words in WORDS.values():
        assert [words.name(seat, names) for seat in range(1, 7)] == names


@pytest.mark.parametrize("role", ROLES.values(), ids=ROLES)
def test_a_role_has_its_words(role):
    keys = {f"terms.{kind}.{role.id}" for kind in ("role", "about", "tip")} | {
        f"host.adds.{role.id}"
    }
    if role.action:
        keys |= {f"narration.{kind}.{role.id}" for kind in ("call", "sleep")}
    if role.id not in ("villager", "townsperson"):
        keys.add(f"narration.teach.{role.id}")
    assert keys - WORDS["en"].entries.keys() == set()


def test_every_refusal_has_a_message_with_just_its_details():
    raised = {"too_few": set(), "too_many": set()}
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            match node:
                case ast.Call(ast.Name("RefusedError"), [ast.Constant(key)], details):
                    raised[key] = {detail.arg for detail in details}
    messages = WORDS["en"].catalogues("error")
    assert {
        key.removeprefix("error."): placeholders(text) for key, text in messages.items()
    } == raised


def test_every_sentence_that_a_screen_asks_for_exists():
    source = "".join(
        path.read_text() for path in (Path(__file__).parents[2] / "frontend/src").rglob("*.ts")
    )
    asked = set(re.findall(r'"((?:screen|terms|secret)\.[\w.]+)"', source))
    asked |= {f"host.{key}" for key in re.findall(r'\bt\("([\w.]+)"', source)}
    assert len(asked) > 100
    assert asked - WORDS["en"].entries.keys() == set()


@pytest.mark.parametrize("seed", range(40))
def test_everything_that_happens_can_be_said_shown_and_told(seed):
    rng = Random(seed)
    rules = {"reveal": rng.choice(["side", "role"]), "ballots": rng.choice(["open", "secret"])}
    rules |= {
        rule: rng.random() < 0.5
        for rule in ("peaceful_first_night", "tell_charmed", "lawyer", "trial", *FURTHER)
    }
    rules |= {rule: rng.random() < 0.5 for rule in FOR_THE_OTHER_CAST}
    ruleset, cast, centre = TABLES[seed % len(TABLES)]
    rules["accusations"] &= cast != FULL_CAST
    chosen = Settings().changed(rules).rules
    game = Game.deal(
        ruleset, rng.sample(cards := cast.split(), len(cards)), chosen, seed, centre=centre.split()
    )
    settings, seats = (
        Settings().changed({"ruleset": game.state.ruleset, **rules}),
        game.state.living(),
    )
    words, said = WORDS[catalogue.LANGUAGES[seed % len(WORDS)]], []
    while True:
        view = game.public_view()
        script = Script(settings, NAMES, view.roles, view.round, seed, teaching=True)
        lines = {(line.speech(words), line.silence) for line in script.step(view)}
        rendered = {(line.speech(words), line.silence) for line in script.ahead()}
        said += [speech for speech, _ in lines | rendered]
        if view.step.phase == "night":
            assert lines <= rendered
        if game.over:
            break
        for words_ in Bots(game, seats, rng).conversation():
            said.append(script.line(*[f for each in words_ for f in each.facts]).speech(words))
        take_turns(game, seats, rng)
        for me in map(game.seat_view, seats):
            said += [words.fact("recap", fact, NAMES, view.ruleset) for fact in me.spectacle]
            said += [
                words.fact("secret", fact, NAMES, view.ruleset)
                for fact in (*me.told, *me.notes, *me.fine_print)
            ]
        game.advance()
    story = [fact for chapter in game.recap().rounds for fact in (*chapter.night, *chapter.day)]
    said += [words.fact("recap", fact, NAMES, view.ruleset) for fact in story]
    assert not [text for text in said if words.text("terms.unknown_fact") in text]
    assert not [text for text in said if re.search(r"None|[{}]|  |^ |\(\)| [,.]", text)]
