"""Plays an evening on the real moderator, on virtual time, and keeps the views of each scene.

It runs as a program of its own, since virtual time would also hurry a browser's driver. It reads
the players' names as JSON from its standard input, and writes the recording to its standard output.
"""

import asyncio
from collections.abc import Sequence
import json
from random import Random
import sys
from tempfile import TemporaryDirectory
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_dumps
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_test_home_assistant  # type: ignore[import-untyped]

from custom_components.werewolf.config.preferences import Preferences
from custom_components.werewolf.history.history import History
from custom_components.werewolf.moderator.moderator import Moderator
from custom_components.werewolf.web.keys import Keys
from custom_components.werewolf.web.links import Links
from custom_components.werewolf.web.screen import Screen
from custom_components.werewolf.web.screens import OpenScreens
from custom_components.werewolf.web.tvs import TvScreens
from custom_components.werewolf.wording import catalogue
from devtools.sim.guest import Frame
from devtools.sim.transcript import Transcript
from devtools.sim.virtual_time import virtual_time

from .players import Players
from .recording import ADDRESS
from .scenes import SCENES

_SEED = 1


class _Camera:
    """Keeps each scene's first view: the TV's frame and every seat's `me`, in each language."""

    def __init__(self, screens: OpenScreens, players: Players, languages: Sequence[str]) -> None:
        self._screens, self._players = screens, players
        self.shots: dict[str, dict[str, Frame]] = {language: {} for language in languages}

    def open_the_pages(self, *, podium: bool = False) -> None:
        """Open each guest's page, so that the lobby does not show them as absent."""
        for token in self._players.tokens:
            self._screens.admit(Screen(lambda _: None, lambda: None, token=token))
        self.shoot(podium=podium)

    def follow(self) -> None:
        """Take a shot unless a lobby is still filling."""
        if self._screens.table()["phase"] != "lobby":
            self.shoot()

    def shoot(self, *, podium: bool = False) -> None:
        """Keep the present view for each scene that it is the first one of."""
        table = json.loads(json_dumps(self._screens.table()))
        for language, shots in self.shots.items():
            for name, scene in SCENES.items():
                if name not in shots and scene.podium == podium and scene.test(table):
                    phones = [self._frame(language, token=s.token) for s in self._players.seats]
                    tv = self._frame(language, tv=True)
                    shots[name] = {"tv": tv, "mine": [phone["me"] for phone in phones]}

    def _frame(self, language: str, **who: Any) -> Frame:  # noqa: ANN401
        sent: list[Any] = []
        self._screens.show(Screen(sent.append, lambda: None, language=language, **who))
        return dict(sent[0])


async def _record(hass: HomeAssistant, names: list[str], languages: Sequence[str]) -> Frame:
    entry = MockConfigEntry(options={"style": "teaching", "address": ADDRESS})
    preferences = Preferences(hass, entry, catalogue.load_all())
    options, history = preferences.options, await History.load(hass)
    moderator = await Moderator.load(
        hass, history, Transcript(), options, preferences.words, chance=Random(_SEED)
    )
    feed, seating = moderator.feed, moderator.seating
    keys, tvs, links = Keys(seating, lambda _: ()), TvScreens(), Links(hass, options)
    screens = OpenScreens(
        feed, seating, keys, history, preferences, tvs, links, lambda: False, hass.loop.time
    )
    players = Players(moderator, names)
    camera = _Camera(screens, players, languages)
    history.changed.listen(screens.renew)
    seating.refreshed.listen(camera.follow)
    await players.play(camera.open_the_pages)
    await moderator.host.end_game(None)
    await players.finish_one_more_game()
    await history.new_season("Winter", preferences.words())
    await players.open_a_full_lobby()
    camera.open_the_pages(podium=True)
    await moderator.close()
    return camera.shots


async def _main() -> None:
    names, languages = json.load(sys.stdin), sys.argv[1:]
    with TemporaryDirectory() as folder, virtual_time(asyncio.get_running_loop()):
        async with async_test_home_assistant(config_dir=folder) as hass:
            print(json_dumps(await _record(hass, names, languages)))
            await hass.async_stop(force=True)


if __name__ == "__main__":
    asyncio.run(_main())
