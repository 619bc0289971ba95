"""Which cards go into a game, and the step in which everyone looks at theirs."""

from collections.abc import Sequence
from typing import override

from .errors import RefusedError
from .facts import Fact, Move, Phase, Step, Wait
from .role import ROLES
from .rulesets import MAFIA, Ruleset
from .stage import Offers, Stage
from .state import State
from .views import Choice

MIN_PLAYERS = 5
MAX_PLAYERS = 15
MAX_WOLVES = (MAX_PLAYERS - 1) // 2

READY = Choice("ready", final=True)
DEAL_STEP = Step(Phase.DEAL, (Fact("deal"),), Wait.READY)


def default_wolves(players: int) -> int:
    """One wolf for 5 or 6 players, two for 7 to 10, three for more."""
    return 1 + sum(players >= size for size in (7, 11))


def check_specials(ruleset: Ruleset, specials: Sequence[str]) -> None:
    """Refuse a list of special roles that no table of this ruleset could be dealt."""
    known = [role.id for role in ruleset.specials]
    for role in specials:
        if role not in known:
            raise RefusedError(
                "unknown_role", role=role, ruleset=ruleset.id, roles=", ".join(known)
            )
        if specials.count(role) > 1:
            raise RefusedError("repeated_role", role=role)


def cards(ruleset: Ruleset, players: int, wolves: int, specials: Sequence[str]) -> list[str]:
    """The role ids to shuffle and deal. `wolves` is 0 for the table's default."""
    check_specials(ruleset, specials)
    if players < MIN_PLAYERS:
        raise RefusedError("too_few_players", players=players, least=MIN_PLAYERS)
    if players > MAX_PLAYERS:
        raise RefusedError("table_full", most=MAX_PLAYERS)
    wolves = wolves or default_wolves(players)
    if wolves < 1:
        raise RefusedError("no_wolves")
    if wolves * 2 >= players:
        most = (players - 1) // 2
        if ruleset is MAFIA:
            raise RefusedError("too_many_mafiosi", mafiosi=wolves, players=players, most=most)
        raise RefusedError("too_many_wolves", wolves=wolves, players=players, most=most)
    ordinary = wolves - sum(ROLES[role].wolf for role in specials)
    if ordinary < 1:
        raise RefusedError("white_wolf_alone")
    deck = [ruleset.wolf.id] * ordinary + list(specials)
    if len(deck) > players:
        raise RefusedError("too_many_roles", roles=len(deck), players=players)
    return in_order(ruleset, deck + [ruleset.plain.id] * (players - len(deck)))


def in_order(ruleset: Ruleset, deck: Sequence[str]) -> list[str]:
    """The cards in the ruleset's own order, which says nothing of who holds them."""
    return sorted(deck, key=[role.id for role in ruleset.roles].index)


class Deal(Stage):
    """Everyone reads their card and says that they are ready."""

    id = "deal"

    @override
    def open(self, state: State) -> None:
        """Skipped in every round: a game starts in this stage and never returns to it."""

    @override
    def offers(self, state: State) -> Offers:
        return {p.seat: (READY,) for p in state.players if p.alive and not p.ready}

    @override
    def accept(self, state: State, move: Move) -> None:
        state.at(move.seat).ready = True
        self.review(state)

    @override
    def review(self, state: State) -> None:
        state.settled = not self.offers(state)
