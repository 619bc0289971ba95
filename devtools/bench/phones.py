"""How long it takes to reach the phones through a slow relay."""

import asyncio
from statistics import median

from devtools.sim.house import House
from devtools.sim.phone import Phone
from devtools.sim.relay import Relay

from .tools import report, running_house


async def run() -> None:
    """Measure."""
    relay = Relay()
    await relay.start()
    relay.delay = 0.2
    async with running_house() as house:
        await house.add_integration("werewolf")
        await house.client.call("new_game")
        phones, times = [], {}
        for number in range(1, 16):
            phone = await relay.add_phone(house.http, house.token, "Phone", apple=number % 2 == 0)
            await house.client.call("add_player", name=f"P{number}", device_id=phone.device_id)
            phones.append(phone)
            if number in (1, 15):
                times[number] = median([await _reach(house, phones) for _ in range(15)])
    await relay.stop()
    report("reaching 1 phone through a 200 ms relay", times[1] * 1000, "ms")
    report("reaching 15, as a ratio", times[15] / times[1], "x", most=1.25)


async def _reach(house: House, phones: list[Phone]) -> float:
    await asyncio.sleep(0.1)
    for phone in phones:
        phone.buzzed.clear()
    began = asyncio.get_running_loop().time()
    await house.client.call("practice_call")
    for phone in phones:
        await phone.buzzed.wait()
    return max(phone.received[-1].arrived for phone in phones) - began
