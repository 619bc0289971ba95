"""Starts a house with a voice, lights and phones, and plays a game in it."""

import argparse
import asyncio
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random
import signal
import sys
from tempfile import TemporaryDirectory
from typing import Any

from devtools.sim import thumb
from devtools.sim.house import USER, House
from devtools.sim.phone import Phone
from devtools.sim.piper import ENGINE, piper
from devtools.sim.relay import Relay

from . import trays

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
LIGHTS = ["light.ceiling_lights", "light.kitchen_lights", "light.living_room_rgbww_lights"]
QUICK = {"call_seconds": 2, "discussion_seconds": 1, "vote_seconds": 3}
WATCHABLE = {"call_seconds": 6, "discussion_seconds": 12, "vote_seconds": 15}
USUAL = {"call_seconds": 20, "discussion_seconds": 180, "vote_seconds": 45}
_SECONDS_TO_OPEN_THE_TV = 20
_LONGEST_GAME = 1200


async def demo(*, once: bool) -> bool:
    """Run until cancelled, or for one game. Return whether that reached a win."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="werewolf-demo-")))
        relay, house = Relay(), House(folder, "demo:\n")
        stack.push_async_callback(relay.stop)
        stack.push_async_callback(house.close)
        trays.serve(relay)
        print("Starting Home Assistant…")
        await asyncio.gather(relay.start(), house.start())
        print("Starting Piper. The first time, it downloads its voice…")
        has_voice = await stack.enter_async_context(piper(house))
        await _furnish(house, has_voice=has_voice, once=once)
        phones = await _seat_phones(house, relay, NAMES[:5] if once else NAMES)
        await _say_where_to_look(house, relay)
        if not once:
            print(f"A game starts in {_SECONDS_TO_OPEN_THE_TV} seconds.\n")
            await asyncio.sleep(_SECONDS_TO_OPEN_THE_TV)
        won = await _play(house, phones, QUICK if once else WATCHABLE)
        if not once:
            for name, value in USUAL.items():
                number = f"number.werewolf_{name}"
                await house.client.call("number.set_value", entity_id=number, value=value)
            print(f"\nThe house is yours: host a game at {house.url}/werewolf. Ctrl-C stops it.")
            await asyncio.Event().wait()
        return won


async def _furnish(house: House, *, has_voice: bool, once: bool) -> None:
    await house.add_integration("hardware_sim")
    voice = {"speakers": ["media_player.speaker"], "voice": ENGINE} if has_voice else {}
    await house.add_integration("werewolf", lights=LIGHTS, **voice)
    options = {"tv_sound": has_voice and not once, "style": "brief" if once else "teaching"}
    await house.client.command("werewolf/set_options", options=options)
    if not has_voice:
        print("NOTICE: Piper or its voice could not be downloaded. The narrator uses captions.")


async def _seat_phones(house: House, relay: Relay, names: tuple[str, ...]) -> list[Phone]:
    await house.client.call("new_game")
    phones = []
    for number, name in enumerate(names):
        apple = number % 2 == 1
        device = f"{name}'s {'iPhone' if apple else 'Pixel'}"
        phones.append(phone := await relay.add_phone(house.http, house.token, device, apple=apple))
        await house.client.call("add_player", name=name, device_id=phone.device_id)
    return phones


async def _say_where_to_look(house: House, relay: Relay) -> None:
    links = await house.client.get("get_links")
    print(f"""
  The TV, with sound:  {links["tv_url"]}
  The phones:          {relay.url}
  The host's panel:    {house.url}/werewolf
  The dashboard:       {house.url}/werewolf-tv
  Sign in as {USER}, with the password {house.password}
""")


async def _play(house: House, phones: list[Phone], pace: dict[str, int]) -> bool:
    def narrate(change: dict[str, Any]) -> None:
        if change["entity_id"] == "sensor.werewolf_narration" and change["new_state"]["state"]:
            print(f"  {change['new_state']['state']}")

    client = house.client
    await client.listen("state_changed", narrate)
    thumbs = [asyncio.create_task(thumb.play(phone, Random(), 0.3)) for phone in phones]
    try:
        await client.call("configure", **pace)
        await client.call("start_game")
        table = await client.until(lambda t: t["phase"] in ("over", "idle"), _LONGEST_GAME)
    finally:
        for task in thumbs:
            task.cancel()
    if table["outcome"] is None:
        return False
    recap = await client.get("get_recap")
    print("\nThe story:")
    for chapter in recap["rounds"]:
        for half in ("night", "day"):
            for entry in chapter[half]:
                print(f"  {half.capitalize()} {chapter['round']}: {entry['text']}")
    print(f"\nWinner: {recap['outcome']} ({', '.join(recap['winners'])})")
    return bool(recap["winners"])


async def main(*, once: bool) -> bool:
    """Run the demo, and stop all of it on Ctrl-C."""
    task = asyncio.create_task(demo(once=once))
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(
            stop, lambda: task.cancelling() or task.cancel()
        )
    with suppress(asyncio.CancelledError):
        return await task
    return not once


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument("--once", action="store_true", help="play one quick game, and exit")
    sys.exit(0 if asyncio.run(main(once=parser.parse_args().once)) else 1)
