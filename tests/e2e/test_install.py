"""The integration as a user gets it, in a Home Assistant with no development packages."""

import asyncio
import os
from pathlib import Path
from random import Random
import shutil
import subprocess
from zipfile import ZipFile

import pytest

from devtools.sim import thumb
from devtools.sim.house import ROOT, House

from .checks import complaints


def from_the_zip(target, scratch):
    subprocess.run([ROOT / "script/package", scratch / "werewolf.zip"], check=True)
    ZipFile(scratch / "werewolf.zip").extractall(target)


def as_hacs_does(target, scratch):
    git = shutil.which("git")
    subprocess.run([git, "clone", "--quiet", ROOT.as_uri(), scratch / "clone"], check=True)
    shutil.copytree(scratch / "clone/custom_components/werewolf", target, symlinks=True)


@pytest.mark.parametrize(
    ("release", "install"),
    [("oldest", from_the_zip), pytest.param("newest", as_hacs_does, marks=pytest.mark.long)],
)
async def test_a_game_is_played_on_a_fresh_install(tmp_path, relay, monkeypatch, release, install):
    install(tmp_path / "config/custom_components/werewolf", tmp_path)
    (programs := tmp_path / "bin").mkdir()
    (programs / "ffmpeg").symlink_to(Path(shutil.which("ffmpeg")))
    monkeypatch.setitem(os.environ, "PATH", str(programs))
    house = House(tmp_path / "config", python=str(ROOT / ".tools" / release / "bin/python"))
    try:
        await house.start()
        await house.add_integration("hardware_sim")
        entry_id = await house.furnish()
        client = house.client
        pace = {"call_seconds": 1, "discussion_seconds": 1, "vote_seconds": 1}
        links = await client.get("new_game", roles=[], werewolves=2, **pace)
        phone = await relay.add_phone(house.http, house.token, "Pixel", apple=False)
        await client.call("add_player", name="Ann", device_id=phone.device_id)
        await client.call("fill_with_bots")
        playing = asyncio.create_task(thumb.play(phone, Random(0)))
        await client.call("start_game")
        assert (await client.until(lambda table: table["outcome"]))["outcome"] == "wolves"
        assert playing.cancel()
        assert "Your role" in phone.received[0].text

        (resource,) = await client.command("lovelace/resources")
        for url in (links["join_url"], links["tv_url"], resource["url"], "/ww/words/nl.json"):
            assert (await house.http.get(url.removeprefix(house.url))).ok
        assert "werewolf/doorbell.yaml" in await client.command(
            "blueprint/list", domain="automation"
        )
        checked = await client.command(
            "validate_config",
            triggers=[{"trigger": "werewolf.dawn"}],
            conditions=[{"condition": "werewolf.is_night"}],
        )
        assert checked["triggers"]["valid"]
        assert checked["conditions"]["valid"]
        await house.request("DELETE", f"/api/config/config_entries/entry/{entry_id}")
    finally:
        await house.close()
    assert complaints(house.log) == []
    assert list((house.folder / ".storage").glob("werewolf*")) == []
