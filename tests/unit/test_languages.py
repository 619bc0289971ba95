"""Plurals and lists follow CLDR, names keep their direction, and the gentle tone is gentle."""

import json
import re

from babel import Locale
from babel.lists import format_list
import pytest

from custom_components.werewolf.game.facts import Fact
from custom_components.werewolf.narration.line import Line
from custom_components.werewolf.wording import catalogue
from custom_components.werewolf.wording.grammar import plural_rule

from .test_wording import WORDS, placeholders, texts

GRIM = {
    "en": r"die[sd]?|dead|deaths?|dying|(kill|poison|murder|sho+t|grave|victim|ghost)\w*",
    "de": r"stirbt|sterben|stirbst|gestorben|starb|tot|toten?|tod|töte\w*|getötet|\w*gift\w*|opfer",
    "es": r"muer[et]\w*|morir|murió|mata\w*|\w*venen\w*|víctimas?|asesin\w*",
    "fr": r"morte?s?|meur[st]|mourir|tue[rsz]?|tuée?|\w*poison\w*|victimes?|tueur",
    "it": r"mort[eoai]|muo[ri]\w*|morire|ucci\w*|\w*velen\w*|vittim[ae]",
    "nl": r"dood|doden?|gedood|ster[fv]\w*|gestorven|\w*gif(tig\w*)?|slachtoffers?|\w*moord\w*",
    "pl": r"ginie|giną|umier\w*|śmier\w*|zabi[jćtł]\w*|truci\w*|otru\w*|ofiar[aęyą]|martw\w*",
    "pt-BR": r"morr\w*|mort[eoa]s?|mata[rm]|matou|\w*venen\w*|vítimas?|assassin\w*",
    "sv": r"dör|dog|död\w*|\w*gift(et|a|ade)|offer|offret|\w*mörd\w*",
}


@pytest.mark.parametrize("language", WORDS)
def test_plurals_have_cldrs_categories_and_lists_its_pattern(language):
    words, needed = WORDS[language], {*map(plural_rule(language), range(200)), "other"}
    for key, entry in (words.entries | words.gently().entries).items():
        assert not isinstance(entry, dict) or entry.keys() == needed, key
    # The game's English is British, which has no comma before "and".
    locale = Locale.parse("en-GB" if language == "en" else language, sep="-")
    for items in (["A", "B"], ["A", "B", "C"]):
        assert words.join(items) == format_list(items, locale=locale)


def test_polish_counts_in_three_ways():
    counted = [
        WORDS["pl"].text("narration.count.vote", count=n, whom="A") for n in (1, 2, 5, 12, 22)
    ]
    assert [text.split()[-1] for text in counted] == [
        "głos.",
        "głosy.",
        "głosów.",
        "głosów.",
        "głosy.",
    ]


def test_a_name_that_runs_from_right_to_left_is_isolated_on_a_screen_and_not_in_speech():
    line = Line((Fact("tie", (1, 2, 3)),), ("דנה", "عمر", "Ann"))
    assert "\u2068דנה\u2069, \u2068عمر\u2069 and Ann," in line.caption(WORDS["en"])
    assert line.speech(WORDS["en"]).isascii()
    assert WORDS["en"].text("terms.verb.vote", name="דנה") == "Vote for \u2068דנה\u2069"


@pytest.mark.parametrize("language", WORDS)
def test_in_the_gentle_tone_nobody_dies_or_is_poisoned(language):
    def grim(words):
        pattern = re.compile(rf"\b({GRIM[language]})\b", re.IGNORECASE)
        shown = {
            k: e for k, e in words.entries.items() if not k.startswith(("phone.reply", "error"))
        }
        del shown["host.teller.gentle"], shown["terms.not_names"]
        return {
            k: found[0] for k, e in shown.items() if (found := pattern.search(" ".join(texts(e))))
        }

    assert len(grim(WORDS[language])) > 30
    assert grim(WORDS[language].gently()) == {}


@pytest.mark.parametrize("language", WORDS)
def test_a_gentle_entry_takes_the_place_of_one_with_the_same_values(language):
    gentle = json.loads((catalogue.FOLDER / language / "gentle.json").read_text())
    for key, entry in gentle.items():
        assert placeholders(entry) - {"village"} <= placeholders(WORDS[language].entries[key]), key
    wake = WORDS[language].text("narration.wake")
    assert all(text.endswith(wake) for text in WORDS[language].gently().entries["narration.dawn"])
