"""The whole moderator, with its files, its history and a real lamp, on virtual time."""

import asyncio
from contextlib import AsyncExitStack
import errno
from pathlib import Path
from random import Random
from unittest.mock import patch

from homeassistant.setup import async_setup_component
from homeassistant.util.file import WriteError
from pytest_homeassistant_custom_component.common import (
    MockEntityPlatform,
    async_test_home_assistant,
)

from custom_components.werewolf.config.options import Options
from custom_components.werewolf.history.history import History
from custom_components.werewolf.moderator.moderator import Moderator
from custom_components.werewolf.room.room import Room
from custom_components.werewolf.web.tvs import TvScreens
from custom_components.werewolf.wording import catalogue
from devtools.sim.hardware.light import Lamp

WORDS = catalogue.load("en")
DIM = 60


def no_threads(loop):
    """A thread's work is done on the loop's next turn, so that a seed always gives one order."""

    async def later(work, *arguments):
        return work(*arguments)

    return patch.object(loop, "run_in_executor", lambda _, *job: asyncio.ensure_future(later(*job)))


class WatchedLamp(Lamp):
    async def _obey(self, command):
        if command.get("brightness", 0) > DIM:
            self.witness.sees_light()
        await super()._obey(command)


class Evening:
    """It outlasts Home Assistant, as the lamp, the disk and the people do."""

    def __init__(self, folder, witness, seed):
        self.witness, self.folder, self.rng = witness, folder, Random(seed)
        self.tokens = []
        self.disk_full = False
        self.files_behind = set()
        self.lamp = WatchedLamp("lamp", "dimmer")
        self.lamp_before = dict(self.lamp.truth)
        self._powered = True

    @property
    def view(self):
        return self.moderator.feed.view

    @property
    def seats(self):
        return [seat for token in self.tokens for seat in self.moderator.seating.opened_by(token)]

    def own_disk(self):
        return patch("homeassistant.helpers.storage.write_utf8_file_atomic", self._write)

    async def boot(self):
        self._running, self._powered = AsyncExitStack(), True
        self.hass = await self._running.enter_async_context(
            async_test_home_assistant(config_dir=self.folder)
        )
        assert await async_setup_component(self.hass, "light", {})
        old, self.lamp = self.lamp, WatchedLamp("lamp", "dimmer")
        self.lamp.truth, self.lamp.witness = old.truth, self.witness
        platform = MockEntityPlatform(self.hass, domain="light", platform_name="hardware_sim")
        await platform.async_add_entities([self.lamp])
        self.lamp.unplug(unplugged=not old.available)
        await self.set_up()

    async def set_up(self):
        hass, witness, options = (
            self.hass,
            self.witness,
            Options("en", lights=["light.lamp"], tv_sound=False),
        )
        self.room = Room(hass, TvScreens(), lambda: options, lambda: WORDS)
        await self.room.load()
        self.history = await History.load(hass)
        self.moderator = moderator = await Moderator.load(
            hass, self.history, witness, lambda: options, lambda: WORDS, chance=self.rng
        )
        witness.sees(self.view)
        moderator.feed.changed.listen(witness.sees)
        moderator.feed.changed.listen(self.room.follow)
        moderator.seating.refreshed.listen(self._look_at_the_screens)
        self.room.follow(self.view)
        await moderator.wake()

    async def reload(self):
        await self.moderator.close()
        await self.room.close(stays_dark=self.view.eyes_closed)
        await self.set_up()

    async def cut_the_power(self):
        """Nothing more is written, and every task and timer is gone."""
        self._powered = False
        while True:
            # A task that is cancelled may start another on its way out.
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for each in (*self.hass.loop._scheduled, *tasks):  # noqa: SLF001
                each.cancel()
            if not tasks:
                break
            await asyncio.sleep(0)
        await self.hass.async_stop(force=True)
        await self._running.aclose()

    def _look_at_the_screens(self):
        self.witness.view = self.view
        self.witness.sees_screens(self.seats)

    def _write(self, path, data, *_, **__):
        if self._powered and "werewolf." in path and self.disk_full:
            self.files_behind.add(path)
            raise WriteError(OSError(errno.ENOSPC, "No space left on device"))
        if self._powered and "werewolf." in path:
            self.files_behind.discard(path)
            Path(path).write_bytes(data)
