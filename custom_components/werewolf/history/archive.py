"""What is kept of finished games. It holds facts and ids, and no wording."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from homeassistant.util import dt as dt_util

from ..game.codec import DamagedError
from ..game.facts import Fact
from ..game.settings import Settings

KEPT_STORIES = 100
"""The latest games that keep their story, and the names under which they were played."""


@dataclass(slots=True)
class Part:
    """One seat's part in a finished game. A bot's has no `person`."""

    person: str | None
    name: str
    """Empty once the game has lost its story, or the person has been forgotten."""
    role: str
    side: str
    """Whom the seat played for: a side, or `lovers`."""
    won: bool
    votes: int = 0
    hits: int = 0
    """Of the ballots that it cast against somebody while it was no wolf, those against a wolf."""
    lived: int | None = None
    """The percentage of the game's nights and days that it survived, if that is known."""


@dataclass(frozen=True, slots=True)
class StoredRound:
    """One round of a game's story."""

    night: tuple[Fact, ...]
    day: tuple[Fact, ...]


@dataclass(frozen=True, slots=True)
class Odds:
    """What the meter made of a game's deal."""

    of_the_outcome: float
    """The chance that the game would end as it did, with what the meter had learned by then."""
    among_bots: float
    """The good side's share of the wins between bots, from which the meter learns."""


@dataclass(slots=True)
class GameRecord:
    """A finished game. `number` counts the games from 1, and `season` the seasons from 0."""

    number: int
    season: int
    ended: str
    ruleset: str
    outcome: str
    players: tuple[Part, ...]
    awards: tuple[Fact, ...] = ()
    cards: tuple[str, ...] = ()
    """The cards that were dealt. A player's own `role` is the one with which they ended."""
    story: tuple[StoredRound, ...] = ()
    odds: Odds | None = None
    deal_to_weigh: Settings | None = None
    """The game's deal, until the meter has worked out the `odds`."""

    @property
    def facts(self) -> list[Fact]:
        """All of its story, in its order."""
        return [fact for each in self.story for fact in (*each.night, *each.day)]

    @property
    def when(self) -> datetime:
        """When it ended. A time that cannot be read counts as long ago."""
        ended = dt_util.parse_datetime(self.ended)
        return dt_util.as_utc(ended) if ended else datetime.fromtimestamp(0, UTC)


@dataclass(slots=True, kw_only=True)
class Totals:
    """The figures that the first releases kept of a player."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_side: dict[str, int] = field(default_factory=dict)
    wins_by_role: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Person:
    """Somebody who has a record."""

    name: str
    portrait: str | None = None
    known_by: list[str] = field(default_factory=list)
    """The ids of their Home Assistant person, their phones and their browsers."""
    other_names: list[str] = field(default_factory=list)
    """The names that their record had before it was renamed or merged."""
    earlier: Totals = field(default_factory=Totals)
    """Their games of which the first releases kept nothing but totals."""


@dataclass(frozen=True, slots=True)
class Placed:
    """Somebody on a podium, with their figures when the season was closed."""

    person: str
    place: int
    games: int
    wins: int
    rating: int


@dataclass(slots=True)
class Season:
    """The first has no name. One that is closed has a `podium`."""

    name: str = ""
    podium: tuple[Placed, ...] = ()


@dataclass(slots=True)
class Archive:
    """The content of the history file. It is the only file of the history that has names in it.

    `last_id` is the id of the last game that was recorded. It keeps that game from being counted
    twice, even after the history has been cleared.
    """

    last_id: str | None = None
    people: dict[str, Person] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)
    """For the id of each record that was merged into another, the id of that one."""
    shared: list[str] = field(default_factory=list)
    """The ids that several players have had in one game, by which nobody is known any more."""
    seasons: list[Season] = field(default_factory=lambda: [Season()])
    games: list[GameRecord] = field(default_factory=list)
    """The latest games. The older ones are in volumes."""

    def owner(self, part: Part) -> str | None:
        """The id of the record that a part counts for."""
        return part.person and self.present_id(part.person)

    def present_id(self, person: str) -> str:
        """The id that a record has now, which is another's if it was merged."""
        return self.merged.get(person, person)


@dataclass(slots=True)
class Volume:
    """Older games, without their stories and names. It is written once and never changed."""

    games: list[GameRecord] = field(default_factory=list)


def check(stored: Archive | Volume) -> None:
    """Raise `DamagedError` if what came from disk does not fit together."""
    if isinstance(stored, Archive) and not stored.seasons:
        raise DamagedError("there is no season")
    for game in stored.games:
        seats = [seat for fact in (*game.awards, *game.facts) for seat in (*fact.who, *fact.whom)]
        if not all(1 <= seat <= len(game.players) for seat in seats):
            raise DamagedError("a game names a seat that was not there")
