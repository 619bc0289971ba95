"""Works out which players a typed reply names. A reply with two possible meanings is refused."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import product, takewhile
import re
from typing import NamedTuple
import unicodedata

from ..game.errors import RefusedError
from ..game.facts import Seats
from ..wording.names import key

NOBODY = 0
LONGEST_REPLY = 200

_MOST_FILLERS = 5
_NEGATIVE_EMOJI = frozenset("👎❌❎✖🚫⛔🙅🛑")
_PUNCTUATION = re.compile(r"[\s.,;:!?#&+/()\"'`´‘’“”„«»。、¿¡*_\-–—]+")  # noqa: RUF001
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "ð": "d"}  # noqa: RUF001
)
_NUMBER_THEN_NAME = re.compile(r"(\d{1,2})(\D.*)")


def fold(text: str) -> str:
    """Remove a text's case, accents, spaces and punctuation, so that it can be compared."""
    letters = unicodedata.normalize("NFKD", key(text)).translate(_PLAIN_LETTERS)
    return _PUNCTUATION.sub("", "".join(c for c in letters if not "\u0300" <= c <= "\u036f"))


class Vocabulary(NamedTuple):
    """The everyday words of a reply, as `fold` gives them. None counts as the start of a name."""

    meanings: Mapping[str, int | None]
    """The seat that a word stands for, `NOBODY`, or None if it picks no one by itself."""
    fillers: Collection[str]
    """What may stand before and after a name: "I vote for Gus, please"."""
    conjunctions: Collection[str]


def read(reply: str, names: Sequence[str], most: int, vocabulary: Vocabulary) -> Seats:
    """Return the seats that a reply names, at most `most` of them, or none if it declines.

    It raises `RefusedError` if the reply names nobody at the table or is ambiguous.
    """
    reply = unicodedata.normalize("NFKC", reply[:LONGEST_REPLY])
    exact = {seat for seat, name in enumerate(names, 1) if key(name) == key(reply)}
    singles, pairs = _readings(reply, names, vocabulary)
    if not (exact or singles or pairs or _NEGATIVE_EMOJI & set(reply)):
        singles, pairs = _readings(_without_emoji(reply), names, vocabulary)
    readings: set[Seats] = {(seat,) for seat in singles | exact}
    if most > 1:
        readings |= set() if exact else pairs
    elif pairs and not readings:
        raise RefusedError("one_name_only")
    if not readings:
        raise RefusedError("reply_unknown")
    if len({tuple(sorted(reading)) for reading in readings}) > 1:
        seats = sorted({seat for reading in readings for seat in reading})
        if NOBODY in seats:
            raise RefusedError("reply_word_or_name")
        raise RefusedError("reply_ambiguous", seats=", ".join(map(str, seats)))
    return () if readings == {(NOBODY,)} else min(readings)


def split(text: str) -> list[str]:
    """The words of a text."""
    return [word for word in _PUNCTUATION.split(text) if fold(word)]


def _without_emoji(text: str) -> str:
    return "".join(" " if unicodedata.category(c) in ("So", "Sk") else c for c in text)


def _readings(
    reply: str, names: Sequence[str], vocabulary: Vocabulary
) -> tuple[set[int], set[Seats]]:
    """Return every single seat, and every pair of seats, that a reply could mean."""
    singles, pairs = set[int](), set[Seats]()
    matching = partial(_matching_seats, names=names, meanings=vocabulary.meanings)
    for words in _without_fillers(split(reply), vocabulary):
        singles |= matching(words)
        for left, right in _splits_in_two(words, vocabulary.conjunctions):
            # "No, Ann" may be for her or against her.
            for first, second in product(matching(left) - {NOBODY}, matching(right) - {NOBODY}):
                if first == second:
                    singles.add(first)  # "Ann 3" names one player twice.
                else:
                    pairs.add((first, second))
    return singles, pairs


def _without_fillers(words: list[str], vocabulary: Vocabulary) -> list[list[str]]:
    """Return each way to take filler words off the ends, since a name may look like one."""
    before, after = (
        len(list(takewhile(lambda word: fold(word) in vocabulary.fillers, each[:_MOST_FILLERS])))
        for each in (words, words[::-1])
    )
    if before < len(words) and fold(words[before]) in vocabulary.conjunctions:
        before = max(0, before - 1)  # In "ich und Bo" it is a player.
    return [words[a : len(words) - b] for a in range(before + 1) for b in range(after + 1)]


def _splits_in_two(
    words: list[str], conjunctions: Collection[str]
) -> list[tuple[list[str], list[str]]]:
    """Every way to cut a reply in two. A conjunction between two names is never a name's start."""
    inner = range(1, len(words))
    if joins := [at for at in inner[:-1] if fold(words[at]) in conjunctions]:
        return [(words[:at], words[at + 1 :]) for at in joins]
    return [(words[:at], words[at:]) for at in inner]


def _matching_seats(
    words: list[str], names: Sequence[str], meanings: Mapping[str, int | None]
) -> set[int]:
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
    if folded in meanings:
        named = {seat for seat, name in seats.items() if fold(name) == folded}
        return {seat for seat in (*named, meanings[folded]) if seat is not None}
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
