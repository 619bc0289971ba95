"""Plays a deal many times with bots, to see who wins and how long it takes."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import TypedDict

from ..game.engine import Game
from ..game.facts import Wait
from ..game.rulesets import RULESETS
from ..game.settings import Settings
from .driver import take_turns

SECONDS_PER_LINE = 4
SECONDS_TO_READ_CARDS = 60
SHARE_OF_VOTE_USED = 0.75
"""A vote ends early once everyone has voted."""
SHARE_OF_DISCUSSION_PER_ACCUSATION = 1 / 3
"""Mafia's floor has no clock, so its talk is guessed from the discussion's length."""


class Estimate(TypedDict):
    """Each outcome's share of so many games, and their median length."""

    games: int
    chances: dict[str, float]
    minutes: int


@dataclass(slots=True)
class Simulation:
    """The games played so far of one deal. The same deal always gives the same games."""

    settings: Settings
    players: int
    outcomes: Counter[str] = field(default_factory=Counter)
    minutes: list[float] = field(default_factory=list)
    _rng: Random = field(default_factory=lambda: Random(0))

    def play(self, games: int) -> None:
        """Play some more."""
        settings, rng = self.settings, self._rng
        deck, seats = settings.cards(self.players), range(1, self.players + 1)
        for _ in range(games):
            cards, seed = settings.draw(self.players, rng), rng.getrandbits(32)
            game = Game.deal(settings.ruleset, cards, settings.rules, seed, listed=deck)
            seconds = 0.0
            while not game.over:
                seconds += self._seconds(game)
                if game.step.wait is not Wait.DISCUSSION:
                    take_turns(game, seats, rng)
                game.advance()
            self.outcomes[game.recap().outcome] += 1
            self.minutes.append(seconds / 60)

    def estimate(self) -> Estimate:
        """The figures so far."""
        games = len(self.minutes)
        return {
            "games": games,
            "chances": {outcome: wins / games for outcome, wins in self.outcomes.most_common()},
            "minutes": round(median(self.minutes)),
        }

    def unfairness(self) -> float:
        """How far apart the chances of the two main sides are."""
        ruleset = RULESETS[self.settings.ruleset]
        good, evil = (self.outcomes[role.side] for role in (ruleset.plain, ruleset.wolf))
        return abs(good - evil) / max(1, good + evil)

    def _seconds(self, game: Game) -> float:
        step, settings = game.step, self.settings
        wait = settings.seconds(step.wait) or 0
        if step.wait is Wait.DISCUSSION:
            wait = settings.discussion(len(game.state.living()) / self.players)
        elif step.wait is Wait.READY:
            wait = SECONDS_TO_READ_CARDS
        elif step.wait is Wait.VOTE:
            wait *= SHARE_OF_VOTE_USED
        elif step.wait is Wait.FLOOR:
            wait = settings.discussion_seconds * SHARE_OF_DISCUSSION_PER_ACCUSATION
        return wait + SECONDS_PER_LINE * len(step.cues)
