"""What a game that is ten times as long costs a real Home Assistant. It has no target."""

import asyncio
from statistics import median

from devtools.sim.guest import Guest
from devtools.sim.house import House

from .tools import report, running_house, seat_guests, watch

USUAL_ROUNDS = 5


async def run() -> None:
    """Measure."""
    async with running_house() as house:
        await house.add_integration("werewolf")
        guests = await seat_guests(house, 15, discussion_seconds=1)
        await watch(house, 1)
        players = [asyncio.create_task(_abstain(guest)) for guest in guests]
        await house.client.call("hardware_sim.hurry", times=100)
        await _cost(house, USUAL_ROUNDS)
        costs = [[await _cost(house, n * USUAL_ROUNDS) for n in (1, 10)] for _ in range(3)]
        for task in players:
            task.cancel()
    usual, long = (median(column) for column in zip(*costs, strict=True))
    report(f"processor time of a game of {USUAL_ROUNDS} rounds", usual, "s")
    report("a game ten times as long, as a ratio", long / usual, "x")


async def _abstain(guest: Guest) -> None:
    """Nobody dies, so the game goes on for as long as it is let."""
    while True:
        await guest.next_frame()
        guest.frames.clear()
        if guest.table["wait"] == "vote" and guest.me["prompt"] and not guest.me["choice"]:
            await guest.act("abstain")


async def _cost(house: House, rounds: int) -> float:
    client = house.client
    began: float = (await client.get("hardware_sim.cpu"))["seconds"]
    await client.call("start_game")
    await client.call("advance")
    await client.until(lambda table: table["round"] > rounds, 600)
    await client.call("end_game")
    await client.call("new_game")
    ended: float = (await client.get("hardware_sim.cpu"))["seconds"]
    return ended - began
