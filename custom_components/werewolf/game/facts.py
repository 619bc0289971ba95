"""The values in which the game tells what happens. The wording package turns them into text."""

from dataclasses import dataclass

from .step_names import Phase

type Seats = tuple[int, ...]

DUSK = "night_falls"
QUICK_DUSK = "night_falls.quick"
DONE = "done"


@dataclass(frozen=True, slots=True)
class Fact:
    """Something that happened: a line to speak, a note to one seat, or an entry in the recap.

    `term` is the id of a role, a side or a cause of death, or else a second number.
    """

    key: str
    who: Seats = ()
    whom: Seats = ()
    term: str | None = None
    count: int | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """A seat's answer to a prompt."""

    seat: int
    verb: str
    targets: Seats = ()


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

    @property
    def fact(self) -> Fact:
        """The statement as a fact that the narrator can speak."""
        key = ".".join(filter(None, ("said", self.verb, self.why)))
        return Fact(key, (self.seat,), self.targets, self.role, len(self.targets))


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
