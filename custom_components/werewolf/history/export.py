"""Every person's part in every game, as CSV for a spreadsheet."""

from collections.abc import Sequence
import csv
from io import StringIO
import re

from homeassistant.util import dt as dt_util

from .archive import Archive, GameRecord

_HEADER = ("finished", "season", "ruleset", "name", "role", "side", "won")
_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel does not take the file for UTF-8."""
_FORMULA = re.compile(r"(^|;\s*)(?=[=+\-@\uff1d\uff0b\uff0d\uff20])")
"""Where a formula could begin. In many countries a semicolon starts a cell too."""


def as_csv(archive: Archive, games: Sequence[GameRecord], seasons: Sequence[str]) -> str:
    """A row for each person in each game, oldest first, in the home's own time."""
    people = {id_: _as_text(person.name) for id_, person in list(archive.people.items())}
    season_names = dict(enumerate(map(_as_text, seasons)))
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    for game in games:
        finished = f"{dt_util.as_local(game.when):%Y-%m-%d %H:%M:%S}"
        for part in game.players:
            if name := people.get(archive.owner(part) or ""):
                played = (name, _as_text(part.role), part.side, str(part.won).lower())
                writer.writerow((finished, season_names.get(game.season), game.ruleset, *played))
    return _BYTE_ORDER_MARK + text.getvalue()


def _as_text(typed: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would work out as a formula."""
    return _FORMULA.sub(r"\1'", typed)
