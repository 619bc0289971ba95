"""What every vote has in common: who votes, how it is counted, and what being voted out means."""

from collections import Counter
from itertools import permutations
from typing import NamedTuple

from .deaths import VOTE, add_result, kill_in_public
from .facts import Count, Fact, Move, Result, Seats
from .house_rules import Ballots
from .stage import Offers, pick_one
from .state import State
from .step import Step
from .step_kinds import StepKind
from .views import Choice

ABSTAIN = "abstain"


class Counted(NamedTuple):
    """The count of a vote for players. `leaders` are the seats with the `most` votes."""

    tally: tuple[Count, ...]
    ballots: tuple[Move, ...]
    leaders: Seats
    most: int
    abstains: int
    counted_twice: int | None
    """The seat of the Sheriff, whose ballot has counted twice."""


def voters(state: State) -> Seats:
    """The seats that have a ballot."""
    return tuple(p.seat for p in state.players if p.alive and p.ballot_weight)


def ballot_papers(state: State, verb: str, candidates: Seats, *, loyal: bool = False) -> Offers:
    """Offer every voter the choice of one of the candidates, or of abstaining.

    If lovers are `loyal`, neither is offered the other.
    """
    papers = dict.fromkeys(voters(state), (*pick_one(verb, candidates), Choice(ABSTAIN)))
    for lover, partner in permutations(state.lovers if loyal else (), 2):
        if lover in papers:
            others = tuple(seat for seat in candidates if seat != partner)
            papers[lover] = (*pick_one(verb, others), Choice(ABSTAIN))
    return papers


def weigh_the_ballots(state: State) -> tuple[dict[int, int], int | None]:
    """What each voter's ballot counts for, and the Sheriff's seat if theirs counts twice.

    The recap is told of that.
    """
    weights = {seat: state.at(seat).ballot_weight for seat in voters(state)}
    sheriff = state.sheriff if state.sheriff in weights else None
    if sheriff:
        weights[sheriff] *= 2
        state.record(Fact("counts_twice", (sheriff,)))
    return weights, sheriff


def count(
    state: State,
    verb: str,
    head_start: dict[int, int] | None = None,
    *,
    silence_abstains: bool = True,
) -> Counted:
    """Count the vote that has just closed, and put it in the recap."""
    weights, sheriff = weigh_the_ballots(state)
    votes = Counter[int]()
    for move in state.closed:
        votes.update(move.targets * weights[move.seat])
    abstains = sum(weights.values()) - votes.total() if silence_abstains else 0
    votes.update(head_start)
    ranked = sorted(votes.items(), key=lambda item: (-item[1], item[0]))
    tally = tuple(Count(verb, seat, number) for seat, number in ranked)
    if abstains:
        tally += (Count(ABSTAIN, None, abstains),)
    ballots, most = public_ballots(state), max(votes.values(), default=0)
    record_vote(state, _with_the_silent(state, ballots), tally)
    leaders = tuple(seat for seat, number in ranked if number == most)
    return Counted(tally, ballots, leaders, most, abstains, sheriff)


def _with_the_silent(state: State, ballots: tuple[Move, ...]) -> tuple[Move, ...]:
    """Add an abstention for each voter who cast no ballot, unless ballots are secret."""
    if state.rules.ballots is Ballots.SECRET:
        return ballots
    cast = {move.seat: move for move in ballots}
    return tuple(cast.get(seat, Move(seat, ABSTAIN)) for seat in voters(state))


def tell_the_count(state: State, result: Result, scene: str | None = None) -> Step:
    """Put a vote on the public record, and return the step in which it is counted out."""
    add_result(state, result)
    return Step(StepKind.COUNT, result.kind, result.facts, scene=scene)


def public_ballots(state: State) -> tuple[Move, ...]:
    """The ballots of the vote that has just closed, if the table may ever see them."""
    if state.rules.ballots is Ballots.SECRET:
        return ()
    return tuple(sorted(state.closed, key=lambda move: move.seat))


def record_vote(state: State, ballots: tuple[Move, ...], tally: tuple[Count, ...]) -> None:
    """Put a vote in the recap: each option's total, with its voters where ballots are public."""
    for each in tally:
        option = each.targets
        names = tuple(m.seat for m in ballots if m.verb == each.verb and m.targets == option)
        key = f"{'ballots' if names else 'total'}.{each.verb}"
        state.record(Fact(key, names, option, count=each.votes))


def vote_out(state: State, seat: int, verdict: Fact | None = None) -> tuple[list[Fact], Seats]:
    """Vote a player out, unless their role pardons them.

    Return the facts to tell the table, and the seats that are now out. With last words nobody is
    out yet, because the player dies after speaking.
    """
    player = state.at(seat)
    if pardon := player.role.pardon(state, player):
        lost = state.sheriff == seat and not player.ballot_weight
        return [pardon, *([state.lose_the_badge()] if lost else [])], ()
    verdict = verdict or Fact("voted_out", (seat,))
    if state.rules.last_words:
        state.condemned = seat
        return [verdict], ()
    aftermath, out = kill_in_public(state, seat, VOTE)
    return [verdict, *aftermath], out
