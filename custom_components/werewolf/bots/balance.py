"""The balance meter, and the search for a fair deal. The games are played off the event loop."""

from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from ..game.deal import require_players
from ..game.role import ROLES
from ..game.rulesets import RULESETS
from ..game.settings import Settings
from .learning import learned
from .mixes import fresh_mixes, with_roles
from .simulation import FAIR_WITHIN, Estimate, Simulation

FIGURES_AFTER = (40, 200, 1000)
GAMES_TO_WEIGH_A_DEAL = 150
_BATCH = 10
"""The games played in one go. It is small, so that work on an outdated deal stops at once."""
_CACHED = 64
_ROUNDS = (40, 120, 360)
_SURELY_FAIR = 0.07
_CLOSE_CALL = 0.05
_MOST_CHANGES = 4

# What a suggestion may add, the best known first.
_HELP_THE_VILLAGE = (
    *("bodyguard", "witch", "hunter", "doctor", "vigilante", "mason", "elder", "fox"),
    *("bear_tamer", "knight", "apprentice_seer", "insomniac", "robber", "seer", "detective"),
)
_HELP_THE_WOLVES = (
    *("minion", "lycan", "cursed", "wild_child", "sorcerer", "big_bad_wolf"),
    *("godfather", "miller", "drunk"),
)

type Changes = Callable[[Settings, Sequence[str]], list[list[str]]]


