"""Loads the catalogues and fills in their entries.

An entry is a text, a list of wordings with the briefest first, or either of those for each of
CLDR's plural categories, as in `{"one": …, "other": …}`. A missing category takes `other`. A key
that ends in `@` and a ruleset's id takes the plain key's place in that ruleset. Text from users is
only ever a value, never part of a pattern, but for the owner's wordings, which `own.py` checks.

A key that ends in `.aloud` takes the plain key's place when the narrator says it. `gentle.json`
has, under their whole keys, the entries that are different in the gentle tone.

`roles.json` keeps together all the words of each role. Under a role's id it has the short keys of
`_WORDS_OF_A_ROLE`, and the whole keys of whatever else only that role needs.
"""

from collections.abc import Mapping, Sequence
import json
from pathlib import Path
import re
import unicodedata

from ..game.facts import Fact
from ..game.role import own_name
from .grammar import isolated, plural_rule
from .open_eyes import quick_wordings

type Entry = str | list[str] | dict[str, str | list[str]]

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/terms.json")))
_WORDS_OF_A_ROLE = {
    "name": "terms.role",
    "about": "terms.about",
    "tip": "terms.tip",
    "adds": "host.adds",
    **{
        line: f"narration.{line}"
        for line in ("call", "teach", "answer", "sleep", "meet", "warn", "goal")
    },
}


class Words:
    """One language. A key is a catalogue's name, a dot, and a key in that catalogue."""

    def __init__(
        self,
        language: str,
        entries: dict[str, Entry],
        village: str | None = None,
        own: Mapping[str, Sequence[str]] | None = None,
        gentle: Mapping[str, Entry] | None = None,
    ) -> None:
        self._own, self._gentle = own or {}, gentle or {}
        self._plural = plural_rule(language)
        self.language = language
        self.entries = entries
        self.village = village or str(entries["terms.village"])
        roles = [str(entry) for key, entry in entries.items() if key.startswith("terms.role.")]
        words = [*self.text("terms.not_names").split(","), *roles]
        articles = ["", *self.text("terms.articles").split(",")]
        self._not_names = {_words_of(f"{article} {word}") for article in articles for word in words}

    def gently(self) -> Words:
        """The same language for a table with children, at which nobody dies."""
        entries = {**self.entries, **self._gentle}
        return Words(self.language, {**entries, **quick_wordings(entries, entries)})

    def text(
        self,
        key: str,
        ruleset: str = "",
        *,
        count: int | None = None,
        variant: int = 0,
        turn: int | None = None,
        **values: object,
    ) -> str:
        """One entry, filled in.

        `variant` picks among its wordings. `turn` is how often the game has had the line before,
        and for the first few turns the owner's wordings are taken. They are written for one death.
        """
        entry = self.entries.get(f"{key}@{ruleset}") or self.entries[key]
        own = self._own.get(key, ())
        if isinstance(entry, dict):
            entry = entry.get("other" if count is None else self._plural(count), entry["other"])
            own = own if count == 1 else ()
        if turn is not None and turn < len(own):
            # The newest opens every game. The rest move round, so that short games hear them all.
            entry = list(own[1:]) if turn else own[0]
        if isinstance(entry, list):
            entry = entry[variant % len(entry)]
        values |= {"village": self.village}
        filled = {
            name: isolated(each) if isinstance(each, str) else each for name, each in values.items()
        }
        return entry.format(count=count, **filled)

    def join(self, items: Sequence[str]) -> str:
        """A list in running text: Ann, Bo and Cy."""
        items = [isolated(item) for item in items]
        if len(items) <= 1:
            return "".join(items)
        return self.text("terms.list", most=", ".join(items[:-1]), last=items[-1])

    def name(self, seat: int, names: Sequence[str]) -> str:
        """A player's name for use in a sentence.

        A name that would change the sentence's sense, such as Nobody, is given with its seat.
        """
        name = names[seat - 1]
        if _words_of(name) in self._not_names:
            return f"{self.text('terms.seat', count=seat)} ({name})"
        return isolated(name)

    def role(self, role_id: str) -> str:
        """A role's name. That of an owner's card is the same in every language."""
        return own_name(role_id) or str(self.entries.get(f"terms.role.{role_id}", role_id))

    def fact(  # noqa: PLR0913
        self,
        catalogue: str,
        fact: Fact,
        names: Sequence[str],
        ruleset: str,
        *,
        variant: int = 0,
        turn: int | None = None,
        host: str | None = None,
        aloud: bool = False,
    ) -> str:
        """Word a fact as a sentence.

        Singular or plural follows the fact's count, or else the number of seats that it is about.
        """
        key = f"{catalogue}.{fact.key}"
        if aloud and f"{key}.aloud" in self.entries:
            key = f"{key}.aloud"
        return self.text(
            # A stored game may name a fact that a later release has no words for.
            key if key in self.entries else "terms.unknown_fact",
            ruleset,
            count=len(fact.who or fact.whom) if fact.count is None else fact.count,
            variant=variant,
            turn=turn,
            who=self.join([self.name(seat, names) for seat in fact.who]),
            whom=self.join([self.name(seat, names) for seat in fact.whom]),
            role=self.role(fact.term or ""),
            adds=self.entries.get(f"host.adds.{fact.term}", ""),
            text=fact.term,
            centre=self.join([str(number) for number in fact.centre]),
            cards=self.join([self.role(card) for card in fact.cards]),
            host=host or self.text("terms.host"),
        )

    def facts(
        self, catalogue: str, facts: Sequence[Fact], names: Sequence[str], ruleset: str
    ) -> str:
        """Word several facts as one text, each in its briefest wording."""
        return " ".join(self.fact(catalogue, fact, names, ruleset) for fact in facts)

    def error(self, key: str, details: dict[str, str]) -> str:
        """The message for a refusal, as Home Assistant would word it."""
        return str(self.entries[f"error.{key}"]).format_map(details)

    def catalogues(self, *names: str) -> dict[str, Entry]:
        """Whole catalogues, for a screen to fill in by itself."""
        return {key: entry for key, entry in self.entries.items() if key.split(".")[0] in names}


