"""One bot's beliefs, built from the public reading and its own seat's view, and nothing else."""

from collections.abc import Sequence
from random import Random

from ..game.role import ROLES
from ..game.roles.bear_tamer import BearTamer, Growl
from ..game.roles.fox import FOUND, NOT_FOUND
from ..game.roles.sorcerer import A_SEER, NO_SEER
from ..game.roles.wild_child import MODEL
from ..game.views import SeatView
from .reading import EVIL, GOOD, Reading
from .skill import Skill

_BASE_SUSPICION = 0.02
"""Added to each chance of being a wolf, so that a lone killer, who is none, is suspected too."""
_ACQUITTED = 0.3
_A_WOLF_IS_NEAR = 1.6


class Mind:
    """What one bot knows and suspects at the moment of a decision.

    A new one is built for each decision, so a bot has no state to save or to lose in a restart.
    """

    def __init__(self, me: SeatView, table: Reading, skill: Skill, rng: Random) -> None:
        self.me, self.table, self.skill, self.rng = me, table, skill, rng
        self.seat, self.role = me.seat, ROLES[me.role]
        self.honest = self.role.side in GOOD
        self.evil = self.role.wolf or self.role.side in EVIL
        self.pack = me.knows if self.evil else ()
        self.dear = [me.seat]
        """The seats that the bot never harms: its own, its lover's and its model's."""
        self.learned = {look.seat: look.wolf for look in me.seen}
        """Whether a seat is a wolf, for each seat that the bot's role has told it about."""
        self.scried = {n.whom[0]: n.key == A_SEER for n in me.notes if n.key in (A_SEER, NO_SEER)}
        """Whether a seat is a Seer, for each seat that a Sorcerer has looked at."""
        self._near_a_wolf: list[int] = []
        for note in me.notes:
            if note.key == "lover" or (note.key == MODEL and self.honest):
                self.dear += note.whom
            elif note.key == NOT_FOUND:
                self.learned |= dict.fromkeys(note.whom, False)
            elif note.key == FOUND:
                self._near_a_wolf += note.whom
        if isinstance(self.role, BearTamer):
            self._learn_from_growls()
        if self.honest and me.knows:
            self.learned |= dict.fromkeys(me.knows, False)

    def story(self) -> dict[int, bool]:
        """The findings that the bot stands by, as whether each seat is a wolf.

        For an honest bot these are what it has learned. For a liar they are what it has reported.
        """
        return self.learned if self.honest else self.table.reports.get(self.seat, {})

    def chances(self) -> list[float]:
        """How likely each seat is to be a wolf. A liar reasons as if its own story were true."""
        table, seat = self.table, self.seat
        mine = dict(self.story())
        if table.claims:
            if role := self.role.id if self.honest else table.claims.get(seat):
                mine = dict.fromkeys(table.rivals(seat, role), True) | mine
            if mine or any(looks.get(seat) for looks in table.reports.values()):
                mine[seat] = False
        return table.chances(frozenset(mine.items()))

    def suspicion(self, seats: Sequence[int]) -> list[float]:
        """How suspect each of these seats is, from the evidence and the accusations."""
        chances, heat, power = self.chances(), self.table.heat, self.skill.heeds_evidence
        case = [(chances[seat] + _BASE_SUSPICION) ** power * (1 + heat[seat]) for seat in seats]
        for factor, named in (
            (_A_WOLF_IS_NEAR, self._near_a_wolf),
            (_ACQUITTED, self.table.acquitted),
        ):
            for seat in named:
                if seat in seats:
                    case[seats.index(seat)] *= factor
        return case

    def strangers(self, seats: Sequence[int]) -> list[int]:
        """Those of `seats` that the bot is willing to see put out.

        Each wolf decides for itself, by chance, whether to spare the rest of the pack.
        """
        spared = [*self.dear, *self.pack] if self.pack and not self._betrays() else self.dear
        return [seat for seat in seats if seat not in spared]

    def suspect(self, seats: Sequence[int], *, joins: float) -> int | None:
        """Pick one of `seats` to go after, or None if the bot would spare them all.

        `joins` is the chance that it takes the most suspect seat. Otherwise it draws one, weighted
        by suspicion.
        """
        if not (strangers := self.strangers(seats)):
            return None
        if seers := [seat for seat in strangers if self.scried.get(seat)]:
            return seers[0]
        if self.evil and not (self.pack or self.role.wolf):
            # It does not know the pack, so it goes after somebody who is unlikely to be of it.
            return self.rng.choices(strangers, [self.standing(s, mine=False) for s in strangers])[0]
        story = self.story()
        unclear = [seat for seat in strangers if story.get(seat, True)] or strangers
        strangers = [seat for seat in unclear if story.get(seat)] or unclear
        case = self.suspicion(strangers)
        if self.rng.random() < joins:
            strongest = max(case)
            return self.rng.choice(
                [s for s, c in zip(strangers, case, strict=True) if c == strongest]
            )
        return self.rng.choices(strangers, case)[0]

    def standing(self, seat: int, *, mine: bool = True) -> float:
        """How valuable a player is to the village.

        A player with a believable claim to a role that inspects others counts for far more. With
        `mine` false, only public knowledge is used.
        """
        chances = self.chances() if mine else self.table.chances()
        believed = (1 - chances[seat]) ** 3 + _BASE_SUSPICION
        looks = self.table.claims.get(seat) in self.table.lookers
        return believed * (6 * len(self.table.living) if looks else 1)

    def last_chance(self) -> bool:
        """Whether one more wrong verdict may lose the game for the village."""
        table, chances = self.table, self.table.chances()
        wolves = max(1, round(sum(chances[seat] for seat in table.living)))
        return len(table.living) - 2 <= 2 * wolves

    def _betrays(self) -> bool:
        return self.rng.random() < self.skill.wolves_betray and not self.last_chance()

    def _learn_from_growls(self) -> None:
        """Work out from each dawn's growl, or its absence, what the neighbours may be."""
        seated = [seat.seat for seat in self.table.view.seats]
        for result in self.table.view.days:
            seated = [seat for seat in seated if seat not in result.out]
            if result.is_dawn and self.seat in seated:
                at = seated.index(self.seat)
                neighbours = (seated[at - 1], seated[(at + 1) % len(seated)])
                if any(fact.key == Growl.id for fact in result.facts):
                    self._near_a_wolf += neighbours
                else:
                    self.learned |= dict.fromkeys(neighbours, False)
