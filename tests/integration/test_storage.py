"""Reloads, damaged files and a full disk. tests/e2e/test_crashes.py kills a real process."""

import asyncio
from datetime import timedelta
import errno
import json
from pathlib import Path
from random import Random
import shutil
from unittest.mock import patch

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError
import pytest

from custom_components.werewolf.common.storage import RETRY_AFTER
from custom_components.werewolf.runtime import words_of

from .home import TALKING

FORMATS = Path(__file__).parent / "formats"


def file(home, name):
    return Path(home.hass.config.path(".storage", f"werewolf.{name}"))


def saved_game(home):
    return json.loads(file(home, "game").read_text())["data"]["game"]


async def restart_with(home, name, text):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    file(home, name).write_text(text)
    assert await home.hass.config_entries.async_setup(home.entry.entry_id)


@pytest.mark.parametrize(
    "moment", [{"phase": "deal"}, {"call": "werewolf"}, {"phase": "dawn"}, {"phase": "vote"}]
)
async def test_a_reload_brings_the_same_game_back_paused(home, moment):
    guests = await home.seat_guests()
    await home.deal()
    if moment != {"phase": "deal"}:
        await home.do("advance")
    await home.until(**moment)
    before, roles = home.table, [guest.me["role"] for guest in guests]
    await home.reload()
    after = home.table
    assert (after["paused"], after["eyes_closed"]) == (True, False)
    assert (after["phase"], after["seats"]) == (before["phase"], before["seats"])
    back = [await home.connect() for _ in guests]
    for new, old in zip(back, guests, strict=True):
        await new.ask("rejoin", token=old.token)
    assert [guest.me["role"] for guest in back] == roles
    home.autoplay(back)
    await home.do("resume")
    await home.until(phase="over")


async def test_a_step_is_on_disk_before_it_is_shown_and_a_choice_soon_after(home):
    wolf, seer, *_ = await home.seat_guests()
    behind = []

    def compare(view, _old):
        if view.game and saved_game(home)["serial"] != view.game.serial:
            behind.append(view.phase)

    home.runtime.feed.changed.listen(compare)
    await home.night()
    await home.until(call="werewolf")
    for target in (2, 3, 4, 5, 2, 3):
        await wolf.act("attack", target)
        await asyncio.sleep(0.04)
    assert saved_game(home)["moves"][0]["targets"] in ([2], [3])
    await home.until(call="seer")
    await seer.act("inspect", 1)
    assert saved_game(home)["players"][1]["seen"] == [{"seat": 1, "wolf": True}]
    await home.until(**TALKING)
    assert behind == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: saved.update(version=4),
        lambda saved: saved.update(minor_version=2),
        lambda saved: saved.update(data=[]),
        lambda saved: saved["data"]["game"].update(stage="nonsense"),
        lambda saved: saved["data"]["game"]["players"].pop(),
        lambda saved: saved["data"]["game"]["players"][0].update(role_id="dragon"),
        lambda saved: saved["data"]["game"]["players"][0].update(knows=[9]),
        lambda saved: saved["data"]["game"]["step"].update(cues=[]),
        lambda saved: saved["data"]["game"]["step"].update(call="dragon"),
    ],
)
async def test_an_unreadable_game_is_set_aside_and_costs_only_itself(home, issue_registry, damage):
    await home.seat_guests()
    await home.day()
    await home.do("remove_player", name="Ann")
    await home.do("new_game")
    await home.do("fill_with_bots")
    await home.day()
    saved = json.loads(file(home, "game").read_text())
    damage(saved)
    await restart_with(home, "game", json.dumps(saved))
    assert home.table["phase"] == "idle"
    await home.do("new_game")
    if (saved["version"], saved["minor_version"]) == (3, 1) and saved["data"]:
        assert len(home.table["seats"]) == 5
        assert (await home.get("get_links"))["tv_code"] == saved["data"]["tv_code"]

    kept = issue_registry.async_get_issue("werewolf", "unreadable_werewolf.game")
    assert (
        json.loads(file(home, "game").with_name(kept.translation_placeholders["kept"]).read_text())
        == saved
    )
    assert (await home.get("get_recap"))["outcome"] == "village"


