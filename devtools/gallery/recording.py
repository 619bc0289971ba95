"""The recorded views of one table, and the frames that its screens were sent."""

import asyncio
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
import json
import sys

from devtools.sim.guest import Frame
from devtools.sim.house import ROOT

from .scenes import SCENES

ADDRESS = "http://homeassistant.local:8123"
NAMES = [
    *("Ann", "Bo", "Clara", "Dmitri", "Esi", "Farid", "Grandma Jo", "Hana"),
    *("Ines", "Jonas", "Kofi", "Léa", "Mateo", "Noor", "Oskar", "Priya"),
    *("Quentin", "Rosalinde", "Sam", "Tomasz", "Uncle Victor", "Wanjiru", "Yusuf", "Zoë"),
]
LONG_NAMES = [
    *["W" * 23 + letter for letter in "ABCD"],
    "Bartholomew Featherstone",
    "Maximiliane von Hohenloh",
    "狼" * 23 + "人",
    "🐺" * 23 + "🌙",
    "Александра Константиновн",
    "<img src=x onerror=a()>!",
    "عبد الرحمن بن عبد العزيز",
    "Wolfeschlegelsteinhausen",
    "María de los Ángeles Paz",
    "Jean-Baptiste Poquelin J",
    "MMMMMMMMMMM WWWWWWWWWWWW",
    *[f"Anastasia Papadopoulou {letter}" for letter in "ABCD"],
    *["W" * 23 + letter for letter in "EFGHI"],
]
"""Names of the greatest length that is allowed, in the widest letters and in many scripts."""

_ONLY_FOR_A_TV = ("join", "leaderboard", "sound")


@dataclass(frozen=True, slots=True)
class Recording:
    """One table's evening in one language. Each frame that it gives is a copy, free to change."""

    shots: dict[str, Frame]
    """For each scene, the TV's frame and every seat's `me`."""

    @property
    def scenes(self) -> list[str]:
        """The scenes that came about. A small table does not have them all."""
        return [name for name in SCENES if name in self.shots]

    def roles(self, scene: str) -> set[str]:
        """The roles that are dealt in a scene."""
        return {me["role"] for me in self.shots[scene]["mine"]}

    def tv(self, scene: str) -> Frame:
        """What the TV was sent."""
        return dict(deepcopy(self.shots[scene]["tv"]))

    def phone(self, scene: str, *roles: str) -> Frame:
        """What a phone was sent: the scene's own, or one that is shared by these roles' players."""
        mine = deepcopy(self.shots[scene]["mine"])
        held = [next(me for me in mine if me["role"] == role) for role in roles]
        me, *also = held or [max(mine, key=lambda me: _interest(me, SCENES[scene].phone))]
        frame = {key: part for key, part in self.tv(scene).items() if key not in _ONLY_FOR_A_TV}
        return {**frame, "me": me, "also": also}


def _interest(me: Frame, role: str | None) -> tuple[bool, bool, bool]:
    return me["role"] == role, bool(me["prompt"] and not me["choice"]), me["role"] == "seer"


async def record(names: Sequence[str], languages: Sequence[str] = ("en",)) -> dict[str, Recording]:
    """Record an evening of players with these names, in each of these languages."""
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", "devtools.gallery.record", *languages)
    recorder = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, cwd=ROOT)
    output, _ = await recorder.communicate(json.dumps(list(names)).encode())
    if recorder.returncode:
        raise RuntimeError("The evening could not be recorded. The cause is printed above.")
    return {language: Recording(shots) for language, shots in json.loads(output).items()}
