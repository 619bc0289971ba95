"""Has a release write samples of its storage. docs/releasing.md says how to run it.

It is copied into a checkout of that release, where it uses the release's own code and fixtures.
Each test plays to some moment and keeps the files as a crash at that moment would leave them.
"""

import asyncio
import json
import os
from pathlib import Path
import shutil

import pytest

from tests.integration.home import TALKING

SAMPLES = Path(os.environ["SAMPLES"])
VILLAGERS = ["villager"] * 3
LATER_TABLE = ("phase", "round", "seats", "days", "mark", "sheriff", "outcome")
LATER_SEAT = ("role", "knows", "seen", "notes", "fine_print")


class Recorder:
    """A home with two lamps, which can write down what it has stored and what it shows."""

    def __init__(self, home, lamps):
        self.home, self.lamps = home, lamps
        self.speaker = self.folder = self.shown = None

    async def choose(self, **options):
        """Store these options and the lamps, as the options form does."""
        flow = self.home.hass.config_entries.options
        form = await flow.async_init(self.home.entry.entry_id)
        lights = [lamp.entity_id for lamp in self.lamps]
        done = await flow.async_configure(form["flow_id"], {"lights": lights, **options})
        assert done["type"] == "create_entry"

    async def keep(self, name):
        """Copy the files, and note what is shown and how the room is."""
        home = self.home
        await asyncio.sleep(0.1)  # A choice that can still be changed is written within 50 ms.
        storage = Path(home.hass.config.path(".storage"))
        version = json.loads((storage / "werewolf.game").read_text())["version"]
        self.folder = SAMPLES / f"{version}-{name}"
        self.folder.mkdir()
        for path in storage.glob("werewolf.*"):
            shutil.copyfile(path, self.folder / path.name)
        entries = json.loads((storage / "core.config_entries").read_text())["data"]["entries"]
        (entry,) = (each for each in entries if each["domain"] == "werewolf")
        self.write("entry", {k: entry[k] for k in ("version", "minor_version", "data", "options")})
        history, links = await home.get("get_history"), await home.get("get_links")
        self.shown = {
            "lamps": {lamp.name: dict(lamp.truth) for lamp in self.lamps},
            "volume": self.speaker.volume_level if self.speaker else None,
            "links": {code: links[code] for code in ("join_code", "tv_code")},
            "history": history,
            "recap": await home.get("get_recap") if history["games"] else None,
            "table": await home.get("get_table"),
            "tokens": [guest.token for guest in home.guests],
            "seats": self.seats(),
        }
        self.write("shown", self.shown)

    async def play_on(self, **moment):
        """Note how the game stands at a later moment, if nobody does anything more."""
        await self.home.until(**moment, clock=True)
        table = await self.home.get("get_table")
        later = {
            "moment": moment,
            "table": {key: table[key] for key in LATER_TABLE},
            "seats": [me and {key: me[key] for key in LATER_SEAT} for me in self.seats()],
        }
        self.write("later", later)

    def seats(self):
        """What each seat is shown. A player who has been removed is shown nothing."""
        return [
            None if guest.frames[-1]["type"] == "error" else guest.view.get("me")
            for guest in self.home.guests
        ]

    def write(self, name, content):
        (self.folder / f"{name}.json").write_text(laid_out(content) + "\n")


def laid_out(value, indent=""):
    """JSON in which whatever is short has one line."""
    flat, inner = json.dumps(value, ensure_ascii=False), indent + " "
    if len(flat) <= 500 or not isinstance(value, dict | list):
        return flat
    if isinstance(value, list):
        lines, brackets = [laid_out(item, inner) for item in value], "[]"
    else:
        lines, brackets = [f'"{key}": {laid_out(item, inner)}' for key, item in value.items()], "{}"
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{brackets[1]}"


@pytest.fixture
async def recorder(home):
    recorder = Recorder(home, [await home.lamp(), await home.lamp("plain")])
    await recorder.choose()
    return recorder


async def at_the_call(home, role, guest, verb, *targets):
    await home.until(call=role, clock=True)
    assert (await guest.act(verb, *targets))["type"] == "view"


async def cast(guests, verb, ballots):
    for seat, target in ballots.items():
        assert (await guests[seat - 1].act(verb, target))["type"] == "view"


async def win_a_game(home, guests):
    await home.night()
    await at_the_call(home, "werewolf", guests[0], "attack", 5)
    await at_the_call(home, "seer", guests[1], "inspect", 1)
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(phase="vote", clock=True)
    await cast(guests, "vote", {1: 2, 2: 1, 3: 1, 4: 1})
    await home.until(phase="over", telling=None)


async def test_witch_awake(home, recorder):
    await win_a_game(home, await home.seat_guests())
    await home.do("new_game")
    await home.do("invite", device_id=(await home.phone("Phone")).device_id)
    for name in ("Flo", "Gus"):
        await home.join(name)
    await home.do("save_card", name="Baker", text="Bakes.", emblem="anvil")
    await home.do("save_deal", name="Friday")
    recorder.speaker = await home.speaker()
    voice = await home.voice()
    await recorder.choose(
        speakers=[recorder.speaker.entity_id],
        voice=voice.entity_id,
        narration={"style": "brief", "village": "Oakby", "volume": 70},
    )
    wolf, cupid, witch, seer, guard, *_ = home.guests
    await home.night(["werewolf", "cupid", "witch", "seer", "bodyguard", "village:Baker", "minion"])
    await at_the_call(home, "cupid", cupid, "link", 2, 6)
    await at_the_call(home, "bodyguard", guard, "protect", 4)
    await at_the_call(home, "werewolf", wolf, "attack", 6)
    await at_the_call(home, "witch", witch, "poison", 7)
    assert not seer.me["awake"]
    await recorder.keep("witch-awake")
    await recorder.play_on(phase="discussion")


