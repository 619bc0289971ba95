"""News that the game already has and the room has yet to hear.

The game moves on at once, but screens, phones, lights and entities must not be ahead of the voice.
So they are shown the game as it was before the news, plus whatever has been said since.
"""

from dataclasses import replace

from ...game.deaths import LEFT
from ...game.engine import Game
from ...game.facts import Departures, Fact, Result
from ...game.needs import Reveals
from ...game.views import PublicSeat, PublicView, SeatView
from ...narration.line import SHOWS_A_CARD, Line
from ..table import SavedNews

REMOVED = "host.removed"
"""The announcement of a removal. It also tells the table that the player has left."""
_PUTS_OUT = ("died", LEFT, "voted_out", "convicted", "grief", "farewell", "shoots")


def as_news(line: Line) -> Line:
    """Mark a line as news, unless it is the dawn's call to wake, or a remark on the story."""
    return replace(line, news=not (line.eyes or line.facts[0].key.startswith("story.")))


class UntoldNews:
    """The news of one step, or of players who have left. `saved` is kept up to date."""

    def __init__(self, saved: SavedNews, now: PublicView) -> None:
        self.saved = saved
        self._earlier_game = Game(saved.before)
        self.before = before = self._earlier_game.public_view()
        self.is_of_a_new_step = now.serial != before.serial
        self._step_facts = [
            cue for cue in now.step.cues if self.is_of_a_new_step and not cue.key.startswith("dawn")
        ]
        self._departures = [f for f in now.departures.facts if f not in before.departures.facts]
        # The seats that the news changes, as they were. Who has voted is no part of the news.
        self._changed_seats_before = {
            old.seat: old
            for old, new in zip(before.seats, now.seats, strict=True)
            if old._replace(voted=new.voted) != new
        }

    @property
    def all_said(self) -> bool:
        """Whether the narrator has said all of it."""
        return all(fact in self.saved.said for fact in (*self._departures, *self._step_facts))

    @property
    def unsaid_of_the_step(self) -> list[Fact]:
        """The step's own facts that the narrator has not said yet."""
        return [fact for fact in self._step_facts if fact not in self.saved.said]

    def hear(self, line: Line) -> None:
        """Note that the narrator has got to the words of a line."""
        if line.news:
            facts = [replace(f, key=LEFT) if f.key == REMOVED else f for f in line.facts]
            self.saved.said += [fact for fact in facts if fact not in self.saved.said]

    def seat_view(self, now: SeatView) -> SeatView:
        """A seat's view from before the news.

        A player who is out cannot guess or predict meanwhile, since the list of living players to
        pick from would give the deaths away.
        """
        earlier = self._earlier_game.seat_view(now.seat)._replace(guessing=None, predicting=None)
        # While a departure is told, the step goes on and so players may still change their choice.
        return earlier if self.is_of_a_new_step else earlier._replace(choice=now.choice)

    def public_view(self, now: PublicView) -> PublicView:
        """The game as far as it has been told. The table sees that a dawn or a count has begun."""
        shown = self.before._replace(seats=tuple(self._seat_as_told(seat) for seat in now.seats))
        if not self._tells_a_result_of_the_round(now):
            return shown
        said = tuple(cue for cue in now.step.cues if cue not in self.unsaid_of_the_step)
        counting = now.step.needs.reveals is Reveals.COUNT
        until_then = (Fact("votes_in"),) if counting else shown.step.cues
        step = replace(now.step, cues=said or until_then)
        return shown._replace(
            step=step, serial=now.serial, ballots=(), done=0, departures=Departures()
        )

    def result_so_far(self, now: PublicView) -> Result | None:
        """The dawn or the vote that is being told, as far as the narrator has got."""
        if (result := now.result) is None or not self._tells_a_result_of_the_round(now):
            return None
        tally = result.tally
        if now.step.needs.reveals is Reveals.COUNT:
            counted = [(fact.key, fact.whom) for fact in self.saved.said]
            tally = tuple(c for c in tally if (f"count.{c.verb}", c.targets) in counted)
        options = [(count.verb, count.targets) for count in tally]
        return replace(
            result,
            facts=tuple(fact for fact in result.facts if fact not in self.unsaid_of_the_step),
            out=tuple(s for s in result.out if not self._seat_as_told(now.seats[s - 1]).alive),
            tally=tally,
            ballots=tuple(move for move in result.ballots if (move.verb, move.targets) in options),
        )

    def _tells_a_result_of_the_round(self, now: PublicView) -> bool:
        return self.is_of_a_new_step and now.step.needs.tells_a_result and now.outcome is None

    def _seat_as_told(self, now: PublicSeat) -> PublicSeat:
        if (seat := self._changed_seats_before.get(now.seat)) is None:
            return now
        seat = seat._replace(voted=now.voted, leaving=seat.leaving or now.leaving)
        for fact in self.saved.said:
            kind = fact.key.partition(".")[0]
            if now.seat not in (fact.whom if kind == "shoots" else fact.who):
                continue
            if kind in _PUTS_OUT:
                seat = seat._replace(alive=now.alive, leaving=now.leaving)
            elif kind == "shown" and fact.term is None:
                # The line names a side, and no role.
                seat = seat._replace(side=now.side)
            elif kind in SHOWS_A_CARD:
                seat = seat._replace(role=now.role, side=now.side, has_ballot=now.has_ballot)
        return seat
