"""Chooses the presets with the balance meter: for each table, the plainest deal that is fair."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
import json
from multiprocessing import Pool
from typing import Any, NamedTuple

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.config.presets import FILE, PRESETS, SAME_CARDS_AS
from custom_components.werewolf.game.errors import RefusedError
from custom_components.werewolf.game.rulesets import RULESETS
from custom_components.werewolf.game.settings import Settings

ROUNDS = ((50, 0.2), (150, 0.11), (500, 0.06))
"""After so many games, a deal is given up if it is further than this from an even chance."""
LONGEST = 38
"""The most minutes that a deal should take. It leaves a margin to the 40 that are promised."""
SHORTEST = 5
"""A deal that is usually over sooner is decided by its first night, and is no game."""
_A_MINUTE_TOO_LONG = 0.03
"""How much unfairness a minute over that is as bad as."""
_SMALL_TABLE = 8

type Row = dict[str, Any]


class Recipe(NamedTuple):
    """The `core` roles, each from so many players on, then the first few of each list.

    `more_wolves` are the changes to the usual number that are tried, in order, up to
    `usual_above` players. Up to `timed` players, a deal must not take too long. A larger table
    takes longer whatever is dealt.
    """

    core: dict[str, int]
    for_the_village: str
    against_it: str = ""
    more_wolves: tuple[int, ...] = (0,)
    timed: int = 15
    usual_above: int = 24


_CHAOS = {"seer": 4, "cupid": 4, "tanner": 5, "idiot": 9, "piper": 10, "serial_killer": 12}
_SWAPPERS = {"seer": 3, "robber": 3, "troublemaker": 3}
RECIPES = {
    "first_game": Recipe({"seer": 4}, "bodyguard hunter mason", more_wolves=(0, 1)),
    "classic": Recipe(
        {"seer": 4, "witch": 7, "hunter": 11, "cupid": 12},
        "bodyguard mason elder fox seer bear_tamer",
        "lycan minion cursed",
    ),
    "short_game": Recipe(
        {"seer": 4, "witch": 7, "hunter": 9, "big_bad_wolf": 12, "cupid": 16},
        "knight hunter apprentice_seer mason",
        "minion",
        more_wolves=(0, 1),
        timed=24,
    ),
    "chaos": Recipe(
        {**_CHAOS, "raven": 14, "white_wolf": 16},
        "witch hunter bodyguard bear_tamer elder mason fox",
        "minion cursed",
        more_wolves=(0, -1),
    ),
    "mafia_first_game": Recipe({"detective": 4}, "doctor mason doctor", more_wolves=(0, 1)),
    "mafia_classic": Recipe(
        {"detective": 4, "doctor": 6},
        "mason vigilante detective",
        "miller godfather",
        more_wolves=(0, 1),
        usual_above=6,
    ),
    "single_night_first_game": Recipe({**_SWAPPERS, "insomniac": 7, "mason": 8}, "insomniac mason"),
    "single_night_classic": Recipe(
        {
            **_SWAPPERS,
            "drunk": 3,
            "insomniac": 4,
            "minion": 5,
            "tanner": 6,
            "mason": 8,
            "hunter": 9,
        },
        "mason hunter",
        "minion",
    ),
}


def _candidates(name: str, players: int) -> Iterator[Settings]:
    """Those with the usual wolves come first, and among them those with the fewest roles."""
    recipe, ruleset = RECIPES[name], RULESETS[PRESETS[name]["ruleset"]]
    core = [role for role, size in recipe.core.items() if players >= size]
    good, bad = recipe.for_the_village.split(), recipe.against_it.split()
    counts = sorted(product(range(len(good) + 1), range(len(bad) + 1)), key=sum)
    more_wolves = recipe.more_wolves if players <= recipe.usual_above else (0,)
    for extra, (more, less) in product(more_wolves, counts):
        wolves = ruleset.dealing.usual_wolves(players) + extra if extra else 0
        roles = core + good[:more] + bad[:less]
        with suppress(RefusedError):
            deal = Settings().changed(PRESETS[name] | {"werewolves": wolves, "roles": roles})
            # With a Godfather as the only wolf, the Detective could never find anybody.
            if ruleset.wolf.id in deal.cards(players):
                yield deal


def _choose(name: str, players: int) -> Row:
    timed = players <= RECIPES[name].timed
    field = [Simulation(deal, players) for deal in _candidates(name, players)]
    field = [trial for trial in field if _lasts(trial)] or field
    best = next((trial for trial in field if _is_good(trial, timed=timed)), None)
    if best is None:

        def badness(trial: Simulation) -> float:
            return trial.unfairness() + timed * _minutes_over(trial) * _A_MINUTE_TOO_LONG

        close = sorted(field, key=badness)[:3]
        for trial in close:
            trial.play(ROUNDS[-1][0] - len(trial.minutes))
        best = min(close, key=badness)
    return _row(name, best)


def _measure(name: str, players: str, row: Row) -> Row:
    """Time the cards of another preset under this one's house rules."""
    trial = Simulation(Settings().changed(PRESETS[name] | row), int(players))
    trial.play(ROUNDS[1][0])
    return _row(name, trial)


def _row(name: str, trial: Simulation) -> Row:
    deal, minutes = trial.settings, trial.estimate()["minutes"]
    print(name, trial.players, deal.werewolves, *deal.roles, f"{trial.good_share():.0%}", minutes)
    return {"werewolves": deal.werewolves, "roles": list(deal.roles), "minutes": minutes}


def _lasts(trial: Simulation) -> bool:
    if trial.players > _SMALL_TABLE:
        return True
    trial.play(ROUNDS[0][0])
    return trial.estimate()["minutes"] >= SHORTEST


def _minutes_over(trial: Simulation) -> int:
    return max(0, trial.estimate()["minutes"] - LONGEST)


def _is_good(trial: Simulation, *, timed: bool) -> bool:
    for games, within in ROUNDS:
        trial.play(games - len(trial.minutes))
        if trial.unfairness() > within or (timed and _minutes_over(trial) > within * 20):
            return False
    return not (timed and _minutes_over(trial))


def _written(tables: dict[str, dict[str, Row]]) -> str:
    """The file's JSON, with one line for each table size."""
    parts = []
    for preset in PRESETS:
        rows = [f'    "{players}": {json.dumps(row)}' for players, row in tables[preset].items()]
        parts.append(f'  "{preset}": {{\n{",\n".join(rows)}\n  }}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/presets", description=__doc__)
    parser.add_argument("presets", nargs="*", choices=PRESETS, help="by default, all of them")
    tables = json.loads(FILE.read_bytes())
    with Pool() as pool:
        for preset in parser.parse_args().presets or PRESETS:
            sizes = RULESETS[PRESETS[preset]["ruleset"]].dealing.players
            if other := SAME_CARDS_AS.get(preset):
                rows = pool.starmap(
                    _measure, [(preset, *each) for each in tables[other].items()], 1
                )
            else:
                rows = pool.starmap(_choose, product([preset], sizes), 1)
            tables[preset] = dict(zip(map(str, sizes), rows, strict=True))
            FILE.write_text(_written(tables))
