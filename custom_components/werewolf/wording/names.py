"""Players' names: what counts as one, when two are the same, and how one is spoken."""

import re
import unicodedata

from ..game.errors import RefusedError

MAX_CHARACTERS = 24
_MAX_CODE_POINTS = 4 * MAX_CHARACTERS
_JOINER = "\u200d"
_INVISIBLE_BUT_NEEDED = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_PRESENTATION = re.compile("[\ufe00-\ufe0f]")
_SKIN_TONES = re.compile("[\U0001f3fb-\U0001f3ff]")
_MARKUP = re.compile(r"[<>\[\]{}\\&*_#|~^`]")
_FLAGS = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def clean(typed: str) -> str:
    """The name as the table shows it, or a refusal."""
    name = plain(typed)
    if not key(name) or not _length(name):
        raise RefusedError("empty_name")
    if _length(name) > MAX_CHARACTERS or len(name) > _MAX_CODE_POINTS:
        raise RefusedError("long_name", most=MAX_CHARACTERS)
    return name


def plain(typed: str) -> str:
    """Any text from a user, on one line and with nothing invisible in it."""
    spaced = " ".join(_BLANK_LETTERS.sub(" ", typed).split())
    # Control characters go, and with them those that would turn the text around a name backwards.
    kept = [
        char
        for char in spaced
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or _INVISIBLE_BUT_NEEDED.match(char)
    ]
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def sentence(typed: str, most: int) -> str:
    """Clean a text that is to be spoken, as `plain` does. Refuse it if wordless or too long."""
    text = plain(typed)
    if not spoken(text):
        raise RefusedError("no_words")
    if len(text) > most:
        raise RefusedError("long_text", most=most)
    return text


def pronounceable(text: str) -> str:
    """A sentence with its punctuation, and without what a speech engine would read as markup."""
    return " ".join(_MARKUP.sub(" ", text).split())


def key(name: str) -> str:
    """The form in which names are compared. It ignores case, spacing and Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    visible = [char for char in folded if unicodedata.category(char) != "Cf"]
    return "".join(_PRESENTATION.sub("", "".join(visible)).split())


def spoken(name: str) -> str:
    """The letters and digits of a name. Speech engines read markup in the rest."""
    kept = [c if unicodedata.category(c)[0] in "LMN" or c in "'’-" else " " for c in name]  # noqa: RUF001
    words = _PRESENTATION.sub("", "".join(kept)).split()
    return " ".join(word for word in words if any(char.isalnum() for char in word))


def _length(name: str) -> int:
    """The characters that a reader would count: accents and the parts of an emoji add none."""
    whole = _FLAGS.sub("x", _SKIN_TONES.sub("", name))
    return sum(
        unicodedata.category(char) not in ("Mn", "Mc", "Me", "Cf")
        and not (before == _JOINER and unicodedata.category(char) == "So")
        for before, char in zip(f" {whole}", whole, strict=False)
    )
