"""How long a night takes with Piper and the default lengths, quick and called."""

import asyncio

from devtools.sim.house import House

from .tools import report, speaking_house

_TIME_IN_THE_LOBBY = 30
_SEVEN_WAKE = ["seer", "bodyguard", "witch", "raven", "fox", "piper"]
"""With the wolves, they are seven roles that wake in every night."""
_DEALS = {
    "the default roles": (["seer", "bodyguard"], 35),
    "seven waking roles": (_SEVEN_WAKE, 65),
    "seven, of which one is Cupid": (["cupid", *_SEVEN_WAKE[:-1]], None),
}
"""Each deal's special roles, and the most seconds that its quick night may take."""


async def _first_night(house: House, roles: list[str], *, quick: bool) -> float:
    """The seconds from dusk until the caption of the dawn, which comes with its first word."""
    client, loop = house.client, asyncio.get_running_loop()
    await client.call("new_game", roles=roles, quick_night=quick)
    await client.call("fill_with_bots", players=12)
    await asyncio.sleep(_TIME_IN_THE_LOBBY)
    await client.call("start_game")
    await client.until(lambda table: table["phase"] == "night", 120)
    dusk = loop.time()
    await client.until(lambda table: table["phase"] == "dawn", 600)
    seconds = loop.time() - dusk
    await client.call("end_game")
    return seconds


async def _single_night(house: House, players: int, *, quick: bool) -> tuple[float, float]:
    """The seconds until the discussion: from the deal's end, and from its beginning.

    Bots are ready at once, so the deal lasts as long as the narrator's introduction.
    """
    client, loop = house.client, asyncio.get_running_loop()
    await client.call("clear_table")
    await client.call("new_game", ruleset="single_night", quick_night=quick)
    await client.call("fill_with_bots", players=players)
    await asyncio.sleep(_TIME_IN_THE_LOBBY)
    dealt = loop.time()
    await client.call("start_game")
    await client.until(lambda table: table["phase"] == "night", 120)
    dusk = loop.time()
    await client.until(lambda table: table["phase"] == "discussion", 600)
    talk = loop.time()
    await client.call("end_game")
    return talk - dusk, talk - dealt


async def run() -> None:
    """Measure."""
    async with speaking_house() as house:
        for name, (roles, most) in _DEALS.items():
            quick = await _first_night(house, roles, quick=True)
            report(f"the first night with {name}: quick", quick, "s", most=most)
            if most:
                report("  called", await _first_night(house, roles, quick=False), "s")
        night, whole = await _single_night(house, 5, quick=True)
        report("Single Night, from the deal to the discussion: quick", night, "s", most=40)
        report("  with the narrator's introduction to a first game", whole, "s")
        report("  called", (await _single_night(house, 5, quick=False))[0], "s")
