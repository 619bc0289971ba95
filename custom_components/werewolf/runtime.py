"""Wires the parts together. It is the only file that knows them all."""

from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from random import Random
from secrets import SystemRandom
import time
from typing import Self

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.uuid import random_uuid_hex

from .automation.events import happenings
from .bots.balance import BalanceMeter
from .bots.simulation import Simulation
from .common.const import DOMAIN, EVENT
from .common.portraits import picture_of
from .config.preferences import Preferences
from .game.errors import RefusedError
from .history.history import History
from .moderator.feed import PublicFeed, TableView
from .moderator.host import HostCommands
from .moderator.moderator import Moderator
from .phones import app
from .phones.phones import Phones
from .room.room import Room
from .web import assets, commands, routes
from .web.casting import Casting
from .web.frame_handler import FrameHandler
from .web.guest_socket import GuestSockets
from .web.keys import Keys
from .web.links import Links, seat_link
from .web.screens import OpenScreens
from .web.tvs import TvScreens
from .web.web import Web
from .wording import catalogue
from .wording.catalogue import Words

type WerewolfEntry = ConfigEntry[Runtime]

_WORDS: HassKey[dict[str, Words]] = HassKey(f"{DOMAIN}_words")
_ASSETS: HassKey[dict[str, assets.Asset]] = HassKey(f"{DOMAIN}_assets")


async def set_up_once(hass: HomeAssistant) -> None:
    """Read the integration's own files, and add the routes and commands."""
    hass.data[_WORDS] = await hass.async_add_executor_job(catalogue.load_all)
    hass.data[_ASSETS] = await hass.async_add_executor_job(assets.load)
    routes.register(hass, hass.data[_ASSETS], hass.data[_WORDS])
    commands.register(hass)


def words_of(hass: HomeAssistant) -> Words:
    """The words of Home Assistant's own language."""
    return hass.data[_WORDS][catalogue.closest_language(hass.config.language)]


def running(hass: HomeAssistant) -> Runtime:
    """Return the loaded entry's runtime, or refuse if the integration is not set up."""
    entries: list[WerewolfEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise RefusedError("not_set_up")
    return entries[0].runtime_data


async def give_the_room_back(hass: HomeAssistant, entry: WerewolfEntry) -> None:
    """Restore whatever an entry that is no longer running has left changed in the house."""
    preferences = Preferences(hass, entry, await hass.async_add_executor_job(catalogue.load_all))
    room = Room(hass, TvScreens(), preferences.options, preferences.words)
    await room.load()
    await room.close(stays_dark=False)


@dataclass(frozen=True, slots=True)
class Runtime:
    """The parts that the actions, entities and commands work with.

    No chain of public attributes leads from here to a secret.
    """

    hass: HomeAssistant
    entry: WerewolfEntry
    preferences: Preferences
    feed: PublicFeed
    host: HostCommands
    history: History
    room: Room
    phones: Phones
    web: Web
    meter: BalanceMeter
    chance: Random
    """For draws that are no secret, such as a surprise deal."""
    _undo: AsyncExitStack
    id: str = field(default_factory=random_uuid_hex)
    """New after each reload, by which a screen can tell that there has been one."""

    @classmethod
    async def start(cls, hass: HomeAssistant, entry: WerewolfEntry) -> Self:
        """Build the parts from what is on disk. If one fails, those before it are stopped."""
        preferences, tvs = Preferences(hass, entry, hass.data[_WORDS]), TvScreens()
        options, words = preferences.options, preferences.words

        def lessons(ruleset: str) -> list[tuple[float, bool]]:
            return history.records.lessons(ruleset)

        meter = BalanceMeter(partial(_simulate_in_executor, hass), lessons)
        history: History = await History.load(hass, meter.weigh)
        room = Room(hass, tvs, options, words)
        await room.load()
        person_of, chance = partial(app.person_of, hass), SystemRandom()
        moderator = await Moderator.load(
            hass, history, room, options, words, chance=chance, person_of=person_of
        )
        feed = moderator.feed

        def fire_events(view: TableView, old: TableView) -> None:
            for happening in happenings(view, old):
                hass.bus.async_fire(EVENT, happening)

        async def started(_hass: HomeAssistant) -> None:
            room.follow(feed.view)
            await moderator.wake()
            history.start_housework()

        # The parts are stopped in reverse order, so the game stops while the room can still speak.
        async with AsyncExitStack() as undo:
            undo.push_async_callback(
                lambda: room.close(stays_dark=feed.view.eyes_closed and not entry.disabled_by)
            )
            phones = Phones(hass, feed, moderator.seating, words, seat_link)
            undo.push_async_callback(phones.close)
            await phones.outbox.load()
            web = _build_web(hass, preferences, moderator, history, room, tvs)
            await web.open(hass, entry, hass.data[_ASSETS], undo)
            undo.push_async_callback(moderator.close)

            feed.changed.listen(room.follow)
            feed.changed.listen(fire_events)
            preferences.changed.listen(room.options_changed)
            tvs.changed.listen(room.tv_changed)
            hang_up = callback(lambda _event: web.sockets.close())
            undo.callback(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, hang_up))
            undo.callback(async_at_started(hass, started))
            parts = (feed, moderator.host, history, room, phones, web, meter, SystemRandom())
            return cls(hass, entry, preferences, *parts, undo.pop_all())

    async def stop(self) -> None:
        """Stop every part, even if stopping one of them fails."""
        await self._undo.aclose()


async def _simulate_in_executor(hass: HomeAssistant, simulation: Simulation, games: int) -> None:
    """Play simulated games in the executor.

    The thread sleeps briefly between steps. Otherwise it would keep the event loop waiting for the
    interpreter's lock.
    """
    await hass.async_add_executor_job(simulation.play, games, partial(time.sleep, 0))


def _build_web(  # noqa: PLR0913, PLR0917
    hass: HomeAssistant,
    preferences: Preferences,
    moderator: Moderator,
    history: History,
    room: Room,
    tvs: TvScreens,
) -> Web:
    def wants_sound() -> bool:
        return room.narrator.tv_speaks or room.narrator.tv_plays_ambience

    feed, seating, links = moderator.feed, moderator.seating, Links(hass, preferences.options)
    keys = Keys(seating, partial(app.ids_of, hass))
    screens = OpenScreens(
        feed, seating, keys, history, preferences, tvs, links, wants_sound, hass.loop.time
    )
    seating.refreshed.listen(screens.refresh)
    seating.revoked.listen(screens.forget)
    tvs.a_card_will_do = lambda: room.narrator.tv_was_chosen
    tvs.changed.listen(screens.renew)
    history.changed.listen(screens.renew)
    preferences.changed.listen(screens.renew)
    frames = FrameHandler(feed, seating, screens, tvs, keys, partial(picture_of, hass))
    sockets = GuestSockets(hass, screens, frames)
    casting = Casting(hass, feed, tvs, links, preferences.options)
    audio = room.narrator.deliveries
    return Web(preferences, links, screens, tvs, frames, sockets, casting, audio.serve)
