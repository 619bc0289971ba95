"""Latency, set-up, the event loop and shutdown, against a real Home Assistant."""

import asyncio
from random import Random
from statistics import median
import time

from custom_components.werewolf.bots.balance import FIGURES_AFTER
from devtools.sim.guest import Guest
from devtools.sim.house import House

from .tools import (
    WOLVES_AMONG_MOST_ROLES,
    most_roles,
    percentile,
    report,
    running_house,
    seat_guests,
    watch,
)

_VOTES = 1000
_BETWEEN = 0.004


async def run() -> None:
    """Measure."""
    async with running_house() as house:
        entry_id = await house.furnish()
        await _set_up(house, entry_id)
        await _votes(house)
        await _balance(house)
        await _event_loop(house)
        await _shutdown(house)


async def _set_up(house: House, entry_id: str) -> None:
    await seat_guests(house, 15)
    times = []
    for _ in range(9):
        await house.client.command("config_entries/disable", entry_id=entry_id, disabled_by="user")
        began = time.perf_counter()
        await house.client.command("config_entries/disable", entry_id=entry_id, disabled_by=None)
        times.append(time.perf_counter() - began)
    report("set-up of the entry, median", median(times) * 1000, "ms", most=100)
    await house.client.call("clear_table")


async def _votes(house: House) -> None:
    client = house.client
    pace = {"call_seconds": 1, "discussion_seconds": 1, "vote_seconds": 300}
    guests = await seat_guests(house, 24, roles=[], ballots="live", **pace)
    screens = [*guests, *await watch(house, 1)]
    await client.call("start_game")
    await client.call("advance")
    await client.until(lambda table: table["phase"] == "vote" and table["seconds"])
    await asyncio.sleep(3)

    bare, votes = [], []
    for number in range(_VOTES):
        await asyncio.sleep(_BETWEEN)
        began = time.perf_counter()
        await client.call("hardware_sim.nothing")
        bare.append(time.perf_counter() - began)
        votes.append(await _vote(guests, screens, number))
    report("a bare action's round trip, median", median(bare) * 1000, "ms")
    report("a vote reaching 25 screens, median", median(votes) * 1000, "ms")
    report("  as a ratio", median(votes) / median(bare), "x", most=15)
    report(
        "  its 99th percentile, as a ratio", percentile(votes, 0.99) / median(bare), "x", most=30
    )

    screens += await watch(house, 135)
    many = [await _vote(guests, screens, _VOTES + number) for number in range(_VOTES // 5)]
    report("a vote reaching 160 screens, against 25", median(many) / median(votes), "x", most=10)
    await client.call("end_game")
    for screen in screens:
        await screen.close()
    await client.call("clear_table")


async def _vote(guests: list[Guest], screens: list[Guest], number: int) -> float:
    """One player never votes, so that the clock does not drop."""
    await asyncio.sleep(_BETWEEN)
    turn, voter = divmod(number, len(guests) - 1)
    for screen in screens:
        screen.frames.clear()
    prompt = guests[voter].me["prompt"]["id"]
    move = {"type": "act", "prompt": prompt, "verb": "vote", "targets": [1 + turn % 2]}
    began = asyncio.get_running_loop().time()
    await guests[voter].socket.send_json(move)
    for screen in screens:
        await screen.until(screen.frames.__len__)
    return max(screen.times[-1] for screen in screens) - began


async def _balance(house: House) -> None:
    await house.client.call("new_game", roles=most_roles(24), werewolves=WOLVES_AMONG_MOST_ROLES)
    await house.client.call("fill_with_bots", players=24)
    figures: asyncio.Queue[object] = asyncio.Queue()
    began = time.perf_counter()
    await house.client.subscribe("werewolf/balance", figures.put_nowait)
    await figures.get()
    report("the balance meter's first figure, most roles", time.perf_counter() - began, "s", most=2)
    trips = []
    while figures.qsize() < len(FIGURES_AFTER) - 1:
        await asyncio.sleep(_BETWEEN)
        asked = time.perf_counter()
        await house.client.call("hardware_sim.nothing")
        trips.append(time.perf_counter() - asked)
    report("  its last figure", time.perf_counter() - began, "s")
    report("  a bare action meanwhile, median", median(trips) * 1000, "ms")
    report("  and its 99th percentile", percentile(trips, 0.99) * 1000, "ms")
    await house.client.call("clear_table")


async def _event_loop(house: House) -> None:
    guests = await seat_guests(house, 24, call_seconds=1, vote_seconds=2)
    await watch(house, 1)
    players = [asyncio.create_task(guest.play(Random(n))) for n, guest in enumerate(guests)]
    await house.client.get("hardware_sim.longest_callbacks")
    await house.client.call("start_game")
    await guests[0].until(lambda: guests[0].table["outcome"])
    longest = (await house.client.get("hardware_sim.longest_callbacks"))["callbacks"]
    report("longest hold of the event loop in a game with most roles", longest[0][0], "ms")
    print(f"    {longest}")
    for task in players:
        task.cancel()


async def _shutdown(house: House) -> None:
    times: dict[int, list[float]] = {0: [], 16: []}
    for sockets in (0, 16) * 3:
        await house.stop()
        await house.start()
        await watch(house, sockets)
        began = time.perf_counter()
        await house.stop()
        times[sockets].append(time.perf_counter() - began)
    extra = median(times[16]) - median(times[0])
    report("shutdown with 16 open sockets, beyond that with none", extra, "s", most=1)
