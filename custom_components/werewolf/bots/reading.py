"""What anybody can work out from the public record: claims, deaths, shown cards and ballots."""

from collections import Counter
from collections.abc import Iterable

from ..game import talk
from ..game.facts import Result, Statement
from ..game.house_rules import HouseRules
from ..game.role import ROLES, Role, Side
from ..game.roles.knight import Knight
from ..game.views import PublicView
from .skill import PEOPLE, Skill

type Known = frozenset[tuple[int, bool]]
"""Seats, each with whether it is a wolf."""

NOTHING: Known = frozenset()
GOOD, EVIL = (Side.VILLAGE, Side.TOWN), (Side.WOLVES, Side.MAFIA)

# Each multiplies the odds that a player is a wolf.
_VOTED_FOR_A_WOLF, _SPARED_A_WOLF, _VOTED_FOR_AN_INNOCENT = 0.7, 1.4, 1.1
_DEFENDED_A_WOLF, _WAS_DEFENDED, _ADMITTED_IT = 1.5, 0.85, 10
_CHANGED_THEIR_CLAIM, _HAD_A_MOTIVE = 3, 1.5
# Each multiplies the odds that a claim is true.
_FOUND_A_WOLF, _WAS_WRONG, _WAS_WRONG_OR_MISLED, _IS_NO_WOLF = 4, 0.01, 0.2, 20

_BELIEVED = 0.3
_DOUBT_IN_A_MYSTERY = 0.4
_LEAST_UNIDENTIFIED_WOLVES = 0.3
"""The least number of wolves taken to be unidentified, since the game is still going on."""
_LATER_COUNTS_MORE = 0.01


def is_special(role: Role) -> bool:
    """Whether a role is on the good side and is more than a plain Villager or Townsperson."""
    return role.side in GOOD and role.id not in ("villager", "townsperson")


