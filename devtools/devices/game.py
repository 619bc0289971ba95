"""Plays one whole game, with a pause in a call of the first night."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from devtools.sim.guest import Guest
from devtools.sim.house import House

from .programs import until

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
_SETTINGS = {
    "ruleset": "werewolf",
    "werewolves": 1,
    "roles": ["seer"],
    "call_seconds": 5,
    "discussion_seconds": 2,
    "vote_seconds": 3,
}
_LONGEST_GAME = 400
_LOBBY_LASTS = 10
"""People take a while to sit down, and the narrator renders its fixed lines meanwhile."""
_PAUSE_LASTS = 4


class Caption(NamedTuple):
    """A line, and when the narration sensor showed it."""

    at: float
    text: str


@dataclass
class Record:
    """What happened, by the monotonic clock."""

    began: float = 0
    paused: float = 0
    ended: float = 0
    captions: list[Caption] = field(default_factory=list)


async def play(house: House) -> Record:
    """Return once somebody has won."""
    record, client = Record(), house.client

    def changed(change: dict[str, Any]) -> None:
        if change["entity_id"] == "sensor.werewolf_narration" and (new := change["new_state"]):
            text = new["attributes"].get("text", new["state"])
            if text not in ("", "unknown", "unavailable"):
                record.captions.append(Caption(monotonic(), text))

    await client.listen("state_changed", changed)
    code = (await client.get("new_game", **_SETTINGS))["join_code"]
    guests = [await Guest.connect(house.http) for _ in _NAMES]
    for guest, name in zip(guests, _NAMES, strict=True):
        await guest.ask("join", code=code, name=name)
    await asyncio.sleep(_LOBBY_LASTS)
    record.began = monotonic()
    await client.call("start_game")
    playing = [asyncio.create_task(guest.play(Random(0))) for guest in guests]
    try:
        await _pause_in_a_call(house, guests, record)
        await until("the game is over", lambda: guests[0].table["phase"] == "over", _LONGEST_GAME)
    finally:
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
        for guest in guests:
            await guest.close()
    record.ended = monotonic()
    return record


async def _pause_in_a_call(house: House, guests: list[Guest], record: Record) -> None:
    def a_role_is_awake() -> bool:
        table = guests[0].table
        return bool(table["call"]) and any(guest.me["prompt"] for guest in guests)

    await until("a role is called", a_role_is_awake, _LONGEST_GAME)
    await asyncio.sleep(1)
    record.paused = monotonic()
    await house.client.call("pause")
    await until("the light is back", lambda: not guests[0].table["eyes_closed"])
    await asyncio.sleep(_PAUSE_LASTS)
    await house.client.call("resume")
