"""Compares the balance meter with games between people, and searches for the skill that fits."""

import argparse
from itertools import product
from math import log
from multiprocessing import Pool

from custom_components.werewolf.bots.simulation import Simulation
from custom_components.werewolf.bots.skill import PEOPLE, Skill
from custom_components.werewolf.game.settings import Settings

from .human_games import RECORDS, Record

GRID = ((1, 1.5, 2), (0.6, 0.8), (0.15, 0.3), (0.5, 0.75))
"""The first four numbers of a skill. The counts say too little about claims to fit the others."""
GAMES, GAMES_IN_A_SEARCH = 4000, 500


def share(record: Record, deal: Settings, skill: Skill, games: int) -> float:
    """How often the village wins among bots."""
    simulation = Simulation(deal, record.players, skill)
    simulation.play(games)
    return simulation.good_share()


def likelihood(skill: Skill) -> float:
    """The log-likelihood of all records. The readings of one share its weight."""
    return sum(
        (record.wins * log(won) + (record.games - record.wins) * log(1 - won)) / len(record.deals)
        for record in RECORDS
        for won in [share(record, deal, skill, GAMES_IN_A_SEARCH) for deal in record.deals.values()]
    )


def compare() -> None:
    """Print the manual's table."""
    for record, (low, high) in [(record, record.interval()) for record in RECORDS]:
        for reading, deal in record.deals.items():
            won = share(record, deal, PEOPLE, GAMES)
            people = f"{record.wins} of {record.games}, {low:.0%} to {high:.0%}"
            miss = "" if low <= won <= high else ": missed"
            print(
                f"{record.source}, {record.players} players, {reading} | {people} | {won:.0%}{miss}"
            )


def search() -> None:
    """Print every skill on the grid, the best fit first."""
    skills = [Skill._make((*values, *PEOPLE[len(GRID) :])) for values in product(*GRID)]
    with Pool() as pool:
        for fit, skill in sorted(zip(pool.map(likelihood, skills), skills, strict=True))[::-1]:
            print(f"{fit:.1f} {skill}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/fit", description=__doc__)
    parser.add_argument("--search", action="store_true")
    (search if parser.parse_args().search else compare)()
