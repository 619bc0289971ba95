"""Works out which centre cards a typed reply names, if it is about the centre at all."""

from collections.abc import Collection, Sequence
import re
import unicodedata

from ..game.views import Choice
from .reply import LONGEST_REPLY, fold

_DIGIT_OR_WORD = re.compile(r"\d|[^\W\d_]+")


def read(  # noqa: PLR0913
    reply: str,
    choice: Choice,
    names: Sequence[str],
    *,
    centre_words: Collection[str],
    fillers: Collection[str],
    may_name_a_seat: bool,
) -> tuple[int, ...] | None:
    """Return the centre cards that a reply names, or None if it has to be read as something else.

    Where the reply `may_name_a_seat`, one bare number is a seat's. The centre then takes one of the
    `centre_words`, or the numbers of as many cards as the choice has.
    """
    text = unicodedata.normalize("NFKC", reply[:LONGEST_REPLY])
    parts = [fold(part) for part in _DIGIT_OR_WORD.findall(text)]
    numbers = tuple(int(part) for part in parts if part.isdecimal())
    words = {part for part in parts if not part.isdecimal()}
    is_a_name = may_name_a_seat and fold(text) in map(fold, names)
    is_about_the_centre = bool(words & {*centre_words})
    if is_a_name or words - {*centre_words, *fillers} or not (numbers or is_about_the_centre):
        return None
    could_be_a_seat = len(numbers) != choice.max or not {*numbers} <= {*choice.targets}
    if may_name_a_seat and could_be_a_seat and not is_about_the_centre:
        return None
    choice.check(numbers)
    return numbers
