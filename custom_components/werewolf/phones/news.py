"""What a notification tells one seat of the day: who is out, the count, and its own night."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game.facts import Count, Fact, Result
from ..game.needs import Asks, Reveals, Talk
from ..game.views import PublicView, SeatView
from ..wording.catalogue import Words


@dataclass(frozen=True, slots=True)
class StepNews:
    """The present step, as one seat is told it."""

    words: Words
    names: Sequence[str]
    game: PublicView
    me: SeatView

    def lines(self) -> list[str]:
        """What the narrator says, and with a verdict its whole count."""
        game, result = self.game, self.game.result
        lines = [self._said(cue) for cue in (*game.departures.facts, *game.step.cues)]
        if self._is_just_out():
            lines.append(self.words.text("phone.out"))
            lines += [self.words.text("phone.guess")] if self.me.guessing else []
        if result and game.step.needs.reveals is Reveals.COUNT:
            lines += [self._count(count, result) for count in self._whole_tally(result)]
        elif result and game.step.needs.talk is Talk.FREE:
            # An election comes between the dawn and the discussion.
            since = [result] if result.is_dawn or result.is_verdict else game.days[-2:]
            lines += [self._said(fact) for each in since for fact in each.facts]
        return lines

    def headline(self) -> str | None:
        """What matters most, for a notification that is collapsed."""
        if self._is_just_out():
            return self.words.text("phone.out")
        if self.game.step.needs.tells_a_result and self.game.result:
            return " ".join(self._said(fact) for fact in self.game.result.facts)
        return None

    def night_report(self, unused: str | None) -> tuple[str, ...]:
        """Say whether the seat's replies in the night have counted. `unused` is why one did not.

        Everyone who was alive at dusk gets a report, or having one would show who was awake.
        It is repeated until the vote, as the next step overwrites the dawn within seconds.
        """
        game, result, seat = self.game, self.game.result, self.me.seat
        voting = game.step.needs.asks is Asks.BALLOT or game.step.needs.reveals is Reveals.COUNT
        if not result or result.is_verdict or voting or game.accusation:
            return ()
        if not (game.seats[seat - 1].alive or seat in result.out):
            return ()
        return (self.words.text(f"phone.night_{'unused' if unused else 'used'}", reason=unused),)

    def _is_just_out(self) -> bool:
        game = self.game
        told_now = game.result.out if game.result and game.step.needs.tells_a_result else ()
        return self.me.seat in (*told_now, *game.departures.out)

    def _whole_tally(self, result: Result) -> tuple[Count, ...]:
        """The count with its abstentions. In Mafia those are the players who did not vote."""
        if any(count.seat or count.verb == "abstain" for count in result.tally):
            return result.tally
        voters = sum(seat.alive for seat in self.game.seats) + len(result.out)
        silent = voters - sum(count.votes for count in result.tally)
        return (*result.tally, Count("abstain", None, silent)) if silent > 0 else result.tally

    def _count(self, count: Count, result: Result) -> str:
        option = count.targets
        line = self._said(Fact(f"count.{count.verb}", whom=option, count=count.votes))
        voters = [m.seat for m in result.ballots if (m.verb, m.targets) == (count.verb, option)]
        return f"{line} ({', '.join(self.names[n - 1] for n in voters)})" if voters else line

    def _said(self, fact: Fact) -> str:
        return self.words.fact("narration", fact, self.names, self.game.ruleset)
