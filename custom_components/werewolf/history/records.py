"""Everything that can be read from the history."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TypedDict

from homeassistant.util import dt as dt_util

from ..game.errors import RefusedError
from ..game.rulesets import RULESETS
from ..wording import names
from ..wording.catalogue import Words
from . import people, stories, tables
from .archive import KEPT_STORIES, Archive, GameRecord, Person
from .stories import PastGame, StoredGame, Story
from .tables import Board, Overview, Profile, Row, Standing
from .tally import AN_EVENING, Tallies, Tally, start_of_the_last_evening

_GAMES_TO_LEARN_FROM = 200


class Score(TypedDict):
    """One player's wins in the games of one evening."""

    name: str
    wins: int
    games: int


class Records:
    """The history as it is now. Each change makes a new one, so its tables are worked out once."""

    def __init__(self, archive: Archive, games: Sequence[GameRecord], tallies: Tallies) -> None:
        self._archive, self._games, self._tallies = archive, games, tallies
        self.latest = games[-KEPT_STORIES:]
        """The games that still have their story, oldest first."""

    @property
    def played(self) -> int:
        """How many games there are."""
        return len(self._games)

    @property
    def played_tonight(self) -> bool:
        """Whether the last game was finished this evening."""
        return bool(self.latest) and self.latest[-1].when > dt_util.utcnow() - AN_EVENING

    def season_names(self, words: Words) -> list[str]:
        """The seasons, from the first to the present one."""
        seasons = enumerate(self._archive.seasons, 1)
        return [each.name or words.text("terms.season", count=n) for n, each in seasons]

    def recap(self, words: Words) -> Story:
        """The last finished game."""
        if not self.latest:
            raise RefusedError("no_recap")
        return stories.told(self.latest[-1], words)

    def story(self, number: int, words: Words) -> Story:
        """One of the games that still have their story."""
        for game in self.latest:
            if game.number == number:
                return stories.told(game, words)
        raise RefusedError("no_recap")

    def games(self, words: Words) -> list[PastGame]:
        """The games that still have their story, newest first."""
        return [stories.listed(game, words) for game in reversed(self.latest)]

    def numbered_games(self, words: Words) -> list[StoredGame]:
        """The same, each with its number."""
        return [{**stories.listed(g, words), "number": g.number} for g in reversed(self.latest)]

    def leaderboard(self, most: int | None = None) -> list[Standing]:
        """The people who have played, by their wins in all games."""
        return self._standings[:most]

    def overview(self, words: Words, most: int, also: Collection[str] = ()) -> Overview:
        """The first rows of each table, and those of the players with the names in `also`."""
        wanted = {self._id_of_a_seat(name) for name in also}

        def board(title: str, rows: dict[str, Row], *, by_rating: bool = True) -> Board:
            shown = [row for n, (id_, row) in enumerate(rows.items()) if n < most or id_ in wanted]
            least = tables.GAMES_FOR_A_PLACE if by_rating else tables.GAMES_FOR_A_PLACE_TONIGHT
            return Board(title=title, rows=shown, least=least, by_rating=by_rating)

        *closed, present = self.season_names(words)
        boards = [
            board(words.text("screen.records.tonight"), self._tonight(), by_rating=False),
            board(present, self._this_season if closed else {}),
            board(words.text("screen.records.all_time"), self._all_time),
        ]
        podium = self.podium(closed[-1], words) if closed and not self._this_season else None
        return {"boards": [each for each in boards if each["rows"]], "podium": podium}

    def podium(self, season: str, words: Words) -> Board | None:
        """The best of a season, if it is closed and had any."""
        archive = self._archive
        rows = [
            tables.row_on_a_podium(archive.people[id_], placed)
            for name, each in zip(self.season_names(words), archive.seasons, strict=True)
            for placed in (each.podium if name == season else ())
            if (id_ := archive.present_id(placed.person)) in archive.people
        ]
        least = tables.GAMES_FOR_A_PLACE
        return Board(title=season, rows=rows, least=least, by_rating=True) if rows else None

    def profiles(self, tally: Tally) -> list[Profile]:
        """Everyone who has played in one stretch of time, best first."""
        return self._profiles(tally, tables.by_rating(self._archive, tally))

    def profiles_tonight(self) -> list[Profile]:
        """Everyone who has played this evening, by their wins."""
        return self._profiles(self._tallies.evening, self._tonight())

    def profile_of_a_seat(self, name: str) -> Profile | None:
        """The page, over all time, of whoever plays under this name."""
        if (id_ := self._id_of_a_seat(name)) not in self._all_time or id_ is None:
            return None
        record = self._tallies.all_time.records[id_]
        return tables.profile(self._archive, record, self._all_time[id_])

    def person(self, guest: people.Guest) -> Person | None:
        """Who a guest is, if they have been here before."""
        (found,) = people.recognise(self._archive, [guest])
        return self._archive.people[found] if found else None

    def evening(self, ruleset: str, players: Sequence[str]) -> list[Score]:
        """These players' wins in the latest evening's games of a ruleset, best first.

        Bots are in this score too.
        """
        wins, games = Counter[str](), Counter[str]()
        for game in self.latest[start_of_the_last_evening(self.latest) :]:
            for part in game.players if game.ruleset == ruleset else ():
                games[names.key(part.name)] += 1
                wins[names.key(part.name)] += part.won
        scores = [
            Score(name=name, wins=wins[names.key(name)], games=games[names.key(name)])
            for name in players
        ]
        return sorted(scores, key=lambda score: (-score["wins"], score["games"]))

    def roles_met(self, players: Sequence[str]) -> Counter[str]:
        """In how many of the latest games any of these people has had each role at their table."""
        wanted = {self._id_of_a_seat(name) for name in players} - {None}
        return Counter(
            role
            for game in self.latest
            if any(self._archive.owner(part) in wanted for part in game.players)
            for role in {*game.cards, *(part.role for part in game.players)}
        )

    def lessons(self, ruleset: str) -> list[tuple[float, bool]]:
        """What the meter can learn from: the bots' share for the good side, and whether it won.

        Only those games count that one of the two main sides won, with more people than bots.
        """
        good, evil = RULESETS[ruleset].plain.side, RULESETS[ruleset].wolf.side
        return [
            (game.odds.among_bots, game.outcome == good)
            for game in self._games[-_GAMES_TO_LEARN_FROM:]
            if game.odds and game.ruleset == ruleset and game.outcome in (good, evil)
            if 2 * sum(part.person is not None for part in game.players) > len(game.players)
        ]

    @cached_property
    def _standings(self) -> list[Standing]:
        return tables.standings(self._archive, self._tallies.all_time)

    @cached_property
    def _all_time(self) -> dict[str, Row]:
        return tables.by_rating(self._archive, self._tallies.all_time)

    @cached_property
    def _this_season(self) -> dict[str, Row]:
        return tables.by_rating(self._archive, self._tallies.season)

    @cached_property
    def _ids_by_name(self) -> dict[str, str | None]:
        """A name stands for the record that has it, or else the one that last played under it."""
        everyone, owner = self._archive.people.items(), self._archive.owner
        named = [(name, id_) for id_, person in everyone for name in person.other_names]
        played = [(p.name, owner(p)) for game in self.latest for p in game.players if p.name]
        own = [(person.name, id_) for id_, person in everyone]
        return {names.key(name): id_ for name, id_ in dict([*named, *played, *own]).items()}

    def _id_of_a_seat(self, name: str) -> str | None:
        return self._ids_by_name.get(names.key(name))

    def _tonight(self) -> dict[str, Row]:
        if not self.played_tonight:
            return {}
        return tables.by_wins(self._archive, self._tallies.evening, self._tallies.all_time)

    def _profiles(self, tally: Tally, rows: dict[str, Row]) -> list[Profile]:
        return [tables.profile(self._archive, tally.records[id_], row) for id_, row in rows.items()]
