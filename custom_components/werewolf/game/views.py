"""All that leaves a running game: the public view, and one seat's view."""

from typing import NamedTuple

from .errors import RefusedError
from .facts import (
    CENTRE_VERBS,
    Accusation,
    ClaimForm,
    Departures,
    Fact,
    Look,
    Move,
    Result,
    Seats,
    Statement,
)
from .role import ROLES
from .step import Step


class Choice(NamedTuple):
    """A verb, with the seats or centre cards that it may name, and how many of them it takes."""

    verb: str
    targets: Seats = ()
    min: int = 0
    max: int = 0
    final: bool = False
    once: bool = False
    """It uses up something that the player has only once in a game."""
    adds: bool = False
    """It stands beside the player's other choices that add, and does not take their place."""

    @property
    def of_the_centre(self) -> bool:
        """Whether its targets are centre cards."""
        return self.verb in CENTRE_VERBS

    def wrong_centre_cards(self) -> RefusedError:
        """The refusal that says which centre cards the choice takes."""
        numbers = ", ".join(map(str, self.targets))
        return RefusedError("wrong_centre_cards", needed=self.max, numbers=numbers)

    def check(self, targets: Seats) -> None:
        """Refuse targets that the choice does not take."""
        fits = self.min <= len(targets) <= self.max
        if self.of_the_centre and not (fits and len({*targets} & {*self.targets}) == len(targets)):
            raise self.wrong_centre_cards()
        if not fits:
            raise RefusedError("too_few" if len(targets) < self.min else "too_many")
        for target in targets:
            if target not in self.targets:
                raise RefusedError("illegal_target")
            if targets.count(target) > 1:
                raise RefusedError("repeated_target")


class Prompt(NamedTuple):
    """What a seat may choose now.

    Notifications, screens and bots all work from the prompt, and it checks every answer.
    """

    id: str
    choices: tuple[Choice, ...]

    def check(self, verb: str, targets: Seats) -> Choice:
        """Return the choice that an answer makes, or refuse the answer."""
        for choice in self.choices:
            if choice.verb == verb:
                choice.check(targets)
                return choice
        raise RefusedError("illegal_verb")


class PublicSeat(NamedTuple):
    """What everyone knows of a seat. `role` and `side` are None until they are shown."""

    seat: int
    alive: bool = True
    ready: bool = False
    voted: bool = False
    has_ballot: bool = True
    leaving: bool = False
    role: str | None = None
    side: str | None = None
    won: bool | None = None
    claim: str | None = None


class DeckEntry(NamedTuple):
    """One role of a deck on which claims are pinned, with the seats that claim it now."""

    role: str
    cards: int
    forms: tuple[ClaimForm, ...]
    claimed_by: Seats

    @property
    def disputed(self) -> bool:
        """Whether more players claim the role than the deck has cards of it."""
        return len(self.claimed_by) > self.cards


class Replayed(NamedTuple):
    """One move of the night, once the table has been told it.

    `places` count the seats and then the centre cards. Their cards were `swapped`, or looked at.
    """

    fact: Fact
    places: tuple[int, ...]
    swapped: bool


class PublicView(NamedTuple):
    """What everyone knows. `serial` counts the steps, and `ballots` is filled only when live."""

    ruleset: str
    round: int
    serial: int
    step: Step
    seats: tuple[PublicSeat, ...]
    roles: tuple[str, ...]
    mark: int | None
    ballots: tuple[Move, ...]
    accusation: Accusation | None
    result: Result | None
    draw_offered: bool
    outcome: str | None
    days: tuple[Result, ...]
    """Every dawn and vote so far."""
    done: int
    """How many have said that they are done with the discussion."""
    sheriff: int | None
    tied: Seats
    condemned: int | None
    statements: tuple[Statement, ...]
    departures: Departures
    """Who has left in the middle of this step, and what followed from it."""
    centre: tuple[str | None, ...] = ()
    """Each centre card's role, which is None while it lies face down."""
    deck: tuple[DeckEntry, ...] = ()
    """In a game whose players pin claims, its roles in the night's order."""
    replay: tuple[Replayed, ...] = ()


class SeatView(NamedTuple):
    """What one seat knows beyond the public view."""

    seat: int
    role: str
    knows: Seats
    seen: tuple[Look, ...]
    notes: tuple[Fact, ...]
    """Told once and kept: a lover's name, who is charmed."""
    told: tuple[Fact, ...]
    """For this step only: the pack's victim, the answer to a look."""
    picks: tuple[Move, ...]
    """The standing picks of the others who are awake, oldest first."""
    choice: Move | None
    prompt: Prompt | None
    all_roles: tuple[str, ...]
    """Every seat's role, for the dead under `dead_see_all`."""
    awake: bool
    """It is night, and this seat's eyes are meant to be open."""
    fine_print: tuple[Fact, ...] = ()
    """What the card says as things stand now: the potions that are left, a lost vote."""
    spectacle: tuple[Fact, ...] = ()
    """Tonight's choices so far, for the dead under `dead_see_all`."""
    guessing: Prompt | None = None
    guess: Seats = ()
    predicting: Prompt | None = None
    prediction: Seats | None = None
    predicted_right: int = 0
    learnt_tonight: tuple[Fact, ...] = ()
    """What the cards of this round's quick night have said, for whoever missed one."""
    also_chosen: tuple[Move, ...] = ()
    """The earlier choices that stand beside `choice`."""

    def centre_as_seen(self, cards: int) -> tuple[str | None, ...]:
        """What the player saw of each of so many centre cards, which may have moved since."""
        seen = {
            n: card for note in self.notes for n, card in zip(note.centre, note.cards, strict=False)
        }
        return tuple(seen.get(number) for number in range(1, cards + 1))

    @property
    def allies(self) -> Fact | None:
        """Whom the card names, as a sentence."""
        return Fact(ROLES[self.role].allies_are, whom=self.knows) if self.knows else None


class Chapter(NamedTuple):
    """One round of a finished game."""

    round: int
    night: tuple[Fact, ...]
    day: tuple[Fact, ...]


class Recap(NamedTuple):
    """The whole truth, given out only once a game is over."""

    ruleset: str
    outcome: str
    winners: Seats
    roles: tuple[str, ...]
    rounds: tuple[Chapter, ...]
    dealt: tuple[str, ...]
    """Each seat's card at the deal."""
    sides: tuple[str, ...]
    """Whom each seat played for in the end: a side, or `lovers`."""

    @property
    def facts(self) -> list[Fact]:
        """All that happened, in its order."""
        return [fact for each in self.rounds for fact in (*each.night, *each.day)]
