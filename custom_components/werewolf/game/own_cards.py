"""The cards that an owner adds. The game gives them no power and no call."""

from dataclasses import dataclass

from .role import Side

MOST_CARDS = 12
LONGEST_TEXT = 200
EMBLEMS = (
    "anvil",
    "beer-stein",
    "candle-light",
    "cat",
    "crown",
    "domino-mask",
    "hood",
    "key",
    "lantern-flame",
    "quill-ink",
    "rose",
    "sickle",
)
"""Icons from game-icons.net."""


@dataclass(frozen=True, slots=True)
class OwnCard:
    """Its name and its text are the owner's words, and only ever text."""

    name: str
    text: str
    emblem: str
    side: Side

    @property
    def id(self) -> str:
        """The id of the card's role.

        It contains the name, so that a finished game can still be shown after the card is deleted.
        """
        return f"{self.side}:{self.name}"
