"""A Home Assistant in the test's own process, with helpers that read like an evening."""

import asyncio
from contextlib import contextmanager
import json
from random import Random
from unittest.mock import patch

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.json import json_bytes
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockEntityPlatform

from custom_components.werewolf.game.role import ROLES
from custom_components.werewolf.panel.data import panel_data
from devtools.sim import thumb
from devtools.sim.client import Client
from devtools.sim.guest import Guest
from devtools.sim.hardware.light import Lamp
from devtools.sim.hardware.media_player import Speaker
from devtools.sim.hardware.tts import Hum
from tests.game import tables

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Max Ned Oz".split()  # noqa: SIM905
NAMES += ["Pia", "Quin", "Ray", "Sue", "Tom", "Uma", "Val", "Wes", "Xia"]
FIVE = ["werewolf", "seer", "bodyguard", "villager", "villager"]
TALKING = {"phase": "discussion", "clock": True}
OTHER_CAST = ["werewolf", "seer", "witch", "cupid", *tables.OTHER_CAST.split(), *["villager"] * 2]
FULL_CAST = ["villager", *tables.FULL_CAST.split()[:-1], "mason"]


@contextmanager
def refused(key, *words):
    """The block must be refused with this key, in a message that has these words."""
    with pytest.raises(ServiceValidationError) as caught:
        yield
    assert caught.value.translation_key == key
    assert key != str(caught.value)
    for word in words:
        assert word in str(caught.value)


class Panel:
    def __init__(self, client):
        self.client, self.frames = client, []
        self.close = client.close

    @classmethod
    async def open(cls, http, token):
        panel = cls(await Client.connect(http, token))
        await panel.client.subscribe("werewolf/screen", panel.frames.append, name="panel")
        return panel

    @property
    def view(self):
        return next(frame for frame in reversed(self.frames) if frame["type"] == "view")

    @property
    def seat(self):
        return self.view.get("me", {}).get("seat")

    async def send(self, kind, **fields):
        await self.client.command("werewolf/frame", name="panel", frame={"type": kind, **fields})
        return self.frames[-1]


