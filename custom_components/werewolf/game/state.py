"""Everything that a game knows, as plain data that can be saved. Most of it is secret."""

from dataclasses import dataclass, field
from random import Random

from .facts import Accusation, Fact, Look, Move, Result, Seats, Step
from .house_rules import HouseRules
from .role import ROLES, Role


@dataclass(slots=True)
class Player:
    """One seat in a game. What it learns is written down then, and never worked out anew."""

    seat: int
    card: str
    """The role that was dealt. The table knows which cards are in play."""
    role_id: str
    """What the player is now."""
    alive: bool = True
    cause: str | None = None
    ready: bool = False
    revealed: bool = False
    spent: list[str] = field(default_factory=list)
    notes: list[Fact] = field(default_factory=list)
    knows: Seats = ()
    seen: list[Look] = field(default_factory=list)

    @property
    def role(self) -> Role:
        """What the player is now."""
        return ROLES[self.role_id]

    @property
    def ballot_weight(self) -> int:
        """How many votes the player's ballot counts for."""
        return self.role.ballot_weight(self)

    def note(self, fact: Fact) -> None:
        """Remember a secret, in place of an older one of its kind."""
        self.notes = [*[note for note in self.notes if note.key != fact.key], fact]


@dataclass(frozen=True, slots=True)
class Attack:
    """An attempt on a life tonight. `kind` is also the cause of death."""

    kind: str
    target: int


@dataclass(frozen=True, slots=True)
class Shield:
    """A protection for tonight against the kinds of attack that it `stops`."""

    kind: str
    target: int
    stops: tuple[str, ...]


@dataclass(slots=True)
class Night:
    """What the calls leave for the dawn to resolve."""

    attacks: list[Attack] = field(default_factory=list)
    shields: list[Shield] = field(default_factory=list)
    mark: int | None = None


@dataclass(slots=True)
class Round:
    """The true story of one night and the day after it."""

    night: list[Fact] = field(default_factory=list)
    day: list[Fact] | None = None


@dataclass(slots=True)
class State:
    """A game at one moment."""

    id: str
    seed: int
    ruleset: str
    rules: HouseRules
    players: list[Player]

    stage: str
    step: Step
    serial: int = 0
    moves: list[Move] = field(default_factory=list)
    """The standing answers to this step, oldest first."""
    closed: list[Move] = field(default_factory=list)
    """The answers with which the step before this one ended."""
    settled: bool = False
    """Nothing is left to wait for in this step."""

    round: int = 0
    night: Night = field(default_factory=Night)
    last_shields: list[Shield] = field(default_factory=list)
    lovers: Seats = ()
    charmed: Seats = ()
    mark: int | None = None
    shooter: int | None = None
    leaving: list[int] = field(default_factory=list)
    accusation: Accusation | None = None
    last_death: int = 0
    """The round in which someone last died."""
    draw_offered: bool = False

    result: Result | None = None
    story: list[Round] = field(default_factory=lambda: [Round()])
    outcome: str | None = None
    winners: Seats = ()

    def at(self, seat: int) -> Player:
        """The player in a seat. Seats count from 1."""
        return self.players[seat - 1]

    def living(self, but: int | None = None) -> Seats:
        """The seats that are still in."""
        return tuple([p.seat for p in self.players if p.alive and p.seat != but])

    def wolves(self, but: int | None = None) -> Seats:
        """The seats of the pack or the Mafia, dead or alive."""
        return tuple([p.seat for p in self.players if p.role.wolf and p.seat != but])

    def record(self, *facts: Fact) -> None:
        """Add to the recap."""
        chapter = self.story[-1]
        (chapter.night if chapter.day is None else chapter.day).extend(facts)

    def chance(self) -> Random:
        """The randomness for this step. It follows from the seed, so a saved game draws alike."""
        return Random(f"{self.seed}/{self.serial}")
