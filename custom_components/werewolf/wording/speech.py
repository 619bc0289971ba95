"""What a speech engine is given in place of a name, or of a text from a user."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
import unicodedata

from anyascii import anyascii
import regex

from ..game.errors import RefusedError
from . import names

LONGEST_RESPELLING = 48
_MARKUP = regex.compile(r"[<>\[\]{}\\&*_#|~^`]")
_PICTURES = regex.compile(rf"[{names.EMOJI}\p{{Emoji_Modifier}}\p{{Enclosing_Mark}}]")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_NOT_OF_A_WORD = regex.compile(r"[^\p{L}\p{M}\p{N}'’-]")  # noqa: RUF001
_OTHER_SCRIPTS = regex.compile(r"[^\p{Latin}\p{Common}\p{Inherited}][^\p{Latin}\p{P}\p{Z}]*")
_SECOND_CAPITAL = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")


@lru_cache
def spoken(name: str) -> str:
    """A name as letters and digits that a voice can read. It is empty if the name has none.

    Every language of the game is written in Latin letters, so any others are transliterated.
    """
    bare = unicodedata.normalize("NFKC", _without_pictures(name))
    words = _NOT_OF_A_WORD.sub(" ", _OTHER_SCRIPTS.sub(_in_latin_letters, bare)).split()
    return " ".join(word for word in words if any(char.isalnum() for char in word))


def said_as(name: str, respellings: Mapping[str, str]) -> str:
    """The same, unless the name has been respelled. `respellings` go by the key of a name."""
    return spoken(respellings.get(names.key(name), name))


def with_spoken_names(text: str, players: Sequence[str], respellings: Mapping[str, str]) -> str:
    """A text with each player's name in it as that name is said."""
    if not players:
        return text
    names_in_it = regex.compile(
        r"(?<!\p{Latin})\L<names>(?!\p{Latin})", regex.IGNORECASE, names=players
    )
    return names_in_it.sub(lambda found: said_as(found[0], respellings) or found[0], text)


def sound_alike(one: str, other: str) -> bool:
    """Whether two spoken names differ only in what cannot be heard."""
    first, second = ([c for c in names.key(each) if c.isalnum()] for each in (one, other))
    return bool(first) and first == second


def pronounceable(text: str) -> str:
    """A sentence with its punctuation, and without emoji or what an engine would read as markup."""
    plain = [
        unicodedata.normalize("NFKC", char)
        if unicodedata.decomposition(char).startswith("<font>")
        else char
        for char in _without_pictures(_MARKUP.sub(" ", text))
    ]
    return " ".join("".join(plain).split())


def sentence(typed: str, most: int) -> str:
    """Clean a text that is to be spoken. Refuse it if it is wordless or too long."""
    text = names.plain(typed)
    if not spoken(text):
        raise RefusedError("no_words")
    if len(text) > most:
        raise RefusedError("long_text", most=most)
    return text


def _without_pictures(text: str) -> str:
    return _PICTURES.sub(" ", _UNSEEN.sub("", text))


def _in_latin_letters(found: regex.Match[str]) -> str:
    """Chinese and Korean come as syllables with capitals, which a voice needs as separate words."""
    return _SECOND_CAPITAL.sub(" ", anyascii(found[0]).replace("`", ""))
