"""Public statements. Any may be a lie, and none changes the rules."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from . import claims
from .errors import RefusedError
from .facts import Seats, Statement
from .house_rules import HouseRules
from .night_action import with_what_they_may_become
from .rulesets import RULESETS, Ruleset
from .state import State

CLAIM, COUNTER = "claim", "counter"
SAW_WOLF, SAW_NO_WOLF = "saw_wolf", "saw_no_wolf"
ACCUSE, DEFEND = "accuse", "defend"
REPORTS = (SAW_WOLF, SAW_NO_WOLF)
MOST_A_DAY = 10


class Said(NamedTuple):
    """What a person asks to put on the record, before it is checked."""

    verb: str
    targets: Seats = ()
    role: str | None = None
    cards: tuple[str, ...] = ()


def lookers(cards: Iterable[str]) -> list[str]:
    """The roles among these that look for wolves each night."""
    roles = with_what_they_may_become(cards)
    return [role.id for role in roles if role.action and role.action.finds_wolves]


def verbs(ruleset: Ruleset, cards: Iterable[str], *, bots: bool) -> tuple[str, ...]:
    """What can be said in a game with these cards, besides the moves that a claim may have.

    People talk aloud, so without `bots` there are only the claims that a one-night game pins.
    """
    if ruleset.one_night:
        return (CLAIM, ACCUSE, DEFEND) if bots else (CLAIM,)
    if not bots:
        return ()
    return ACCUSE, DEFEND, CLAIM, COUNTER, *(REPORTS if lookers(cards) else ())


def claimable(ruleset: str, cards: Sequence[str], rules: HouseRules) -> list[str]:
    """The roles that a player may claim.

    They are the cards in play, and in a mystery deal also the plain card that may replace some.
    """
    roles = [role.id for role in with_what_they_may_become(cards)]
    return roles + [RULESETS[ruleset].plain.id] * rules.mystery_deal


def complete(state: State, cards: Sequence[str], draft: Statement, *, bots: bool) -> Statement:
    """Check a person's statement, and return it as it is to be recorded, or refuse it.

    Countering a claim or reporting a look implies a claim to a role, which is filled in.
    """
    seat, verb, targets = draft.seat, draft.verb, draft.targets
    ruleset = RULESETS[state.ruleset]
    sayable = verbs(ruleset, cards, bots=bots)
    if not (sayable and state.step.needs.takes_statements and state.at(seat).alive):
        raise RefusedError("no_prompt")
    if sum(said.seat == seat for said in today(state)) >= MOST_A_DAY:
        raise RefusedError("said_enough", most=MOST_A_DAY)
    if ruleset.one_night and verb not in sayable and draft.role:
        claims.check(state, ruleset, draft)
        return draft
    if verb not in sayable:
        raise RefusedError("illegal_verb")
    if len(targets) != (verb != CLAIM):
        raise RefusedError("too_many" if targets else "too_few")
    if any(target not in state.living(but=seat) for target in targets):
        raise RefusedError("illegal_target")
    role = None
    if verb in (CLAIM, COUNTER):
        role = state.at(targets[0]).claim if targets else draft.role
        if role not in claimable(state.ruleset, cards, state.rules):
            raise RefusedError("illegal_target")
    elif verb in REPORTS:
        able, claimed = lookers(cards), state.at(seat).claim
        role = claimed if claimed in able else able[0]
    return Statement(state.round, seat, verb, targets, role)


def today(state: State) -> list[Statement]:
    """What has been said since the last dusk."""
    return [said for said in state.statements if said.round == state.round]
