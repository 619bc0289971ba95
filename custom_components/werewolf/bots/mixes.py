"""Draws mixes of special roles for a table, from which the meter picks a fair one."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from ..game.errors import RefusedError
from ..game.role import ROLES, Side, own_name
from ..game.rulesets import RULESETS
from ..game.settings import Settings

_MIXES = 10
_SHARE_OF_SPECIALS = 0.45
"""About this share of a deck is special roles, so that some plain cards are left to claim."""
_LEAST_SPECIALS = 3
_FAVOURS_THE_NEW = 3
"""A role that has been met once is 2 to this power times less likely than a new one."""


def fresh_mixes(settings: Settings, players: int, met: Counter[str], rng: Random) -> list[Settings]:
    """Different deals, none of them the present one. Those with the most new roles come first."""
    drawn = [_mix(settings, players, met, rng) for _ in range(_MIXES)]
    fresh = {deal.roles: deal for deal in drawn if deal and deal.roles != settings.roles}
    return sorted(fresh.values(), key=lambda deal: -sum(not met[role] for role in {*deal.roles}))


def with_roles(settings: Settings, players: int, roles: list[str]) -> Settings | None:
    """The settings with these special roles, or None if they cannot be dealt."""
    with suppress(RefusedError):
        deal = settings.changed({"roles": roles})
        deal.cards(players)
        return deal
    return None


def _mix(settings: Settings, players: int, met: Counter[str], rng: Random) -> Settings | None:
    """A Seer or a Detective, the owner's cards that are in the deal, and roles that are drawn.

    At most one of those plays alone.
    """
    ruleset = RULESETS[settings.ruleset]
    kept = [ruleset.default_specials[0].id, *filter(own_name, settings.roles)]
    deal = with_roles(replace(settings, werewolves=0), players, kept)
    size = max(_LEAST_SPECIALS, _SHARE_OF_SPECIALS * (players + ruleset.dealing.centre))
    left = [role for role in ruleset.specials if role.id not in kept]
    while deal and left and len(deal.roles) < size:
        (role,) = rng.choices(left, [(1 + met[each.id]) ** -_FAVOURS_THE_NEW for each in left])
        left.remove(role)
        alone = any(ROLES[card].side is Side.ALONE for card in deal.roles)
        if not (alone and role.side is Side.ALONE):
            deal = with_roles(deal, players, [*deal.roles, role.id]) or deal
    return deal
