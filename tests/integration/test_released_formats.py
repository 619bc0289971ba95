"""What a release stored opens whole. The samples were written by formats/record.py.

These tests use only actions, sockets and entities, so they hold however the game works inside.
"""

import asyncio
import json
from pathlib import Path
import shutil

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from devtools.sim.hardware.light import Lamp
from devtools.sim.hardware.tts import Hum

FORMATS = Path(__file__).parent / "formats"
SAMPLES = sorted(path.parent.name for path in FORMATS.glob("*/entry.json"))
WITH_A_LATER_MOMENT = sorted(path.parent.name for path in FORMATS.glob("*/later.json"))
LAMP_BEFORE_THE_GAME = {"on": True, "brightness": 180, "color_temp_kelvin": 4000, "hs_color": None}

# A game comes back paused, and its wait begins anew. These keys differ until it is resumed.
PAUSED_TABLE = (
    *("paused", "pause_reason", "eyes_closed", "caption"),
    *("call", "wait", "seconds", "seconds_left"),
)
PAUSED_SEAT = ("prompt", "guessing", "awake", "told")


def as_recorded(actual, recorded):
    """`actual` without the keys that were not recorded, at any depth."""
    if isinstance(actual, dict) and isinstance(recorded, dict):
        return {key: as_recorded(actual[key], recorded[key]) for key in recorded if key in actual}
    if isinstance(actual, list) and isinstance(recorded, list) and len(actual) == len(recorded):
        return [as_recorded(*pair) for pair in zip(actual, recorded, strict=True)]
    return actual


def assert_shows(actual, recorded, but=()):
    expected = {key: value for key, value in recorded.items() if key not in but}
    assert as_recorded(actual, expected) == expected


class Sample:
    """A home that has started on a sample's files, with its guests and a TV connected again."""

    def __init__(self, home, name):
        self.home, self.folder = home, FORMATS / name
        self.shown = self.read("shown")
        if (table := self.shown["table"])["phase"] == "defence":
            # The releases named no speaker in a trial, so no screen could show who had the floor.
            table["speaker"] = table["accusation"]["lawyer"]
        self.lamps, self.guests = [], []
        self.speaker = self.tv = None

    def read(self, name):
        return json.loads((self.folder / f"{name}.json").read_text())

    async def open(self):
        home, hass = self.home, self.home.hass
        for kind, state in self.shown["lamps"].items():
            lamp = Lamp(kind, kind)
            lamp.truth = dict(state)
            self.lamps.append(await home.add_entity("light", lamp))
        if self.shown["volume"]:
            self.speaker = await home.speaker()
            await self.speaker.async_set_volume_level(self.shown["volume"])
            await home.add_entity("tts", Hum())
        storage = Path(hass.config.path(".storage"))
        storage.mkdir(exist_ok=True)
        for path in self.folder.glob("werewolf.*"):
            shutil.copy(path, storage)
        home.entry = MockConfigEntry(domain="werewolf", **self.read("entry"))
        home.entry.add_to_hass(hass)
        assert await hass.config_entries.async_setup(home.entry.entry_id)
        self.tv = await home.watch()
        for token in self.shown["tokens"]:
            guest = await home.connect()
            answer = await guest.ask("rejoin", token=token)
            self.guests.append(guest if answer["type"] == "view" else None)
        await asyncio.sleep(60)

    async def until(self, *, clock=False, **wanted):
        """Let time pass until the TV shows these values and, if asked for, a running clock."""

        def holds():
            table = self.tv.table
            running = table["seconds_left"] is not None and not table["paused"]
            return table.items() >= wanted.items() and (running or not clock)

        try:
            async with asyncio.timeout(9000):
                await self.tv.until(holds)
        except TimeoutError:
            pytest.fail(f"never {wanted}; the table is {self.tv.table}")
        await self.home.settle()

    async def assert_screens_show(self, recorded, but_table=(), but_seat=()):
        assert_shows(await self.home.get("get_table"), recorded["table"], but_table)
        assert_shows(self.tv.table, recorded["table"], but_table)
        for guest, seat in zip(self.guests, recorded["seats"], strict=True):
            if seat is None:
                assert guest is None
            else:
                assert_shows(guest.me, seat, but_seat)

    def assert_the_room_is_given_back(self):
        colour, plain = self.lamps
        assert colour.truth == LAMP_BEFORE_THE_GAME
        assert plain.is_on
        assert self.speaker is None or self.speaker.volume_level == 0.3

    async def do_without_the_speaker(self):
        """Mixing the sound for the rest of a game would take most of the test's time."""
        if self.speaker:
            await self.home.set_options(speakers=[])