class Reading:
    """What the public record says about each player, as of the latest dawn or verdict.

    Statements that are made after that are added with `hear`.
    """

    def __init__(self, view: PublicView, rules: HouseRules, skill: Skill = PEOPLE) -> None:
        self.view, self.rules = view, rules
        self._doubt = skill.doubts_claims
        self.day = view.days[-1].round if view.days else 0
        self.living = [seat.seat for seat in view.seats if seat.alive]
        self.pack = sum(ROLES[card].wolf for card in view.roles)
        self.lookers = talk.lookers(view.roles)
        self.hidden = Counter(view.roles)
        """The cards that have not been shown, with those that a player may have taken over."""
        self.hidden.update(role for card in view.roles for role in ROLES[card].may_become)
        self.known: dict[int, bool] = {}
        self.claims: dict[int, str] = {}
        self.claimed_on: dict[int, int] = {}
        self.reports: dict[int, dict[int, bool]] = {}
        self.reported_on: dict[int, int] = {}
        self.spoken: set[int] = set()
        """The seats that have spoken on the latest day.

        `accusations`, `heat`, `defended`, `acquitted` and `named_a_wolf` also cover only that day.
        """
        self.accusations: dict[int, int] = {}
        self.heat = [0.0] * (len(view.seats) + 1)
        """How strongly each seat is accused: about one for each accuser."""
        self.defended: set[int] = set()
        self.acquitted: list[int] = []
        self.named_a_wolf: set[int] = set()
        self._odds = [1.0] * (len(view.seats) + 1)
        self._evidence: dict[int, str] = {}
        self.vouched: list[tuple[int, int]] = []
        self._chances: dict[Known, list[float]] = {}
        self._note_known_seats()
        for statement in view.statements:
            self.hear(statement)
        self._weigh_earlier_days()

    def hear(self, said: Statement) -> None:
        """Take account of one more statement."""
        seat, fresh = said.seat, said.round == self.day
        if fresh:
            self.spoken.add(seat)
            if said.verb in (talk.ACCUSE, talk.COUNTER, talk.SAW_WOLF):
                self._accuse(seat, said.targets[0])
        if said.verb == talk.ACCUSE:
            return
        self._chances.clear()
        if said.verb == talk.DEFEND:
            self._defend(seat, said.targets[0])
            self.defended.update(said.targets if fresh else ())
        if said.role and said.role != self.claims.get(seat):
            self._claim(seat, said.role, said.round)
        if said.verb in talk.REPORTS:
            wolf = said.verb == talk.SAW_WOLF
            self.reports.setdefault(seat, {}).update(dict.fromkeys(said.targets, wolf))
            self.reported_on[seat] = said.round
            self.named_a_wolf.update(said.targets if wolf and fresh else ())

    def chances(self, mine: Known = NOTHING) -> list[float]:
        """How likely each seat is to be a wolf, for somebody who also knows `mine`."""
        if mine not in self._chances:
            self._chances[mine] = self._compute_chances(self.known | dict(mine))
        return self._chances[mine]

    def rivals(self, seat: int, role: str) -> list[int]:
        """The other seats that claim this special role, if they leave no card for `seat`."""
        if not is_special(ROLES[role]):
            return []
        others = [other for other in self._claimants(role) if other != seat]
        return others if len(others) >= self.hidden[role] else []

    def case_against(self, seat: int, accuser: int) -> str | None:
        """The strongest kind of public evidence against a seat that an accuser has not disputed."""
        claim = self.claims.get(accuser)
        disputed = [accuser, *(self.rivals(accuser, claim) if claim else ())]
        believed = [looks for by, looks in self.reports.items() if by not in disputed]
        if any(looks.get(seat) and not looks.get(accuser) for looks in believed):
            return "look"
        if seat in self.claims and self.rivals(seat, self.claims[seat]):
            return "claim"
        return self._evidence.get(seat) or ("others" if self.heat[seat] else None)

    def _note_known_seats(self) -> None:
        for seat in self.view.seats:
            if seat.role:
                self.known[seat.seat] = ROLES[seat.role].wolf
                self.hidden[seat.role] -= 1
            elif seat.side:
                self.known[seat.seat] = seat.side in EVIL
        for result in () if Knight.id in self.view.roles else self.view.days:
            # Whoever dies alone in the night is taken for the wolves' victim, unless a Knight's
            # wound may have killed them.
            if (news := result.facts[0]).key == "died" and len(news.who) == 1:
                self.known.setdefault(news.who[0], False)

    def _weigh_earlier_days(self) -> None:
        """Judge ballots by what has since been shown, or reported by somebody who is believed."""
        chances = self.chances()
        sure = {
            seat: wolf
            for reporter, looks in self.reports.items()
            for seat, wolf in looks.items()
            if chances[reporter] < _BELIEVED
        } | self.known
        for result in self.view.days:
            if result.is_verdict:
                self._weigh_ballots(result, sure)
        # Whoever was accused by the night's victim had a motive.
        fell = {(r.round - 1, s) for r in self.view.days if r.is_dawn for s in r.out}
        for said in self.view.statements:
            if said.verb == talk.ACCUSE and (said.round, said.seat) in fell:
                self._odds[said.targets[0]] *= _HAD_A_MOTIVE
                self._evidence[said.targets[0]] = "motive"
        self._chances.clear()

    def _weigh_ballots(self, result: Result, sure: dict[int, bool]) -> None:
        on_trial = result.facts[0].who
        if result.round == self.day and result.facts[0].key == "acquitted":
            self.acquitted += on_trial
        caught = [seat for seat in result.out[:1] if sure.get(seat)]
        for ballot in result.ballots:
            against = on_trial if ballot.verb == "guilty" else ballot.targets
            wolf = sure.get(against[0]) if against else None
            if wolf:
                self._odds[ballot.seat] *= _VOTED_FOR_A_WOLF
            elif caught:
                self._odds[ballot.seat] *= _SPARED_A_WOLF
                self._evidence[ballot.seat] = "votes"
            elif wolf is False:
                self._odds[ballot.seat] *= _VOTED_FOR_AN_INNOCENT
                self._evidence[ballot.seat] = "votes"

    def _accuse(self, seat: int, target: int) -> None:
        """Record an accusation in place of the player's last, so repeating adds nothing."""
        if earlier := self.accusations.get(seat):
            self.heat[earlier] = max(0, self.heat[earlier] - 1)
        self.accusations[seat] = target
        self.heat[target] += 1 + _LATER_COUNTS_MORE * len(self.accusations)

    def _defend(self, seat: int, target: int) -> None:
        if (seat, target) not in self.vouched:
            self.vouched.append((seat, target))
            self._odds[target] *= _WAS_DEFENDED
            self._odds[seat] *= _DEFENDED_A_WOLF if self.known.get(target) else 1

    def _claim(self, seat: int, role: str, day: int) -> None:
        if seat in self.claims and is_special(ROLES[self.claims[seat]]):
            self._odds[seat] *= _CHANGED_THEIR_CLAIM
        if ROLES[role].side not in GOOD and not ROLES[role].wins_if_voted_out:
            self._odds[seat] *= _ADMITTED_IT
        self.claims[seat], self.claimed_on[seat] = role, day

    def _claimants(self, role: str) -> Iterable[int]:
        seats = self.view.seats
        return [s for s, claim in self.claims.items() if claim == role and not seats[s - 1].role]

    def _compute_chances(self, known: dict[int, bool]) -> list[float]:
        """Compute each seat's chance of being a wolf.

        What is known, claimed or reported is applied first. The wolves that are still unaccounted
        for are then shared out by each seat's odds.
        """
        trust = {
            seat: self._trust(seat, role, known)
            for seat, role in self.claims.items()
            if is_special(ROLES[role])
        }
        odds, chances = list(self._odds), [0.0] * len(self._odds)
        for seat, believed in trust.items():
            chances[seat], odds[seat] = 1 - believed, 0
        told = [(seat, target, False) for seat, target in self.vouched if seat in trust]
        told += [
            (s, *look) for s, looks in self.reports.items() if s in trust for look in looks.items()
        ]
        for seat, target, wolf in told:
            believed = trust[seat] if target in self.reports.get(seat, ()) else trust[seat] / 2
            odds[target] *= 1 - believed
            chances[target] += (wolf - chances[target]) * believed
        for seat, wolf in known.items():
            chances[seat], odds[seat] = float(wolf), 0
        odds[0] = 0
        share = max(_LEAST_UNIDENTIFIED_WOLVES, self.pack - sum(chances)) / (sum(odds) or 1)
        return [min(1, chance + share * each) for chance, each in zip(chances, odds, strict=True)]

    def _trust(self, seat: int, role: str, known: dict[int, bool]) -> float:
        """How likely a seat's claim to a role is to be true.

        Even an undisputed claim is doubted, because the role's real holder may be dead.
        """
        if shown := self.view.seats[seat - 1].role:
            return float(shown == role)
        if self.hidden[role] < 1:
            return 0
        own = self._claimant_odds(seat, known)
        others = sum(self._claimant_odds(s, known) for s in self._claimants(role) if s != seat)
        unseen = [each for each in self.view.seats if not each.role]
        doubt = self._doubt + sum(not each.alive for each in unseen) / len(unseen) / 2
        doubt += _DOUBT_IN_A_MYSTERY * self.rules.mystery_deal
        return own / (own + max(0, others - self.hidden[role] + 1) + doubt)

    def _claimant_odds(self, seat: int, known: dict[int, bool]) -> float:
        """The odds that a claimant is truthful, from how their reports have turned out."""
        if known.get(seat):
            return 0
        odds = (_IS_NO_WOLF if seat in known else 1) / self._odds[seat]
        looks = self.reports.get(seat, {})
        for target, wolf in looks.items():
            if known.get(target, wolf) != wolf:
                odds *= _WAS_WRONG_OR_MISLED if self._looks_can_mislead() else _WAS_WRONG
            elif wolf and target in known:
                odds *= _FOUND_A_WOLF
        # The game would be over if every wolf that they have named were one.
        gone = {s for s, wolf in (looks | known).items() if wolf and s not in self.living}
        if looks and len(gone) >= self.pack and not self._looks_can_mislead():
            odds *= _WAS_WRONG
        return odds

    def _looks_can_mislead(self) -> bool:
        roles = [ROLES[card] for card in self.hidden]
        return any(role.turns or role.looks_like_a_wolf() != role.wolf for role in roles)
