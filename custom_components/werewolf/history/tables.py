"""The records as they are shown: tables of people, and each person's own page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypedDict

from ..common import portraits
from .archive import Archive, Person, Placed, Totals
from .tally import Record, Tally

GAMES_FOR_A_PLACE = 3
GAMES_FOR_A_PLACE_TONIGHT = 2
ON_A_PODIUM = 3
_GAMES_FOR_A_PAIR = 3


@dataclass(slots=True, kw_only=True)
class Standing(Totals):
    """One person's line on the leaderboard of all wins."""

    name: str


class Row(TypedDict):
    """One person in a table. Whoever has played too few games has no `place`."""

    name: str
    portrait: str
    place: int | None
    games: int
    wins: int
    rating: int


class Board(TypedDict):
    """A table, best first, with the games that a place in it takes. Tonight's goes by wins."""

    title: str
    rows: Sequence[Row]
    least: int
    by_rating: bool


class Overview(TypedDict):
    """The tables that have anybody in them. A season's `podium` stands until the next game."""

    boards: Sequence[Board]
    podium: Board | None


class Rate(TypedDict):
    """So many wins in so many games."""

    games: int
    wins: int


class Pair(Rate):
    """Another person. `wins` are those won together, or for a nemesis those that the other won."""

    name: str


class Life(TypedDict):
    """How many of so many games somebody has `survived`, and the mean `percent` they lived."""

    games: int
    survived: int
    percent: int


class Profile(Row):
    """All that is known of one person. `hits` are those of their `votes` that were at a wolf."""

    ratings: Sequence[int]
    roles: Mapping[str, Rate]
    sides: Mapping[str, Rate]
    votes: int
    hits: int
    life: Life | None
    awards: Mapping[str, int]
    streak: int
    best_streak: int
    partner: Pair | None
    nemesis: Pair | None


def standings(archive: Archive, tally: Tally) -> list[Standing]:
    """Everyone who has played, by their wins."""
    played = [(archive.people[id_], record) for id_, record in _played(archive, tally).items()]
    lines = [
        Standing(
            name=person.name,
            games=record.games,
            wins=record.wins,
            streak=record.streak,
            best_streak=record.best_streak,
            wins_by_side=dict(record.wins_by_side + Counter(person.earlier.wins_by_side)),
            wins_by_role=dict(record.wins_by_role + Counter(person.earlier.wins_by_role)),
        )
        for person, record in played
    ]
    return sorted(lines, key=lambda line: (-line.wins, line.games, line.name))


def by_rating(archive: Archive, tally: Tally) -> dict[str, Row]:
    """Everyone's row by their id, best first."""
    rows = _rows(archive, tally, tally)
    return _ranked(rows, {id_: (row["rating"],) for id_, row in rows.items()}, GAMES_FOR_A_PLACE)


def by_wins(archive: Archive, tally: Tally, rated_in: Tally) -> dict[str, Row]:
    """The same for an evening, which is too short for ratings of its own."""
    rows = _rows(archive, tally, rated_in)
    scores = {id_: (row["wins"], -row["games"]) for id_, row in rows.items()}
    return _ranked(rows, scores, GAMES_FOR_A_PLACE_TONIGHT)


def profile(archive: Archive, record: Record, row: Row) -> Profile:
    """A person's own page."""
    return {
        **row,
        "ratings": list(record.ratings),
        "roles": _by_kind(record.games_by_role, record.wins_by_role),
        "sides": _by_kind(record.games_by_side, record.wins_by_side),
        "votes": record.votes,
        "hits": record.hits,
        "life": _life(record.lives),
        "awards": dict(record.awards.most_common()),
        "streak": record.streak,
        "best_streak": record.best_streak,
        "partner": _best_pair(archive, record.games_with, record.wins_with),
        "nemesis": _best_pair(archive, record.games_against, record.losses_to),
    }


def row_on_a_podium(person: Person, placed: Placed) -> Row:
    """Somebody as they stood when a season was closed."""
    return Row(
        name=person.name,
        portrait=_face_of(person),
        place=placed.place,
        games=placed.games,
        wins=placed.wins,
        rating=placed.rating,
    )


def _face_of(person: Person) -> str:
    """A person's portrait, or the one that their name would be given."""
    return person.portrait or portraits.default(person.name)


def _played(archive: Archive, tally: Tally) -> dict[str, Record]:
    """The records of those who have played, and have not been forgotten."""
    return {
        id_: each for id_, each in tally.records.items() if each.games and id_ in archive.people
    }


def _rows(archive: Archive, tally: Tally, rated_in: Tally) -> dict[str, Row]:
    return {
        id_: Row(
            name=archive.people[id_].name,
            portrait=_face_of(archive.people[id_]),
            place=None,
            games=record.games,
            wins=record.wins,
            rating=rated_in.ratings.of(id_),
        )
        for id_, record in _played(archive, tally).items()
    }


def _ranked(
    rows: dict[str, Row], scores: Mapping[str, tuple[int, ...]], least: int
) -> dict[str, Row]:
    """Give a place to those with enough games, the same for the same score. The rest follow."""
    order = sorted(rows, key=lambda id_: rows[id_]["name"])
    order.sort(key=lambda id_: (min(least, rows[id_]["games"]), scores[id_]), reverse=True)
    places: dict[tuple[int, ...], int] = {}
    for place, id_ in enumerate(order, 1):
        if rows[id_]["games"] >= least:
            rows[id_]["place"] = places.setdefault(scores[id_], place)
    return {id_: rows[id_] for id_ in order}


def _by_kind(games: Counter[str], wins: Counter[str]) -> dict[str, Rate]:
    return {kind: Rate(games=count, wins=wins[kind]) for kind, count in games.most_common()}


def _life(lives: Counter[int]) -> Life | None:
    if not (games := lives.total()):
        return None
    lived = sum(percent * count for percent, count in lives.items())
    return Life(games=games, survived=lives[100], percent=round(lived / games))


def _best_pair(archive: Archive, games: Counter[str], wins: Counter[str]) -> Pair | None:
    """The other person with the best rate of `wins`.

    Two games of each kind are added to every count, so that three of three do not beat nine of ten.
    """
    known = [id_ for id_ in games if games[id_] >= _GAMES_FOR_A_PAIR and wins[id_]]
    known = [id_ for id_ in known if id_ in archive.people]
    best = max(known, key=lambda id_: (wins[id_] + 2) / (games[id_] + 4), default=None)
    return (
        Pair(name=archive.people[best].name, games=games[best], wins=wins[best]) if best else None
    )
