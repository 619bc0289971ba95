"""The balance meter, and the search for a fair deal. The games are played off the event loop."""

from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import Any

from ..game.deal import MIN_PLAYERS, default_wolves
from ..game.errors import RefusedError
from ..game.rulesets import RULESETS
from ..game.settings import Settings
from .simulation import Estimate, Simulation

FIRST_FIGURE_AFTER = 100
LAST_FIGURE_AFTER = 1000
_BATCH = 20
"""Small, so that a deal that has changed is dropped at once."""
_CACHED = 64
_ROUNDS = (40, 120, 360)
_CANDIDATES = 16


class BalanceMeter:
    """Remembers the figures of the deals that were looked at last. `in_background` plays."""

    def __init__(self, in_background: Callable[[Callable[[], None]], Awaitable[None]]) -> None:
        self._in_background = in_background
        self._known: OrderedDict[str, Estimate] = OrderedDict()

    async def estimates(self, settings: Settings, players: int) -> AsyncIterator[Estimate]:
        """A rough figure soon, and a finer one later."""
        settings.cards(players)
        key = repr((settings.flat(), players))
        if key not in self._known:
            simulation = Simulation(settings, players)
            await self._play(simulation, FIRST_FIGURE_AFTER)
            yield simulation.estimate()
            await self._play(simulation, LAST_FIGURE_AFTER)
            self._known[key] = simulation.estimate()
            if len(self._known) > _CACHED:
                self._known.popitem(last=False)
        yield self._known[key]

    async def suggest(self, settings: Settings, players: int) -> dict[str, Any]:
        """The fairest of the deals near the present one. The less fair drop out round by round."""
        if players < MIN_PLAYERS:
            raise RefusedError("too_few_players", players=players, least=MIN_PLAYERS)
        field = [Simulation(deal, players) for deal in _near(settings, players)][:_CANDIDATES]
        for games in _ROUNDS:
            for simulation in field:
                await self._play(simulation, games)
            field = sorted(field, key=Simulation.unfairness)[: max(2, len(field) // 3)]
        best = field[0].settings
        return {"werewolves": best.werewolves, "roles": list(best.roles)}

    async def _play(self, simulation: Simulation, games: int) -> None:
        while len(simulation.minutes) < games:
            await self._in_background(lambda: simulation.play(_BATCH))


def _near(settings: Settings, players: int) -> Iterator[Settings]:
    """Possible deals, those that keep most of the host's choice first."""
    ruleset = RULESETS[settings.ruleset]
    usual = default_wolves(players)
    plain = [role.id for role in ruleset.default_specials]
    helpers = [r.id for r in ruleset.specials if r.side is ruleset.plain.side][:5]
    chosen = list(settings.roles)
    extra = [role for role in helpers if role not in chosen]
    lists = [chosen, *[chosen + extra[: n + 1] for n in range(len(extra))], plain]
    lists += [list(fewer) for fewer in combinations(plain, len(plain) - 1)]
    seen: list[Settings] = []
    for roles in lists:
        for wolves in (usual, usual - 1, usual + 1):
            deal = replace(settings.changed({"roles": roles}), werewolves=wolves)
            with suppress(RefusedError):
                if wolves and deal not in seen and deal.cards(players):
                    seen.append(deal)
                    yield deal
