"""Players' names: what counts as one, and when two are the same. `speech.py` says them."""

from functools import lru_cache
import unicodedata

from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]
import regex

from ..game.errors import RefusedError

MAX_CHARACTERS = 24
EMOJI = r"\p{Extended_Pictographic}\p{Regional_Indicator}"
_MAX_CODE_POINTS = 4 * MAX_CHARACTERS
_INVISIBLE_BUT_NEEDED = regex.compile(r"[\p{Join_Control}\p{Block=Tags}]")
_BLANK_LETTERS = regex.compile(
    r"(?=\p{L})\p{Default_Ignorable_Code_Point}|\N{BRAILLE PATTERN BLANK}"
)
_IGNORABLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
_SURELY_VISIBLE = regex.compile(rf"[\p{{L}}\p{{N}}\p{{P}}\p{{Sm}}\p{{Sc}}{EMOJI}]")
"""Unicode does not say which of its other symbols are blank, so a name needs one of these."""
_OF_ANOTHER_SCRIPT = regex.compile(r"[^\p{Latin}\p{Common}\p{Inherited}]")
_CHARACTER = regex.compile(r"\X")


def clean(typed: str) -> str:
    """The name as the table shows it, or a refusal."""
    name = plain(typed)
    if not regex.search(r"\P{M}", key(name)):
        raise RefusedError("empty_name")
    if not _SURELY_VISIBLE.search(name):
        raise RefusedError("unseen_name")
    if len(_CHARACTER.findall(name)) > MAX_CHARACTERS or len(name) > _MAX_CODE_POINTS:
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


@lru_cache(maxsize=512)
def key(name: str) -> str:
    """The form in which names are compared. It ignores case, spacing and Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(_IGNORABLE.sub("", folded).split())


def look_alike(one: str, other: str) -> bool:
    """Whether two names are the same, or differ only by letters of other scripts that look so."""
    if key(one) == key(other):
        return True
    if not _OF_ANOTHER_SCRIPT.search(one + other):
        return False
    cases = (str, str.lower, str.upper)
    return any(_skeleton(case(one)) == _skeleton(case(other)) for case in cases)


def _skeleton(name: str) -> str:
    """A name with the Latin letter for each that Unicode lists as confusable with one."""

    def latin(char: str) -> str:
        # Unicode files every letter that looks like a capital I under the small l.
        twins = [] if char.isascii() and char != "I" else confusables_data.get(char, [])
        return next((str(twin["c"]) for twin in twins if twin["c"].isascii()), char)

    return key("".join(map(latin, unicodedata.normalize("NFKD", name))))
