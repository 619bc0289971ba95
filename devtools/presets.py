"""Chooses the presets with the balance meter: for each table, the fairest deal of its kind."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
import json
from typing import Any

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.game.deal import MAX_PLAYERS, MIN_PLAYERS, default_wolves
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.settings import PACES, Settings
from custom_components.werewolf.presets import FILE

GAMES = 500
MOST_MINUTES = 38
"""Below the 40 that is promised, to leave room for sampling error."""
TIMED_UP_TO = 15
"""A larger table takes longer at any pace, and its games are slow to play, so fewer are."""
PACK_FROM = 9
"""From this many players on, a lone wolf may be fair but makes a dull game."""
AS_FAIR = 0.04
"""A later deal in a list has to be fairer by this much to be chosen."""

_BASIC = ["seer", "bodyguard"]
_WILD = ["seer", "cupid", "tanner", "hunter", "witch", "raven", "idiot", "piper", "bodyguard"]
_WILD += ["serial_killer", "elder", "minion", "white_wolf"]
_RULES = {
    "first_game": {"peaceful_first_night": True, "reveal": "role"},
    "classic": {"peaceful_first_night": False, "reveal": "none"},
    "chaos": {"peaceful_first_night": False, "reveal": "none"},
}


def _role_lists(kind: str, players: int) -> list[list[str]]:
    if kind == "first_game":
        return [_BASIC, ["seer"], [*_BASIC, "hunter"], [*_BASIC, "hunter", "elder"]]
    if kind == "classic":
        classic = ["seer", "witch", "hunter", "bodyguard", "cupid", "elder"]
        return [classic[:count] for count in (3, 4, 5, 6, 2)]
    return [_WILD[: players - spare] for spare in (1, 2, 3, 4)]


def _candidates(kind: str, players: int) -> Iterator[tuple[dict[str, Any], Simulation]]:
    usual = default_wolves(players)
    counts = [n for n in (usual, usual - 1, usual + 1) if n > (players >= PACK_FROM)]
    if players > TIMED_UP_TO:
        counts = counts[:2]
    for wolves, roles in product(counts, _role_lists(kind, players)):
        for pace in (PACES["normal"], PACES["quick"]):
            chosen = {"ruleset": "werewolf", "werewolves": wolves, "roles": roles}
            chosen |= _RULES[kind] | pace
            with suppress(RefusedError):
                games = Simulation(Settings().changed(chosen), players)
                games.play(GAMES if players <= TIMED_UP_TO else GAMES // 4)
                if players > TIMED_UP_TO or games.estimate()["minutes"] <= MOST_MINUTES:
                    yield chosen | {"roles": list(games.settings.roles)}, games
                    break


def _fairest(kind: str, players: int) -> dict[str, Any]:
    (best, figures), *others = _candidates(kind, players)
    for chosen, games in others:
        if games.unfairness() < figures.unfairness() - AS_FAIR:
            best, figures = chosen, games
    print(kind, players, best["werewolves"], best["roles"], figures.estimate())
    return best


if __name__ == "__main__":
    tables = []
    for name in _RULES:
        sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        rows = ",\n".join(f'    "{size}": {json.dumps(_fairest(name, size))}' for size in sizes)
        tables.append(f'  "{name}": {{\n{rows}\n  }}')
    FILE.write_text("{\n" + ",\n".join(tables) + "\n}\n")
