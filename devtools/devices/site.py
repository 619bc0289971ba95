"""What each part is given: a new Home Assistant, a scratch folder and a place for its findings."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

from devtools.sim.house import House

from .programs import Programs

_FLOWS = "/api/config/config_entries/flow"
_APPEARS_WITHIN = 30


class Site:
    """The surroundings of one run. Whatever is put on `cleanup` is undone when the run ends."""

    def __init__(self, folder: Path, cleanup: AsyncExitStack) -> None:
        self.folder = folder
        self.cleanup = cleanup
        self.programs = Programs(folder, cleanup)
        self.house = House(folder / "house")
        self.misses = 0

    def note(self, finding: str) -> None:
        """Print something that has no target."""
        print(f"        {finding}")

    def judge(self, finding: str, *, good: bool) -> None:
        """Print a finding, and count it if it is a miss."""
        print(f"  {'ok  ' if good else 'MISS'}  {finding}")
        self.misses += not good

    async def set_options(self, **options: object) -> None:
        """Change some of Werewolf's options."""
        await self.house.client.command("werewolf/set_options", options=options)

    async def integrate(self, domain: str, **answers: dict[str, Any]) -> None:
        """Go through a config flow, with the answers for each step by its id."""
        step = await self.house.request("POST", _FLOWS, {"handler": domain})
        while step["type"] == "form" and not step["errors"]:
            path = f"{_FLOWS}/{step['flow_id']}"
            step = await self.house.request("POST", path, answers[step["step_id"]])
        if step["type"] != "create_entry":
            raise RuntimeError(f"{domain} could not be set up: {step.get('errors') or step}")

    async def entities(self, domain: str, count: int) -> dict[str, str]:
        """Wait for so many of an integration's entities. Return their ids by their unique ids."""
        client = self.house.client
        async with asyncio.timeout(_APPEARS_WITHIN):
            while True:
                states = await client.states()
                found = {
                    entry["unique_id"]: entry["entity_id"]
                    for entry in await client.command("config/entity_registry/list")
                    if entry["platform"] == domain and entry["entity_id"] in states
                    if states[entry["entity_id"]]["state"] not in ("unavailable", "unknown")
                }
                if len(found) >= count:
                    return found
                await asyncio.sleep(0.3)


@asynccontextmanager
async def open_site(folder: Path) -> AsyncIterator[Site]:
    """Start Home Assistant with Werewolf, and the engine that hums."""
    async with AsyncExitStack() as cleanup:
        site = Site(folder, cleanup)
        cleanup.push_async_callback(site.house.close)
        await site.house.start()
        await site.house.add_integration("hardware_sim")
        await site.house.add_integration("werewolf", voice="tts.hum")
        await site.set_options(style="brief", ambience=True)
        yield site