class Home:
    def __init__(self, hass, http, relay, token):
        self.hass, self.http, self.relay, self.token = hass, http, relay, token
        self.entry = None
        self.said = []
        self.guests = []
        self.panels = []
        self.tasks = []
        hass.bus.async_listen("state_changed", self._note_caption)

    @property
    def now(self):
        return self.hass.loop.time()

    @property
    def runtime(self):
        return self.entry.runtime_data

    @property
    def table(self):
        return json.loads(json_bytes(self.runtime.web.screens.table()))

    @property
    def lines(self):
        return [line for _, line in self.said]

    def seat(self, number):
        """A person's access to their seat, which no door would give a test."""
        shown = self.runtime.web.screens._seating._shown  # noqa: SLF001
        return next(seat for seat in shown.values() if seat.number == number)

    def state(self, entity_id):
        return self.hass.states.get(entity_id).state

    async def install(self, **options):
        flow = self.hass.config_entries.flow
        form = await flow.async_init("werewolf", context={"source": "user"})
        self.entry = (await flow.async_configure(form["flow_id"], {}))["result"]
        await self.set_options(**options)

    async def set_options(self, **options):
        merged = {**self.entry.options, **options}
        self.hass.config_entries.async_update_entry(self.entry, options=merged)
        await self.hass.async_block_till_done()

    async def reload(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)

    async def do(self, action, *, user=None, **data):
        domain, _, service = action.rpartition(".")
        context = Context(user_id=user.id if user else None)
        await self.hass.services.async_call(
            domain or "werewolf", service, data, blocking=True, context=context
        )

    async def get(self, action, **data):
        return await self.hass.services.async_call(
            "werewolf", action, data, blocking=True, return_response=True
        )

    async def until(self, seconds=3600, **wanted):
        """Let time pass until the table has these values. `clock=True` means one is running."""

        def holds():
            table = self.table
            table["clock"] = table["seconds_left"] is not None
            table["living"] = sum(seat["alive"] for seat in table["seats"])
            return all(table[key] == value for key, value in wanted.items())

        reached = asyncio.Event()
        stop = self.runtime.feed.changed.listen(lambda *_: holds() and reached.set())
        try:
            if not holds():
                async with asyncio.timeout(seconds):
                    await reached.wait()
        except TimeoutError:
            pytest.fail(f"never {wanted}; the table is {self.table}")
        finally:
            stop()
        await self.settle()

    async def settle(self):
        """Let everything that is under way arrive."""
        await asyncio.sleep(0.001)

    async def desk(self):
        return await panel_data(self.runtime, "en")

    def count_lines(self):
        """Every line that is due from now on, even if its caption is that of the last."""
        narrator, due = self.runtime.room.narrator, []
        say = narrator.say
        narrator.say = lambda line, **how: due.append(line) or say(line, **how)
        return due

    async def warnings(self):
        return {check["key"]: check["values"] for check in (await self.desk())["checks"]}

    async def add_user(self, name):
        user = await self.hass.auth.async_create_user(name, group_ids=["system-users"])
        refresh = await self.hass.auth.async_create_refresh_token(user, CLIENT_ID)
        return user, self.hass.auth.async_create_access_token(refresh)

    async def phone(self, name, *, apple=False, token=None, model=None):
        """In every test, it is a fault for it to make a sound in the dark."""
        phone = await self.relay.add_phone(
            self.http, token or self.token, name, apple=apple, model=model
        )
        receive = phone.receive

        def listening(push):
            known = len(phone.received)
            receive(push)
            if any(each.loud for each in phone.received[known:]) and self.table["dark"]:
                phone.faults.append("it sounds in the night")

        phone.receive = listening
        return phone

    async def panel(self, token=None):
        """A screen on Home Assistant's own connection."""
        self.panels.append(panel := await Panel.open(self.http, token or self.token))
        await self.settle()
        return panel

    async def connect(self):
        self.guests.append(guest := await Guest.connect(self.http))
        return guest

    async def join(self, name):
        guest = await self.connect()
        answer = await guest.ask("join", code=(await self.get("get_links"))["join_code"], name=name)
        assert answer["type"] == "view", answer
        return guest

    async def watch(self):
        guest = await self.connect()
        await guest.ask("watch", code=(await self.get("get_links"))["tv_code"])
        return guest

    async def seat_guests(self, count=5):
        await self.do("new_game")
        return [await self.join(name) for name in NAMES[:count]]

    async def seat_phones(self, count=5, names=NAMES):
        """Android in the odd seats, iPhones in the even ones."""
        await self.do("new_game")
        phones = [await self.phone(f"Phone {n}", apple=n % 2 == 1) for n in range(count)]
        for phone, name in zip(phones, names, strict=False):
            await self.do("add_player", name=name, device_id=phone.device_id)
        return phones

    async def deal(self, roles=FIVE, centre=(), **settings):
        """Start a game in which the shuffle gives these roles, in seat order."""
        roles = [*roles, *centre]
        mafia = "mafioso" in roles
        plain = ("werewolf", "villager", "mafioso", "townsperson")
        await self.do(
            "configure",
            ruleset="mafia" if mafia else "werewolf",
            roles=[role for role in roles if role not in plain],
            werewolves=sum(ROLES[role].wolf for role in roles),
            **settings,
        )
        await self.start_with(roles)

    async def start_with(self, roles):
        def stack(_self, deck):
            assert sorted(deck) == sorted(roles)
            deck[:] = roles

        with patch.object(Random, "shuffle", stack):
            await self.do("start_game")
        await self.until(phase="deal")

    async def deal_one_night(self, roles, centre, **settings):
        """The same for Single Night, whose deck ends with the centre's cards."""
        deck = [*roles, *centre]
        specials = [role for role in deck if role not in ("werewolf", "villager")]
        await self.do(
            "configure",
            ruleset="single_night",
            roles=specials,
            werewolves=deck.count("werewolf"),
            **settings,
        )
        await self.start_with(deck)

    async def night(self, roles=FIVE, **settings):
        await self.deal(roles, **settings)
        await self.do("advance")
        await self.until(phase="night")

    async def day(self, roles=FIVE, **settings):
        await self.night(roles, **settings)
        await self.until(**{"wait": "floor"} if "mafioso" in roles else TALKING)

    async def vote(self, roles=FIVE, **settings):
        await self.day(roles, **settings)
        await self.do("advance")
        await self.until(phase="vote", clock=True)

    def autoplay(self, players, seed=0):
        for number, player in enumerate(players):
            rng = Random(seed * 100 + number)
            playing = player.play(rng) if isinstance(player, Guest) else thumb.play(player, rng, 1)
            self.tasks.append(asyncio.create_task(playing))

    async def add_entity(self, domain, entity, integration="hardware_sim"):
        assert await async_setup_component(self.hass, domain, {})
        platform = MockEntityPlatform(self.hass, domain=domain, platform_name=integration)
        await platform.async_add_entities([entity])
        return entity

    async def speaker(self, name="Speaker", integration="hardware_sim", kind=Speaker, **habits):
        return await self.add_entity("media_player", kind(name, **habits), integration)

    async def lamp(self, kind="colour", name=None):
        return await self.add_entity("light", Lamp(name or kind, kind))

    async def voice(self, *speakers, **options):
        engine = await self.add_entity("tts", Hum())
        ids = [speaker.entity_id for speaker in speakers]
        await self.set_options(voice=engine.entity_id, speakers=ids, **options)
        return engine

    async def close(self):
        for task in self.tasks:
            task.cancel()
        for guest in (*self.guests, *self.panels):
            await guest.close()

    async def _note_caption(self, event):
        new = event.data["new_state"]
        if event.data["entity_id"] == "sensor.werewolf_narration" and new and new.state:
            self.said.append((self.now, new.state))
