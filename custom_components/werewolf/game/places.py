"""Where the cards lie in a game in which they move: before a seat, or in the centre.

A place is a number. The seats come first, and the centre cards count on from the last seat.
"""

from .facts import Fact
from .state import State

MOVE = "card."
"""Begins the key of each fact that tells of a look at a card, or of a swap."""
SWAPS = ("card.rob", "card.swap", "card.take", "card.take_drawn")


def named_by(state: State, move: Fact) -> tuple[int, ...]:
    """The places whose cards a move swaps or looks at.

    A swap that names only one place, and a look that names none, are of the player's own card too.
    """
    named = (*move.whom, *(len(state.players) + number for number in move.centre))
    needed = 2 if move.key in SWAPS else 1
    return named if len(named) >= needed else (*move.who, *named)


def card_at(state: State, place: int) -> str:
    """The role id of the card that lies in a place now."""
    return [*(player.holds for player in state.players), *state.centre][place - 1]


def swap(state: State, one: int, other: int) -> None:
    """Exchange the cards in two places. It is the only way in which a card moves."""
    for place, card in ((one, card_at(state, other)), (other, card_at(state, one))):
        if place <= len(state.players):
            state.at(place).swapped_for = card
        else:
            state.centre[place - len(state.players) - 1] = card


def moves_of_the_night(state: State) -> list[Fact]:
    """Every look and swap of the first night, in the order in which they were made."""
    return [fact for fact in state.story[0].night if fact.key.startswith(MOVE)]
