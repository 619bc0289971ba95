"""What a notification tells one seat of the day: who is out, the count, and its own night.

Each push overwrites the last, often within a second. So a dawn or a verdict is repeated in the
pushes of the steps that follow from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game.facts import Count, Fact, Result
from ..game.needs import Asks, Reveals
from ..game.views import PublicView, SeatView
from ..wording.catalogue import Words
from ..wording.grammar import isolated

_ELECTION = "election"
_ABSTAIN = "abstain"


def has_the_floor(game: PublicView, seat: int) -> bool:
    """Whether the step is one player's turn to speak, and this seat's."""
    needs = game.step.needs
    if needs.asks is Asks.VOLUNTEER:
        # The accuser says why, while the others may second.
        return game.accusation is not None and game.accusation.accuser == seat
    return needs.asks is Asks.NOTHING and game.step.speaker == seat


@dataclass(frozen=True, slots=True)
class StepNews:
    """The present step, as one seat is told it.

    While the narrator is `telling` a dawn or a count, the game's last result is the one before it.
    """

    words: Words
    names: Sequence[str]
    game: PublicView
    me: SeatView
    telling: bool

    def lines(self) -> list[str]:
        """What the narrator says, then the news that led to it, and with a vote its whole count."""
        game = self.game
        told_now = (*game.departures.facts, *game.step.cues)
        lines = [self._said(fact) for fact in told_now]
        if self._has_the_floor:
            lines.append(self._text("phone.your_turn"))
        if self._is_just_out():
            lines.append(self._text("phone.out"))
            lines += [self._text("phone.guess")] if self.me.guessing else []
        lines += [self._said(fact) for fact in self._fresh_facts() if fact not in told_now]
        return lines + self._count_lines()

    def headline(self) -> str | None:
        """What matters most, for a notification that is collapsed."""
        step = self.game.step
        if self._is_just_out():
            return self._text("phone.out")
        if self._has_the_floor:
            return self._text("phone.your_turn")
        if self._is_an_election:
            return " ".join(self._said(fact) for fact in (*self._fresh_facts(), *step.cues))
        if step.needs.tells_a_result:
            return " ".join(self._said(fact) for fact in self._fresh_facts())
        return None

    def night_report(self, unused: str | None, known: Sequence[Fact] = ()) -> tuple[str, ...]:
        """Say whether the seat's replies in the night have counted. `unused` is why one did not.

        Everyone who was alive at dusk gets a report, or having one would show who was awake.
        It is repeated for as long as the dawn is. What the push has as `known` is left out.
        """
        seat = self.me.seat
        dawn = next((result for result in self._fresh_results() if result.is_dawn), None)
        if not dawn or not (self.game.seats[seat - 1].alive or seat in dawn.out):
            return ()
        ruleset, learnt = self.game.ruleset, self.me.learnt_tonight
        return (
            self.words.text(f"phone.night_{'unused' if unused else 'used'}", reason=unused),
            *[
                self.words.fact("secret", fact, self.names, ruleset)
                for fact in learnt
                if fact not in known
            ],
        )

    @property
    def _has_the_floor(self) -> bool:
        return has_the_floor(self.game, self.me.seat)

    @property
    def _is_an_election(self) -> bool:
        return self.game.step.cues[0].key == _ELECTION

    def _fresh_results(self) -> tuple[Result, ...]:
        """The dawn or the verdict that is still news. The next vote or accusation ends that."""
        game, result, needs = self.game, self.game.result, self.game.step.needs
        voting = needs.asks is Asks.BALLOT and not self._is_an_election
        hearing = game.accusation is not None and needs.reveals is not Reveals.COUNT
        if result is None or self.telling or voting or hearing:
            return ()
        # An election comes between the dawn and the discussion.
        return (result,) if result.is_dawn or result.is_verdict else game.days[-2:]

    def _fresh_facts(self) -> list[Fact]:
        return [fact for result in self._fresh_results() for fact in result.facts]

    def _is_just_out(self) -> bool:
        """A player who has a shot to fire or a badge to hand on is told once that is done."""
        fresh = [seat for result in self._fresh_results() for seat in result.out]
        return self.me.seat in (*fresh, *self.game.departures.out) and self.me.prompt is None

    def _count_lines(self) -> list[str]:
        """The count as it is told, and again for a seat whose turn would overwrite it unread."""
        needs, fresh = self.game.step.needs, self._fresh_results()
        has_a_turn = self._has_the_floor or (needs.asks is Asks.ONE_PICK and self.me.prompt)
        if not (fresh and fresh[-1].tally and (needs.reveals is Reveals.COUNT or has_a_turn)):
            return []
        result = fresh[-1]
        lines = [self._count(count, result) for count in self._whole_tally(result)]
        return [*lines, self._said(Fact("counts_twice"))] if result.counted_twice else lines

    def _whole_tally(self, result: Result) -> tuple[Count, ...]:
        """The count with its abstentions. In a trial those are the players who did not vote."""
        if any(count.seat or count.verb == _ABSTAIN for count in result.tally):
            return result.tally
        voters = sum(
            seat.has_ballot and (seat.alive or seat.seat in result.out) for seat in self.game.seats
        )
        silent = voters + bool(result.counted_twice) - sum(count.votes for count in result.tally)
        return (*result.tally, Count(_ABSTAIN, None, silent)) if silent > 0 else result.tally

    def _count(self, count: Count, result: Result) -> str:
        option = count.targets
        parts = [self._said(Fact(f"count.{count.verb}", whom=option, count=count.votes))]
        voters = [
            isolated(self.names[move.seat - 1]) + " ×2" * (move.seat == result.counted_twice)  # noqa: RUF001
            for move in result.ballots
            if (move.verb, move.targets) == (count.verb, option)
        ]
        if voters:
            parts.append(f"({', '.join(voters)})")
        if result.marked in option:
            parts.append(self._said(Fact("includes_mark")))
        return " ".join(parts)

    def _text(self, key: str) -> str:
        return self.words.text(key, self.game.ruleset)

    def _said(self, fact: Fact) -> str:
        return self.words.fact("narration", fact, self.names, self.game.ruleset)
