"""News that the game has and the room has yet to hear. The public view shows only what was said."""

from dataclasses import replace

from ...game.engine import Game
from ...game.facts import Fact, Phase, Result, Wait
from ...game.views import PublicSeat, PublicView, SeatView
from ...narration.line import SHOWS_A_CARD, Line
from ..table import SavedNews

_PUTS_OUT = ("died", "left", "voted_out", "convicted", "grief", "farewell")


def is_news(view: PublicView) -> bool:
    """Whether a step does nothing but tell the table something, or shows a Hunter's card."""
    step = view.step
    tells = step.wait is Wait.NONE and step.phase not in (Phase.NIGHT, Phase.ACCUSATION)
    return tells or step.wait is Wait.SHOT


def as_news(line: Line) -> Line:
    """A line of such a step. A call to wake and a remark on the story have nothing to hold back."""
    return replace(line, news=not (line.eyes or line.facts[0].key.startswith("story.")))


class UntoldNews:
    """One step's news. It keeps `news`, which is saved, up to date."""

    def __init__(self, news: SavedNews, now: PublicView) -> None:
        self.news = news
        self._earlier = Game(news.before)
        self.before = before = self._earlier.public_view()
        self._cues = [cue for cue in now.step.cues if cue.key != "dawn"]
        self._hidden = {
            old.seat: old
            for old, new in zip(before.seats, now.seats, strict=True)
            if old._replace(voted=new.voted) != new
        }

    @property
    def done(self) -> bool:
        """Whether all of it has been said."""
        return not self._unsaid

    def hear(self, line: Line) -> None:
        """Take account of a line."""
        if line.news:
            self.news.said += [fact for fact in line.facts if fact not in self.news.said]

    def seat_view(self, seat: int) -> SeatView:
        """A seat learns nothing until all is told. Even whom it may guess would name the dead."""
        return self._earlier.seat_view(seat)._replace(guessing=None)

    def hides(self, seat: int) -> bool:
        """Whether a seat has changed in a way that is not all told."""
        return seat in self._hidden

    def view(self, now: PublicView) -> PublicView:
        """The table as far as it has been told. A dawn or a verdict is known to have come."""
        before = self.before
        if now.step.news and now.step.phase in (Phase.DAWN, Phase.VERDICT):
            cues = tuple(cue for cue in now.step.cues if cue not in self._unsaid)
            lead_in = (Fact("votes_in"),) if now.is_the_count else before.step.cues
            step = replace(now.step, cues=cues or lead_in)
            before = before._replace(step=step, serial=now.serial, ballots=(), done=0)
        return before._replace(seats=tuple(self._seat(seat) for seat in now.seats))

    def result(self, now: PublicView) -> Result | None:
        """The dawn or the vote that is being told, as far as it has got."""
        if (result := now.result) is None or now.outcome or not now.step.news:
            return None
        tally = result.tally
        if now.is_the_count:
            counted = [(fact.key, fact.whom) for fact in self.news.said]
            tally = tuple(c for c in tally if (f"count.{c.verb}", c.targets) in counted)
        options = [(count.verb, count.targets) for count in tally]
        return replace(
            result,
            facts=tuple(fact for fact in result.facts if fact not in self._unsaid),
            out=tuple(seat for seat in result.out if not self._seat(now.seats[seat - 1]).alive),
            tally=tally,
            ballots=tuple(move for move in result.ballots if (move.verb, move.targets) in options),
        )

    @property
    def _unsaid(self) -> list[Fact]:
        return [cue for cue in self._cues if cue not in self.news.said]

    def _seat(self, now: PublicSeat) -> PublicSeat:
        if (seat := self._hidden.get(now.seat)) is None:
            return now
        seat = seat._replace(voted=now.voted)
        for fact in self.news.said:
            kind = fact.key.partition(".")[0]
            if now.seat in (fact.whom if kind == "shoots" else fact.who):
                if kind in (*_PUTS_OUT, "shoots"):
                    seat = seat._replace(alive=now.alive)
                elif kind in SHOWS_A_CARD:
                    seat = seat._replace(role=now.role, side=now.side, has_ballot=now.has_ballot)
        return seat
