"""One thing that the narrator says. It is made of public facts, and worded only when it is used."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..game.facts import Fact
from ..game.role import ROLES, own_name
from ..wording import speech
from ..wording.catalogue import Words

FREE_TEXT = "free_text"
"""The key of a fact whose `term` is itself what is said."""
CALL_ENDING = "call_ending"
SHOWS_A_CARD = ("shown", "blamed", "pardoned", "shot")
_CHARACTERS_PER_SECOND = 17
_SHORTEST_READING = 1.5


class Sting(StrEnum):
    """A short sound that opens a line."""

    HOWL = "howl"
    BELL = "bell"
    KNELL = "knell"
    FANFARE = "fanfare"


class Eyes(StrEnum):
    """Whose eyes are open."""

    OPEN = "open"
    CLOSED = "closed"
    ROLE_AWAKE = "role_awake"
    """Somebody is awake in the dark, and the light would give them away."""
    WAKING = "waking"
    """The lights have come up, but the table has not been told to open its eyes."""

    @property
    def dark(self) -> bool:
        """Whether the room must be dark."""
        return self in (Eyes.CLOSED, Eyes.ROLE_AWAKE)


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
    """Whether the line is said in the dark."""
    silence: float = 0
    """How many seconds the room waits after the line, with its eyes closed."""
    eyes: Eyes | None = None
    """What it tells the table to do with its eyes."""
    news: bool = False
    """Whether the caption, and what it tells, stay hidden until the voice has got there."""
    turn: int | None = None
    """How often the game has had this line before. With None, the owner's wordings are not used."""
    respellings: tuple[tuple[str, str], ...] = ()
    """How some names are to be said, by the key of each name."""

    def caption(self, words: Words) -> str:
        """The line as it is shown."""
        return self._worded(words, self.facts, self.names, self.host)

    def speech(self, words: Words) -> str:
        """The line as it is given to a speech engine."""
        respellings, spoken = dict(self.respellings), [""] * len(self.names)
        for seat in {seat for fact in self.facts for seat in (*fact.who, *fact.whom)}:
            name = speech.said_as(self.names[seat - 1], respellings)
            spoken[seat - 1] = name or words.text("terms.seat", count=seat)
        facts = [self._speakable(fact, words) for fact in self.facts]
        text = self._worded(words, facts, spoken, speech.said_as(self.host or "", respellings))
        return speech.pronounceable(text.replace("&", words.join(["", ""])))

    def share_before_the_news(self, words: Words) -> float:
        """The fraction of the caption that comes before the news in it.

        The news is taken to begin at the last name, card or fixed sentence.
        """
        text = self.caption(words)
        told = [self.names[seat - 1] for fact in self.facts for seat in (*fact.who, *fact.whom)]
        told += [str(number) for fact in self.facts for number in fact.centre]
        kind = self.facts[0].key.partition(".")[0]
        told += self.names if kind == FREE_TEXT else [". "]
        if kind in SHOWS_A_CARD:
            told += [
                words.role(card)
                for card in (*ROLES, self.facts[0].term, *self.facts[0].cards)
                if card
            ]
        if kind == "shown" and not self.facts[0].term:
            told.append(text.rpartition(" ")[2])
        return max([0, *[text.rfind(each) for each in told]]) / len(text)

    def _worded(
        self, words: Words, facts: Sequence[Fact], players: Sequence[str], host: str | None
    ) -> str:
        return " ".join(
            words.fact(
                "narration",
                fact,
                players,
                self.ruleset,
                variant=self.variant,
                turn=self.turn,
                host=host,
                aloud=True,
            )
            for fact in facts
        )

    def _speakable(self, fact: Fact, words: Words) -> Fact:
        """The fact with the names in a free text, or that of an owner's card, as they are said."""
        if fact.key == FREE_TEXT:
            return replace(
                fact,
                term=speech.with_spoken_names(fact.term or "", self.names, dict(self.respellings)),
            )

        def speakable(card: str) -> str:
            name = own_name(card)
            return (
                f"village:{speech.spoken(name) or words.text('terms.own_card')}" if name else card
            )

        term = fact.term and speakable(fact.term)
        return replace(fact, term=term, cards=tuple(map(speakable, fact.cards)))


def reading_seconds(text: str) -> float:
    """How long a caption stands when nobody speaks it."""
    return max(_SHORTEST_READING, len(text) / _CHARACTERS_PER_SECOND)