async def test_a_file_that_is_not_json_is_set_aside_with_a_repair(home, issue_registry):
    await home.do("new_game")
    await restart_with(home, "game", '{"version": 1, "da')
    await home.do("new_game")
    (kept,) = file(home, "game").parent.glob("werewolf.game.corrupt*")
    assert kept.read_text() == '{"version": 1, "da'
    assert any("werewolf.game" in issue for _, issue in issue_registry.issues)


async def test_a_full_disk_does_not_stop_the_game(home):
    home.autoplay(await home.seat_guests())
    full = OSError(errno.ENOSPC, "No space left on device")
    with (
        patch("atomicwrites._proper_fsync", side_effect=full) as fsync,
        patch("homeassistant.util.file._LOGGER"),
    ):
        await home.deal()
        await home.until(phase="over")
    assert fsync.called
    assert saved_game(home) is None
    assert (await home.get("get_recap"))["winners"]


@pytest.mark.parametrize("then", ["wait", "reload", "stop"])
async def test_a_save_that_has_failed_is_made_once_there_is_room(home, then):
    await home.seat_guests()
    await home.day()
    full = WriteError(OSError(errno.ENOSPC, "No space left on device"))
    with patch("homeassistant.helpers.storage.write_utf8_file_atomic", side_effect=full):
        await home.do("remove_player", name="Ann")
        await asyncio.sleep(100)
        if then == "reload":
            await home.reload()
            assert home.table["phase"] == "over"
    assert saved_game(home)["outcome"] is None
    if then == "stop":
        home.hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await asyncio.sleep(1 if then == "stop" else RETRY_AFTER + 1)
    assert saved_game(home)["outcome"] == "village"
    assert len(json.loads(file(home, "history").read_text())["data"]["games"]) == 1


async def test_what_is_stored_does_not_depend_on_the_wording(home):
    await home.seat_guests()
    await home.day()
    await home.do("remove_player", name="Ann")
    links, words = await home.get("get_links"), words_of(home.hass)
    with patch.dict(words.entries):
        for key in ("recap.died.left", "narration.nobody_died"):
            del words.entries[key]
        await home.reload()
        assert (await home.get("get_links"), len(home.table["seats"])) == (links, 5)
        (left,) = (await home.get("get_recap"))["rounds"][0]["day"]
    assert (left["what"], left["who"]) == ("died.left", ["Ann"])
    assert left["text"] == words.text("terms.unknown_fact")
    assert not list(file(home, "game").parent.glob("*.unreadable.*"))


@pytest.fixture
async def write_under_way(home):
    """A push has been counted, and a slow disk is halfway through writing that down."""
    write = Store._async_write_data  # noqa: SLF001

    async def slowly(*arguments):
        await asyncio.sleep(1)
        await write(*arguments)

    (phone,) = await home.seat_phones(1)
    with patch.object(Store, "_async_write_data", slowly):
        await home.do("practice_call")
        await asyncio.sleep(0.5)
    return phone


async def test_a_reload_waits_for_a_write_that_is_under_way(home, write_under_way):
    await home.reload()
    assert home.runtime.phones.outbox.sent_today(write_under_way.device_id) == 1


@pytest.mark.usefixtures("write_under_way")
async def test_removal_waits_for_a_write_that_is_under_way(home):
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    await asyncio.sleep(5)
    assert not file(home, "pushes").exists()


async def test_a_step_of_the_system_clock_changes_no_deadline(home):
    await home.seat_guests()
    await home.night()
    await home.until(call="werewolf", clock=True)
    began, later = home.now, dt_util.utcnow() + timedelta(hours=5)
    with patch("time.time", later.timestamp), patch.object(dt_util, "utcnow", lambda: later):
        await home.until(call=None)
    assert home.now - began == pytest.approx(20, abs=0.01)


