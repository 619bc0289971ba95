"""What the narrator tells of a game that is over: who the wolves were, and what decided it."""

from collections.abc import Iterator, Sequence

from ..game.facts import Fact
from ..game.role import ROLES
from ..game.rulesets import RULESETS
from ..game.views import Recap
from .memory import Memory

UNMASKING = ("ending.wolves", "ending.no_wolves")
_MOMENTS = 2
_AWARDS = 3
"""With more, the ending would be far over half a minute. The screens show them all."""
_A_STREAK = 3
_SAVED_BY = {"stopped.protect": "protect", "stopped.heal": "heal"}


def facts(recap: Recap, awards: Sequence[Fact], memory: Memory) -> list[Fact]:
    """One fact for each line: the unmasking, the deciding moments, the awards and a record."""
    truth = _Truth(recap)
    return [*truth.unmasking(), *truth.moments(), *awards[:_AWARDS], *_records(recap, memory)[:1]]


def _records(recap: Recap, memory: Memory) -> list[Fact]:
    """A run of wins, or a first win after several games."""
    winners = {seat: past for seat, past in memory.seats.items() if seat in recap.winners}
    longest = max((past.streak + 1 for past in winners.values()), default=0)
    on_a_run = tuple(seat for seat, past in winners.items() if past.streak + 1 == longest)
    at_last = tuple(seat for seat, past in winners.items() if past.games > 1 and not past.wins)
    return [
        *([Fact("ending.first_win", at_last)] if at_last else []),
        *([Fact("ending.streak", on_a_run, count=longest)] if longest >= _A_STREAK else []),
    ]


class _Truth:
    """A finished game. In the facts of its moments, `count` is the number of the round."""

    def __init__(self, recap: Recap) -> None:
        self._recap = recap
        self._wolves = tuple(n for n, role in enumerate(recap.roles, 1) if ROLES[role].wolf)
        self._pack = tuple(seat for seat in self._wolves if ROLES[recap.dealt[seat - 1]].wolf)
        """The wolves who were wolves all along."""

    def unmasking(self) -> Iterator[Fact]:
        """Who the wolves were, who came to be one, and whoever else had a secret side."""
        recap = self._recap
        yield Fact("ending.wolves", self._wolves) if self._wolves else Fact("ending.no_wolves")
        if late := tuple(seat for seat in self._wolves if seat not in self._pack):
            yield Fact("ending.turned", late)
        for fact in recap.facts:
            if fact.key in ("link", "link_drawn"):
                yield Fact("ending.lovers", whom=fact.whom)
        if recap.outcome in ROLES and recap.winners:
            yield Fact("ending.alone", recap.winners[:1], term=recap.outcome)

    def moments(self) -> list[Fact]:
        """The moments that did most for the side that won, in the order in which they came."""
        if self._recap.outcome == RULESETS[self._recap.ruleset].plain.side:
            kinds = (self._finds("ending.found"), self._saves(), self._catches())
        else:
            kinds = (self._finds("ending.knew"), self._escapes(), self._wrong_verdicts())
        firsts = [first for kind in (*kinds, self._betrayals()) if (first := next(kind, None))]
        return sorted(firsts[:_MOMENTS], key=lambda fact: fact.count or 0)

    def _finds(self, key: str) -> Iterator[Fact]:
        """The looks at a wolf that were followed by a day, on which they could be of use."""
        for number, fact in self._each("saw_wolf"):
            day = self._recap.rounds[number - 1].day
            had_a_vote = any(each.key.startswith(("ballots.", "total.")) for each in day)
            if had_a_vote and fact.whom[0] in self._wolves and fact.who[0] not in self._wolves:
                yield Fact(key, fact.who, fact.whom, count=number)

    def _saves(self) -> Iterator[Fact]:
        """The players who were saved by somebody else, and lived to see the morning."""
        for each in self._recap.rounds:
            died = [fact.who for fact in each.night if fact.key.startswith("died.")]
            saves = [(_SAVED_BY[f.key], f.whom) for f in each.night if f.key in _SAVED_BY]
            for move in each.night:
                if (move.key, move.whom) in saves and move.whom not in (*died, move.who):
                    yield Fact("ending.saved", move.who, move.whom, count=each.round)

    def _catches(self) -> Iterator[Fact]:
        """The wolves who were voted out, the last one first."""
        for number, fact in reversed(list(self._each("died.vote"))):
            if fact.who[0] in self._wolves:
                yield Fact("ending.caught", fact.who, count=number)

    def _wrong_verdicts(self) -> Iterator[Fact]:
        """The players of the good side who were voted out, the last one first."""
        good = RULESETS[self._recap.ruleset].plain.side
        for number, fact in reversed(list(self._each("died.vote"))):
            if self._recap.sides[fact.who[0] - 1] == good:
                yield Fact("ending.wronged", fact.who, count=number)

    def _escapes(self) -> Iterator[Fact]:
        """The wolves who had one vote fewer than somebody who was voted out, or were acquitted."""
        for each in self._recap.rounds:
            votes = {
                f.whom: f.count or 0 for f in each.day if f.key in ("ballots.vote", "total.vote")
            }
            out = [fact.who for fact in each.day if fact.key == "died.vote"]
            most = max(votes.values(), default=0)
            for seat in self._pack:
                if out and (seat,) not in out and votes.get((seat,)) == most - 1:
                    yield Fact("ending.escaped", (seat,), count=each.round)
                elif any((fact.key, fact.who) == ("acquitted", (seat,)) for fact in each.day):
                    yield Fact("ending.acquitted", (seat,), count=each.round)

    def _betrayals(self) -> Iterator[Fact]:
        for number, fact in self._each("ballots.vote"):
            for voter in fact.who if fact.whom[0] in self._pack else ():
                if voter in self._pack and voter not in fact.whom:
                    yield Fact("ending.betrayed", (voter,), fact.whom, count=number)

    def _each(self, key: str) -> Iterator[tuple[int, Fact]]:
        for each in self._recap.rounds:
            yield from ((each.round, f) for f in (*each.night, *each.day) if f.key == key)
