"""The narrator's remarks on the game so far, and on earlier ones. They repeat only what is public.

Each function gives every remark that is true at its moment, and the script says one of them.
"""

from collections.abc import Iterator, Sequence

from ..game import talk
from ..game.facts import Fact, Result, Seats
from ..game.role import Side
from ..game.views import PublicView
from .memory import Memory

_WORTH_COUNTING = 2
_LAST_FEW = 3
_A_FEW = 3
"""A remark names at most so many players, and a vote needs so many for one to be made."""
_ROUND_NUMBERS = (10, 25, 50, 100, 250, 500, 1000)


def at_the_deal(memory: Memory) -> Iterator[Fact]:
    """Remarks on who is new, on a round number of games, on runs of wins and on the last game."""
    people, last = memory.seats, memory.last_game
    newcomers = tuple(seat for seat, past in people.items() if not past.games)
    if 0 < len(newcomers) <= _A_FEW and len(newcomers) < len(people):
        yield Fact("story.newcomers", newcomers)
        return
    for seat, past in people.items():
        if past.games + 1 in _ROUND_NUMBERS:
            yield Fact("story.round_number", (seat,), count=past.games + 1)
    longest = max((past.streak for past in people.values()), default=0)
    leaders = tuple(seat for seat, past in people.items() if past.streak == longest)
    if longest >= _WORTH_COUNTING and len(leaders) <= _A_FEW:
        yield Fact("story.streak", leaders, count=longest)
    if last and last.run >= _WORTH_COUNTING and last.outcome in Side:
        yield Fact(f"story.run.{last.outcome}", count=last.run)
    if last and 0 < len(last.wolves) <= _A_FEW:
        yield Fact("story.last_wolves", last.wolves)


def after_the_dawn(view: PublicView, memory: Memory) -> Iterator[Fact]:
    """Remarks on how many nights were quiet, or on what the victim did yesterday or last game."""
    if (news := view.days[-1].facts[0]).key == "nobody_died":
        if (quiet := sum(day.facts[0].key == news.key for day in view.days)) >= _WORTH_COUNTING:
            yield Fact("story.quiet_nights", count=quiet)
        return
    living, last = _living(view), memory.last_game
    for key, victim, target in _yesterdays_accusations_and_votes(view):
        if victim in news.who and target in living:
            yield Fact(key, (victim,), (target,))
            break
    is_the_first = not any(day.out for day in view.days[:-1]) and len(news.who) == 1
    if last and is_the_first and news.who == last.first_out:
        yield Fact("story.first_again", news.who)
    elif last and is_the_first and news.who[0] in last.wolves:
        yield Fact("story.was_a_wolf", news.who)


def after_the_count(view: PublicView, memory: Memory) -> Iterator[Fact]:
    """Remarks on a verdict's count. They are checked against the figures that the room hears."""
    result = view.result
    if not (result and result.is_verdict and result.tally):
        return
    if agreement := _agreement(result, view):
        yield agreement
        return
    votes = {count.seat: count.votes for count in result.tally if count.seat}
    first, second, *_ = [*sorted(votes, key=lambda seat: -votes[seat]), 0, 0]
    runners_up = [seat for seat in votes if votes[seat] == votes.get(second)]
    abstained = sum(count.votes for count in result.tally if not count.seat)
    if first and len(runners_up) == 1 and abstained <= votes[second] == votes[first] - 1:
        yield Fact("story.close", (first,), (second,))
    against = _ballots_against(result)
    if (target := against.get(first)) and target != first and against.get(target) == first:
        yield Fact("story.each_other", tuple(sorted((first, target))))
    if first and first not in runners_up and memory.last_game:
        if first in memory.last_game.voted_out:
            yield Fact("story.suspect_again", (first,))
        elif first in memory.last_game.wolves:
            yield Fact("story.grudge", (first,))


def before_the_talk(view: PublicView) -> Iterator[Fact]:
    """Remarks, as a day's talk opens, on the last three and on what the votes have shown."""
    living = _living(view)
    if view.step.cues[0].key not in ("discussion", "floor"):
        return
    if len(living) == _LAST_FEW and any(day.out for day in view.days[-2:]):
        yield Fact("story.last_three", living)
        return
    days = [day for day in view.days if day.is_verdict and any(c.seat for c in day.tally)]
    if not days or days[-1].round != view.round - 1:
        return
    yesterday = {count.seat: count.votes for count in days[-1].tally if count.seat in living}
    most = max(yesterday.values(), default=0)
    if most >= _WORTH_COUNTING and list(yesterday.values()).count(most) == 1:
        (seat,) = (seat for seat in living if yesterday.get(seat) == most)
        yield Fact("story.under_suspicion", (seat,), count=most)
    if len({day.round for day in days}) >= _WORTH_COUNTING:
        named = {count.seat for day in days for count in day.tally}
        if 0 < len(spared := tuple(seat for seat in living if seat not in named)) <= _A_FEW:
            yield Fact("story.never_named", spared)
        if allies := _always_together(days, living):
            yield Fact("story.together", allies)


def _living(view: PublicView) -> Seats:
    return tuple(seat.seat for seat in view.seats if seat.alive)


def _ballots_against(result: Result) -> dict[int, int]:
    return {move.seat: move.targets[0] for move in result.ballots if move.targets}


def _agreement(result: Result, view: PublicView) -> Fact | None:
    """The remark for a vote in which all agreed, or all but the player whom it is about.

    The first needs a count with nothing else in it. The second needs public ballots.
    """
    most = max(result.tally, key=lambda count: count.votes)
    if not (most.seat or most.verb == "guilty") or most.votes < _A_FEW:
        return None
    voters = {s.seat for s in view.seats if s.has_ballot and (s.alive or s.seat in result.out)}
    others = [count for count in result.tally if count is not most and count.votes]
    has_extra_votes = result.counted_twice or result.marked
    if not others and not has_extra_votes and most.votes >= len(voters):
        return Fact("story.unanimous")
    target = most.seat or result.facts[0].who[0]
    agreed = {m.seat for m in result.ballots if (m.verb, m.targets) == (most.verb, most.targets)}
    return Fact("story.all_but_one", (target,)) if agreed and voters - agreed == {target} else None


def _always_together(days: Sequence[Result], living: Seats) -> Seats:
    """Two or three who have voted against the same player in every vote, if there are such."""
    ballots = [_ballots_against(day) for day in days]
    picks = {seat: [each.get(seat) for each in ballots] for seat in living}
    for own in picks.values():
        alike = tuple(seat for seat in living if picks[seat] == own)
        if all(own) and _WORTH_COUNTING <= len(alike) <= _A_FEW:
            return alike
    return ()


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
