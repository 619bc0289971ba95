"""The narrator's timing, with Piper, through the first round and a half of a 12-player game."""

import asyncio
from itertools import pairwise
from statistics import median
from typing import Any

from devtools.sim.hardware.media_player import EVENT

from .tools import report, speaking_house

_TIME_IN_THE_LOBBY = 60
_NAMES = ("Bot", "Host")
"""The players', and that of the user who pauses."""
_HEARD_AS_OVERLAP = 0.1
"""MP3 pads a clip with a little silence."""


async def run() -> None:
    """Measure."""
    async with speaking_house() as house:
        client, loop = house.client, asyncio.get_running_loop()
        cues: list[tuple[float, str]] = []
        asked: list[float] = []
        steps: list[float] = []
        played: list[dict[str, Any]] = []

        def changed(change: dict[str, Any]) -> None:
            state = change["new_state"]["state"]
            if change["entity_id"] == "sensor.werewolf_narration" and state:
                cues.append((loop.time(), state))
            if change["entity_id"] in ("sensor.werewolf_phase", "sensor.werewolf_deadline"):
                steps.append(loop.time())

        await client.listen("state_changed", changed)
        await client.listen(
            "call_service", lambda c: asked.extend([loop.time()] * (c["service"] == "play_media"))
        )
        await client.listen(EVENT, played.append)
        await client.call("new_game", reveal="role")
        await client.call("fill_with_bots", players=12)
        await asyncio.sleep(_TIME_IN_THE_LOBBY)
        await client.call("start_game")
        await client.until(lambda table: table["round"] > 1 and table["wait"] == "discussion", 900)
        await client.call("pause")
        await asyncio.sleep(15)

    def due(cue: float, at: float, before: float) -> float:
        """The caption of news waits for the voice. Its cue is the last line's end, or the step."""
        return cue if cue < at else min(at, max([before, *[step for step in steps if step < at]]))

    # Both processes read the machine's monotonic clock.
    ends = [0, *[clip["started"] + clip["seconds"] for clip in played]]
    delays = [
        (at - due(cue, at, before), any(name in text for name in _NAMES))
        for (cue, text), at, before in zip(cues, asked, ends[:-1], strict=True)
    ]
    fixed = [delay * 1000 for delay, named in delays if not named]
    report(f"cue to play_media, worst of {len(fixed)} fixed lines", max(fixed), "ms", most=50)
    named = [delay * 1000 for delay, named in delays if named]
    report(f"cue to play_media, median of {len(named)} lines with names", median(named), "ms")
    report("  the worst of them", max(named), "ms", most=1000)
    gaps = [b["started"] - a["started"] - a["seconds"] for a, b in pairwise(played)]
    cut = sum(gap < -_HEARD_AS_OVERLAP for gap in gaps)
    report(f"clips overlapped or cut off, of {len(played)}", cut, most=0)
