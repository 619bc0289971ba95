"""Wires the parts together. It is the only file that knows them all."""

from dataclasses import dataclass
from typing import Self

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN, EVENT
from .game.errors import RefusedError
from .moderator.balance import Meter
from .moderator.happenings import happenings
from .moderator.moderator import Moderator
from .moderator.signal import Signal
from .moderator.view import TableView
from .options import Options
from .phones import app
from .phones.phones import Phones
from .room.room import Room
from .web import assets, commands, routes
from .web.audience import Audience, Tvs
from .web.casting import Casting
from .web.guest_socket import GuestSockets
from .web.links import Links, seat_link
from .web.reception import Reception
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
    """The table, or a refusal if the integration is not set up."""
    entries: list[WerewolfEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise RefusedError("not_set_up")
    return entries[0].runtime_data


class Home:
    """The owner's options and the words. Looked up at each use, they need no reload."""

    def __init__(self, hass: HomeAssistant, entry: WerewolfEntry) -> None:
        self.changed: Signal[()] = Signal()
        self._hass = hass
        self._options = Options.read(entry.options, hass.config.language)
        entry.async_on_unload(entry.add_update_listener(self._updated))

    def options(self) -> Options:
        """The options as they are now."""
        return self._options

    def words(self, language: str | None = None) -> Words:
        """The words of a language, or of the room's."""
        every = self._hass.data[_WORDS]
        return every.get(language or "") or every[self._options.language]

    async def _updated(self, hass: HomeAssistant, entry: WerewolfEntry) -> None:
        self._options = Options.read(entry.options, hass.config.language)
        self.changed.send()


@dataclass(frozen=True, slots=True)
class Runtime:
    """Everything that belongs to the config entry."""

    hass: HomeAssistant
    entry: WerewolfEntry
    home: Home
    moderator: Moderator
    room: Room
    phones: Phones
    web: Web
    meter: Meter

    @classmethod
    async def start(cls, hass: HomeAssistant, entry: WerewolfEntry) -> Self:
        """Build the parts from what is on disk."""
        home, tvs = Home(hass, entry), Tvs()
        room = Room(hass, tvs, home.options, home.words)
        await room.load()
        moderator = await Moderator.load(hass, room, home.options, home.words)
        phones = Phones(hass, moderator, home.words, seat_link)
        await phones.outbox.load()
        web = _web(hass, home, moderator, room, tvs)
        await web.open(hass, hass.data[_ASSETS])

        runtime = cls(hass, entry, home, moderator, room, phones, web, Meter(hass))
        moderator.board.changed.listen(room.follow)
        moderator.board.changed.listen(runtime._fire_events)
        home.changed.listen(web.audience.renew)
        entry.async_on_unload(async_at_started(hass, runtime._started))
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, runtime._hang_up))
        return runtime

    async def stop(self) -> None:
        """Stop the game first, while it can still be heard and seen."""
        await self.moderator.close()
        await self.web.close(self.hass)
        await self.phones.close()
        await self.room.close()

    async def _started(self, _hass: HomeAssistant) -> None:
        self.room.follow(self.moderator.board.view)
        await self.moderator.wake()

    @callback
    def _hang_up(self, _event: Event) -> None:
        self.web.sockets.close()

    def _fire_events(self, view: TableView, old: TableView) -> None:
        for happening in happenings(view, old):
            self.hass.bus.async_fire(EVENT, happening)


def _web(hass: HomeAssistant, home: Home, moderator: Moderator, room: Room, tvs: Tvs) -> Web:
    def wants_sound() -> bool:
        return room.narrator.tv_speaks or room.narrator.tv_plays_ambience

    def phone_user(device_id: str) -> str | None:
        return phone.user_id if (phone := app.find(hass, device_id)) else None

    links = Links(hass, home.options)
    audience = Audience(hass, moderator.board, tvs, links, home.words, wants_sound)
    reception = Reception(moderator, audience, phone_user)
    sockets = GuestSockets(hass, audience, reception)
    casting = Casting(hass, moderator.board, tvs, links, home.options)
    return Web(
        moderator, links, audience, reception, sockets, casting, room.narrator.clips.served_at
    )
