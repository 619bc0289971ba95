"""The night actions of a game in which cards are looked at and swapped.

A look is taken as soon as it is chosen, and a swap is made when the time is up. Every chosen look
comes before the first swap in the night's order, so both kinds of night show the same cards.
"""

from dataclasses import replace
from typing import override

from . import places
from .facts import ClaimForm, Fact, Move
from .night_action import NightAction
from .stage import pick_one
from .state import Player, State
from .views import Choice

PEEK = "peek"


def pick_from_the_centre(state: State, verb: str, cards: int) -> tuple[Choice, ...]:
    """The final choice of so many centre cards."""
    return (Choice(verb, tuple(range(1, len(state.centre) + 1)), cards, cards, final=True),)


class CardAction(NightAction):
    """Looks at cards or swaps them. Its player keeps a note of what they did and saw."""

    is_final = True

    def places_seen(self, state: State, move: Fact) -> tuple[int, ...]:
        """The places whose cards the player sees, before the move has swapped any."""
        return () if move.key in places.SWAPS else places.named_by(state, move)

    def fact_of(self, state: State, move: Move) -> Fact:
        """A move with the cards that it shows its player, as they lie now."""
        key, count = places.MOVE + move.verb, len(move.targets)
        made = Fact(key, (move.seat,), move.seats, self.role.id, count, move.centre)
        seen = tuple(places.card_at(state, place) for place in self.places_seen(state, made))
        return replace(made, cards=seen)

    @override
    def accept(self, state: State, move: Move) -> None:
        if move.targets:
            state.at(move.seat).note(self.fact_of(state, move))

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return self.answer(state, player, moves) if any(m.targets for m in moves) else ()

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return tuple(player.notes)

    @override
    def recap_entry(self, state: State, move: Move) -> Fact:
        return state.at(move.seat).notes[-1]

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for move in moves:
            if (made := self.recap_entry(state, move)).key in places.SWAPS:
                places.swap(state, *places.named_by(state, made))


class Recognise(NightAction):
    """The Minion or a Mason is shown their allies, or told that no other player is one."""

    verbs = ()

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return (_allies_or_none(player),)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        _note_who_is_alone(self.actors(state))


class Meet(Recognise):
    """The Masons see each other."""

    claims = (ClaimForm("meet", targets=1, cards=0),)


class Prowl(CardAction):
    """The Werewolves see each other. One who is alone may look at a centre card."""

    verbs = (PEEK,)
    claims = (ClaimForm(PEEK, targets=1, cards=1),)
    gives_an_answer = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return () if player.knows else pick_from_the_centre(state, PEEK, 1)

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return _allies_or_none(player), *super().told(state, player, moves)

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        looks = tuple(note for note in player.notes if note.cards)
        return looks or (_allies_or_none(player),)

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        _note_who_is_alone(self.actors(state))
        if wolves := state.wolves():
            state.record(Fact("dealt_wolves", wolves))


class Foresee(CardAction):
    """The Seer looks at one other player's card, or at two centre cards."""

    verbs = ("inspect", PEEK)
    claims = (ClaimForm("inspect", targets=1, cards=1), ClaimForm(PEEK, targets=2, cards=2))
    gives_an_answer = True

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        inspect = pick_one("inspect", state.living(but=player.seat), final=True)
        return inspect + pick_from_the_centre(state, PEEK, 2)


def _allies_or_none(player: Player) -> Fact:
    if player.knows:
        return Fact(player.role.allies_are, whom=player.knows)
    return Fact(f"alone.{player.role_id}")


def _note_who_is_alone(players: list[Player]) -> None:
    """Allies are on a player's card from the deal. That there are none is added to it now."""
    for player in players:
        if not player.knows:
            player.note(_allies_or_none(player))
