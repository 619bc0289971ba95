"""What the tests of taps share: one Home Assistant for a file, and phones in either browser."""

from contextlib import AsyncExitStack
import os

import pytest
import pytest_asyncio

from devtools.sim.browser import chromium
from devtools.sim.guest import Guest
from devtools.sim.house import House
from tests.e2e.checks import complaints

from .hands import Hands, in_chromium, in_webkit

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
PLAIN = {"ruleset": "werewolf", "roles": [], "werewolves": 0, "untimed_discussion": False}
PACE = {"call_seconds": 1, "discussion_seconds": 180, "vote_seconds": 45}


class Evening:
    def __init__(self, house, browser, stack):
        self.house, self.client, self.phones = house, house.client, []
        self._browser, self._stack = browser, stack

    async def phone(self):
        opening = in_chromium(self._browser) if self._browser else in_webkit()
        hands = Hands(await self._stack.enter_async_context(opening), self.house)
        await hands.line.open()
        self._stack.callback(hands.line.close)
        self.phones.append(hands)
        return hands

    async def lobby(self, count, **settings):
        """Open a lobby with so many guests, who have no browser."""
        self.links = await self.client.get("new_game", **{**PLAIN, **PACE, **settings})
        self.guests = [await Guest.connect(self.house.http) for _ in range(count)]
        for guest, name in zip(self.guests, NAMES, strict=False):
            self._stack.push_async_callback(guest.close)
            await guest.ask("join", code=self.links["join_code"], name=name)
        return self.guests

    async def deal(self):
        """Give the guests by their roles."""
        await self.client.call("start_game")
        for guest in self.guests:
            await guest.until(lambda guest=guest: guest.me["role"])
        return {guest.me["role"]: guest for guest in self.guests}

    async def until(self, **wanted):
        return await self.client.until(lambda table: wanted.items() <= table.items())

    async def names(self):
        return [seat["name"] for seat in (await self.until())["seats"]]


def name(guest):
    return guest.table["seats"][guest.me["seat"] - 1]["name"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _one_house(tmp_path_factory):
    house = House(tmp_path_factory.mktemp("house"))
    async with AsyncExitStack() as stack:
        stack.push_async_callback(house.close)
        await house.start()
        await house.add_integration("hardware_sim")
        house.entry_id = await house.furnish()
        webkit = "TAPS_IN_WEBKIT" in os.environ
        yield house, None if webkit else await stack.enter_async_context(chromium())
    assert complaints(house.log) == []


@pytest_asyncio.fixture(loop_scope="module")
async def evening(_one_house, tmp_path):
    """What each phone showed last is left in the test's folder."""
    async with AsyncExitStack() as stack:
        yield (evening := Evening(*_one_house, stack))
        for number, hands in enumerate(evening.phones):
            (tmp_path / f"phone-{number}.png").write_bytes(await hands.driver.screenshot())
    await evening.client.call("end_game")
    await evening.client.call("clear_table")


def in_one_house(group):
    return [
        pytest.mark.asyncio(loop_scope="module"),
        pytest.mark.xdist_group(group),
        pytest.mark.timeout(300),
    ]
