"""Kills a real Home Assistant at random moments of real games, and checks what comes back."""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from random import Random
import signal
from tempfile import TemporaryDirectory

from devtools.sim.guest import Frame, Guest
from devtools.sim.house import LAMPS, House

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
CHOICE_ON_DISK_WITHIN = 0.25
_DEALS = (
    {"ruleset": "werewolf", "roles": ["seer", "hunter", "witch"]},
    {"ruleset": "mafia", "roles": ["detective"]},
)
_PACE = {"call_seconds": 1, "discussion_seconds": 1, "vote_seconds": 2}
_LONGEST_RUN = 11
_LIGHTS_BACK_WITHIN = 30


class LossError(Exception):
    """Something did not survive a kill."""


async def soak(house: House, kills: int, rng: Random) -> Counter[str]:
    """Return how many kills fell in each phase."""
    lamps, phases = await _lamps(house), Counter[str]()
    code = (await house.client.get("new_game", **_PACE))["join_code"]
    guests = [await Guest.connect(house.http) for _ in NAMES]
    for guest, name in zip(guests, NAMES, strict=True):
        await guest.ask("join", code=code, name=name)
    tokens = [guest.token for guest in guests]

    for _ in range(kills):
        await _get_going(house, rng)
        players = [asyncio.create_task(guest.play(rng)) for guest in guests]
        await asyncio.sleep(rng.uniform(0, _LONGEST_RUN))
        killed = asyncio.get_running_loop().time()
        await house.stop(signal.SIGKILL)
        await asyncio.gather(*players, return_exceptions=True)
        phases[guests[0].table["phase"]] += 1

        await house.start()
        before, guests = guests, [await Guest.connect(house.http) for _ in NAMES]
        for old, new, token in zip(before, guests, tokens, strict=True):
            _expect("the seat", "me" in await new.ask("rejoin", token=token), old, new)
            _compare(old, new, killed)
        async with asyncio.timeout(_LIGHTS_BACK_WITHIN):
            while await _lamps(house) != lamps:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
    for guest in guests:
        await guest.close()
    return phases


async def _get_going(house: House, rng: Random) -> None:
    table = await house.client.get("get_table")
    if table["paused"]:
        await house.client.call("resume")
    else:
        await house.client.call("new_game", **rng.choice(_DEALS))
        await house.client.call("start_game")


def _compare(old: Guest, new: Guest, killed: float) -> None:
    was, now = old.table, new.table
    _expect("the pause", now["paused"] == (now["phase"] not in ("over", "lobby")), old, new)
    _expect("the names", _seats(now, "name") == _seats(was, "name"), old, new)
    if was["phase"] in ("lobby", "over") and now["phase"] != was["phase"]:
        # A deal was on disk, and the kill came before anyone had seen it.
        _expect("the new game", now["phase"] == "deal", old, new)
        return
    _expect("the role", new.me["role"] == old.me["role"], old, new)
    _expect("the step", now["step"] - was["step"] in (0, 1), old, new)
    _expect("the looks", new.me["seen"][: len(old.me["seen"])] == old.me["seen"], old, new)
    if now["step"] == was["step"]:
        _expect("the dead", _seats(now, "alive") == _seats(was, "alive"), old, new)
        views = [(at, f) for at, f in zip(old.times, old.frames, strict=True) if "me" in f]
        settled = [f for at, f in views if at <= killed - CHOICE_ON_DISK_WITHIN][-1:]
        for view in settled:
            if view["table"]["step"] == now["step"] and view["me"]["choice"]:
                _expect(
                    "the choice",
                    new.me["choice"] in (view["me"]["choice"], old.me["choice"]),
                    old,
                    new,
                )


def _seats(table: Frame, fact: str) -> list[object]:
    return [seat[fact] for seat in table["seats"]]


def _expect(what: str, holds: bool, old: Guest, new: Guest) -> None:  # noqa: FBT001
    if not holds:
        raise LossError(f"{what} did not survive.\nBefore: {old.view}\nAfter: {new.frames[-1]}")


async def _lamps(house: House) -> list[object]:
    states = await house.client.states()
    return [(states[lamp]["state"], states[lamp]["attributes"]) for lamp in LAMPS]


async def _main(kills: int, seed: int) -> None:
    with TemporaryDirectory(prefix="werewolf-soak-") as folder:
        house = House(Path(folder))
        try:
            await house.start()
            await prepare(house)
            print(f"Survived {kills} kills: {dict(await soak(house, kills, Random(seed)))}")
        finally:
            await house.close()


async def prepare(house: House) -> None:
    """Furnish a house, and restart it once so that Home Assistant has saved its own set-up."""
    await house.add_integration("hardware_sim")
    await house.furnish()
    await house.stop()
    await house.start()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    asyncio.run(_main(arguments.kills, arguments.seed))
