"""Somebody in the room, who knows only what was heard and seen, and holds the moderator to it."""

import asyncio

from custom_components.werewolf.game.step_names import Phase, Wait
from custom_components.werewolf.narration.narrator import Heard

WAKES = ("call", "meet", "answer", "look")
CLOSES = ("night_falls", "sleep", "phones_down", "back_to_sleep")
WAKES_EVERYONE = ("dawn", "wake", "host.ended")
DEATHS = {"died": "who", "voted_out": "who", "convicted": "who", "grief": "who", "shoots": "whom"}
DEATHS |= {"left": "who", "host.removed": "who"}
NOBODY_SITS_LONGER = 15 * 60
FAULTS = ("silent", "hangs", "cuts off", "plays only what is cached", "drops out at dawn")


class Witness:
    """It is also the speaker, and has a speaker's faults."""

    def __init__(self, kind):
        self.kind = kind
        self.fault = None
        self.captions_allowed = False
        self.complaints = []
        self.told = []
        """Each fact that has reached the table, as the time, its key and the names in it."""
        self.awake = set()
        self.asleep = False
        self.view = None
        self.abandoned = 0
        self._closed_at = self._heard_at = self._lines = 0

    @property
    def now(self):
        return asyncio.get_running_loop().time()

    @property
    def joins_lines(self):
        return self.kind == "text"

    def prepare(self, lines, *, urgent=False):
        pass

    async def say(self, line, *, patient, timing):
        self._lines += 1
        fault, began, dark = self.fault, self.now, self.view.eyes_closed
        if self.kind == "captions":
            heard = Heard.NO_VOICE
        elif fault == "hangs":
            await asyncio.sleep(12)
            heard = Heard.PERHAPS
        elif (
            (fault == "drops out at dawn" and self.view.phase is Phase.DAWN)
            or fault == "silent"
            or (fault == "plays only what is cached" and self._lines % 2)
        ):
            heard = Heard.NO
        else:
            # A call wakes its role with its first words, whatever becomes of the rest.
            self._hear(line, began, whole=False)
            await asyncio.sleep(2)
            heard = Heard.PERHAPS if fault == "cuts off" else Heard.YES
        read_aloud = heard is Heard.NO_VOICE or (self.captions_allowed and not patient)
        if heard is Heard.YES or read_aloud:
            self._hear(line, began, whole=True)
        elif not dark:
            self._note(line, began)
        return heard

    def sees(self, view, old=None):
        self.abandoned += bool(old and old.running and view.game is None)
        self.view = view
        if view.wave and (self.asleep or view.eyes_closed):
            self.complaints.append("eyes are closed in a quick night")
        if self.now - self._heard_at > NOBODY_SITS_LONGER:
            self.awake, self.asleep = set(), False
        if not view.eyes_closed:
            self.sees_light()
            # Whoever opens a lobby in a lit room can wake the others.
            self.asleep &= not (old and view.join_code and view.join_code != old.join_code)
        if self.asleep and view.wait in (Wait.DISCUSSION, Wait.FLOOR, Wait.SHOT):
            self.complaints.append("the day goes on, and nobody has been woken")

    def sees_light(self):
        if self.awake or self.now - self._closed_at < 1:
            self.complaints.append(f"the light is up on {self.awake or 'eyes that are closing'}")

    def sees_screens(self, seats):
        if self.view.wait is Wait.WAVE:
            self._sees_a_wave(seats)
        night = self.view.phase is Phase.NIGHT and self.view.wait is not Wait.LOOK
        shown = [seat for seat in seats if seat.view and (seat.prompt or seat.view.told)]
        if night and shown and self.awake - {self.view.call}:
            self.complaints.append(f"{self.view.call}'s choices are shown to {self.awake}")

    def _sees_a_wave(self, seats):
        living = [seat for seat in seats if self.view.seats[seat.number - 1].alive]
        if not all(seat.prompt or seat.view.choice for seat in living):
            self.complaints.append("somebody is seen to have nothing to do in a wave")
        if not self.view.dark:
            self.complaints.append("the light is up in a wave")

    def _hear(self, line, began, *, whole):
        closes = False
        for fact in line.facts:
            kind, _, role = fact.key.partition(".")
            if kind in CLOSES and role != "quick":
                closes = True
                if whole:
                    self.awake, self.asleep, self._closed_at = set(), True, self.now
            elif kind in WAKES:
                if self.awake - {role} and not closes:
                    self.complaints.append(f"{role} is called while {self.awake} is awake")
                self.awake.add(role)
                self._heard_at = self.now
            elif kind == "paused" and whole:
                self.asleep = False
            elif fact.key in WAKES_EVERYONE:
                self.sees_light()
                self.asleep &= not whole
        if whole:
            self._heard_at = self.now
            self._note(line, began)

    def _note(self, line, began):
        for fact in line.facts:
            seats = getattr(fact, DEATHS.get(fact.key, "who"))
            self.told.append((began, fact.key, [line.names[seat - 1] for seat in seats]))
