"""The values in which the game tells what happens. The wording package turns them into text."""

from dataclasses import dataclass

from .step_names import Phase

type Seats = tuple[int, ...]

DUSK = "night_falls"
QUICK_DUSK = "night_falls.quick"
DONE = "done"

CENTRE_VERBS = ("peek", "take")
"""The verbs whose targets are centre cards, counted from 1, and not seats."""


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that happened: a line to speak, a note to one seat, or an entry in the recap.

    `term` is the id of a role, a side or a cause of death, or else a second number. `centre` has
    the numbers of centre cards, and `cards` the role ids of cards that were seen.
    """

    key: str
    who: Seats = ()
    whom: Seats = ()
    term: str | None = None
    count: int | None = None
    centre: tuple[int, ...] = ()
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Move:
    """A seat's answer to a prompt."""

    seat: int
    verb: str
    targets: Seats = ()

    @property
    def seats(self) -> Seats:
        """The targets, if they are seats."""
        return () if self.verb in CENTRE_VERBS else self.targets

    @property
    def centre(self) -> tuple[int, ...]:
        """The targets, if they are centre cards."""
        return self.targets if self.verb in CENTRE_VERBS else ()


@dataclass(frozen=True, slots=True)
class Statement:
    """What a player has told the table. `role` is the role that they claim by saying it."""

    round: int
    seat: int
    verb: str
    targets: Seats = ()
    role: str | None = None
    why: str | None = None
    """The public evidence that an accusation points to."""

    cards: tuple[str, ...] = ()
    """The cards that the player says they have seen."""

    @property
    def move(self) -> Move:
        """What the statement is about, or the move that it claims."""
        return Move(self.seat, self.verb, self.targets)

    @property
    def facts(self) -> tuple[Fact, ...]:
        """The statement as facts that the narrator can speak."""
        key, move = ".".join(filter(None, ("said", self.verb, self.why))), self.move
        said = Fact(key, (self.seat,), move.seats, self.role, len(self.targets), move.centre)
        return (said, Fact("said.cards", cards=self.cards)) if self.cards else (said,)


@dataclass(frozen=True, slots=True)
class ClaimForm:
    """What a player can say that they did with a card: a verb, its targets and the cards seen.

    `targets` and `cards` say how many of each the claim names.
    """

    verb: str
    targets: int
    cards: int


@dataclass(frozen=True, slots=True)
class Look:
    """The answer to one inspection."""

    seat: int
    wolf: bool


@dataclass(frozen=True, slots=True)
class Count:
    """The votes for one option: a verb, with the seat that it names if it names one."""

    verb: str
    seat: int | None
    votes: int

    @property
    def targets(self) -> Seats:
        """What a ballot for this option names."""
        return (self.seat,) if self.seat else ()


@dataclass(frozen=True, slots=True)
class Result:
    """A dawn or a vote, as far as it is public, with all that followed from it."""

    kind: Phase
    round: int
    facts: tuple[Fact, ...] = ()
    out: Seats = ()
    tally: tuple[Count, ...] = ()
    ballots: tuple[Move, ...] = ()
    scene: str | None = None
    accusation: Accusation | None = None
    counted_twice: int | None = None
    """The seat of the Sheriff, whose ballot counts twice in the tally."""
    marked: int | None = None
    """The seat whose votes in the tally include the Raven's two."""

    @property
    def is_dawn(self) -> bool:
        """Whether it tells of a night's deaths."""
        return self.kind is Phase.DAWN

    @property
    def is_verdict(self) -> bool:
        """Whether this ends a vote or a day that could put somebody out, unlike an election."""
        return self.kind is Phase.VERDICT


@dataclass(frozen=True, slots=True)
class Departures:
    """What the table is told of players who have left by day, and who is out because of it."""

    facts: tuple[Fact, ...] = ()
    out: Seats = ()

    def __add__(self, later: Departures) -> Departures:
        return Departures(self.facts + later.facts, self.out + later.out)


@dataclass(frozen=True, slots=True)
class Accusation:
    """An open accusation in Mafia."""

    accuser: int
    accused: int
    seconder: int | None = None
    lawyer: int | None = None
