"""Adds games up, one at a time, so that a new game costs the same however many came before."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from .archive import Archive, GameRecord, Part, Totals
from .rating import Ratings

AN_EVENING = timedelta(hours=6)
"""An evening reaches back to the last break that was longer than this."""
_RATINGS_IN_A_CHART = 40


@dataclass(slots=True)
class Record:
    """One person's games in one stretch of time."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    games_by_role: Counter[str] = field(default_factory=Counter)
    wins_by_role: Counter[str] = field(default_factory=Counter)
    games_by_side: Counter[str] = field(default_factory=Counter)
    wins_by_side: Counter[str] = field(default_factory=Counter)
    votes: int = 0
    hits: int = 0
    lives: Counter[int] = field(default_factory=Counter)
    """How many games they have survived so many percent of."""
    awards: Counter[str] = field(default_factory=Counter)
    games_with: Counter[str] = field(default_factory=Counter)
    wins_with: Counter[str] = field(default_factory=Counter)
    games_against: Counter[str] = field(default_factory=Counter)
    losses_to: Counter[str] = field(default_factory=Counter)
    ratings: deque[int] = field(default_factory=lambda: deque(maxlen=_RATINGS_IN_A_CHART))

    def add(self, part: Part) -> None:
        """Count the person's own part in a game."""
        self.games += 1
        self.streak = self.streak + 1 if part.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.games_by_role[part.role] += 1
        self.games_by_side[part.side] += 1
        if part.won:
            self.wins += 1
            self.wins_by_role[part.role] += 1
            self.wins_by_side[part.side] += 1
        self.votes += part.votes
        self.hits += part.hits
        if part.lived is not None:
            self.lives[part.lived] += 1

    def meet(self, part: Part, others: Sequence[tuple[str, Part]]) -> None:
        """Count with whom and against whom the person has played a game."""
        for person, other in others:
            if other.side == part.side != "alone":
                self.games_with[person] += 1
                self.wins_with[person] += part.won and other.won
            else:
                self.games_against[person] += 1
                self.losses_to[person] += other.won and not part.won


def _continuing(earlier: Totals) -> Record:
    """A record that starts from totals.

    Those do not say in which roles games were lost, so their wins are left out of the rates.
    """
    return Record(earlier.games, earlier.wins, earlier.streak, earlier.best_streak)


class Tally:
    """Everyone's records and ratings in one stretch of time, by their ids.

    A stretch that begins `from_the_start` has the people's earlier totals too.
    """

    def __init__(self, archive: Archive, *, from_the_start: bool = False) -> None:
        self._archive = archive
        self.ratings = Ratings()
        self.records = defaultdict[str, Record](Record)
        for id_, person in list(archive.people.items()) if from_the_start else ():
            self.records[id_] = _continuing(person.earlier)

    def count(self, game: GameRecord) -> None:
        """Count a game in its players' records."""
        people = [(id_, part) for part in game.players if (id_ := self._archive.owner(part))]
        for id_, part in people:
            self.records[id_].add(part)
            self.records[id_].meet(part, [each for each in people if each[0] != id_])
        for award in game.awards:
            for seat in award.who:
                if winner := self._archive.owner(game.players[seat - 1]):
                    self.records[winner].awards[award.key.removeprefix("award.")] += 1

    def rate(self, game: GameRecord) -> None:
        """Move its players' ratings. A game without odds counts as an even one."""
        owners = [self._archive.owner(part) for part in game.players]
        # After a merge somebody may have had two seats, and only the first is then theirs.
        people = [None if id_ in owners[:place] else id_ for place, id_ in enumerate(owners)]
        winners, losers = (
            [id_ for id_, part in zip(people, game.players, strict=True) if part.won is won]
            for won in (True, False)
        )
        self.ratings.rate(winners, losers, game.odds.of_the_outcome if game.odds else 1 / 2)
        for id_ in filter(None, people):
            self.records[id_].ratings.append(self.ratings.of(id_))


class Tallies:
    """The tallies of all time, of the present season and of the latest evening."""

    def __init__(self, archive: Archive, games: Sequence[GameRecord]) -> None:
        self._archive, self._season = archive, len(archive.seasons) - 1
        self.all_time = Tally(archive, from_the_start=True)
        self.season = Tally(archive) if self._season else self.all_time
        self.evening = Tally(archive)
        self._last_ended: datetime | None = None
        # Only the latest evening is wanted, and each earlier one would be counted for nothing.
        self._evening_from = start_of_the_last_evening(games)
        self._counted = self._rated = 0
        self.catch_up(games)

    def begin_a_season(self) -> None:
        """Start the tally of the season that has just been opened."""
        self._season, self.season = len(self._archive.seasons) - 1, Tally(self._archive)

    def catch_up(self, games: Sequence[GameRecord]) -> None:
        """Count the games that are new, and rate those whose odds have come in."""
        for game in games[self._counted :]:
            for tally in self._holding(game):
                tally.count(game)
            if self._counted >= self._evening_from:
                if self._last_ended and game.when - self._last_ended > AN_EVENING:
                    self.evening = Tally(self._archive)
                self.evening.count(game)
                self._last_ended = game.when
            self._counted += 1
        while self._rated < len(games) and games[self._rated].deal_to_weigh is None:
            for tally in self._holding(games[self._rated]):
                tally.rate(games[self._rated])
            self._rated += 1

    def _holding(self, game: GameRecord) -> set[Tally]:
        return {self.all_time, self.season if game.season == self._season else self.all_time}


def start_of_the_last_evening(games: Sequence[GameRecord]) -> int:
    """The index of the first game after the last long break."""
    later = range(len(games) - 1, 0, -1)
    return next((n for n in later if games[n].when - games[n - 1].when > AN_EVENING), 0)


def of_a_season(archive: Archive, games: Sequence[GameRecord], season: int) -> Tally:
    """Add up a season that is closed."""
    tally = Tally(archive, from_the_start=season == 0)
    for game in games:
        if game.season == season:
            tally.count(game)
            tally.rate(game)
    return tally
