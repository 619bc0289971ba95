"""Reads a typed reply as people type it. Where two readings are possible, it takes neither."""

from collections.abc import Sequence
import re
import unicodedata

from ..game.errors import RefusedError
from ..game.facts import Seats
from ..wording.names import key

_LONGEST_REPLY = 200
_PUNCTUATION = re.compile(r"[\s.,;:!?#&+/()\"'`´‘’“”„«»。、¿¡*_\-–—]+")  # noqa: RUF001
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "ð": "d"}  # noqa: RUF001
)
_NUMBER_THEN_NAME = re.compile(r"(\d{1,2})(\D.*)")


def fold(text: str) -> str:
    """Text without its case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", key(text)).translate(_PLAIN_LETTERS)
    return _PUNCTUATION.sub("", "".join(c for c in letters if not "\u0300" <= c <= "\u036f"))


def read(reply: str, names: Sequence[str], most: int, conjunctions: Sequence[str]) -> Seats:
    """The seats that a reply names: one, or two if `most` allows."""
    reply = unicodedata.normalize("NFKC", reply[:_LONGEST_REPLY])
    words = [word for word in _PUNCTUATION.split(reply) if fold(word)]
    exact = {seat for seat, name in enumerate(names, 1) if key(name) == key(reply)}
    readings: set[Seats] = {(seat,) for seat in _one(words, names) | exact}
    halves = {
        (first, second)
        for left, right in _halves(words, [fold(word) for word in conjunctions])
        for first in _one(left, names)
        for second in _one(right, names)
    }
    # "Ann 3" names one player twice.
    readings |= {(first,) for first, second in halves if first == second}
    pairs = {(first, second) for first, second in halves if first != second}
    if most > 1:
        readings |= set() if exact else pairs
    elif pairs and not readings:
        raise RefusedError("one_name_only")
    if not readings:
        raise RefusedError("reply_unknown")
    if len({tuple(sorted(reading)) for reading in readings}) > 1:
        seats = sorted({seat for reading in readings for seat in reading})
        raise RefusedError("reply_ambiguous", seats=", ".join(map(str, seats)))
    return min(readings)


def _halves(words: list[str], conjunctions: list[str]) -> list[tuple[list[str], list[str]]]:
    """Every way to cut a reply in two. A conjunction between two names is never a name's start."""
    inner = range(1, len(words))
    if joins := [at for at in inner[:-1] if fold(words[at]) in conjunctions]:
        return [(words[:at], words[at + 1 :]) for at in joins]
    return [(words[:at], words[at:]) for at in inner]


def _one(words: list[str], names: Sequence[str]) -> set[int]:
    """Every seat that these words could mean."""
    typed = " ".join(words)
    folded = fold(typed)
    if not folded:
        return set()
    seats = dict(enumerate(names, 1))
    if len(words) == 1 and folded.isdecimal():
        by_name = {seat for seat, name in seats.items() if fold(name) == folded}
        padded = folded.startswith("0")
        return by_name if by_name and padded else by_name | ({int(folded)} & seats.keys())
    for found in (
        {seat for seat, name in seats.items() if key(name) == key(typed)},
        {seat for seat, name in seats.items() if fold(name) == folded},
    ):
        if found:
            return found
    found = {seat for seat, name in seats.items() if fold(name).startswith(folded)}
    if (both := _NUMBER_THEN_NAME.fullmatch(folded)) and fold(
        seats.get(int(both[1]), "")
    ).startswith(both[2]):
        found.add(int(both[1]))
    return found
