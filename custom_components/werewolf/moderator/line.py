"""One thing that the narrator says. It is made of public facts, and worded only when it is used."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..game.facts import Fact
from ..wording.catalogue import Words
from . import names

_CHARACTERS_PER_SECOND = 17
_SHORTEST_READING = 1.5


class Sting(StrEnum):
    """A short sound that opens a line."""

    HOWL = "howl"
    BELL = "bell"
    KNELL = "knell"
    FANFARE = "fanfare"


@dataclass(frozen=True, slots=True)
class Line:
    """One utterance."""

    facts: tuple[Fact, ...]
    names: tuple[str, ...] = ()
    ruleset: str = ""
    variant: int = 0
    host: str | None = None
    sting: Sting | None = None
    night: bool = False
    """Eyes are closed, so a caption will not do."""
    silence: float = 0
    """How long the room then waits with its eyes closed."""
    leads_on: bool = False
    """Sends one role to sleep, and the next line wakes another."""

    def caption(self, words: Words) -> str:
        """The line as it is shown."""
        return self._worded(words, self.names, self.host)

    def speech(self, words: Words) -> str:
        """The line as it is given to a speech engine."""
        spoken = [""] * len(self.names)
        for seat in {seat for fact in self.facts for seat in (*fact.who, *fact.whom)}:
            name = names.spoken(self.names[seat - 1])
            spoken[seat - 1] = name or words.text("terms.seat", count=seat)
        return self._worded(words, spoken, names.spoken(self.host or ""))

    def _worded(self, words: Words, players: Sequence[str], host: str | None) -> str:
        return " ".join(
            words.fact("narration", fact, players, self.ruleset, variant=self.variant, host=host)
            for fact in self.facts
        )


def reading_seconds(text: str) -> float:
    """How long a caption stands when nobody speaks it."""
    return max(_SHORTEST_READING, len(text) / _CHARACTERS_PER_SECOND)
