"""Werewolf's day: the discussion, the vote and its verdict."""

from collections import Counter
from typing import override

from .deaths import announce, kill_in_public
from .facts import Count, Fact, Move, Phase, Result, Seats, Step, Wait
from .house_rules import Ballots
from .stage import Offers, Stage, pick_one
from .state import Player, State
from .views import Choice

VOTE = "vote"
ABSTAIN = "abstain"
MARK_VOTES = 2
QUIET_ROUNDS = 3


class Discussion(Stage):
    """The table talks."""

    id = "discussion"

    @override
    def open(self, state: State) -> Step:
        return Step(
            Phase.DISCUSSION, (Fact("discussion", count=len(state.living())),), Wait.DISCUSSION
        )


class Vote(Stage):
    """Everyone with a ballot names a player or abstains."""

    id = "vote"

    @override
    def open(self, state: State) -> Step:
        return Step(Phase.VOTE, (Fact("vote"),), Wait.VOTE)

    @override
    def offers(self, state: State) -> Offers:
        choices = (*pick_one(VOTE, state.living()), Choice(ABSTAIN))
        return dict.fromkeys(_voters(state), choices)

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return () if player.ballot_weight else player.role.fine_print(state, player)


def _voters(state: State) -> list[int]:
    return [p.seat for p in state.players if p.alive and p.ballot_weight]


def public_ballots(state: State) -> tuple[Move, ...]:
    """The ballots of the vote that has just closed, if the table may ever see them."""
    if state.rules.ballots is Ballots.SECRET:
        return ()
    return tuple(sorted(state.closed, key=lambda move: move.seat))


def record_vote(state: State, ballots: tuple[Move, ...], tally: tuple[Count, ...]) -> None:
    """Put a vote in the recap: each option's total, with its voters where ballots are public."""
    for count in tally:
        option = () if count.seat is None else (count.seat,)
        voters = tuple([m.seat for m in ballots if m.verb == count.verb and m.targets == option])
        key = f"{'ballots' if voters else 'total'}.{count.verb}"
        state.record(Fact(key, voters, option, count=count.votes))


class Verdict(Stage):
    """A player is out with strictly more votes than every other player and than the abstains."""

    id = "verdict"

    @override
    def open(self, state: State) -> Step:
        votes = Counter[int]()
        for move in state.closed:
            votes.update(move.targets * state.at(move.seat).ballot_weight)
        abstains = sum([state.at(seat).ballot_weight for seat in _voters(state)]) - votes.total()
        if state.mark is not None:
            votes[state.mark] += MARK_VOTES
            state.record(Fact("mark_counts", whom=(state.mark,)))
        ranked = sorted(votes.items(), key=lambda item: (-item[1], item[0]))
        tally = tuple([Count(VOTE, seat, count) for seat, count in ranked])
        if abstains:
            tally += (Count(ABSTAIN, None, abstains),)
        ballots = public_ballots(state)
        record_vote(state, ballots, tally)

        most = max(votes.values(), default=0)
        leaders = tuple([seat for seat, count in ranked if count == most])
        out: Seats = ()
        if most <= abstains:
            facts = [Fact("abstains_win", count=abstains)]
            state.record(*facts)
        elif len(leaders) > 1:
            facts = [Fact("tie", leaders, count=most)]
            state.record(*facts)
        else:
            facts, out = _vote_out(state, leaders[0])
            facts.insert(0, Fact("most_votes", leaders, count=most))
        state.mark = None
        return announce(
            state, Result(Phase.VERDICT, state.round, tuple(facts), out, tally, ballots)
        )


def _vote_out(state: State, seat: int) -> tuple[list[Fact], Seats]:
    player = state.at(seat)
    if facts := player.role.when_voted_out(state, player):
        return facts, () if player.alive else (seat,)
    aftermath, everyone_out = kill_in_public(state, seat, VOTE)
    return [Fact("voted_out", (seat,)), *aftermath], everyone_out


class Stalemate(Stage):
    """After three rounds without a death the host is offered a draw, until someone dies."""

    id = "stalemate"

    @override
    def open(self, state: State) -> Step | None:
        if state.round - state.last_death < QUIET_ROUNDS:
            return None
        state.draw_offered = True
        return Step(Phase.VERDICT, (Fact("draw_offered", count=state.round - state.last_death),))
