"""What one game adds, and what two hundred leave behind."""

import asyncio
from collections import Counter
from typing import Any

from custom_components.werewolf.game.rulesets import WEREWOLF
from devtools.sim.house import House

from .tools import report, speaking_house, watch

_GAMES = 200
_WARM_UP = 110
"""More than the hundred games whose stories the history keeps."""
_MB = 1024 * 1024


async def run() -> None:
    """Measure."""
    async with speaking_house() as house:
        client = house.client
        screens = await watch(house, 16)
        await client.call("hardware_sim.hurry", times=2)
        before = await _measure(house)
        await client.call(
            "new_game", roles=[role.id for role in WEREWOLF.specials[:13]], werewolves=2
        )
        await client.call("configure", discussion_seconds=1, peaceful_first_night=True)
        await client.call("fill_with_bots", players=15)
        await client.call("start_game")
        await client.until(lambda table: table["round"] > 2 or table["outcome"], 600)  # noqa: PLR2004
        during = await _measure(house)
        report(
            "memory that a game with 13 roles and speech adds",
            (during["resident"] - before["resident"]) / _MB,
            "MB",
            most=50,
        )
        await client.call("end_game")
        for screen in screens:
            await screen.close()

        # With speech the games would take hours.
        await client.call("new_game", roles=[], werewolves=0)
        await client.call("hardware_sim.hurry", times=400)
        early = await _play(house, _WARM_UP)
        late = await _play(house, _GAMES - _WARM_UP)
        for name, unit, size in (
            ("resident", "MB", _MB),
            ("objects", "", 1),
            ("listeners", "", 1),
            ("files", "", 1),
        ):
            report(f"{name} after game {_WARM_UP}", early[name] / size, unit)
            report(f"  change by game {_GAMES}", (late[name] - early[name]) / size, unit)
        print(f"  tasks that are new by game {_GAMES}: {list(late['tasks'] - early['tasks'])}")


async def _play(house: House, games: int) -> dict[str, Any]:
    client = house.client
    await client.command("werewolf/set_options", options={"speakers": []})
    for _ in range(games):
        await client.call("new_game")
        await client.call("start_game")
        await client.until(lambda table: table["outcome"])
    await client.call("end_game")
    await asyncio.sleep(5)
    return await _measure(house)


async def _measure(house: House) -> dict[str, Any]:
    counts = await house.client.get("hardware_sim.counts")
    files = sum(path.is_file() for path in house.folder.rglob("*"))
    return {**counts, "tasks": Counter(counts["tasks"]), "files": files}
