"""Keeps the lights and speakers in step with the game, and restores them afterwards."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import suppress
import math
from typing import NamedTuple

from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..common.signals import Signal
from ..common.storage import Saved
from ..config.options import Options
from ..game.errors import RefusedError
from ..game.facts import Fact
from ..moderator.feed import TableView
from ..narration.line import Line
from ..narration.narrator import Heard, Timing
from ..wording.catalogue import Words
from .devices import Devices, name_of, usable
from .faults import DeviceError
from .hold_off import hold_off
from .lights import Lights
from .moods import Mood, mood_of
from .narrator import RoomNarrator
from .original_states import OriginalStates
from .restorer import Restorer
from .speaker_takeover import SpeakerTakeover
from .speakers.tv import RoomTv

_NIGHT_PREVIEW = 4
_CLOSE_TIMEOUT = 15
_LONGEST_WAIT_FOR_A_CHECK = 30
_LOOK_AGAIN_AFTER = 0.25
_QUIET_FOR = 1
"""After this many seconds without a line, the narrator of a paused game has nothing left to say."""


class _RoomTarget(NamedTuple):
    held: bool = False
    mood: Mood | None = None


class SoundCheck(NamedTuple):
    """The result of a sound check.

    `heard` says that some speaker confirmed the line. `unconfirmed` names the speakers that cannot
    confirm one, and `failures` has each device's problem by its entity id.
    """

    heard: bool
    unconfirmed: list[str]
    failures: dict[str, DeviceError]


class Room:
    """Speaks the moderator's lines, and follows the public feed with the lights and speakers."""

    def __init__(
        self,
        hass: HomeAssistant,
        tv: RoomTv,
        options: Callable[[], Options],
        words: Callable[[], Words],
    ) -> None:
        self.changed: Signal[()] = Signal()
        """Sent when a sound check has ended."""
        self._hass = hass
        self._tv = tv
        self._options = options
        self._words = words
        self._devices = devices = Devices(hass)
        self._saved = saved = Saved(hass, "room", OriginalStates())
        self._restorer = Restorer(devices, saved)
        self._lights = Lights(devices, saved, self._restorer, options)
        self._takeover = SpeakerTakeover(devices, saved, self._restorer, options)
        self.narrator = RoomNarrator(devices, tv, options, words)
        self._view: TableView | None = None
        self._target = _RoomTarget()
        self._outdated = asyncio.Event()
        self._worker: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._speakers_lock = asyncio.Lock()
        self._check_lock = asyncio.Lock()
        self._checking = False
        self._closed = False
        self._clips_can_be_freed = False
        """A game or a lobby has ended, and its clips have yet to be freed."""
        self._quiet_since = 0.0
        """When the game's last line ended, on the loop's clock. It is infinite during a line."""
        self._tv_ambience_is_on = False
        self._stop_watching: CALLBACK_TYPE = lambda: None

    async def load(self) -> None:
        """Read the original states that a crash or a reload may have left unrestored."""
        await self._saved.load()

    @property
    def joins_lines(self) -> bool:
        """Whether one role's close and the next one's call are best said as one line."""
        return self.narrator.joins_lines

    async def say(self, line: Line, *, patient: bool, timing: Timing) -> Heard:
        """Speak a line."""
        self._quiet_since = math.inf
        try:
            await self._update_held_speakers(needed=True)
            return await self.narrator.say(line, patient=patient, timing=timing)
        finally:
            self._quiet_since = self._hass.loop.time()

    def prepare(self, lines: Sequence[Line], *, urgent: bool = False) -> None:
        """Render lines before they are due."""
        self.narrator.prepare(lines, urgent=urgent)

    async def render(self, lines: Sequence[Line]) -> bool:
        """Render lines now, and return whether they are ready to be spoken."""
        return await self.narrator.render(lines)

    def follow(self, view: TableView, old: TableView | None = None) -> None:
        """Update the room for a new view. Without an `old` view, everything is applied afresh."""
        self._view = view
        wanted = _RoomTarget(view.holds_room, mood_of(view))
        if not self._checking and (old is None or wanted != self._target):
            self._set_target(wanted)
        if old is None or (old.holds_speakers and not view.holds_speakers):
            self._spawn(self._update_held_speakers())
        was_in_use = self._clips_can_be_freed or bool(old and not _is_between_games(old))
        self._clips_can_be_freed = was_in_use and _is_between_games(view)
        # Freeing the clips during a sound check would take its own clip away too.
        if self._clips_can_be_freed and not self._checking:
            self._clips_can_be_freed = False
            self.narrator.free_clips()
        self.tv_changed()

    def tv_changed(self) -> None:
        """Start or stop the ambience on the TV's page, according to whether it is needed now."""
        if view := self._view:
            wanted = view.dark and self.narrator.tv_plays_ambience and self._tv.listening
            if wanted != self._tv_ambience_is_on:
                self._tv_ambience_is_on = wanted
                self._spawn(self._update_tv_ambience(view.ruleset))

    def options_changed(self) -> None:
        """Apply the owner's options at once, even during a game."""
        if self._view:
            self.follow(self._view)

    def warnings(self) -> Iterator[DeviceError]:
        """Yield a warning for each thing that could not be restored after a game."""
        yield from self._takeover.warnings(self.narrator.speakers)
        yield from self._lights.warnings()

    async def check(self) -> SoundCheck:
        """Speak a test line and show the night's light, once the game has finished speaking.

        It is refused with the cause if a game is running, or if its turn does not come soon.
        """
        try:
            async with self._check_lock:
                await self._wait_for_turn()
                return await self._run_check()
        except asyncio.CancelledError:
            # Closing the room cancels the line, and the caller still needs an answer.
            if self._closed and (task := asyncio.current_task()) and not task.cancelling():
                raise RefusedError("not_set_up") from None
            raise

    async def _wait_for_turn(self) -> None:
        """Wait until everyone has been told to open their eyes, and the narrator is silent."""
        loop = self._hass.loop
        began = loop.time()
        while view := self._view:
            if view.running and view.pause is None:
                raise RefusedError("pause_first")
            faults = [each.failure for each in self.narrator.speakers if each.failure]
            if view.unheard and faults and self._quiet_since < math.inf:
                causes = dict.fromkeys(fault.text(self._words()) for fault in faults)
                raise RefusedError("narrator_unheard", failures=" ".join(causes))
            # A paused game keeps the speakers, so only its silence shows that it has said all.
            silent = view.running and loop.time() - max(began, self._quiet_since) >= _QUIET_FOR
            asleep = view.eyes_closed or view.unheard
            if not asleep and (silent or not view.holds_speakers):
                return
            if loop.time() - began >= _LONGEST_WAIT_FOR_A_CHECK:
                raise RefusedError("eyes_closed") if asleep else RefusedError("narrator_speaking")
            await asyncio.sleep(_LOOK_AGAIN_AFTER)
        self._require_open()

    def _require_open(self) -> None:
        if self._closed:
            raise RefusedError("not_set_up")

    async def _run_check(self) -> SoundCheck:
        self._checking = True
        try:
            self._devices.failures.clear()
            self._set_target(_RoomTarget(held=True, mood=Mood.NIGHT))
            await self._update_held_speakers()
            self._require_open()
            await asyncio.gather(
                self.narrator.say(Line((Fact("sound_check"),)), patient=True, everywhere=True),
                asyncio.sleep(_NIGHT_PREVIEW if self._lights.lamps() else 0),
            )
            self._require_open()
            speakers = self.narrator.speakers
        finally:
            self._checking = False
            self.options_changed()
        self.changed.send()
        working = [speaker for speaker in speakers if speaker.failure is None]
        away = [lamp for lamp in self._lights.lamps() if not self._devices.state(lamp)]
        return SoundCheck(
            any(speaker.gives_evidence for speaker in working),
            [speaker.name for speaker in working if not speaker.gives_evidence],
            {
                **self._devices.failures,
                **{e: DeviceError("unavailable", name=name_of(self._hass, e)) for e in away},
                **{speaker.entity_id: speaker.failure for speaker in speakers if speaker.failure},
            },
        )

    async def close(self, *, stays_dark: bool) -> None:
        """Stop, and restore the devices. With `stays_dark` the lights wait for the next set-up."""
        self._view, self._checking, self._closed = None, False, True
        self.narrator.close()
        if not stays_dark:
            self._set_target(_RoomTarget())
        self._spawn(self._update_held_speakers())
        await asyncio.wait(self._tasks, timeout=_CLOSE_TIMEOUT)
        for task in self._tasks:
            task.cancel()
        self._stop_watching()
        self._lights.close()
        await self._restorer.close()

    def _set_target(self, wanted: _RoomTarget) -> None:
        self._target = wanted
        self._outdated.set()
        if self._worker is None or self._worker.done():
            self._worker = self._spawn(self._apply_target())

    async def _apply_target(self) -> None:
        restorer = self._restorer
        while self._outdated.is_set():
            self._outdated.clear()
            held, mood = self._target
            (restorer.room_is_free.clear if held else restorer.room_is_free.set)()
            self._watch_for_returning_lamps(self._lights.lamps() if mood else [])
            if not mood:
                self._lights.restore_all()
            await hold_off(self._devices, self._saved, restorer, self._to_hold_off(held, mood))
            if mood:
                await self._lights.show(mood)

    def _to_hold_off(self, held: bool, mood: Mood | None) -> list[str]:  # noqa: FBT001
        """The entities that are to be off now.

        One that is taken out of the options at night stays off until dawn, as it could turn on a
        light.
        """
        still = self._saved.value.held_off if mood is Mood.NIGHT else []
        return list(dict.fromkeys([*self._options().hold_off, *still])) if held else []

    def _watch_for_returning_lamps(self, lamps: list[str]) -> None:
        """Apply the present mood again whenever one of these lamps becomes available."""

        @callback
        def changed(event: Event[EventStateChangedData]) -> None:
            if usable(event.data["new_state"]) and not usable(event.data["old_state"]):
                self._set_target(self._target)

        self._stop_watching()
        self._stop_watching = async_track_state_change_event(self._hass, lamps, changed)

    async def _update_held_speakers(self, *, needed: bool = False) -> None:
        """Hold the chosen speakers for as long as they are needed, and no others."""
        async with self._speakers_lock:
            needed |= self._checking or bool(self._view and self._view.holds_speakers)
            speakers = self.narrator.speakers if needed else []
            await self.narrator.finish(but=speakers)
            await self._takeover.hold(speakers)

    async def _update_tv_ambience(self, ruleset: str) -> None:
        with suppress(Exception):
            path = (
                await self.narrator.ambience_loop_path(ruleset) if self._tv_ambience_is_on else None
            )
            self._tv.play_night(path if self._tv_ambience_is_on else None)

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = self._hass.async_create_background_task(work, "werewolf room")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _is_between_games(view: TableView) -> bool:
    return (view.idle or view.over) and not view.holds_speakers