async def test_the_files_of_format_1_open_whole(bare_home):
    home = bare_home
    lamp = await home.lamp()
    await home.do("light.turn_on", entity_id=lamp.entity_id, brightness=13)
    shutil.copytree(FORMATS / "1", file(home, "game").parent, dirs_exist_ok=True)
    await home.install()
    assert (home.table["phase"], home.table["paused"]) == ("night", True)
    assert len((await home.get("get_recap"))["roles"]) == 15
    await asyncio.sleep(30)
    assert lamp.brightness == 180
    await home.do("resume")
    await home.until(phase="over", seconds=9000)
    assert len((await home.get("get_history"))["games"]) == 2
    assert not list(file(home, "game").parent.glob("*.unreadable.*"))


async def test_format_1_opens_with_the_wolves_awake_and_shows_each_seat_what_it_did(bare_home):
    """`shown.json` is what the first release showed at the moment of the crash."""
    home, sample = bare_home, FORMATS / "1-wolves-awake"
    shown = json.loads((sample / "shown.json").read_text())
    lamp, plain, speaker = await home.lamp(), await home.lamp("plain"), await home.speaker()
    await home.do("light.turn_on", entity_id=lamp.entity_id, brightness=13, hs_color=[228, 85])
    await home.do("light.turn_off", entity_id=plain.entity_id)
    await speaker.async_set_volume_level(0.7)
    shutil.copytree(sample, file(home, "game").parent, dirs_exist_ok=True)
    await home.install(lights=[lamp.entity_id, plain.entity_id], style="brief")
    assert await home.get("get_recap") == shown["recap"] | {"awards": []}
    games = [game | {"awards": []} for game in shown["history"]["games"]]
    assert await home.get("get_history") == shown["history"] | {"games": games}
    await asyncio.sleep(8)
    assert (home.lines[0][:11], lamp.brightness, plain.is_on) == ("Phones down", 13, False)
    await asyncio.sleep(30)
    assert (lamp.brightness, lamp.color_temp_kelvin, plain.is_on) == (180, 4000, True)
    assert speaker.volume_level == 0.3

    seats = json.loads((sample / "werewolf.game").read_text())["data"]["seats"]
    guests = [await home.connect() for _ in seats]
    for guest, seat in zip(guests, seats, strict=True):
        await guest.ask("rejoin", token=seat["token"])
    await home.do("resume")
    await home.until(call="werewolf", clock=True)
    table, then = home.table, shown["table"] | {"seconds_left": 20}
    for part in ("rules", "result"):
        assert table.pop(part).items() >= then.pop(part).items()
    for seat, before in zip(table.pop("seats"), then.pop("seats"), strict=True):
        assert seat.items() >= before.items()
    assert table.items() >= then.items()
    for guest, before in zip(guests, shown["seats"], strict=True):
        assert guest.me.items() >= before.items()
    await home.reload()
    assert json.loads(file(home, "game").read_text())["version"] == 3
    await home.do("resume")
    await home.until(phase="dawn", telling=None)
    assert home.table["result"]["out"] == [9]


def mutate(value, rng):
    """Change or drop one value, anywhere in some JSON."""
    while True:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if value[key] and isinstance(value[key], dict | list) and rng.random() < 0.9:
            value = value[key]
        elif rng.random() < 0.3:
            del value[key]
            return
        else:
            value[key] = rng.choice([None, -1, 0, 3, 99, "", "seer", "vote", [], [99], {}, True])
            return


@pytest.mark.parametrize("name", ["game", "history", "room"])
async def test_fuzzed_files_are_played_or_set_aside(home, name):
    rng, kept = Random(name), 0
    await home.lamp()
    for _ in range(60 if name == "game" else 25):
        saved = json.loads((FORMATS / "1" / f"werewolf.{name}").read_text())
        mutate(saved["data"], rng)
        await restart_with(home, name, json.dumps(saved))
        await home.get("get_history")
        await home.watch()
        if home.table["paused"]:
            await home.do("resume")
            await asyncio.sleep(200)
            assert home.table["pause_reason"] != "error"
        await home.do("end_game")
        await asyncio.sleep(15)
        kept = len(list(file(home, name).parent.glob("*.unreadable.*")))
    assert kept > 3
