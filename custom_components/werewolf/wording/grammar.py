"""What Unicode knows about text in a sentence: plural forms, and the direction of writing."""

from functools import cache
import unicodedata

from babel import Locale
from babel.plural import PluralRule

_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"


@cache
def plural_rule(language: str) -> PluralRule:
    """CLDR's rule, which gives a count's category, such as `few`. The first call reads a file."""
    return Locale.parse(language, sep="-").plural_form


def isolated(text: str) -> str:
    """Mark off a text that runs from right to left, so that it cannot reorder what is around it."""
    if text.isascii() or _ISOLATE in text:
        return text
    runs_backwards = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"{_ISOLATE}{text}{_END_OF_ISOLATE}" if runs_backwards else text
