"""Brings a history that an earlier release has saved into today's format."""

from ..common.storage import Json
from ..game.role import ROLES
from ..wording import names


def _to_format_2(history: Json) -> None:
    """Format 1 had the last hundred games, the last one's story, and totals by name.

    Each name becomes a person. Whatever their totals hold beyond the games that were kept becomes
    their `earlier` totals.
    """
    games, standings = history.get("games", []), history.pop("standings", {})
    ids = {
        names.key(standing["name"]): f"person{n}" for n, standing in enumerate(standings.values())
    }
    people = {
        f"person{n}": {"name": standing.pop("name"), "earlier": standing}
        for n, standing in enumerate(standings.values())
    }
    for number, game in enumerate(games, 1):
        game |= {"number": number, "season": 0}
        for part in game["players"]:
            side = ROLES[part["role"]].side.within(game["ruleset"]).value
            part["side"] = "lovers" if game["outcome"] == "lovers" and part["won"] else side
            part["person"] = None
            if not part.pop("bot"):
                part["person"] = ids.setdefault(names.key(part["name"]), f"person{len(people)}")
                person = people.setdefault(part["person"], {"name": part["name"], "earlier": {}})
                _take_out(person["earlier"], part, side)
    if games:
        games[-1]["story"] = history.pop("story", [])
    history["people"] = people


def _take_out(totals: Json, part: Json, side: str) -> None:
    """Take one game out of a player's totals. Format 1 counted a win for the role's `side`."""
    counts = [(totals, "games"), (totals, "streak")]
    if part["won"]:
        by_side, by_role = totals.get("wins_by_side", {}), totals.get("wins_by_role", {})
        counts += [(totals, "wins"), (by_side, side), (by_role, part["role"])]
    for place, key in counts:
        if (count := place.pop(key, 0)) > 1:
            place[key] = count - 1


MIGRATIONS = (_to_format_2,)
