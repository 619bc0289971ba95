"""The checks of `script/lint` can fail, and the socket's frames are the ones that are declared."""

from pathlib import Path
import re
import shutil
import subprocess
import sys
from typing import get_args, get_type_hints

import pytest

from custom_components.werewolf.moderator.play.controls import TABLE, Control, RunState
from custom_components.werewolf.web.frame_handler import FrameHandler
from custom_components.werewolf.web.protocol import ScreenFrame

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("sensor.py", "from .moderator.table import SavedTable"),
        ("sensor.py", "from .moderator.seats import Seating"),
        ("room/moods.py", "from ..moderator.host import HostCommands"),
        ("web/tvs.py", "from ..moderator.seats import Seating"),
        ("phones/taps.py", "from ..game.state import State"),
    ],
)
def test_an_import_that_reaches_further_is_refused(tmp_path, file, line):
    package = tmp_path / "custom_components/werewolf"
    shutil.copytree(ROOT / "custom_components/werewolf", package)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (package / file).write_text(f"{line}\n")
    lint = Path(sys.executable).with_name("lint-imports")
    done = subprocess.run([lint], cwd=tmp_path, env={}, capture_output=True, text=True, check=False)
    assert "1 broken" in done.stdout


def test_an_attribute_that_leads_to_a_secret_is_found(tmp_path):
    package = tmp_path / "custom_components/werewolf"
    for name, source in {
        "web/screen": "class Screen: ...",
        "game/state": "class State: ...",
        "moderator/moderator": "from ..game.state import State\n"
        "class Moderator:\n    def __init__(self) -> None: self._state = State()",
        "runtime": "from collections.abc import Callable\n"
        "from .game.state import State\nfrom .web.screen import Screen\n"
        "class Part:\n"
        "    def __init__(self) -> None: self.open = {'a': [Screen()]}\n"
        "    def listen(self, listener: Callable[[State], None]) -> None: ...\n"
        "class Runtime:\n    def part(self) -> Part | None: ...",
    }.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / f"{name}.py").write_text(source)
    (tmp_path / "mypy.ini").write_text(
        "[mypy]\nfiles = custom_components\nexplicit_package_bases = 1"
    )
    command = [sys.executable, "-P", ROOT / "devtools/boundary.py"]
    done = subprocess.run(
        command, cwd=tmp_path, env={}, capture_output=True, text=True, check=False
    )
    assert done.stderr.splitlines() == [
        "Runtime.part.listen leads to game.state.State",
        "Runtime.part.open leads to web.screen.Screen",
    ]


async def test_every_frame_that_a_screen_may_send_is_declared():
    frames = get_args(ScreenFrame.__value__)
    declared = {kind for frame in frames for kind in get_args(get_type_hints(frame)["type"])}
    assert declared == FrameHandler(*[None] * 6)._handlers.keys()  # noqa: SLF001


def test_the_table_of_controls_is_whole():
    assert {control: len(row) for control, row in TABLE.items()} == dict.fromkeys(
        Control, len(RunState)
    )


def test_no_code_outside_the_rules_asks_which_ruleset_is_played():
    asks = re.compile(
        r"""ruleset(\.id)? *(=?==|!==?|is|in) *\(?["']|["'](mafia|single_night)["']"""
        r"""|(?<!Side\.)\b(MAFIA|SINGLE_NIGHT|WEREWOLF)\b"""
    )
    package = ROOT / "custom_components/werewolf"
    # A preset says which ruleset it sets, and the story has a picture named after one.
    exempt = ("game", "wording", "presets.py", "generated.ts", "story.ts")
    sources = [*package.rglob("*.py"), *(ROOT / "frontend/src").rglob("*.ts")]
    outside = [path for path in sources if not {*exempt} & {*path.relative_to(ROOT).parts}]
    assert [path.name for path in outside if asks.search(path.read_text())] == []
    assert asks.search((package / "game/role.py").read_text())
