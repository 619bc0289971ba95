"""Which cards go into a game, and the step in which everyone looks at theirs."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import override

from .errors import RefusedError
from .facts import Fact, Move
from .role import ROLES, own_name
from .rulesets import MAX_PLAYERS, Ruleset
from .stage import Offers, Stage
from .state import State
from .step import Step
from .step_kinds import StepKind
from .step_names import Phase
from .views import Choice

MAX_WOLVES = (MAX_PLAYERS - 1) // 2

READY = Choice("ready", final=True)
DEAL_STEP = Step(StepKind.DEAL, Phase.DEAL, (Fact("deal"),))


def specials_of(ruleset: Ruleset, listed: Sequence[str]) -> tuple[str, ...]:
    """The special cards for a list of roles, or a refusal if no table could be dealt them."""
    known = [role.id for role in ruleset.specials]
    specials: list[str] = []
    for role, count in Counter(listed).items():
        if role not in known and own_name(role) is None:
            raise RefusedError(
                "unknown_role", role=role, ruleset=ruleset.id, roles=", ".join(known)
            )
        if count > (most := ruleset.dealing.most(ROLES[role])):
            raise RefusedError("repeated_role", role=own_name(role) or role, most=most)
        specials += [role] * max(count, ROLES[role].least)
    return tuple(in_order(ruleset, specials))


def require_players(ruleset: Ruleset, players: int) -> None:
    """Refuse a table that is too small or too large for a ruleset."""
    sizes = ruleset.dealing.players
    if players < sizes[0]:
        raise RefusedError("too_few_players", players=players, least=sizes[0])
    if players > MAX_PLAYERS:
        raise RefusedError("table_full", most=MAX_PLAYERS)
    if players > sizes[-1]:
        raise RefusedError("too_many_players", players=players, most=sizes[-1])


def cards(ruleset: Ruleset, players: int, wolves: int, listed: Sequence[str]) -> list[str]:
    """The role ids to shuffle and deal, the centre's included. `wolves` is 0 for the default."""
    specials, centre = specials_of(ruleset, listed), ruleset.dealing.centre
    require_players(ruleset, players)
    wolves = wolves or ruleset.dealing.usual_wolves(players)
    if wolves < 1:
        raise RefusedError("no_wolves")
    # In a game of one night the wolves do not win by their number.
    if wolves * 2 >= players and not ruleset.one_night:
        most = (players - 1) // 2
        if ruleset.has_werewolves:
            raise RefusedError("too_many_wolves", wolves=wolves, players=players, most=most)
        raise RefusedError("too_many_mafiosi", mafiosi=wolves, players=players, most=most)
    ordinary = wolves - sum(ROLES[role].wolf for role in specials)
    if ordinary < 0:
        raise RefusedError("too_many_special_wolves", special=wolves - ordinary, wolves=wolves)
    if ordinary < 1 and any(ROLES[role].needs_a_pack for role in specials):
        raise RefusedError("white_wolf_alone")
    deck = [ruleset.wolf.id] * ordinary + list(specials)
    if len(deck) > players + centre:
        if centre:
            raise RefusedError("deck_too_large", cards=len(deck), players=players, centre=centre)
        raise RefusedError("too_many_roles", roles=len(deck), players=players)
    size = players + ruleset.centre_cards(specials)
    return in_order(ruleset, deck + [ruleset.plain.id] * (size - len(deck)))


def in_order(ruleset: Ruleset, deck: Sequence[str]) -> list[str]:
    """The cards in the ruleset's own order, which says nothing of who holds them."""
    places = {role.id: 2 * place for place, role in enumerate(ruleset.roles)}
    own = places[ruleset.plain.id] - 1
    return sorted(deck, key=lambda card: (places.get(card, own), card))


def mystery(ruleset: Ruleset, deck: Sequence[str], rng: Random) -> list[str]:
    """The deck for a mystery deal, in which each special role has an even chance of staying.

    A role keeps all of its cards or none. Those that go are replaced by plain cards or ordinary
    wolves.
    """
    specials = [
        card for card in dict.fromkeys(deck) if ROLES[card] not in (ruleset.plain, ruleset.wolf)
    ]
    gone = [card for card in specials if rng.getrandbits(1)]
    plain = {card: (ruleset.wolf if ROLES[card].wolf else ruleset.plain).id for card in gone}
    return [plain.get(card, card) for card in deck]


def shuffle(ruleset: Ruleset, deck: Sequence[str], players: int, rng: Random) -> list[str]:
    """A deck in seat order, followed by the centre's cards.

    A role that has added cards to the centre never lies there itself. If a mystery deal has left
    that role out, the plain cards that it added are the ones that stay.
    """
    cards = list(deck)
    spare = len(cards) - players - ruleset.centre_cards(cards)
    for _ in range(spare):
        cards.remove(ruleset.plain.id)
    rng.shuffle(cards)
    for place in range(players, len(cards)):
        if ROLES[cards[place]].adds_to_the_centre:
            seat = rng.randrange(players)
            cards[seat], cards[place] = cards[place], cards[seat]
    return cards + [ruleset.plain.id] * spare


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
        state.settled = not self.offers(state)

    @override
    def after_leaving(self, state: State) -> None:
        state.settled = not self.offers(state)
