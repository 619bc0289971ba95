"""Werewolf's day: the discussion, the vote and its verdict."""

from typing import override

from ..ballots import VOTE, Counted, ballot_papers, count, vote_out
from ..deaths import announce
from ..facts import DONE, Fact, Move, Phase, Result, Seats, Step, Wait
from ..stage import Offers, Stage
from ..state import Player, State
from ..views import Choice

MARK_VOTES = 2


class Discussion(Stage):
    """The table talks, until its time is up or everyone is done."""

    id = "discussion"

    @override
    def open(self, state: State) -> Step:
        untimed = (Fact("untimed"),) if state.rules.untimed_discussion else ()
        cues = (Fact("discussion", count=len(state.living())), *untimed)
        return Step(Phase.DISCUSSION, cues, Wait.DISCUSSION)

    @override
    def offers(self, state: State) -> Offers:
        return dict.fromkeys(state.living(), (Choice(DONE), Choice("talk_on")))

    @override
    def accept(self, state: State, move: Move) -> None:
        self.review(state)

    @override
    def review(self, state: State) -> None:
        state.settled = sum(move.verb == DONE for move in state.moves) == len(state.living())


class Vote(Stage):
    """Everyone with a ballot names a player or abstains."""

    id = "vote"

    @override
    def open(self, state: State) -> Step | None:
        return Step(Phase.VOTE, (Fact("vote"),), Wait.VOTE)

    @override
    def offers(self, state: State) -> Offers:
        return ballot_papers(state, VOTE, state.living())

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return () if player.ballot_weight else player.role.fine_print(state, player)


class Verdict(Stage):
    """A player is out with strictly more votes than every other player and than the abstains."""

    id = "verdict"

    @override
    def open(self, state: State) -> Step | None:
        return self.give(state, VOTE, state.living())

    def give(self, state: State, verb: str, candidates: Seats, scene: str | None = None) -> Step:
        """Count the vote, and act on it."""
        head_start = {seat: MARK_VOTES for seat in candidates if seat == state.mark}
        state.record(*[Fact("mark_counts", whom=(seat,)) for seat in head_start])
        counted = count(state, verb, head_start)
        out: Seats = ()
        if counted.most <= counted.abstains:
            facts = [Fact("abstains_win", count=counted.abstains)]
            state.record(*facts)
        elif len(counted.leaders) > 1:
            facts, out = self.tie(state, counted)
        else:
            facts, out = vote_out(state, counted.leaders[0])
            facts.insert(0, Fact("most_votes", counted.leaders, count=counted.most))
        if not state.tied:
            state.mark = None
        tally, ballots = counted.tally, counted.ballots
        result = Result(Phase.VERDICT, state.round, tuple(facts), out, tally, ballots, scene)
        return announce(state, result)

    def tie(self, state: State, counted: Counted) -> tuple[list[Fact], Seats]:
        """A Scapegoat settles it at once. A Sheriff or a runoff do so in steps of their own."""
        tied = Fact("tied", counted.leaders, count=counted.most)
        for player in state.players:
            if player.alive and player.role.takes_the_blame:
                player.revealed = True
                blamed = Fact("blamed", (player.seat,), term=player.role_id)
                state.record(tied, blamed)
                facts, out = vote_out(state, player.seat)
                return [tied, blamed, *facts], out
        if state.sheriff in state.living() or state.rules.runoff:
            state.tied = counted.leaders
            state.record(tied)
            return [tied], ()
        return self.nobody(state, counted)

    def nobody(self, state: State, counted: Counted) -> tuple[list[Fact], Seats]:
        """Leave a tie as it is."""
        fact = Fact("tie", counted.leaders, count=counted.most)
        state.record(fact)
        return [fact], ()
