"""Whose record a seat plays for, and the changes that a host can make to the people."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..common.codes import new_token
from ..common.portraits import PORTRAITS
from ..game.errors import RefusedError
from ..wording import names
from .archive import Archive, Person, Totals

_MOST_REMEMBERED = 12
"""How many ids, and how many other names, are kept of one person. The oldest go first."""
_ID_LENGTH = 10


class Guest(NamedTuple):
    """Somebody in a seat, with the ids by which they may be known again."""

    name: str
    known_by: tuple[str, ...] = ()
    portrait: str | None = None


def _has_the_name(person: Person, guest: Guest) -> bool:
    return names.key(person.name) == names.key(guest.name)


def _had_the_name(person: Person, guest: Guest) -> bool:
    return names.key(guest.name) in map(names.key, person.other_names)


def _has_an_id(person: Person, guest: Guest) -> bool:
    return any(each in person.known_by for each in guest.known_by)


def _has_an_id_and_had_the_name(person: Person, guest: Guest) -> bool:
    return _has_an_id(person, guest) and _had_the_name(person, guest)


_SUREST_FIRST: tuple[Callable[[Person, Guest], bool], ...] = (
    _has_an_id_and_had_the_name,
    # A name that has a record counts for more than a phone, which may have been lent.
    _has_the_name,
    _has_an_id,
    _had_the_name,
)


def recognise(archive: Archive, guests: Sequence[Guest]) -> list[str | None]:
    """The id of each guest's record, if they have one. No two are given the same."""
    found: list[str | None] = [None] * len(guests)
    for fits in _SUREST_FIRST:
        for place, guest in enumerate(guests):
            free = (each for each in archive.people.items() if each[0] not in found)
            found[place] = found[place] or next((id_ for id_, p in free if fits(p, guest)), None)
    return found


def enrol(archive: Archive, guests: Sequence[Guest]) -> list[str]:
    """The id of each guest's record, which is opened if they have none, and brought up to date."""
    _stop_trusting_shared_ids(archive, guests)
    ids = [found or new_token()[:_ID_LENGTH] for found in recognise(archive, guests)]
    for id_, guest in zip(ids, guests, strict=True):
        if id_ not in archive.people:
            archive.people[id_] = Person(_unused_name(archive, guest.name))
        person = archive.people[id_]
        if _has_the_name(person, guest):
            person.name = guest.name
        # A picture is shown only after its owner's own tap, so only an animal is remembered.
        if guest.portrait in PORTRAITS:
            person.portrait = guest.portrait
        taken = {*archive.shared, *(each for p in archive.people.values() for each in p.known_by)}
        new = [each for each in guest.known_by if each not in taken]
        person.known_by = [*person.known_by, *new][-_MOST_REMEMBERED:]
    return ids


def named(archive: Archive, name: str) -> str | None:
    """The id of the record that has this name, in any letter case."""
    guest = Guest(name)
    return next((id_ for id_, p in archive.people.items() if _has_the_name(p, guest)), None)


def require(archive: Archive, name: str) -> str:
    """The same, or a refusal."""
    if (found := named(archive, name)) is None:
        raise RefusedError("unknown_person", name=name)
    return found


def rename(archive: Archive, id_: str, new_name: str) -> None:
    """Give a record a name that no other has, in its past games too."""
    person = archive.people[id_]
    _remember_names(person, [person.name], new_name)
    person.name = new_name
    _name_the_parts(archive, id_, new_name)


def merge(archive: Archive, id_: str, into: str) -> None:
    """Make one record part of another."""
    gone, person = archive.people.pop(id_), archive.people[into]
    archive.merged = {old: into if now == id_ else now for old, now in archive.merged.items()}
    archive.merged[id_] = into
    person.known_by = [*gone.known_by, *person.known_by][-_MOST_REMEMBERED:]
    person.portrait = person.portrait or gone.portrait
    person.earlier = _sum(person.earlier, gone.earlier)
    _remember_names(person, [*gone.other_names, gone.name], person.name)
    _name_the_parts(archive, into, person.name)


def forget(archive: Archive, id_: str) -> list[str]:
    """Remove a person, and return every name that they are known to have had.

    Their seats stay in the games, without a name, for the sake of the others' records.
    """
    person = archive.people.pop(id_)
    seats = [p.name for game in archive.games for p in game.players if archive.owner(p) == id_]
    _name_the_parts(archive, id_, "")
    return [
        name
        for name in {person.name, *person.other_names, *seats}
        if name and not named(archive, name)
    ]


def _stop_trusting_shared_ids(archive: Archive, guests: Sequence[Guest]) -> None:
    """A household may sign several phones in as one person, whose id then tells nobody apart."""
    for each, seats in Counter(id_ for guest in guests for id_ in guest.known_by).items():
        if seats > 1 and each not in archive.shared:
            archive.shared.append(each)
            for person in archive.people.values():
                person.known_by = [id_ for id_ in person.known_by if id_ != each]


def _unused_name(archive: Archive, name: str) -> str:
    """A newcomer's name, with a number if a record that another seat plays for has it."""
    numbered = (f"{name} {number}" for number in range(2, len(archive.people) + 2))
    return next(each for each in (name, *numbered) if named(archive, each) is None)


def _remember_names(person: Person, old: Sequence[str], present: str) -> None:
    others = [name for name in (*person.other_names, *old) if names.key(name) != names.key(present)]
    person.other_names = list(dict.fromkeys(others))[-_MOST_REMEMBERED:]


def _name_the_parts(archive: Archive, id_: str, name: str) -> None:
    """Put a name on a person's seats in the stories, unless another seat of that game has it."""
    for game in archive.games:
        for part in [part for part in game.players if part.name and archive.owner(part) == id_]:
            others = [names.key(other.name) for other in game.players if other is not part]
            if not name or names.key(name) not in others:
                part.name = name


def _sum(one: Totals, other: Totals) -> Totals:
    return Totals(
        games=one.games + other.games,
        wins=one.wins + other.wins,
        streak=one.streak,
        best_streak=max(one.best_streak, other.best_streak),
        wins_by_side=dict(Counter(one.wins_by_side) + Counter(other.wins_by_side)),
        wins_by_role=dict(Counter(one.wins_by_role) + Counter(other.wins_by_role)),
    )
