"""What the tests of taps share: a table of guests, and phones in either browser."""

from contextlib import AsyncExitStack

import pytest_asyncio

from devtools.sim.guest import Guest

from .hands import Hands, in_chromium, in_webkit

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
PLAIN = {"ruleset": "werewolf", "roles": [], "werewolves": 0, "untimed_discussion": False}
PACE = {"call_seconds": 1, "discussion_seconds": 180, "vote_seconds": 45}


class Evening:
    def __init__(self, house, browser, stack):
        self.house, self.phones = house, []
        self._browser, self._stack = browser, stack

    @property
    def client(self):
        return self.house.client

    async def phone(self):
        opening = in_chromium(self._browser) if self._browser else in_webkit()
        hands = Hands(await self._stack.enter_async_context(opening), self.house)
        await hands.line.open()
        self._stack.callback(hands.line.close)
        self.phones.append(hands)
        return hands

    async def host(self, token=None):
        """A phone with the panel open, signed in as the owner unless a token is given."""
        host = await self.phone()
        await host.sign_in(token or self.house.token)
        await host.sees("History")
        return host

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


@pytest_asyncio.fixture(loop_scope="session")
async def evening(house, browser, tmp_path):
    """What each phone showed last is left in the test's folder."""
    async with AsyncExitStack() as stack:
        yield (evening := Evening(house, browser, stack))
        for number, hands in enumerate(evening.phones):
            (tmp_path / f"phone-{number}.png").write_bytes(await hands.driver.screenshot())
