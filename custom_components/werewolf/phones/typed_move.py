"""Turns a typed reply into a move. It understands the player's language and English."""

from collections.abc import Sequence

from ..game.errors import RefusedError
from ..game.facts import Seats
from ..game.views import Choice, Prompt
from ..wording.catalogue import Words
from .reply import NOBODY, Vocabulary, fold, read, split

_IN_ANY_LANGUAGE = {
    "nobody": "no, none, nobody, pass, skip, abstain",
    "myself": "me, myself",
    "filler": "I, vote, for",
    "other": "ok, okay, yes, not",
}


def typed_move(  # noqa: PLR0913, PLR0917
    typed: str, prompt: Prompt, choice: Choice, me: int, names: Sequence[str], words: Words
) -> tuple[str, Seats]:
    """Return a reply's verb and targets. `choice` is the one whose button took the reply."""
    if seats := read(typed, names, choice.max, _vocabulary(choice, me, words)):
        return choice.verb, seats
    for other in prompt.choices:
        if not other.max:
            return other.verb, ()
    raise RefusedError("reply_needs_player")


def _vocabulary(choice: Choice, me: int, words: Words) -> Vocabulary:
    def listed(kind: str) -> list[str]:
        both = f"{words.text(f'phone.reply.{kind}')},{_IN_ANY_LANGUAGE[kind]}"
        return [fold(word) for word in both.split(",")]

    # Only this choice's own verb, so that the Witch's "heal Ann" cannot poison her.
    verb = split(words.text(f"terms.verb.{choice.verb}", name=""))
    fillers = [*listed("filler"), *map(fold, verb)]
    meanings: dict[str, int | None] = dict.fromkeys([*fillers, *listed("other")])
    meanings |= dict.fromkeys(listed("myself"), me) | dict.fromkeys(listed("nobody"), NOBODY)
    return Vocabulary(meanings, fillers, ("and", fold(words.text("terms.and"))))
