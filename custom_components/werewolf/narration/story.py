"""The narrator's remarks on the game so far. They repeat only what is already public."""

from collections.abc import Sequence

from ..game import talk
from ..game.facts import Fact, Result
from ..game.views import PublicSeat, PublicView

_WORTH_COUNTING = 2
_LAST_FEW = 3
_LEAST_FOR_UNANIMOUS = 3


def after_the_dawn(view: PublicView) -> list[Fact]:
    """A remark on how many nights were quiet, or on whom the victim went against yesterday."""
    if (news := view.days[-1].facts[0]).key == "nobody_died":
        quiet = sum(day.facts[0].key == news.key for day in view.days)
        return [Fact("story.quiet_nights", count=quiet)] if quiet >= _WORTH_COUNTING else []
    living = [seat.seat for seat in view.seats if seat.alive]
    for key, victim, target in _yesterdays_accusations_and_votes(view):
        if victim in news.who and target in living:
            return [Fact(key, (victim,), (target,))]
    return []


def after_the_count(result: Result, seats: Sequence[PublicSeat]) -> list[Fact]:
    """A remark that the verdict was unanimous, if it was.

    With public ballots, the vote of the player who is voted out is ignored. Anyone else who did not
    vote counts as disagreeing.
    """
    if not result.tally:
        return []
    most = max(result.tally, key=lambda count: count.votes)
    against = most.seat is not None or most.verb == "guilty"
    if not result.is_verdict or not against or most.votes < _LEAST_FOR_UNANIMOUS:
        return []
    voters = {s.seat for s in seats if s.has_ballot and (s.alive or s.seat in result.out)}
    if result.ballots:
        agreed = {
            m.seat for m in result.ballots if (m.verb, m.targets) == (most.verb, most.targets)
        }
        unanimous = voters - agreed <= {most.seat or result.facts[0].who[0]}
    else:
        unanimous = most.votes == sum(count.votes for count in result.tally) >= len(voters)
    return [Fact("story.unanimous")] if unanimous else []


def before_the_talk(view: PublicView) -> list[Fact]:
    """A remark that only three players are left, on the day on which that becomes true."""
    living = tuple(seat.seat for seat in view.seats if seat.alive)
    opens = view.step.cues[0].key in ("discussion", "floor")
    fresh = any(day.out for day in view.days[-2:])
    return (
        [Fact("story.last_three", living)] if opens and fresh and len(living) == _LAST_FEW else []
    )


def _yesterdays_accusations_and_votes(view: PublicView) -> list[tuple[str, int, int]]:
    """Who went against whom yesterday, as a wording key and two seats.

    Accusations come before ballots.
    """
    votes = [d for d in view.days if d.round == view.round - 1 and d.is_verdict]
    said = [s for s in view.statements if s.round == view.round - 1 and s.verb == talk.ACCUSE]
    return [
        *[("story.accuser", case.accuser, case.accused) for d in votes if (case := d.accusation)],
        *[("story.accuser", each.seat, each.targets[0]) for each in reversed(said)],
        *[("story.voter", m.seat, m.targets[0]) for d in votes for m in d.ballots if m.targets],
    ]
