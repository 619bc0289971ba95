"""Plays a deal many times with bots, to see who wins and how long it takes."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import median
from typing import Any

from ..bots.driver import take_turns
from ..game.engine import Game
from ..game.facts import Wait
from ..game.roles import ROLES
from ..game.rulesets import RULESETS
from .clock import length
from .settings import Settings

SECONDS_PER_LINE = 4
SECONDS_TO_READ_CARDS = 60
SHARE_OF_VOTE_USED = 0.75
"""A vote ends early once everyone has voted."""
SHARE_OF_DISCUSSION_PER_ACCUSATION = 1 / 3
"""Mafia's floor has no clock, so its talk is guessed from the discussion's length."""


@dataclass(slots=True)
class Trials:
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
            rng.shuffle(deck)
            game = Game.deal(settings.ruleset, deck, settings.rules, rng.getrandbits(32))
            seconds = 0.0
            while not game.over:
                seconds += self._seconds(game)
                take_turns(game, seats, rng)
                game.advance()
            self.outcomes[game.recap().outcome] += 1
            self.minutes.append(seconds / 60)

    def estimate(self) -> dict[str, Any]:
        """Each outcome's share, and the median length."""
        games = len(self.minutes)
        return {
            "games": games,
            "chances": {outcome: wins / games for outcome, wins in self.outcomes.most_common()},
            "minutes": round(median(self.minutes)),
        }

    def unfairness(self) -> float:
        """How far apart the chances of the two main sides are."""
        ruleset = RULESETS[self.settings.ruleset]
        good, evil = (self.outcomes[ROLES[role.id].side] for role in (ruleset.plain, ruleset.wolf))
        return abs(good - evil) / max(1, good + evil)

    def _seconds(self, game: Game) -> float:
        step, settings = game.step, self.settings
        wait = length(step.wait, settings, len(game.state.living()) / self.players) or 0
        if step.wait is Wait.READY:
            wait = SECONDS_TO_READ_CARDS
        elif step.wait is Wait.VOTE:
            wait *= SHARE_OF_VOTE_USED
        elif step.wait is Wait.FLOOR:
            wait = settings.discussion_seconds * SHARE_OF_DISCUSSION_PER_ACCUSATION
        return wait + SECONDS_PER_LINE * len(step.cues)
