"""Ratings, by the Bradley-Terry model of Weng and Lin (2011), as OpenSkill implements it.

A game is a match between its winners and everyone else. The deal plays too: it joins the winners as
one more player, whose strength is known, and gives them the chance that the meter gave them.
"""

from collections.abc import Sequence
from math import log, sqrt

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

START = 1000
_POINTS_PER_UNIT = 400
_MODEL = BradleyTerryFull(mu=0, sigma=0.4, beta=1, tau=0.005)
"""Luck, which is `beta`, decides far more of a game than any one player does."""
_KNOWN = 1e-6
"""The doubt about a strength that is not to be learned: a bot's, or the deal's."""
_LONGEST_ODDS = 0.05


class Ratings:
    """Each person's strength, as the games that have been rated show it."""

    def __init__(self) -> None:
        self._strengths: dict[str, BradleyTerryFullRating] = {}

    def of(self, person: str) -> int:
        """A person's rating."""
        strength = self._strengths.get(person)
        return START + round(_POINTS_PER_UNIT * strength.mu if strength else 0)

    def rate(
        self, winners: Sequence[str | None], losers: Sequence[str | None], odds: float
    ) -> None:
        """Learn from a game that its winners had these `odds` of winning. None is a bot."""
        if not winners or not losers:
            return
        won, lost = ([self._strength(person) for person in team] for team in (winners, losers))
        odds = min(max(odds, _LONGEST_ODDS), 1 - _LONGEST_ODDS)
        # The model divides a lead by this spread to get its log odds.
        spread = sqrt(sum(each.sigma**2 for each in (*won, *lost)) + 2 * _MODEL.beta**2)
        deal = _MODEL.rating(mu=spread * log(odds / (1 - odds)), sigma=_KNOWN)
        (*won, _), lost = _MODEL.rate([[*won, deal], lost])
        for person, strength in zip((*winners, *losers), (*won, *lost), strict=True):
            if person:
                self._strengths[person] = strength

    def _strength(self, person: str | None) -> BradleyTerryFullRating:
        if person is None:
            return _MODEL.rating(sigma=_KNOWN)
        return self._strengths.get(person) or _MODEL.rating()
