"""Werewolf's day: the discussion, the vote and its verdict."""

from typing import override

from .. import predictions
from ..ballots import Counted, ballot_papers, count, tell_the_count, vote_out
from ..deaths import VOTE
from ..facts import DONE, Fact, Move, Result, Seats
from ..stage import Offers, Stage
from ..state import Player, State
from ..step import Step
from ..step_kinds import StepKind
from ..step_names import Phase
from ..views import Choice

MARK_VOTES = 2


class Discussion(Stage):
    """The table talks, until its time is up or everyone is done."""

    id = "discussion"
    lines = ("discussion", "time_short")

    @override
    def open(self, state: State) -> Step:
        untimed = (Fact("untimed"),) if state.rules.untimed_discussion else ()
        cues = (Fact("discussion", count=len(state.living())), *untimed)
        return Step(StepKind.DISCUSSION, Phase.DISCUSSION, cues)

    @override
    def candidates(self, state: State) -> Seats:
        return state.living()

    @override
    def offers(self, state: State) -> Offers:
        return dict.fromkeys(state.living(), (Choice(DONE), Choice("talk_on")))

    @override
    def accept(self, state: State, move: Move) -> None:
        state.settled = _everyone_is_done(state)

    @override
    def after_leaving(self, state: State) -> None:
        state.settled = _everyone_is_done(state)


def _everyone_is_done(state: State) -> bool:
    return sum(move.verb == DONE for move in state.moves) == len(state.living())


class Vote(Stage):
    """Everyone with a ballot names a player or abstains."""

    id = "vote"
    lines = ("vote",)

    @override
    def open(self, state: State) -> Step | None:
        return Step(StepKind.VOTE, Phase.VOTE, (Fact("vote"),))

    @override
    def candidates(self, state: State) -> Seats:
        return state.living()

    @override
    def offers(self, state: State) -> Offers:
        return ballot_papers(state, VOTE, state.living(), loyal=state.rules.loyal_lovers)

    @override
    def told(self, state: State, player: Player) -> tuple[Fact, ...]:
        return () if player.ballot_weight else player.role.fine_print(state, player)


class Verdict(Stage):
    """A player is out with strictly more votes than every other player and than the abstains."""

    id = "verdict"
    lines = ("votes_in", "abstains_win")

    @override
    def open(self, state: State) -> Step | None:
        return self.give_verdict(state, VOTE, state.living())

    def give_verdict(
        self, state: State, verb: str, candidates: Seats, scene: str | None = None
    ) -> Step:
        """Count the vote, and act on it."""
        head_start = {seat: MARK_VOTES for seat in candidates if seat == state.mark}
        state.record(*[Fact("mark_counts", whom=(seat,)) for seat in head_start])
        counted = count(state, verb, head_start)
        predictions.settle(state, counted.leaders if counted.most > counted.abstains else ())
        out: Seats = ()
        if counted.most <= counted.abstains:
            facts = [Fact("abstains_win", count=counted.abstains)]
            state.record(*facts)
        elif len(counted.leaders) > 1:
            facts, out = self.settle_tie(state, counted)
        else:
            facts, out = vote_out(state, counted.leaders[0])
            facts.insert(0, Fact("most_votes", counted.leaders, count=counted.most))
        if not state.tied:
            state.mark = None
        result = Result(
            Phase.VERDICT,
            state.round,
            tuple(facts),
            out,
            counted.tally,
            counted.ballots,
            scene,
            counted_twice=counted.counted_twice,
            marked=next(iter(head_start), None),
        )
        return tell_the_count(state, result)

    def settle_tie(self, state: State, counted: Counted) -> tuple[list[Fact], Seats]:
        """Handle a tied vote, and return what the table is told and who is out.

        A Scapegoat is voted out at once. A Sheriff's decision or a runoff follows in later steps.
        """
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
        return self.let_tie_stand(state, counted)

    def let_tie_stand(self, state: State, counted: Counted) -> tuple[list[Fact], Seats]:
        """Leave a tie as it is."""
        fact = Fact("tie", counted.leaders, count=counted.most)
        state.record(fact)
        return [fact], ()
