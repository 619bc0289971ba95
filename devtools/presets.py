"""Chooses the presets with the balance meter: for each table, the plainest deal that is fair."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
import json
from multiprocessing import Pool
from typing import NamedTuple

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.config.presets import FILE, PRESETS
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.rulesets import RULESETS
from custom_components.werewolf.game.settings import Settings

ROUNDS = ((50, 0.2), (150, 0.11), (500, 0.06))
"""After so many games, a deal is given up if it is further than this from an even chance."""
MINUTES = range(20, 40)
TIMED = range(9, 16)
"""A smaller table is done sooner, and a larger one takes longer, whatever is dealt."""


class Recipe(NamedTuple):
    """The `core` roles, each from so many players on, then the first few of each list."""

    core: dict[str, int]
    for_the_village: str
    against_it: str


_CHAOS = {"seer": 4, "cupid": 4, "tanner": 5, "idiot": 9, "piper": 10, "serial_killer": 12}
RECIPES = {
    "first_game": Recipe({"seer": 4}, "bodyguard hunter witch elder", "lycan minion"),
    "classic": Recipe(
        {"seer": 4, "witch": 7, "hunter": 11, "cupid": 12},
        "bodyguard mason elder fox seer bear_tamer",
        "lycan minion cursed",
    ),
    "chaos": Recipe(
        {**_CHAOS, "raven": 14, "white_wolf": 16},
        "witch hunter bodyguard bear_tamer elder mason fox",
        "minion cursed",
    ),
    "mafia_first_game": Recipe(
        {"detective": 4, "doctor": 7}, "mason vigilante detective", "godfather"
    ),
    "mafia_classic": Recipe(
        {"detective": 4, "doctor": 7}, "mason vigilante detective", "godfather"
    ),
    "single_night_first_game": Recipe(
        {"seer": 3, "robber": 3, "troublemaker": 3, "insomniac": 7, "mason": 8},
        "insomniac mason",
        "",
    ),
    "single_night_classic": Recipe(
        {"seer": 3, "robber": 3, "troublemaker": 3, "drunk": 3, "insomniac": 4, "minion": 5}
        | {"tanner": 6, "mason": 8, "hunter": 9},
        "mason hunter",
        "minion",
    ),
}


def _candidates(name: str, players: int) -> Iterator[Settings]:
    """Those with the fewest roles come first."""
    recipe = RECIPES[name]
    core = [role for role, size in recipe.core.items() if players >= size]
    good, bad = recipe.for_the_village.split(), recipe.against_it.split()
    for more, less in sorted(product(range(len(good) + 1), range(len(bad) + 1)), key=sum):
        with suppress(RefusedError):
            deal = Settings().changed(PRESETS[name] | {"roles": core + good[:more] + bad[:less]})
            # With a Godfather as the only wolf, the Detective could never find anybody.
            if {"werewolf", "mafioso"} & set(deal.cards(players)):
                yield deal


def _choose(name: str, players: int) -> list[str]:
    field = [Simulation(deal, players) for deal in _candidates(name, players)]
    best = next(filter(_is_fair, field), None)
    if best is None:
        close = sorted(field, key=_badness)[:3]
        for trial in close:
            trial.play(ROUNDS[-1][0] - len(trial.minutes))
        best = min(close, key=_badness)
    print(
        name, players, *best.settings.roles, f"{best.good_share():.0%}", best.estimate()["minutes"]
    )
    return list(best.settings.roles)


def _off_time(trial: Simulation) -> bool:
    timed = trial.players in TIMED and not RULESETS[trial.settings.ruleset].one_night
    return timed and trial.estimate()["minutes"] not in MINUTES


def _badness(trial: Simulation) -> float:
    return trial.unfairness() + _off_time(trial) / 20


def _is_fair(trial: Simulation) -> bool:
    for games, within in ROUNDS:
        trial.play(games - len(trial.minutes))
        if trial.unfairness() > within:
            return False
    return not _off_time(trial)


def _written(tables: dict[str, dict[str, list[str]]]) -> str:
    """The file's JSON, with one line for each table size."""
    parts = []
    for preset, table in tables.items():
        rows = [f'    "{players}": {json.dumps(roles)}' for players, roles in table.items()]
        parts.append(f'  "{preset}": {{\n{",\n".join(rows)}\n  }}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/presets", description=__doc__)
    parser.add_argument("presets", nargs="*", choices=RECIPES, help="by default, all of them")
    tables = json.loads(FILE.read_bytes())
    with Pool() as pool:
        for preset in parser.parse_args().presets or RECIPES:
            sizes = RULESETS[PRESETS[preset]["ruleset"]].dealing.players
            chosen = pool.starmap(_choose, product([preset], sizes), 1)
            tables[preset] = dict(zip(map(str, sizes), chosen, strict=True))
    FILE.write_text(_written(tables))
