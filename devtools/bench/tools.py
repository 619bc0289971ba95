"""What the benchmarks share."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from custom_components.werewolf.bots.mixes import with_roles
from custom_components.werewolf.game.rulesets import WEREWOLF
from custom_components.werewolf.game.settings import Settings
from devtools.sim.guest import Guest
from devtools.sim.house import LAMPS, House
from devtools.sim.piper import ENGINE, piper

WOLVES_AMONG_MOST_ROLES = 4


def report(
    what: str,
    figure: float,
    unit: str = "",
    *,
    most: float | None = None,
    least: float | None = None,
) -> None:
    """Print a figure, and whether it meets its target."""
    verdict = ""
    if most is not None:
        verdict = f"at most {most}: {'met' if figure <= most else 'MISSED'}"
    if least is not None:
        verdict = f"at least {least}: {'met' if figure >= least else 'MISSED'}"
    print(f"  {what:<58}{figure:>9.2f} {unit:<4}{verdict}")


def most_roles(players: int) -> list[str]:
    """The special roles in their order, as many as a table with four wolves can be dealt."""
    deal = Settings().changed({"roles": [], "werewolves": WOLVES_AMONG_MOST_ROLES})
    for role in WEREWOLF.specials:
        deal = with_roles(deal, players, [*deal.roles, role.id]) or deal
    return list(deal.roles)


def percentile(values: Sequence[float], share: float) -> float:
    """The value below which a share of the others lie."""
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


@asynccontextmanager
async def running_house() -> AsyncIterator[House]:
    """A Home Assistant with the simulated hardware, and without Werewolf so far."""
    with TemporaryDirectory(prefix="werewolf-bench-") as folder:
        house = House(Path(folder))
        try:
            await house.start()
            await house.add_integration("hardware_sim")
            yield house
        finally:
            await house.close()


@asynccontextmanager
async def speaking_house() -> AsyncIterator[House]:
    """The same with Werewolf, lamps and Piper."""
    async with running_house() as house, piper(house) as has_voice:
        if not has_voice:
            raise SystemExit("Piper or its voice could not be downloaded")
        devices = {"speakers": ["media_player.speaker"], "voice": ENGINE, "lights": LAMPS}
        await house.add_integration("werewolf", **devices)
        yield house


async def seat_guests(house: House, count: int, **settings: object) -> list[Guest]:
    """Open a lobby, and have so many guests join it."""
    code = (await house.client.get("new_game", **settings))["join_code"]
    guests = [await Guest.connect(house.http) for _ in range(count)]
    for number, guest in enumerate(guests):
        await guest.ask("join", code=code, name=f"Player {number + 1}")
    return guests


async def watch(house: House, count: int) -> list[Guest]:
    """Open so many TV sockets."""
    code = (await house.client.get("get_links"))["tv_code"]
    tvs = [await Guest.connect(house.http) for _ in range(count)]
    for tv in tvs:
        await tv.ask("watch", code=code)
    return tvs
