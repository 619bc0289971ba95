"""Where one bot believes the wolves' cards to lie, from its own view and the table's claims.

It first works out who was dealt a wolf, and then follows each swap in the night's order, as far as
it trusts whoever has claimed it.
"""

from collections import Counter
from functools import cached_property

from ...game import places, talk
from ...game.facts import Statement
from ...game.role import ROLES, Side
from ...game.roles.minion import Minion
from ...game.roles.werewolf import Werewolf
from ...game.views import PublicView, SeatView

_HONEST = 0.85
"""How far a claim is trusted that nothing speaks against."""
_CONFESSES_TRULY = 0.7
_PLAIN_IS_EASY = 0.8
"""A claim with no move to check is the easiest lie, and is trusted this much less."""
_LIAR_IS_A_WOLF = 0.8
_CAUGHT = 0.03


class Beliefs:
    """A new one is built for each decision, so a bot has no state to lose in a restart."""

    def __init__(self, me: SeatView, table: PublicView) -> None:
        self.me, self.table, self.seat = me, table, me.seat
        self.deck = Counter(table.roles)
        self.others = [s.seat for s in table.seats if s.alive and s.seat != me.seat]
        self.claims = {said.seat: said for said in table.statements if said.role}
        """Each seat's latest claim."""
        self.accusations = {s.seat: s.targets[0] for s in table.statements if s.verb == talk.ACCUSE}
        self.own_move = self._own_move()
        """What the bot did in the night, as the statement that would tell it truly."""
        self.known = self._cards_known_as_dealt()

    def places_of(self, said: Statement) -> tuple[int, ...]:
        """The places that a claimed move names. The centre cards count on from the last seat."""
        move = said.move
        return (*move.seats, *(len(self.table.seats) + number for number in move.centre))

    @cached_property
    def trust(self) -> dict[int, float]:
        """How likely each other seat's claim is to be true."""
        odds = {seat: self._odds(said) for seat, said in self.claims.items() if seat != self.seat}
        trust = {}
        for seat, own in odds.items():
            role = self.claims[seat].role or ""
            rivals = sum(each for s, each in odds.items() if self.claims[s].role == role)
            trust[seat] = own * min(1, self._unseen(role, but=seat) / rivals) if own else 0
        return trust | {seat: 1 for seat in odds if self.known.get(seat) == self.claims[seat].role}

    @cached_property
    def wolves(self) -> dict[int, float]:
        """How likely each place is to have a wolf's card now."""
        return self._after_the_swaps(self._dealt_a_wolf())

    @cached_property
    def keeps_own_card(self) -> float:
        """How likely the bot is still to hold the last card that it has seen before it."""
        kept = 1.0
        for said, trust in self._moves_in_order():
            if said.seat == self.seat and said.cards and said.verb in ("rob", "wake"):
                kept = 1
            elif self.seat in self._swapped_by(said):
                kept *= 1 - trust
        return kept

    @property
    def side(self) -> Side:
        """The side that the bot believes itself to be on now."""
        if self.wolves[self.seat] > 1 / 2:
            return Side.WOLVES
        card = ROLES[self.last_seen_card]
        return card.side if not card.wolf and self.keeps_own_card > 1 / 2 else Side.VILLAGE

    @property
    def last_seen_card(self) -> str:
        """The card that lay before the bot when it last saw it."""
        move = self.own_move
        return move.cards[0] if move.verb in ("rob", "wake") else self.me.role

    def _own_move(self) -> Statement:
        me, day = self.me, self.table.round
        for note in me.notes:
            if note.key.startswith(places.MOVE):
                verb = note.key.removeprefix(places.MOVE).removesuffix("_drawn")
                targets = (*note.whom, *note.centre)
                return Statement(day, me.seat, verb, targets, me.role, cards=note.cards)
        if me.knows and ROLES[me.role].side is Side.VILLAGE:
            return Statement(day, me.seat, "meet", me.knows, me.role)
        return Statement(day, me.seat, talk.CLAIM, role=me.role)

    def _cards_known_as_dealt(self) -> dict[int, str]:
        me, move = self.me, self.own_move
        ally = me.role if ROLES[me.role].side is Side.VILLAGE else Werewolf.id
        seen = dict(zip(self.places_of(move), move.cards, strict=False))
        return dict.fromkeys(me.knows, ally) | seen | {me.seat: me.role}

    def _unseen(self, role: str, but: int) -> int:
        """How many cards of a role the bot has not seen in a place other than this one."""
        return self.deck[role] - sum(c == role for place, c in self.known.items() if place != but)

    def _odds(self, said: Statement) -> float:
        """How well a claim fits what the bot knows, before any rival claim is weighed."""
        role = said.role or ""
        if self.known.get(said.seat, role) != role or self._unseen(role, but=said.seat) < 1:
            return 0
        told = dict(zip(self.places_of(said), said.cards, strict=False))
        if any(self.known.get(place, card) != card for place, card in told.items()):
            return _CAUGHT
        if (
            said.cards == (role,)
            and said.verb == "wake"
            and said.seat in self._swapped_by(self.own_move)
        ):
            # She says that she woke with her own card, and the bot itself has moved it.
            return _CAUGHT
        if ROLES[role].side is not Side.VILLAGE:
            return _CONFESSES_TRULY
        return _HONEST * (_PLAIN_IS_EASY if said.verb == talk.CLAIM else 1)

    def _dealt_a_wolf(self) -> dict[int, float]:
        everywhere = range(1, len(self.table.roles) + 1)
        pack = sum(ROLES[card].wolf for card in self.table.roles)
        hidden = pack - sum(ROLES[card].wolf for card in self.known.values())
        unknown = [place for place in everywhere if place not in self.known]
        # A wolf and the Minion have seen who was dealt a wolf, so the rest are in the centre.
        if ROLES[self.me.role].wolf or self.me.role == Minion.id:
            unknown = [place for place in unknown if place > len(self.table.seats)]
        chances = dict.fromkeys(unknown, hidden / (len(unknown) or 1))
        for seat, trust in self.trust.items():
            if seat in chances:
                confesses = ROLES[self.claims[seat].role or ""].wolf
                chances[seat] = trust if confesses else (1 - trust) * _LIAR_IS_A_WOLF
        for seat, trust in self.trust.items():
            said = self.claims[seat]
            for place, card in zip(self.places_of(said), said.cards, strict=False):
                if place in chances:
                    chances[place] += (ROLES[card].wolf - chances[place]) * trust
        scale = hidden / (sum(chances.values()) or 1)
        return (
            dict.fromkeys(everywhere, 0.0)
            | {place: min(1, chance * scale) for place, chance in chances.items()}
            | {place: float(ROLES[card].wolf) for place, card in self.known.items()}
        )

    def _after_the_swaps(self, dealt: dict[int, float]) -> dict[int, float]:
        now = dict(dealt)
        for said, trust in self._moves_in_order():
            if swapped := self._swapped_by(said):
                one, other = swapped
                moved = (now[other] - now[one]) * trust
                now[one], now[other] = now[one] + moved, now[other] - moved
            elif said.verb == "wake" and said.cards:
                now[said.seat] += (ROLES[said.cards[0]].wolf - now[said.seat]) * trust
        return now

    def _moves_in_order(self) -> list[tuple[Statement, float]]:
        """The bot's own move and the claimed ones, each with its trust, in the night's order."""
        moves = [(self.claims[seat], trust) for seat, trust in self.trust.items()]
        order = self.table.roles
        return sorted([*moves, (self.own_move, 1)], key=lambda m: order.index(m[0].role or ""))

    def _swapped_by(self, said: Statement) -> tuple[int, ...]:
        if places.MOVE + said.verb not in places.SWAPS:
            return ()
        return (said.seat, *self.places_of(said))[-2:]
