"""Reloads, damaged files and a full disk. tests/e2e/test_crashes.py kills a real process."""

import asyncio
from dataclasses import dataclass, field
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

from custom_components.werewolf.common.storage import NAMES, RETRY_AFTER, Saved
from custom_components.werewolf.runtime import words_of

from .home import TALKING
from .test_released_formats import assert_shows

FORMATS = Path(__file__).parent / "formats"


def file(home, name):
    return Path(home.hass.config.path(".storage", f"werewolf.{name}"))


def saved_game(home):
    return json.loads(file(home, "game").read_text())["data"]["game"]


def kept_file(home, issue_registry, name):
    """The file that our repair tells the owner of."""
    repair = issue_registry.async_get_issue("werewolf", f"unreadable_werewolf.{name}")
    assert repair
    return file(home, name).with_name(repair.translation_placeholders["kept"])


async def restart_with(home, name, content):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    file(home, name).write_bytes(content if isinstance(content, bytes) else content.encode())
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

    assert kept_file(home, issue_registry, "game").read_text() == json.dumps(saved)
    assert (await home.get("get_recap"))["outcome"] == "village"


@pytest.mark.parametrize("name", NAMES)
async def test_a_file_that_is_not_whole_is_kept_and_named_in_a_repair(home, issue_registry, name):
    whole = (FORMATS / "2-witch-awake" / f"werewolf.{name}").read_bytes()
    damaged = [b"", whole[:20], whole[: len(whole) // 2], bytes(500), b"\xff\xfe", b"{}", b"null"]
    for content in damaged:
        await restart_with(home, name, content)
        await home.hass.async_block_till_done()
        assert kept_file(home, issue_registry, name).read_bytes() == content
        assert [domain for domain, _ in issue_registry.issues] == ["werewolf"]
        issue_registry.async_delete("werewolf", f"unreadable_werewolf.{name}")
    assert len(list(file(home, name).parent.glob("*.unreadable.*"))) == len(damaged)
    await home.do("new_game")


@pytest.mark.parametrize("sample", ["1-wolves-awake", "2-witch-awake"])
async def test_a_table_that_is_cut_short_in_its_game_keeps_its_seats(home, issue_registry, sample):
    whole = (FORMATS / sample / "werewolf.game").read_bytes()
    before, cut = json.loads(whole)["data"], whole[: whole.index(b'"players"') + 200]
    await restart_with(home, "game", cut)
    await home.reload()
    assert kept_file(home, issue_registry, "game").read_bytes() == cut
    assert home.table["phase"] == "idle"
    await home.do("new_game")
    assert [seat["name"] for seat in home.table["seats"]] == [s["name"] for s in before["seats"]]
    assert (await home.get("get_links"))["tv_code"] == before["tv_code"]
    guest = await home.connect()
    await guest.ask("rejoin", token=before["seats"][1]["token"])
    assert guest.me["seat"] == 2


async def test_a_history_that_is_cut_short_in_its_leaderboard_keeps_its_games(home):
    sample = FORMATS / "2-game-over"
    await restart_with(home, "history", (sample / "werewolf.history").read_bytes()[:-100])
    history, shown = await home.get("get_history"), json.loads((sample / "shown.json").read_text())
    assert [game["roles"] for game in history["games"]] == [shown["recap"]["roles"]]
    assert history["leaderboard"] == shown["history"]["leaderboard"]


async def test_a_room_file_that_is_cut_short_after_its_lamps_gives_them_back(home):
    lamp = await home.lamp()
    await home.do("light.turn_on", entity_id=lamp.entity_id, brightness=13)
    await restart_with(home, "room", (FORMATS / "1" / "werewolf.room").read_bytes()[:-20])
    await asyncio.sleep(30)
    assert lamp.brightness == 180


@dataclass
class Notes:
    count: int = 0
    names: list[str] = field(default_factory=list)
    last: str = ""


def write_notes(hass, content):
    path = Path(hass.config.path(".storage", "werewolf.notes"))
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


async def test_wherever_a_file_is_cut_each_field_is_either_whole_or_left_out(hass):
    data = {"count": 123, "names": ["Zoë", '"}, "last": "no",'], "last": "yes"}
    whole = json.dumps({"version": 1, "data": data}, ensure_ascii=False).encode()
    recovered = []
    for length in range(len(whole)):
        write_notes(hass, whole[:length])
        await (saved := Saved(hass, "notes", Notes())).load()
        if saved.value not in recovered:
            recovered.append(saved.value)
    assert recovered == [Notes(), Notes(123), Notes(123, data["names"]), Notes(**data)]


async def test_nothing_is_recovered_from_a_newer_format_that_is_cut_short(hass):
    write_notes(hass, b'{"version": 2, "data": {"count": 5, "names": [')
    await (saved := Saved(hass, "notes", Notes())).load()
    assert saved.value == Notes()


async def test_a_migrated_file_is_rewritten_only_after_it_has_passed_the_check(hass):
    original, on_disk = b'{"version": 1, "data": {"count": 5}}', []
    path = write_notes(hass, original)
    saved = Saved(hass, "notes", Notes(), [lambda data: data.update(last="migrated")])
    await saved.load(lambda _notes: on_disk.append(path.read_bytes()))
    assert on_disk == [original]
    rewritten = json.loads(path.read_bytes())
    assert (rewritten["version"], rewritten["data"]["last"]) == (2, "migrated")


async def test_an_old_table_that_fails_the_check_is_set_aside_as_it_was(home, issue_registry):
    sample = (FORMATS / "1-wolves-awake" / "werewolf.game").read_bytes()
    original = sample.replace(b'"role_id":"seer"', b'"role_id":"dragon"')
    await restart_with(home, "game", original)
    assert kept_file(home, issue_registry, "game").read_bytes() == original
    await home.do("new_game")
    assert len(home.table["seats"]) == len(json.loads(sample)["data"]["seats"])


async def test_a_file_that_cannot_be_renamed_is_never_overwritten(home, issue_registry):
    await home.seat_guests()
    cut = file(home, "game").read_bytes()[:-50]
    with patch.object(Path, "rename", side_effect=PermissionError):
        await restart_with(home, "game", cut)
    await home.do("new_game")
    assert len(home.table["seats"]) == 5
    assert kept_file(home, issue_registry, "game") == file(home, "game")
    assert file(home, "game").read_bytes() == cut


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
        assert_shows(guest.me, before)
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
@pytest.mark.long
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