class BalanceMeter:
    """Estimates how fair a deal is, and suggests fair ones. It caches the latest estimates.

    `play` adds a given number of games to a simulation. `lessons` gives what the group's own games
    of a ruleset have shown.
    """

    def __init__(
        self,
        play: Callable[[Simulation, int], Awaitable[None]],
        lessons: Callable[[str], Sequence[tuple[float, bool]]] = lambda _ruleset: (),
    ) -> None:
        self._play_more, self._lessons = play, lessons
        self._known: OrderedDict[str, Simulation] = OrderedDict()

    async def estimates(self, settings: Settings, players: int) -> AsyncIterator[Estimate]:
        """Yield a rough estimate for a deal soon, and better ones as more games are played."""
        settings.cards(players)
        key, simulation = repr((settings.flat(), players)), self._simulation(settings, players)
        if key not in self._known:
            for games in FIGURES_AFTER[:-1]:
                await self._play(simulation, games)
                yield simulation.estimate()
            await self._play(simulation, FIGURES_AFTER[-1])
            self._known[key] = simulation
            if len(self._known) > _CACHED:
                self._known.popitem(last=False)
        yield replace(self._known[key], lean=simulation.lean).estimate()

    async def weigh(self, deal: Settings, players: int, outcome: str) -> tuple[float, float] | None:
        """The chance that a deal had of an outcome, and the good side's share among bots.

        There is neither if today's rules would refuse the deal.
        """
        if not deal.deck(players):
            return None
        simulation = self._simulation(deal, players)
        await self._play(simulation, GAMES_TO_WEIGH_A_DEAL)
        return simulation.chances().get(outcome, 0.0), simulation.good_share_among_bots()

    async def suggest(self, settings: Settings, players: int) -> dict[str, Any]:
        """Find a fair deal with the default number of wolves and a Seer or Detective.

        A role that the host has picked is dropped only if it cannot be dealt, or if adding roles
        does not make the deal fair.
        """
        require_players(RULESETS[settings.ruleset], players)
        start = self._simulation(_starting_deal(settings, players), players)
        await self._play(start, _ROUNDS[-1])
        return await self._made_fair(start)

    async def surprise(
        self, settings: Settings, players: int, met: Counter[str], rng: Random
    ) -> dict[str, Any]:
        """Find a fair deal other than the present one, of roles that the table has seldom `met`."""
        require_players(RULESETS[settings.ruleset], players)
        mixes = [
            self._simulation(deal, players) for deal in fresh_mixes(settings, players, met, rng)
        ]
        best = await self._pick_fairest(mixes)
        if best is None:
            return await self.suggest(settings, players)
        if loner := best.lone_winner():
            others = [role for role in best.settings.roles if role != loner]
            best = self._simulation(best.settings.changed({"roles": others}), players)
            await self._play(best, _ROUNDS[-1])
        return await self._made_fair(best)

    async def _made_fair(self, start: Simulation) -> dict[str, Any]:
        """Add roles to a deal until it is fair. Only if that fails are any taken out."""
        best = await self._search(start, _additions)
        if best.unfairness() > FAIR_WITHIN:
            fewer = await self._search(start, _additions_and_removals)
            best = min(best, fewer, key=Simulation.unfairness)
        return {"werewolves": 0, "roles": list(best.settings.roles)}

    async def _search(self, best: Simulation, changes: Changes) -> Simulation:
        """Change one role at a time, until the deal is fair or gets no fairer."""
        for made in range(_MOST_CHANGES + 1):
            # A deal near the limit of fairness is judged on the same games that the meter will
            # show.
            if abs(best.unfairness() - FAIR_WITHIN) < _CLOSE_CALL:
                await self._play(best, FIGURES_AFTER[-1])
            if best.unfairness() <= FAIR_WITHIN or made == _MOST_CHANGES:
                break
            helpers = _HELP_THE_VILLAGE if best.good_share() < 1 / 2 else _HELP_THE_WOLVES
            deals = [
                with_roles(best.settings, best.players, c) for c in changes(best.settings, helpers)
            ]
            fairer = await self._pick_fairest(
                [self._simulation(deal, best.players) for deal in deals if deal]
            )
            if fairer is None or fairer.unfairness() >= best.unfairness():
                break
            best = fairer
        return best

    async def _pick_fairest(self, candidates: list[Simulation]) -> Simulation | None:
        """Return the first candidate that is clearly fair, or else the fairest.

        The candidates are played in rounds, and the less fair half drops out after each.
        """
        remaining = candidates
        for games in _ROUNDS:
            for simulation in remaining:
                await self._play(simulation, games)
            remaining = sorted(remaining, key=Simulation.unfairness)[: max(2, len(remaining) // 2)]
        fair = [
            each for each in candidates if each in remaining and each.unfairness() <= _SURELY_FAIR
        ]
        return next(iter(fair or remaining), None)

    def _simulation(self, settings: Settings, players: int) -> Simulation:
        return Simulation(settings, players, lean=learned(self._lessons(settings.ruleset)))

    async def _play(self, simulation: Simulation, games: int) -> None:
        while len(simulation.minutes) < games:
            await self._play_more(simulation, _BATCH)


def _starting_deal(settings: Settings, players: int) -> Settings:
    """The deal from which the search starts.

    It has the default number of wolves, a Seer or Detective, and as many of the host's roles as can
    then be dealt.
    """
    deal = replace(settings, werewolves=0).changed({"roles": [_inspecting_role(settings)]})
    for role in settings.roles:
        if deal.roles.count(role) < settings.roles.count(role):
            deal = with_roles(deal, players, [*deal.roles, role]) or deal
    return deal


def _additions(settings: Settings, helpers: Sequence[str]) -> list[list[str]]:
    """The role lists that add one of `helpers` to the deal.

    A second card of a role is tried only if no new role can be added.
    """
    roles, known = settings.roles, RULESETS[settings.ruleset].specials
    new = [role for role in helpers if ROLES[role] in known and role not in roles]
    return [[*roles, role] for role in new or [role for role in helpers if role in roles]]


def _additions_and_removals(settings: Settings, helpers: Sequence[str]) -> list[list[str]]:
    """The role lists of `_additions`, then those that drop a role that is not a helper."""
    roles, looker = settings.roles, _inspecting_role(settings)
    spare = [role for role in dict.fromkeys(roles) if role not in (*helpers, looker)]
    fewer = [[role for role in roles if role != gone] for gone in spare]
    return _additions(settings, helpers) + fewer


def _inspecting_role(settings: Settings) -> str:
    return RULESETS[settings.ruleset].default_specials[0].id
