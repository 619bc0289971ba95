"""Saves a picture of each scene, and sheets that show many side by side."""

import argparse
import asyncio
from itertools import batched
from pathlib import Path
import shutil
from typing import Any

from PIL import Image, ImageDraw
from playwright.async_api import Browser

from custom_components.werewolf.game.rulesets import MAX_PLAYERS
from custom_components.werewolf.wording.catalogue import LANGUAGES
from devtools.sim.browser import SMALL_PHONE, TV, chromium
from devtools.sim.house import ROOT

from .easel import Easel
from .poses import POSES, strike
from .recording import LONG_NAMES, NAMES, Recording, record
from .scenes import SCENES

_DEVICES: dict[str, tuple[str, dict[str, Any]]] = {
    "phone": ("player", SMALL_PHONE),
    "tv": ("tv", TV),
}
_SHEETS = {"phone": (5, 2, (360, 640)), "tv": (3, 3, (640, 360))}
"""A sheet's columns and rows, and the size of a picture on it."""
_LABEL_HEIGHT, _MARGIN = 22, 8


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="script/gallery", description=__doc__)
    add = parser.add_argument
    sizes, scenes = range(4, MAX_PLAYERS + 1), [*SCENES, *POSES]
    add("--players", nargs="+", type=int, choices=sizes, default=[4, 12, 24], metavar="NUMBER")
    add("--language", choices=LANGUAGES, default="en")
    add("--screens", nargs="+", choices=_DEVICES, default=list(_DEVICES))
    add("--scenes", nargs="+", choices=scenes, default=scenes, metavar="SCENE")
    add("--long-names", action="store_true", help="seat players with the longest names")
    add("--out", type=Path, default=ROOT / "gallery", help="the folder for the pictures")
    return parser.parse_args()


async def _draw(
    browser: Browser, recording: Recording, screen: str, scenes: list[str], folder: Path
) -> None:
    kind, device = _DEVICES[screen]
    shutil.rmtree(folder, ignore_errors=True)
    easel = await Easel.open(browser, kind, **device)
    pictures = []
    poses = [name for name, pose in POSES.items() if pose.scene in recording.scenes]
    for scene in (*recording.scenes, *(poses if screen == "phone" else ())):
        if scene not in scenes:
            continue
        if scene in POSES:
            await strike(easel, recording, POSES[scene])
        else:
            await easel.show(recording.tv(scene) if screen == "tv" else recording.phone(scene))
        pictures.append(folder / f"{scene}.png")
        await easel.page.screenshot(path=pictures[-1])
    await easel.close()
    columns, rows, _ = _SHEETS[screen]
    for number, some in enumerate(batched(pictures, columns * rows, strict=False), 1):
        _sheet(some, screen).save(path := folder / f"sheet-{number}.png")
        print(path)


def _sheet(pictures: tuple[Path, ...], screen: str) -> Image.Image:
    columns, _, size = _SHEETS[screen]
    width, height = size[0] + _MARGIN, size[1] + _LABEL_HEIGHT
    rows = list(batched(pictures, columns, strict=False))
    sheet = Image.new("RGB", (len(rows[0]) * width, len(rows) * height), "#555")
    for row, in_the_row in enumerate(rows):
        for column, path in enumerate(in_the_row):
            left, top = column * width, row * height
            ImageDraw.Draw(sheet).text((left + 2, top + 2), path.stem, font_size=16)
            sheet.paste(Image.open(path).resize(size), (left, top + _LABEL_HEIGHT))
    return sheet


async def _main(chosen: argparse.Namespace) -> None:
    names = LONG_NAMES if chosen.long_names else NAMES
    async with chromium() as browser:
        for players in chosen.players:
            recording = (await record(names[:players], [chosen.language]))[chosen.language]
            for screen in chosen.screens:
                folder = chosen.out / f"{screen}-{players}-{chosen.language}"
                await _draw(browser, recording, screen, chosen.scenes, folder)


if __name__ == "__main__":
    asyncio.run(_main(_arguments()))
