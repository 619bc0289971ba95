"""Everything that a game knows, as plain data that can be saved. Most of it is secret."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from .facts import Accusation, Departures, Fact, Look, Move, Result, Seats, Statement
from .house_rules import HouseRules
from .role import ROLES, Role, Side
from .step import Step


@dataclass(slots=True)
class Player:
    """One seat in a game. What the player learns is stored at once, and never worked out again."""

    seat: int
    card: str
    """The role that was dealt. The table knows which cards are in play."""
    role_id: str
    """The role that the player acts as now, and sees on their own card."""
    alive: bool = True
    cause: str | None = None
    ready: bool = False
    revealed: bool = False
    spent: list[str] = field(default_factory=list)
    notes: list[Fact] = field(default_factory=list)
    knows: Seats = ()
    seen: list[Look] = field(default_factory=list)
    just_learnt: tuple[Fact, ...] = ()
    """What the last wave of a quick night has shown them."""
    learnt_tonight: tuple[Fact, ...] = ()
    """The same for all of this round's waves."""
    suspicions: list[Look] = field(default_factory=list)
    guess: Seats = ()
    """Whom they took for the wolves, once they were out."""
    prediction: Seats | None = None
    """Who they expect to get the most votes, once they are out. Empty is a prediction of nobody."""
    predicted_right: int = 0
    claim: str | None = None
    """The role that they have last claimed in a statement."""
    shown_as: str | None = None
    """The card that the table was shown, if the player has become something else since."""
    becoming: str | None = None
    """The role that they change to when this chain of deaths ends, if they are still alive."""
    swapped_for: str | None = None
    """The card that a swap has put before them. It changes neither their power nor their view."""

    @property
    def holds(self) -> str:
        """The id of the role by which the player wins or loses."""
        return self.swapped_for or self.role_id

    @property
    def shown_card(self) -> str | None:
        """The card that the table has seen, if it has seen one."""
        return (self.shown_as or self.holds) if self.revealed else None

    @property
    def role(self) -> Role:
        """The role that the player acts as now."""
        return ROLES[self.role_id]

    @property
    def ballot_weight(self) -> int:
        """How many votes the player's ballot counts for."""
        return self.role.ballot_weight(self)

    def note(self, fact: Fact) -> None:
        """Store a secret for the player, in place of an older one with the same key."""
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
    by: int | None = None


@dataclass(frozen=True, slots=True, order=True)
class ShotDue:
    """A Hunter who has yet to take aim. Those who died in the same step shoot in seat order."""

    serial: int
    seat: int


@dataclass(slots=True)
class Night:
    """What the calls leave for the dawn to resolve."""

    attacks: list[Attack] = field(default_factory=list)
    shields: list[Shield] = field(default_factory=list)
    mark: int | None = None
    infected: int | None = None
    """The seat that turns in place of dying, if the pack's attack would kill it."""


@dataclass(slots=True)
class Round:
    """The true story of one night and the day after it."""

    night: list[Fact] = field(default_factory=list)
    day: list[Fact] | None = None


