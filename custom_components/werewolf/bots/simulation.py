"""Plays a deal many times with bots, to see who wins and how long it takes."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import hypot, sqrt
from random import Random
from statistics import median
from typing import Literal, TypedDict

from ..game.engine import Game
from ..game.needs import Asks, Length, Talk
from ..game.role import ROLES
from ..game.rulesets import RULESETS
from ..game.settings import Settings
from .driver import Bots
from .learning import Lean
from .skill import PEOPLE, Skill

SECONDS_PER_LINE = 4
SECONDS_TO_READ_CARDS = 60
SHARE_OF_VOTE_USED = 0.75
"""A vote ends early once everyone has voted."""
SHARE_OF_DISCUSSION_PER_ACCUSATION = 1 / 3
"""Mafia's floor has no clock, so its talk is guessed from the discussion's length."""


FAIR_WITHIN = 0.1
LEANS_WITHIN = 0.22
"""How far from even the two main sides' chances may be for "fair", and then for "leans"."""
WINS_OFTEN = 0.25
MODEL_ERROR = 0.08
"""The assumed error of the bots as a model of people, at an even chance.

More games do not reduce it.
"""
_STEP = 5

type Verdict = Literal["fair", "leans_good", "leans_evil", "favours_good", "favours_evil"]


class Estimate(TypedDict):
    """Each outcome's share of so many games, its range in percent, and the median length."""

    games: int
    verdict: Verdict
    chances: dict[str, float]
    ranges: dict[str, Sequence[int]]
    minutes: int
    alone: str | None
    """The role that plays alone and wins a quarter of the games or more, if there is one."""
    learned_from: int
    """How many of the group's own games the chances take into account."""


@dataclass(slots=True)
class Simulation:
    """The games played so far of one deal. The same deal always gives the same games."""

    settings: Settings
    players: int
    skill: Skill = PEOPLE
    lean: Lean = field(default_factory=Lean)
    outcomes: Counter[str] = field(default_factory=Counter)
    minutes: list[float] = field(default_factory=list)
    _rng: Random = field(default_factory=lambda: Random(0))

    def play(self, games: int, give_way: Callable[[], None] = lambda: None) -> None:
        """Play more games. `give_way` is called before each of the slowest steps."""
        settings, rng = self.settings, self._rng
        seats = range(1, self.players + 1)
        for _ in range(games):
            game = Game.shuffled(settings, self.players, rng)
            bots, seconds = Bots(game, seats, rng, self.skill), 0.0
            while not game.over:
                seconds += self._seconds(game)
                if game.step.needs.talk is Talk.FREE or game.step.needs.asks is Asks.BALLOT:
                    give_way()
                bots.play_step()
            self.outcomes[game.recap().outcome] += 1
            self.minutes.append(seconds / 60)

    def estimate(self) -> Estimate:
        """The figures so far."""
        games, chances = len(self.minutes), self.chances()
        return {
            "games": games,
            "verdict": self._verdict(),
            "chances": chances,
            "ranges": {outcome: _range(share, games) for outcome, share in chances.items()},
            "minutes": round(median(self.minutes)),
            "alone": self.lone_winner(),
            "learned_from": self.lean.games,
        }

    def chances(self) -> dict[str, float]:
        """Each outcome's share, the likeliest first. The group's lean moves the two main sides'."""
        shares = {outcome: wins / len(self.minutes) for outcome, wins in self.outcomes.items()}
        good, evil = self._main_sides()
        if good in shares and evil in shares:
            both = shares[good] + shares[evil]
            shares |= {good: both * self.good_share(), evil: both * (1 - self.good_share())}
        return dict(sorted(shares.items(), key=lambda each: -each[1]))

    def lone_winner(self) -> str | None:
        """The role that plays alone and wins so often that a host should know, if there is one."""
        often = [
            o for o, wins in self.outcomes.most_common() if wins >= WINS_OFTEN * len(self.minutes)
        ]
        return next((outcome for outcome in often if outcome in ROLES), None)

    def good_share_among_bots(self) -> float:
        """The good side's share of the games that were won by one of the two main sides."""
        good, evil = (self.outcomes[side] for side in self._main_sides())
        return good / (good + evil) if good + evil else 1 / 2

    def good_share(self) -> float:
        """The same as it is expected in this group."""
        return self.lean.applied_to(self.good_share_among_bots())

    def unfairness(self) -> float:
        """How far `good_share` is from a half."""
        return abs(self.good_share() - 1 / 2)

    def _main_sides(self) -> tuple[str, str]:
        ruleset = RULESETS[self.settings.ruleset]
        return ruleset.plain.side.value, ruleset.wolf.side.value

    def _verdict(self) -> Verdict:
        good = self.good_share() > 1 / 2
        if self.unfairness() <= FAIR_WITHIN:
            return "fair"
        if self.unfairness() <= LEANS_WITHIN:
            return "leans_good" if good else "leans_evil"
        return "favours_good" if good else "favours_evil"

    def _seconds(self, game: Game) -> float:
        needs, settings = game.step.needs, self.settings
        wait = settings.seconds(needs.length) or 0
        if needs.length is Length.DISCUSSION:
            wait = settings.discussion(len(game.state.living()) / self.players)
        elif needs.asks is Asks.READY:
            wait = SECONDS_TO_READ_CARDS
        elif needs.asks is Asks.BALLOT:
            wait *= SHARE_OF_VOTE_USED
        elif needs.talk is Talk.FREE:
            wait = settings.discussion_seconds * SHARE_OF_DISCUSSION_PER_ACCUSATION
        return wait + SECONDS_PER_LINE * len(game.step.cues)


def _range(share: float, games: int) -> tuple[int, int]:
    """The likely range of a share, in percent and rounded to steps of five.

    It combines the 95% sampling error with `MODEL_ERROR`.
    """
    margin = 2 * sqrt(share * (1 - share)) * hypot(1 / sqrt(games), MODEL_ERROR)
    low, high = (_STEP * round(100 * end / _STEP) for end in (share - margin, share + margin))
    low = min(max(0, low), 100 - _STEP)
    return low, min(100, max(high, low + _STEP))
