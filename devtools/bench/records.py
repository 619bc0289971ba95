"""The records of a club with thousands of games, in a real Home Assistant."""

import asyncio
from collections.abc import Awaitable
from pathlib import Path
import signal
import sys
import time

from pytest_homeassistant_custom_component.common import async_test_home_assistant  # type: ignore[import-untyped]

from custom_components.werewolf.history.history import History
from devtools.sim.club import play_for_years
from devtools.sim.house import ROOT, House

from .tools import report, running_house, seat_guests

_SIZES = (2500, 5000)
_PEOPLE = 200
_KILLED_AFTER = (0.05, 0.5, 1, 1.5, 2.5)
"""The seconds from the start of a merge to each kill. They lie on both sides of its write."""
_MB = 1024 * 1024


async def run() -> None:
    """Measure."""
    for games in _SIZES:
        print(f"  {games} games, {_PEOPLE} people")
        async with running_house() as house:
            command = (sys.executable, "-m", __name__, str(house.folder / "club"), str(games))
            await (await asyncio.create_subprocess_exec(*command, cwd=ROOT)).wait()
            files = [
                path.rename(house.folder / ".storage" / path.name)
                for path in house.folder.glob("club/.storage/werewolf.history*")
            ]
            report("the history's files", sum(path.stat().st_size for path in files) / _MB, "MB")
            await _measure(house)
            if games == _SIZES[-1]:
                await _kill_during_merges(house)


async def _measure(house: House) -> None:
    client = house.client
    entry = await house.add_integration("werewolf")
    reload = house.request("POST", f"/api/config/config_entries/entry/{entry}/reload")
    report("set-up, which reads every game and adds them up", await _seconds(reload), "s")
    opening = client.command("werewolf/records")
    report("the panel's records, for the first time", await _seconds(opening), "s", most=1)
    report("get_records", await _seconds(client.get("get_records")), "s", most=1)
    report("export_history", await _seconds(client.get("export_history")), "s")

    guests = await seat_guests(house, 12, werewolves=1)
    await client.call("start_game")
    await guests[0].until(lambda: guests[0].table["phase"] == "deal")
    await client.get("hardware_sim.longest_callbacks")
    for number, guest in enumerate(guests, 1):
        await guest.until(lambda guest=guest: guest.me["role"])  # type: ignore[misc]
        if guest.me["role"] == "werewolf":
            await client.call("remove_player", name=f"Player {number}")
    await client.until(lambda table: table["outcome"])
    await client.get("get_records")
    await asyncio.sleep(1)
    (longest, _), *_ = (await client.get("hardware_sim.longest_callbacks"))["callbacks"]
    report("the longest hold of the event loop at a game's end", longest, "ms")
    for guest in guests:
        await guest.close()


async def _kill_during_merges(house: House) -> None:
    async def figures() -> tuple[int, int]:
        people = (await house.client.get("get_records"))["people"]
        return len(people), sum(person["games"] for person in people)

    people, games = await figures()
    for number, delay in enumerate(_KILLED_AFTER, 2):
        names = {"name": f"Member {number}", "new_name": "Member 1", "merge": True}
        merging = asyncio.create_task(house.client.call("rename_person", **names))
        await asyncio.sleep(delay)
        merging.cancel()
        await house.stop(signal.SIGKILL)
        await house.start()
        before, (people, games_now) = people, await figures()
        state = "merged" if people < before else "not merged"
        report(f"games lost by a kill after {delay} s ({state})", games - games_now, most=0)


async def _seconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def _write_a_history(folder: Path, games: int) -> None:
    async with async_test_home_assistant(config_dir=str(folder)) as hass:
        history = await History.load(hass)
        await play_for_years(history, games, _PEOPLE)
        await history.rated()
        await history.close()
        await hass.async_stop(force=True)


if __name__ == "__main__":
    asyncio.run(_write_a_history(Path(sys.argv[1]), int(sys.argv[2])))