@dataclass(slots=True)
class Showdown:
    """How far the ending of a one-night game has got, from the close of its vote."""

    present: Seats
    """Who was at the table when the vote closed. Leaving after that changes no win."""
    ballots: tuple[Move, ...]
    replayed: int = 0
    """How many of the night's moves the table has been told."""
    centre_turned: bool = False
    all_shown: bool = False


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
    void: list[Move] = field(default_factory=list)
    """The answers to this step that named a player who then left, until they are replaced."""
    departures: Departures = field(default_factory=Departures)
    """Who has left in the middle of this step, and what followed from it."""

    listed: tuple[str, ...] = ()
    """In a mystery deal, the cards that may be in play."""
    dealt_to_the_centre: tuple[str, ...] = ()
    centre: list[str] = field(default_factory=list)
    """The cards that lie face down in the centre now."""
    showdown: Showdown | None = None

    round: int = 0
    night: Night = field(default_factory=Night)
    last_shields: list[Shield] = field(default_factory=list)
    wounds: list[Attack] = field(default_factory=list)
    """The deaths that are due at the next dawn, whatever happens in the night."""
    lovers: Seats = ()
    charmed: Seats = ()
    mark: int | None = None
    shooter: int | None = None
    shots_due: list[ShotDue] = field(default_factory=list)
    sheriff: int | None = None
    """The Sheriff's seat. A Sheriff who has died stays here until the badge is handed on."""
    tied: Seats = ()
    pleaded: Seats = ()
    condemned: int | None = None
    """The seat of a player who has been voted out, and is alive until their last words end."""
    new_wolves: Seats = ()
    """The seats that have become wolves since dusk, and that the pack does not know yet."""
    leaving: list[int] = field(default_factory=list)
    """The host has removed these players, and they are not out yet."""
    accusation: Accusation | None = None
    last_death: int = 0
    """The round in which someone last died."""
    draw_offered: bool = False

    result: Result | None = None
    earlier: tuple[Result, ...] = ()
    statements: tuple[Statement, ...] = ()
    story: list[Round] = field(default_factory=lambda: [Round()])
    outcome: str | None = None
    winners: Seats = ()

    def at(self, seat: int) -> Player:
        """The player in a seat. Seats count from 1."""
        return self.players[seat - 1]

    def living(self, but: int | None = None) -> Seats:
        """The seats that are still in."""
        return tuple(p.seat for p in self.players if p.alive and p.seat != but)

    def staying(self, but: int | None = None) -> Seats:
        """The seats that are still in and are not leaving. Chance picks only among these."""
        return tuple(seat for seat in self.living(but) if seat not in self.leaving)

    def wolves(self, but: int | None = None) -> Seats:
        """The seats of the pack or the Mafia, dead or alive."""
        return tuple(p.seat for p in self.players if p.role.wolf and p.seat != but)

    def still_tied(self) -> Seats:
        """The players who tied in today's vote and have not left since."""
        return tuple(seat for seat in self.tied if self.at(seat).alive)

    def neighbours(self, seat: int) -> Seats:
        """The nearest living player on either side, round the table."""
        others = sorted(self.living(but=seat), key=lambda other: (other < seat, other))
        return tuple(sorted({*others[:1], *others[-1:]}))

    def side(self, player: Player) -> Side:
        """Whom a player wins with, by this game's name for them."""
        return ROLES[player.holds].side.within(self.ruleset)

    def in_play(self) -> Sequence[str]:
        """The cards that the table takes to be in play."""
        return self.listed or [*(p.card for p in self.players), *self.dealt_to_the_centre]

    def sides_are_public(self) -> bool:
        """Whether the table can tell how many each side has, dead or alive."""
        hidden = self.rules.mystery_deal or self.centre
        return not hidden and not any(ROLES[card].turns for card in self.in_play())

    def chain_is_open(self) -> bool:
        """Whether a Hunter's shot or a player's last words are still to come."""
        return bool(self.shooter or self.shots_due or self.condemned)

    def is_watching(self, player: Player) -> bool:
        """Whether a player is out of a game that goes on, with no shot or badge to see to."""
        busy = (self.shooter, self.sheriff, *[shot.seat for shot in self.shots_due])
        return not player.alive and player.seat not in busy and self.showdown is None

    def lose_the_badge(self) -> Fact:
        """Leave the village without a Sheriff, and return what it is told."""
        self.sheriff = None
        self.record(fact := Fact("badge_lost"))
        return fact

    def record(self, *facts: Fact) -> None:
        """Add to the recap."""
        chapter = self.story[-1]
        (chapter.night if chapter.day is None else chapter.day).extend(facts)

    def chance(self, purpose: str) -> Random:
        """A random generator for one draw of this round.

        It is derived from the seed, so a game that is saved and loaded makes the same draws, and so
        does a game with the other kind of night.
        """
        return Random(f"{self.seed}/{self.round}/{purpose}")
