"""All that leaves a running game: the public view, and one seat's view."""

from typing import NamedTuple

from .errors import RefusedError
from .facts import Accusation, Departures, Fact, Look, Move, Result, Seats, Statement
from .role import ROLES
from .step import Step


class Choice(NamedTuple):
    """A verb, with the seats that it may name and how many of them it takes."""

    verb: str
    targets: Seats = ()
    min: int = 0
    max: int = 0
    final: bool = False
    once: bool = False
    """It uses up something that the player has only once in a game."""


class Prompt(NamedTuple):
    """What a seat may choose now.

    Notifications, screens and bots all work from the prompt, and it checks every answer.
    """

    id: str
    choices: tuple[Choice, ...]

    def check(self, verb: str, targets: Seats) -> Choice:
        """Return the choice that an answer makes, or refuse the answer."""
        for choice in self.choices:
            if choice.verb != verb:
                continue
            if not choice.min <= len(targets) <= choice.max:
                raise RefusedError("too_few" if len(targets) < choice.min else "too_many")
            for target in targets:
                if target not in choice.targets:
                    raise RefusedError("illegal_target")
                if targets.count(target) > 1:
                    raise RefusedError("repeated_target")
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
