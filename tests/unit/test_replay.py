"""script/replay, and the files that it cannot read."""

import json
from pathlib import Path
import subprocess

import pytest

from devtools.scenario.player import Replay
from devtools.scenario.reader import ScenarioError, read

REPLAY = Path(__file__).parents[2] / "script/replay"
GAME = """name: one
seats: {No: werewolf, 007: villager, Cy: seer}
phases:
  - night: [no ATTACK 007]
"""


def test_it_prints_one_line_for_each_game_and_nothing_else(tmp_path):
    (path := tmp_path / "games.yaml").write_text(f"{GAME}---\n{GAME.replace('007]', 'Zed]')}")
    done = subprocess.run([REPLAY, path], capture_output=True, text=True, check=True)
    first, second = map(json.loads, done.stdout.splitlines())
    assert first == {
        "name": "one",
        "dead": ["007"],
        "outcome": "wolves",
        "winners": ["No"],
        "sniffed": [],
        "scried": [],
        "growls": [],
        "turned": [],
        "sheriff": None,
        "held": {"No": "werewolf", "007": "villager", "Cy": "seer"},
        "seen": [],
        "refused": [],
    }
    assert second["refused"] == ["no ATTACK Zed"]
    assert "line 9" in done.stderr


def test_a_file_that_is_not_there_fails_with_its_name(tmp_path):
    done = subprocess.run(
        [REPLAY, tmp_path / "nothing.yaml"], capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "nothing.yaml: No such file" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_a_windows_editor_is_read(tmp_path, encoding):
    (path := tmp_path / "games.yaml").write_text(GAME, encoding, newline="\r\n")
    assert Replay(*read(path)).result()["dead"] == ["007"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (GAME, "", "holds no game"),
        (GAME, "- 1", "line 1.*must be a mapping"),
        ("007]", "007", "line 5.*not valid YAML"),
        ("name: one\n", "", "has no 'name'"),
        ("seats", "chairs", "line 2.*'chairs'"),
        ("Cy: seer", "Cy: doctor", "line 2.*role of Cy is 'doctor'"),
        ("007: villager, Cy: seer", "007: fox, Cy: fox", "fox is dealt too often"),
        ("Cy", "no", "'no' appears twice"),
        ("Cy", "Mary Jo", "must be one word"),
        ("night", "day", "line 4.*must be a night"),
        ("no ATTACK 007", "attack", "actor verb targets"),
        ("name: one", "name: one\nrules: {reveal: all}", "reveal is 'all'"),
    ],
)
def test_an_unreadable_file_is_named_by_place_and_cause(tmp_path, old, new, message):
    (path := tmp_path / "games.yaml").write_text(GAME.replace(old, new))
    with pytest.raises(ScenarioError, match=message):
        read(path)
