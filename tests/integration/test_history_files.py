"""A long history in its files, and the history of the first releases."""

import asyncio
import json
from unittest.mock import patch

from homeassistant.helpers import storage
from homeassistant.util.file import WriteError
import pytest

from custom_components.werewolf.history import shelf
from devtools.sim.club import SEATS, play_for_years

from .home import refused
from .test_records import games, people, play
from .test_storage import FORMATS, file, restart_with


@pytest.fixture(autouse=True)
def _cheap_games(monkeypatch):
    monkeypatch.setattr(shelf, "GAMES_IN_A_VOLUME", 10)
    monkeypatch.setattr("custom_components.werewolf.bots.balance.GAMES_TO_WEIGH_A_DEAL", 0)


def files(home):
    return {p.name: p.read_text() for p in file(home, "history").parent.glob("werewolf.history*")}


async def fill(home, count=125):
    await play_for_years(home.runtime.history, count, 12)
    await home.runtime.history.rated()
    await asyncio.sleep(1)
    return await people(home)


async def test_old_games_move_to_volumes_without_names_and_still_count(home, hass_admin_user):
    before = await fill(home)
    volumes = [text for name, text in files(home).items() if name != "werewolf.history"]
    assert (len(volumes), "Member" in "".join(volumes)) == (2, False)
    await home.reload()
    assert await people(home) == before
    assert sum(each["games"] for each in before.values()) == 125 * SEATS
    assert (await home.get("export_history"))["csv"].count("Member") == 125 * SEATS
    records, words = home.runtime.history.records, home.runtime.preferences.words()
    assert [game["number"] for game in records.numbered_games(words)] == list(range(125, 25, -1))
    assert records.story(26, words)["rounds"]
    await home.do("clear_history", user=hass_admin_user)
    await home.reload()
    assert (list(files(home)), await people(home)) == (["werewolf.history"], {})


async def test_a_merge_is_one_write_so_that_a_kill_leaves_all_of_it_or_none(home):
    before, written = await fill(home), []
    stored, write = files(home), storage.write_utf8_file_atomic

    def noting(path, *args, **kwargs):
        written.append(path)
        write(path, *args, **kwargs)

    with patch.object(storage, "write_utf8_file_atomic", noting):
        await home.do("rename_person", name="Member 1", new_name="Member 2", merge=True)
    assert written == [str(file(home, "history"))]
    await home.reload()
    assert (await games(home))["Member 2"] == sum(before[f"Member {n}"]["games"] for n in (1, 2))
    await restart_with(home, "history", stored["werewolf.history"])
    assert await people(home) == before


async def test_games_stay_in_the_file_until_their_volume_is_written_and_count_once(home):
    write = storage.write_utf8_file_atomic

    def no_volumes(path, *args, **kwargs):
        if "history_" in path:
            raise WriteError("No space left on device")
        write(path, *args, **kwargs)

    with patch.object(storage, "write_utf8_file_atomic", no_volumes):
        before = await fill(home, 110)
    stored = files(home)
    assert len(json.loads(stored["werewolf.history"])["data"]["games"]) == 110
    await asyncio.sleep(60)
    assert len(files(home)) == 2
    await restart_with(home, "history", stored["werewolf.history"])
    assert await people(home) == before


async def test_a_deal_that_was_not_weighed_before_a_restart_is_weighed_after_it(home):
    with patch.object(home.runtime.history, "start_housework"):
        await play(home)
    assert (await people(home))["Bo"]["rating"] == 1000
    await home.reload()
    assert (await people(home))["Bo"]["rating"] > 1000


async def test_removing_the_integration_deletes_the_volumes(home):
    await fill(home, 110)
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert files(home) == {}


async def test_released_totals_that_outlast_their_games_come_over_whole(home):
    stored = json.loads((FORMATS / "2-game-over/werewolf.history").read_text())
    standings = stored["data"]["standings"]
    standings["bo"] |= {"games": 300, "wins": 120, "streak": 4, "best_streak": 9}
    standings["bo"] |= {"wins_by_side": {"village": 70, "wolves": 50}}
    standings["bo"] |= {"wins_by_role": {"seer": 70, "werewolf": 50}}
    standings["old"] = standings["ann"] | {"name": "Old", "games": 7}
    await restart_with(home, "history", json.dumps(stored))
    for _ in range(2):
        board = (await home.get("get_history"))["leaderboard"]
        assert {each["name"].lower(): each for each in board} == standings
        await home.reload()
    bo = (await people(home))["Bo"]
    assert (bo["games"], bo["roles"]) == (300, {"seer": {"games": 1, "wins": 1}})
    await home.do("rename_person", name="Old", new_name="Bo", merge=True)
    await play(home)
    assert (await people(home))["Bo"].items() >= {"games": 308, "wins": 121, "streak": 5}.items()


async def test_a_released_lovers_win_is_moved_to_the_lovers(home):
    stored = json.loads((FORMATS / "2-game-over/werewolf.history").read_text())
    stored["data"]["games"][0]["outcome"] = "lovers"
    await restart_with(home, "history", json.dumps(stored))
    assert (await home.get("get_history"))["leaderboard"][0]["wins_by_side"] == {"lovers": 1}
    with refused("unknown_person"):
        await home.do("forget_person", name="Nobody")