@pytest.fixture
async def sample(bare_home, name, issue_registry):
    """The sample that a test's `name` gives. It must open with no repair."""
    sample = Sample(bare_home, name)
    await sample.open()
    assert [issue for domain, issue in issue_registry.issues if "werewolf" in domain + issue] == []
    return sample


@pytest.mark.parametrize("name", SAMPLES)
async def test_a_sample_shows_what_its_release_showed_and_is_played_to_an_end(sample):
    home, shown = sample.home, sample.shown
    await sample.assert_screens_show(shown, PAUSED_TABLE, PAUSED_SEAT)
    assert_shows(await home.get("get_links"), shown["links"])
    assert_shows(await home.get("get_history"), shown["history"])
    if shown["recap"]:
        assert_shows(await home.get("get_recap"), shown["recap"])
    assert home.state("sensor.werewolf_phase") == shown["table"]["phase"]

    games = len(shown["history"]["games"])
    if shown["table"]["phase"] != "over":
        assert home.state("binary_sensor.werewolf_paused") == "on"
        await sample.do_without_the_speaker()
        home.autoplay(filter(None, sample.guests))
        await home.do("resume")
        await sample.until(phase="over")
        games += 1
    await asyncio.sleep(120)
    assert len((await home.get("get_history"))["games"]) == games
    sample.assert_the_room_is_given_back()


@pytest.mark.parametrize("name", WITH_A_LATER_MOMENT)
async def test_a_sample_goes_on_as_it_did_in_its_release(sample):
    """The same prompts come back, and the choices that were made before the crash still count."""
    shown, later = sample.shown, sample.read("later")
    sample.assert_the_room_is_given_back()
    await sample.do_without_the_speaker()
    await sample.home.do("resume")
    if shown["table"]["seconds_left"]:
        await sample.until(clock=True)
        await sample.assert_screens_show(shown, ("seconds_left", "caption"))
    await sample.until(**later["moment"], clock=True)
    await sample.assert_screens_show(later)


@pytest.mark.parametrize("name", ["2-dawn-half-told"])
async def test_an_announcement_that_was_waiting_is_made_once(sample):
    await sample.home.do("resume")
    await sample.until(phase="discussion", clock=True)
    assert sum("The soup is ready." in line for line in sample.home.lines) == 1


@pytest.mark.parametrize("name", ["2-discussion-paused"])
async def test_a_paused_discussion_has_the_time_that_was_left(sample):
    await sample.home.do("resume")
    await sample.until(phase="discussion", clock=True)
    assert sample.tv.table["seconds_left"] == pytest.approx(100, abs=1)


@pytest.mark.parametrize("name", ["2-witch-awake"])
async def test_the_owners_options_deals_cards_and_deleted_blueprints_are_remembered(sample):
    home = sample.home
    assert sample.speaker.played
    assert not list(Path(home.hass.config.path("blueprints")).glob("*/werewolf/*"))
    await sample.do_without_the_speaker()
    await home.do("end_game")
    await home.do("new_game")
    assert (await home.get("use_preset", preset="Friday"))["roles"] == ["seer", "bodyguard"]
    assert (await home.get("configure", roles=["Baker"]))["roles"] == ["village:Baker"]
