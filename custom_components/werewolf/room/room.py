"""Keeps the room in step with the table: borrows it for a game, and gives it back."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import NamedTuple

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..game.facts import Fact, Phase
from ..moderator.feed import TableView
from ..narration.line import Line
from ..narration.narrator import Heard
from ..options import Options
from ..storage import Saved
from ..wording.catalogue import Words
from .borrowed import Borrowed
from .clips import Recipe
from .devices import Devices
from .lights import Lights
from .moods import Mood, mood_of
from .narrator import RoomNarrator
from .quieting import Quieting
from .speakers import Screens

_NIGHT_PREVIEW = 4
_LONGEST_GOODBYE = 15


class _Wanted(NamedTuple):
    held: bool = False
    mood: Mood | None = None


class Room:
    """The moderator's narrator, and a listener to the table's view."""

    def __init__(
        self,
        hass: HomeAssistant,
        screens: Screens,
        options: Callable[[], Options],
        words: Callable[[], Words],
    ) -> None:
        self.narrator = RoomNarrator(hass, screens, options, words)
        self._hass = hass
        self._screens = screens
        self._devices = Devices(hass)
        self._saved = Saved(hass, "room", Borrowed())
        self._lights = Lights(self._devices, self._saved, options)
        self._quieting = Quieting(self._devices, self._saved, options)
        self._wanted = _Wanted()
        self._outdated = asyncio.Event()
        self._worker: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._speakers_lock = asyncio.Lock()
        self._has_speakers = False
        self._view: TableView | None = None
        self._checking = False
        self._stop_watching: CALLBACK_TYPE | None = None

    async def load(self) -> None:
        """Read what a crash may have left borrowed."""
        await self._saved.load()

    @property
    def joins_lines(self) -> bool:
        """Whether one role's close and the next one's call are best said as one line."""
        return self.narrator.joins_lines

    async def say(self, line: Line, *, patient: bool) -> Heard:
        """Speak a line."""
        await self._take_speakers()
        return await self.narrator.say(line, patient=patient)

    def prepare(self, lines: Sequence[Line], *, urgent: bool = False) -> None:
        """Render lines before they are due."""
        self.narrator.prepare(lines, urgent=urgent)

    def follow(self, view: TableView, old: TableView | None = None) -> None:
        """Bring the room in line with a view. With no `old` one, nothing is taken for granted."""
        self._view = view
        wanted = _Wanted(view.holds_room, mood_of(view))
        if old is None or wanted != self._wanted:
            self._want(wanted)
        if not view.holds_speakers and (old is None or old.holds_speakers):
            self._spawn(self._give_back_speakers())
        if _is_resting(view) and not (old and _is_resting(old)):
            self.narrator.clips.forget()
        if view.eyes_closed != bool(old and old.eyes_closed) and self.narrator.tv_plays_ambience:
            self._spawn(self._ambience(view.settings.ruleset))

    async def check(self) -> dict[str, str]:
        """Speak a line and show the night's light. Return what failed, and why."""
        self._checking = True
        try:
            self._devices.failures.clear()
            self._want(_Wanted(held=True, mood=Mood.NIGHT))
            await self._take_speakers()
            await asyncio.gather(
                self.narrator.say(Line((Fact("sound_check"),)), patient=True, everywhere=True),
                asyncio.sleep(_NIGHT_PREVIEW if self._lights.lamps() else 0),
            )
        finally:
            self._checking = False
            if self._view:
                self._want(_Wanted(self._view.holds_room, mood_of(self._view)))
            self._spawn(self._give_back_speakers())
        away = [lamp for lamp in self._lights.lamps() if not self._devices.state(lamp)]
        return {
            **{lamp: f"{lamp} is unavailable" for lamp in away},
            **self._devices.failures,
            **{s.entity_id: s.failure for s in self.narrator.speakers if s.failure},
        }

    async def close(self, *, stays_dark: bool) -> None:
        """Give everything back, but leave a room that must be dark to the next set-up, if any."""
        self._view = None
        self.narrator.close()
        if not stays_dark:
            self._want(_Wanted())
        self._spawn(self._give_back_speakers())
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_LONGEST_GOODBYE)
        for task in self._tasks:
            task.cancel()
        self._watch(set())

    def _want(self, wanted: _Wanted) -> None:
        self._wanted = wanted
        self._outdated.set()
        if self._worker is None or self._worker.done():
            self._worker = self._spawn(self._work())

    async def _work(self) -> None:
        self._watch(set())
        while self._outdated.is_set():
            self._outdated.clear()
            held, mood = self._wanted
            if held:
                await self._quieting.hold_off()
            if mood:
                await self._lights.show(mood)
            else:
                await self._lights.give_back(self._outdated)
            if not held and not self._outdated.is_set():
                await self._quieting.let_go()
        if not self._wanted.held:
            self._watch(self._saved.value.entities())

    def _watch(self, entity_ids: set[str]) -> None:
        """Wait for devices that were away when the room was given back."""

        @callback
        def changed(event: Event[EventStateChangedData]) -> None:
            old = event.data["old_state"]
            was_away = old is None or old.state in (STATE_UNAVAILABLE, STATE_UNKNOWN)
            if was_away and self._devices.state(event.data["entity_id"]):
                self._want(self._wanted)
                self._spawn(self._give_back_speakers())

        if self._stop_watching:
            self._stop_watching()
        self._stop_watching = async_track_state_change_event(self._hass, entity_ids, changed)

    async def _take_speakers(self) -> None:
        async with self._speakers_lock:
            if not self._has_speakers:
                self._has_speakers = True
                await self._quieting.take_speakers([s.entity_id for s in self.narrator.speakers])

    async def _give_back_speakers(self) -> None:
        async with self._speakers_lock:
            if not self._checking and not (self._view and self._view.holds_speakers):
                self._has_speakers = False
                await self._quieting.give_back_speakers()

    async def _ambience(self, ruleset: str) -> None:
        with suppress(Exception):
            served = await self.narrator.clips.get(Recipe("", bed=ruleset))
            night = self._view and self._view.eyes_closed
            self._screens.play(served.path if night else None, loop=True)

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = self._hass.async_create_background_task(work, "werewolf room")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _is_resting(view: TableView) -> bool:
    return view.phase in (Phase.IDLE, Phase.OVER) and not view.holds_speakers
