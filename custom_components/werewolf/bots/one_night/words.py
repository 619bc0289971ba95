"""What a bot says in a one-night game: a claim that may be a lie, and then whom it suspects."""

from dataclasses import replace
from random import Random

from ...game import talk
from ...game.facts import CENTRE_VERBS, Statement
from ...game.role import ROLES, Side
from ...game.views import DeckEntry
from . import tactics
from .beliefs import Beliefs

_MOST_STATEMENTS = 4
_CHANGES_ITS_MIND_AT = 1.5
"""A new suspect's case has to be so many times as strong as the last one's."""
_SAFE_LIE = 4
"""How much likelier a liar is to claim a card that it has seen in the centre, or a plain one."""


def turn(beliefs: Beliefs, rng: Random) -> list[Statement]:
    """The statements that a bot makes in one turn of the conversation."""
    seat, claim = beliefs.seat, beliefs.claims.get(beliefs.seat)
    if sum(said.seat == seat for said in beliefs.table.statements) >= _MOST_STATEMENTS:
        return []
    # A liar who finds that its card has been taken gains by the truth: it points at the new wolf.
    if beliefs.side is Side.VILLAGE and claim != beliefs.own_move:
        return [beliefs.own_move]
    if claim is None:
        return [_lie(beliefs, rng)]
    suspect, earlier = tactics.suspect(beliefs, rng), beliefs.accusations.get(seat)
    cases = tactics.cases(beliefs)
    if suspect and cases[suspect] > _CHANGES_ITS_MIND_AT * cases.get(earlier or 0, 0):
        return [Statement(beliefs.table.round, seat, talk.ACCUSE, (suspect,))]
    return []


def _lie(beliefs: Beliefs, rng: Random) -> Statement:
    """A claim to a card of the village. A wolf wants it believed, and anyone else seen through."""
    truth = beliefs.own_move
    if truth.verb in ("rob", "wake"):
        # The move was real, and only the card that it showed has to be hidden.
        return replace(truth, cards=(_harmless_card(beliefs, truth, rng),))
    good = [entry for entry in beliefs.table.deck if ROLES[entry.role].side is Side.VILLAGE]
    if not good:
        return truth
    hides = ROLES[beliefs.me.role].wolf
    weights = [_safety(beliefs, entry) if hides else 1 + len(entry.claimed_by) for entry in good]
    (entry,) = rng.choices(good, weights)
    claim = replace(truth, verb=talk.CLAIM, targets=(), role=entry.role, cards=())
    form = rng.choice(entry.forms) if entry.forms else None
    centre = range(1, len(beliefs.table.centre) + 1)
    targets = centre if form and form.verb in CENTRE_VERBS else beliefs.others
    if form is None or len(targets) < form.targets:
        return claim
    claim = replace(claim, verb=form.verb, targets=tuple(sorted(rng.sample(targets, form.targets))))
    return replace(
        claim, cards=tuple(_harmless_card(beliefs, claim, rng) for _ in range(form.cards))
    )


def _safety(beliefs: Beliefs, entry: DeckEntry) -> float:
    """How unlikely a claim to this role is to be disputed."""
    if len(entry.claimed_by) >= entry.cards:
        return 1 / _SAFE_LIE**2
    in_the_centre = entry.role in beliefs.own_move.cards
    return (_SAFE_LIE**2 if in_the_centre else 1) * (1 if entry.forms else _SAFE_LIE) * entry.cards


def _harmless_card(beliefs: Beliefs, claim: Statement, rng: Random) -> str:
    """A card to say that it has seen: the one that its owner has claimed, or any of the village."""
    owner = beliefs.claims.get(claim.move.seats[0]) if claim.move.seats else None
    if owner and owner.role:
        return owner.role
    if claim.verb == "wake":
        return claim.role or beliefs.me.role
    good = [c for c in beliefs.table.roles if ROLES[c].side is Side.VILLAGE and c != claim.role]
    return rng.choice(good or beliefs.table.roles)