def _words_of(name: str) -> tuple[str, ...]:
    """The words of a name, as they would be heard."""
    return tuple(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def load(language: str) -> Words:
    """Read one language from disk."""
    entries: dict[str, Entry] = {}
    files = {
        path.stem: json.loads(path.read_bytes()) for path in (FOLDER / language).glob("*.json")
    }
    gentle = files.pop("gentle")
    for name, content in sorted(files.items()):
        for key, entry in content.items():
            entries |= _of_a_role(key, entry) if name == "roles" else {f"{name}.{key}": entry}
    translations = json.loads((FOLDER.parent / "translations" / f"{language}.json").read_bytes())
    for key, error in translations["exceptions"].items():
        entries[f"error.{key}"] = error["message"]
    return Words(language, {**entries, **quick_wordings(entries, entries)}, gentle=gentle)


def _of_a_role(role_id: str, words: Mapping[str, Entry]) -> dict[str, Entry]:
    """One role's words under their whole keys."""
    entries = {}
    for key, entry in words.items():
        short, at, ruleset = key.partition("@")
        prefix = _WORDS_OF_A_ROLE.get(short)
        entries[f"{prefix}.{role_id}{at}{ruleset}" if prefix else key] = entry
    return entries


def load_all() -> dict[str, Words]:
    """Read every language from disk."""
    return {language: load(language) for language in LANGUAGES}


def language_for(tag: str) -> str | None:
    """The language that serves a tag such as `de-CH` or `pt`, if there is one."""
    wanted = tag.lower().replace("_", "-").partition("-")[0]
    return next((each for each in LANGUAGES if each.partition("-")[0] == wanted), None)


def closest_language(tag: str) -> str:
    """The same, or else English."""
    return language_for(tag) or DEFAULT_LANGUAGE
