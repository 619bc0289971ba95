"""A few awards for a finished game, from its record alone. Each has to be earned."""

from collections import Counter
from collections.abc import Sequence

from ..game.facts import Fact
from ..game.views import Recap
from .conduct import Conduct

_SAVES = ("stopped.protect", "stopped.heal", "stopped.spare_life")


def awards(recap: Recap) -> tuple[Fact, ...]:
    """The awards for the best voter, liar, nose and ghost, and the most saved player.

    A tie goes to the voter with fewer wrong votes or the liar with fewer votes against them, and
    then to the earlier seat.
    """
    facts, seats = recap.facts, Conduct.in_a_game(recap)
    saves = Counter(seat for each in recap.rounds for seat in _saved(each.night))
    voter = _best("voter", seats.right_votes, seats.wrong_votes)
    given = (voter, _best("liar", seats.days_as_a_wolf, seats.votes_against), _best("save", saves))
    return tuple(filter(None, (*given, _sharpest_nose(facts), _best_ghost(facts))))


def _sharpest_nose(facts: Sequence[Fact]) -> Fact | None:
    """Each suspicion of a wolf in a quick night is a point. A tie goes to the fewer tries."""
    scores = [fact for fact in facts if fact.key == "suspected" and fact.count]
    right = Counter({fact.who[0]: fact.count or 0 for fact in scores})
    return _best("nose", right, Counter({fact.who[0]: int(fact.term or 0) for fact in scores}))


def _best_ghost(facts: Sequence[Fact]) -> Fact | None:
    """Each wolf and each vote that was foreseen is a point. A tie goes to the later death."""
    points = Counter[int]()
    for fact in facts:
        if fact.key in ("guessed", "predicted") and fact.count:
            points[fact.who[0]] += fact.count
    deaths = [fact.who[0] for fact in facts if fact.key.startswith("died.")]
    died_before = Counter({seat: place for place, seat in enumerate(reversed(deaths))})
    return _best("ghost", points, died_before)


def _saved(night: Sequence[Fact]) -> list[int]:
    """The seats that were saved from an attack in a night, and did not die in it anyway."""
    died = {seat for fact in night if fact.key.startswith("died.") for seat in fact.who}
    return [seat for fact in night if fact.key in _SAVES for seat in fact.whom if seat not in died]


def _best(award: str, score: Counter[int], faults: Counter[int] | None = None) -> Fact | None:
    seat = min(score, key=lambda s: (-score[s], faults[s] if faults else 0, s), default=None)
    return Fact(f"award.{award}", (seat,), count=score[seat]) if seat else None
