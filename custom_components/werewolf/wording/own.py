"""The owner's wordings. They are checked once, and in each game come before the built-in ones."""

from collections.abc import Mapping, Sequence
import re
from typing import NamedTuple

from ..game.errors import RefusedError
from . import speech
from .catalogue import Words
from .open_eyes import quick_wordings

LONGEST = 200
MOST = 20
_BRACES = re.compile(r"\{+[^{}]*\}*|\}+")


class Moment(NamedTuple):
    """A moment of the game for which the owner can write wordings.

    `entries` has the narration keys that such a wording is added to. Each maps to the key of the
    instruction that must end the wording, or to None.
    """

    entries: dict[str, str | None]
    names_a_player: bool = False


MOMENTS = {
    "dusk": Moment({"night_falls": "sleep.everyone"}),
    "dawn": Moment({"dawn": "wake"}),
    "death": Moment({"died": None}, names_a_player=True),
    "quiet_night": Moment({"nobody_died": None}),
    "discussion": Moment({"discussion": "discussion", "floor": "floor"}),
    "verdict": Moment(dict.fromkeys(("voted_out", "convicted")), names_a_player=True),
}


def checked(moment: str, typed: str) -> str:
    """Return an owner's wording in the form in which it is stored, or refuse it.

    The only placeholders are `{village}`, and `{who}` where the moment names a player.
    """
    allowed = ["{who}"] * MOMENTS[moment].names_a_player + ["{village}"]

    def placeholder(match: re.Match[str]) -> str:
        if (found := "".join(match[0].lower().split())) not in allowed:
            raise RefusedError("wrong_placeholder", found=match[0], allowed=", ".join(allowed))
        return found

    text = _BRACES.sub(placeholder, speech.sentence(typed, LONGEST))
    if allowed[0] == "{who}" and "{who}" not in text:
        raise RefusedError("missing_placeholder", needed="{who}")
    return _with_full_stop(text)


def woven(words: Words, village: str | None, own: Mapping[str, Sequence[str]]) -> Words:
    """A copy of `words` with the village's name and the owner's wordings, the newest first."""
    by_key = {}
    for moment, texts in own.items():
        for key, ending in MOMENTS[moment].entries.items():
            instruction = words.text(f"narration.{ending}") if ending else ""
            by_key[f"narration.{key}"] = [_with_instruction(t, instruction) for t in texts[::-1]]
    return Words(
        words.language, words.entries, village, by_key | quick_wordings(by_key, words.entries)
    )


def _with_full_stop(text: str) -> str:
    """Add a full stop, unless the text has closing punctuation, inside quotes or not."""
    return text if re.search(r"[.!?…:]\W*$", text) else f"{text.rstrip(',; ')}."


def _with_instruction(text: str, instruction: str) -> str:
    """End a wording with the instruction, word for word.

    If the owner has typed the instruction too, in any form, it is not said twice.
    """
    for sentence in reversed(re.findall(r"[^.]+", instruction)):
        typed = r"\W+".join(re.findall(r"\w+", sentence))
        text = re.sub(rf"\s*\b{typed}\W*$", "", text, flags=re.IGNORECASE)
    return f"{_with_full_stop(text)} {instruction}".strip() if text else instruction
