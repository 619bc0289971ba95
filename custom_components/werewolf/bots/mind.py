"""One bot's beliefs: the public reading, and what its own seat knows. It is given nothing else."""

from collections.abc import Sequence
from random import Random

from ..game.role import ROLES
from ..game.roles.bear_tamer import BearTamer, Growl
from ..game.roles.fox import FOUND, NOT_FOUND
from ..game.roles.wild_child import MODEL
from ..game.views import SeatView
from .reading import EVIL, GOOD, Reading
from .skill import Skill

_ANYONE_MAY_BE = 0.02
"""Added to every chance. A killer who plays alone is no wolf, and still has to be found."""
_ACQUITTED = 0.3
_A_WOLF_IS_NEAR = 1.6


class Mind:
    """It is made anew for each decision, so a bot has nothing to store and nothing to lose."""

    def __init__(self, me: SeatView, table: Reading, skill: Skill, rng: Random) -> None:
        self.me, self.table, self.skill, self.rng = me, table, skill, rng
        self.seat, self.role = me.seat, ROLES[me.role]
        self.honest = self.role.side in GOOD
        self.evil = self.role.wolf or self.role.side in EVIL
        self.pack = me.knows if self.evil else ()
        self.dear = [me.seat]
        """Whom it never harms: itself, its lover, its model."""
        self.learned = {look.seat: look.wolf for look in me.seen}
        """Who is a wolf and who is not, by its role."""
        self._near: list[int] = []
        for note in me.notes:
            if note.key == "lover" or (note.key == MODEL and self.honest):
                self.dear += note.whom
            elif note.key == NOT_FOUND:
                self.learned |= dict.fromkeys(note.whom, False)
            elif note.key == FOUND:
                self._near += note.whom
        if isinstance(self.role, BearTamer):
            self._listen_to_the_bear()
        if self.honest and me.knows:
            self.learned |= dict.fromkeys(me.knows, False)

    def story(self) -> dict[int, bool]:
        """What it has learned, or if it is a liar, what it has said that it has."""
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
        """The case against each of these: the evidence, and how many have accused them."""
        chances, heat, power = self.chances(), self.table.heat, self.skill.heeds_evidence
        case = [(chances[seat] + _ANYONE_MAY_BE) ** power * (1 + heat[seat]) for seat in seats]
        for factor, named in ((_A_WOLF_IS_NEAR, self._near), (_ACQUITTED, self.table.acquitted)):
            for seat in named:
                if seat in seats:
                    case[seats.index(seat)] *= factor
        return case

    def strangers(self, seats: Sequence[int]) -> list[int]:
        """Those that it would see go. Each wolf decides alone whether to spare the pack."""
        spared = [*self.dear, *self.pack] if self.pack and not self._betrays() else self.dear
        return [seat for seat in seats if seat not in spared]

    def suspect(self, seats: Sequence[int], *, joins: float) -> int | None:
        """Whom to go after. `joins` is how likely it is to take the strongest case."""
        if not (strangers := self.strangers(seats)):
            return None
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
        """How much a player matters to the village: far more if believed to learn things."""
        chances = self.chances() if mine else self.table.chances()
        believed = (1 - chances[seat]) ** 3 + _ANYONE_MAY_BE
        looks = self.table.claims.get(seat) in self.table.lookers
        return believed * (6 * len(self.table.living) if looks else 1)

    def last_chance(self) -> bool:
        """Whether one more wrong verdict may lose the game for the village."""
        table, chances = self.table, self.table.chances()
        wolves = max(1, round(sum(chances[seat] for seat in table.living)))
        return len(table.living) - 2 <= 2 * wolves

    def _betrays(self) -> bool:
        return self.rng.random() < self.skill.wolves_betray and not self.last_chance()

    def _listen_to_the_bear(self) -> None:
        seated = [seat.seat for seat in self.table.view.seats]
        for result in self.table.view.days:
            seated = [seat for seat in seated if seat not in result.out]
            if result.is_dawn and self.seat in seated:
                at = seated.index(self.seat)
                neighbours = (seated[at - 1], seated[(at + 1) % len(seated)])
                if any(fact.key == Growl.id for fact in result.facts):
                    self._near += neighbours
                else:
                    self.learned |= dict.fromkeys(neighbours, False)
