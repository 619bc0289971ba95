"""How many games the rating needs to find the better player, in clubs where that is known."""

from collections import Counter
from collections.abc import Iterator
from math import exp, log
from random import Random

from custom_components.werewolf.history.rating import Ratings

from .tools import report

_CLUBS = 300
_AFTER = (10, 25, 50, 100, 200)
_EDGES = (0.1, 0.2)
_PEOPLE = [str(number) for number in range(12)]
_SEATS, _WOLVES = 9, 2
BETTER = _PEOPLE[0]


def club(rng: Random, edge: float, games: int) -> Iterator[tuple[Ratings, dict[str, float]]]:
    """Yield the ratings and the win rates after each game that `BETTER` has played.

    They add `edge` to their side's chance in an even deal. Deals give the village 20% to 50%.
    """
    ratings, played, won = Ratings(), Counter[str](), Counter[str]()
    while played[BETTER] < games:
        table, deal = rng.sample(_PEOPLE, _SEATS), rng.uniform(0.2, 0.5)
        wolves, village = table[:_WOLVES], table[_WOLVES:]
        help_ = log((0.5 + edge) / (0.5 - edge)) * ((BETTER in village) - (BETTER in wolves))
        odds = deal / (1 - deal) * exp(help_)
        if rng.random() < odds / (1 + odds):
            ratings.rate(winners := village, wolves, deal)
        else:
            ratings.rate(winners := wolves, village, 1 - deal)
        played.update(table)
        won.update(winners)
        if BETTER in table:
            yield ratings, {person: won[person] / (played[person] or 1) for person in _PEOPLE}


async def run() -> None:
    """Measure."""
    for edge in _EDGES:
        print(f"  A player who adds {edge:.0%} to their side's chance is above another, by")
        by_rating, by_wins = Counter[int](), Counter[int]()
        for seed in range(_CLUBS):
            for games, (ratings, rates) in enumerate(club(Random(seed), edge, _AFTER[-1]), 1):
                for other in _PEOPLE[1:] if games in _AFTER else ():
                    by_rating[games] += ratings.of(BETTER) > ratings.of(other)
                    by_wins[games] += rates[BETTER] > rates[other]
        pairs = _CLUBS * len(_PEOPLE[1:])
        for games in _AFTER:
            report(f"rating after {games} games", 100 * by_rating[games] / pairs, "%")
            report("  plain win rate", 100 * by_wins[games] / pairs, "%")
