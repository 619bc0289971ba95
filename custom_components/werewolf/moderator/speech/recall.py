"""Looks up in the history what the narrator may remember of those at the table."""

from functools import lru_cache
from itertools import takewhile

from ...game.facts import Seats
from ...game.role import ROLES
from ...history.records import Records
from ...narration.memory import LastGame, Memory, Past
from ...wording import names


@lru_cache(maxsize=1)
def recall(records: Records, seats: tuple[tuple[str, bool], ...], ruleset: str) -> Memory:
    """The memory of a table. Each seat is a name, and whether it is a bot's."""
    people = [name for name, bot in seats if not bot]
    is_a_rematch = records.played_tonight and records.latest[-1].ruleset == ruleset
    return Memory(
        [None if bot else _past(records, name) for name, bot in seats],
        _last_game(records, [name for name, _ in seats]) if is_a_rematch else None,
        frozenset(records.roles_met(people)),
    )


def _past(records: Records, name: str) -> Past:
    profile = records.profile_of_a_seat(name)
    return Past(profile["games"], profile["wins"], profile["streak"]) if profile else Past()


def _last_game(records: Records, table: list[str]) -> LastGame | None:
    """The last game, unless none of its players is at this table."""
    game = records.latest[-1]
    now = {names.key(name): seat for seat, name in enumerate(table, 1)}
    seats = [now.get(names.key(part.name)) for part in game.players]
    if not any(seats):
        return None

    def today(then: list[int]) -> Seats:
        return tuple(sorted(filter(None, (seats[seat - 1] for seat in then))))

    deaths = [f for f in game.facts if f.key.startswith("died.") and f.key != "died.left"]
    wolves = [
        n for n, part in enumerate(game.players, 1) if part.role in ROLES and ROLES[part.role].wolf
    ]
    run = takewhile(lambda each: each.outcome == game.outcome, reversed(records.latest))
    return LastGame(
        outcome=game.outcome,
        run=len(list(run)),
        # Naming some of them would say that there were no others.
        wolves=today(wolves) if len(today(wolves)) == len(wolves) else (),
        first_out=today([fact.who[0] for fact in deaths[:1]]),
        voted_out=today([fact.who[0] for fact in deaths if fact.key == "died.vote"]),
    )