async def test_seer_has_looked(home, recorder):
    wolf, seer, guard, *_ = await home.seat_guests(7)
    await home.night(["werewolf", "seer", "bodyguard", "elder", "cursed", *VILLAGERS[:2]])
    await at_the_call(home, "bodyguard", guard, "protect", 2)
    await at_the_call(home, "werewolf", wolf, "attack", 4)
    await at_the_call(home, "seer", seer, "inspect", 5)
    await home.until(**TALKING)
    await at_the_call(home, "werewolf", wolf, "attack", 5)
    await at_the_call(home, "seer", seer, "inspect", 1)
    await recorder.keep("seer-has-looked")
    await recorder.play_on(phase="discussion")


async def test_dawn_half_told(home, recorder):
    wolf, *_ = await home.seat_guests(6)
    await home.night(["werewolf", "seer", "mason", "mason", *VILLAGERS[:2]], reveal="role")
    await at_the_call(home, "werewolf", wolf, "attack", 2)
    await home.until(phase="dawn", living=5)
    await home.do("say", message="The soup is ready.")
    await recorder.keep("dawn-half-told")
    saved = json.loads((recorder.folder / "werewolf.game").read_text())["data"]
    assert saved["news"]["said"]
    assert saved["untold"]
    await recorder.play_on(phase="discussion")


async def test_discussion_paused(home, recorder):
    wolf, seer, *_ = await home.seat_guests(4)
    await home.do("fill_with_bots", players=6)
    await home.night(["werewolf", "seer", "villager", *VILLAGERS])
    await at_the_call(home, "werewolf", wolf, "attack", 3)
    await at_the_call(home, "seer", seer, "inspect", 1)
    await home.until(**TALKING)
    await seer.ask("say", verb="claim", role="seer")
    await seer.act("done")
    await asyncio.sleep(50)
    await home.do("pause")
    await asyncio.sleep(5)
    await recorder.keep("discussion-paused")


async def tie_with_a_mark(home, guests, **rules):
    await home.night(["werewolf", "raven", "villager", *VILLAGERS], **rules)
    await at_the_call(home, "raven", guests[1], "mark", 3)
    if "sheriff" in rules:
        await home.until(scene="election", clock=True)
        await cast(guests, "elect", {1: 6, 2: 6})
    await home.until(**TALKING)
    await home.do("advance")
    await home.until(phase="vote", clock=True)
    await cast(guests, "vote", {1: 3, 2: 4, 3: 4, 4: 1, 5: 4, 6: 2})


async def test_runoff_open(home, recorder):
    guests = await home.seat_guests(6)
    await tie_with_a_mark(home, guests, runoff=True, ballots="live")
    await home.until(scene="runoff", clock=True)
    await cast(guests, "revote", {1: 3, 2: 3, 3: 4, 5: 4, 6: 4})
    await recorder.keep("runoff-open")
    await recorder.play_on(phase="night", call="werewolf")


async def test_sheriff_deciding(home, recorder):
    guests = await home.seat_guests(6)
    await tie_with_a_mark(home, guests, sheriff=True)
    await home.until(scene="decision", clock=True)
    await recorder.keep("sheriff-deciding")
    await recorder.play_on(phase="night", call="werewolf")


async def test_shot_pending(home, recorder):
    wolf, *_ = await home.seat_guests(6)
    await home.night(["werewolf", "hunter", "villager", *VILLAGERS])
    await at_the_call(home, "werewolf", wolf, "attack", 2)
    await home.until(wait="shot", clock=True)
    await recorder.keep("shot-pending")
    await recorder.play_on(phase="discussion")


async def test_lawyer_defending(home, recorder):
    mafioso, accuser, seconder, *_ = await home.seat_guests()
    roles = ["mafioso", "detective", "doctor", "townsperson", "townsperson"]
    await home.day(roles, lawyer=True, trial=True)
    await accuser.act("accuse", 1)
    await home.until(phase="accusation", clock=True)
    await seconder.act("second")
    await home.until(wait="speech", clock=True)
    await mafioso.act("appoint", 4)
    await home.until(scene="defence", clock=True)
    assert (await home.get("get_table"))["accusation"]["lawyer"] == 4
    await asyncio.sleep(10)
    await recorder.keep("lawyer-defending")
    await recorder.play_on(phase="vote")


async def test_player_leaving(home, recorder):
    wolf, cupid, *_ = await home.seat_guests(7)
    await home.night(["werewolf", "cupid", "seer", "villager", *VILLAGERS])
    await at_the_call(home, "cupid", cupid, "link", 4, 5)
    await at_the_call(home, "werewolf", wolf, "attack", 6)
    await home.do("remove_player", name="Di")
    await home.until(call="seer", clock=True)
    await recorder.keep("player-leaving")
    await recorder.play_on(phase="discussion")


async def test_game_over(home, recorder):
    await win_a_game(home, await home.seat_guests())
    await asyncio.sleep(3)
    await recorder.keep("game-over")
