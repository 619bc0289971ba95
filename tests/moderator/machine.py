"""What a host, the players and the devices may do, and what must always hold."""

import asyncio
from contextlib import ExitStack, suppress
from functools import wraps
import os
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from custom_components.werewolf.game.errors import RefusedError
from devtools.sim.virtual_time import virtual_time

from .evening import Evening, no_threads
from .witness import DEATHS, FAULTS, Witness

SEARCH = settings(
    max_examples=int(os.environ.get("MODERATOR_EXAMPLES", "60")),
    stateful_step_count=30,
    derandomize=True,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
PACE = {"call_seconds": 6, "discussion_seconds": 8, "vote_seconds": 6}
FURTHER_RULES = dict.fromkeys(("runoff", "last_words", "untimed_discussion", "mystery_deal"), True)
DEALS = (
    {"roles": ["seer"], "werewolves": 1},
    {"roles": ["cupid", "hunter", "witch"], "werewolves": 1, "reveal": "role"},
    {"roles": ["white_wolf", "piper"], "peaceful_first_night": True, "tell_charmed": True},
    {"ruleset": "mafia", "werewolves": 1},
    {"roles": ["cursed", "wild_child", "fox", "bear_tamer"], "werewolves": 1, "sheriff": True},
    {"roles": ["little_girl", "scapegoat", "mason", "lycan"], "werewolves": 1, **FURTHER_RULES},
    {"ruleset": "mafia", "roles": ["godfather", "vigilante"], "werewolves": 1, "last_words": True},
    {"roles": ["cupid", "seer", "witch"], "werewolves": 1, "quick_night": True},
    {"roles": ["white_wolf", "fox", "hunter"], "peaceful_first_night": True, "quick_night": True},
    {"ruleset": "mafia", "werewolves": 1, "quick_night": True},
    {"roles": ["thief", "wolf_father", "apprentice_seer", "seer"], "werewolves": 1},
    {"roles": ["wolf_hound", "knight", "idiot"], "accusations": True, "play_to_the_end": True},
    {"ruleset": "single_night", "roles": ["seer", "robber", "drunk", "hunter"]},
    {"ruleset": "single_night", "roles": ["troublemaker", "insomniac"], "quick_night": True},
)
CONTROLS = {
    "pause": (lambda host: host.pause("Kim"), None),
    "resume": (lambda host: host.resume("Kim"), "host.resumed"),
    "captions": (lambda host: host.resume("Kim", captions=True), "host.resumed"),
    "advance": (lambda host: host.advance("Kim"), "host.advanced"),
    "extend": (lambda host: host.extend(5, "Kim"), "host.extended"),
    "repeat": (lambda host: host.repeat("Kim"), "host.repeated"),
    "draw": (lambda host: host.declare_draw("Kim"), "host.draw"),
    "end": (lambda host: host.end_game("Kim"), "host.ended"),
    "new game": (lambda host: host.new_game({}), None),
    "start": (lambda host: host.start_game(), None),
    "practice": (lambda host: host.practice_call(), None),
}
LAST = [f"sleep.{role}" for role in ("seer", "witch", "piper", "doctor")]
MOMENTS = {
    "a call is spoken": lambda view: (view.call or view.wave) and not view.deadline,
    "a role is awake": lambda view: (view.call or view.wave) and view.deadline,
    "a role goes to sleep": lambda view: view.dark and view.wait in ("none", "look"),
    "a role is awake and a draw is offered": lambda view: view.call and view.game.draw_offered,
    "the last role goes to sleep": lambda view: view.caption and view.caption.facts[0].key in LAST,
    "dawn": lambda view: view.phase == "dawn",
    "the table talks": lambda view: view.phase == "discussion",
    "a verdict": lambda view: view.phase == "verdict",
}
MOMENT = st.sampled_from([0, 0.1, 1, 2.5, 4, 8])


def in_the_room(method):
    """Time passes only while a rule runs."""

    @wraps(method)
    def run(self, **arguments):
        self.runner.run(method(self, **arguments))

    return run


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.runner = self.stack.enter_context(asyncio.Runner())
        self.stack.enter_context(virtual_time(self.runner.get_loop()))
        self.stack.enter_context(no_threads(self.runner.get_loop()))
        self.evening = None
        self.owed = []

    @property
    def view(self):
        return self.evening.view

    @property
    def host(self):
        return self.evening.moderator.host

    @initialize(
        narrator=st.sampled_from(["clips", "clips", "text", "captions"]),
        deal=st.sampled_from(DEALS),
        bots=st.sampled_from([0, 0, 3]),
        seed=st.integers(0, 999),
    )
    @in_the_room
    async def sit_down(self, narrator, deal, bots, seed):
        self.witness = Witness(narrator)
        folder = self.stack.enter_context(TemporaryDirectory())
        self.evening = evening = Evening(folder, self.witness, seed)
        self.stack.enter_context(evening.own_disk())
        await evening.boot()
        await self.host.new_game(deal | PACE)
        for name in NAMES[bots:]:
            evening.tokens.append((await evening.moderator.seating.join(name)).token)
        await self.host.fill_with_bots(len(NAMES))
        await self.press("start")

    async def press(self, control):
        use, announcement = CONTROLS[control]
        at, abandoned = self.witness.now, self.witness.abandoned
        self.witness.captions_allowed |= control == "captions"
        with suppress(RefusedError):
            await use(self.host)
            after_the_end = control == "captions" and not self.view.running
            if (
                announcement
                and not after_the_end
                and (control != "end" or self.witness.abandoned > abandoned)
            ):
                self.owed.append((at, announcement, []))

    async def everyone_answers(self, *, harmlessly):
        rng = self.evening.rng
        if harmlessly and self.view.wait == "floor":
            await self.press("advance")
        for seat in self.evening.seats:
            if seat.prompt and not (seat.view and seat.view.choice):
                # Somebody who wants to talk on would keep a discussion without a clock open.
                choices = [each for each in seat.prompt.choices if each.verb != "talk_on"]
                choice = choices[-1 if harmlessly else 0]
                targets = rng.sample(choice.targets, choice.max)
                if choice.verb == "vote":
                    targets = choice.targets[:1]
                with suppress(RefusedError):
                    await seat.act(seat.prompt.id, choice.verb, tuple(targets))

    async def play_until(self, reached, *, harmlessly=False):
        """Return whether the moment came before the game was over or paused."""
        changed = asyncio.Event()
        stop = self.evening.moderator.feed.changed.listen(lambda *_: changed.set())
        try:
            async with asyncio.timeout(3 * 3600):
                while self.view.running and not self.view.pause and not reached(self.view):
                    changed.clear()
                    await self.everyone_answers(harmlessly=harmlessly)
                    await changed.wait()
        except TimeoutError:
            raise AssertionError(f"the game is stuck in {self.view.phase}") from None
        finally:
            stop()
        return self.view.running and not self.view.pause

    @rule(controls=st.lists(st.sampled_from(list(CONTROLS)), min_size=1, max_size=3), gap=MOMENT)
    @in_the_room
    async def the_host_presses(self, controls, gap):
        for control in controls:
            await self.press(control)
            await asyncio.sleep(gap)

    @rule(
        moment=st.sampled_from(list(MOMENTS)),
        control=st.sampled_from([None, None, "pause", "repeat", "draw", "end", "advance"]),
        fault=st.sampled_from([None, None, None, *FAULTS]),
    )
    @in_the_room
    async def the_game_goes_on_until(self, moment, control, fault):
        """Left to chance, few presses and faults would fall where they matter."""
        for needed in ("resume",) if self.view.running else ("new game", "start"):
            await self.press(needed)
        last_round = self.view.round + 4
        await self.play_until(
            lambda view: MOMENTS[moment](view) or view.round > last_round,
            harmlessly="draw" in moment,
        )
        self.witness.fault = fault
        if control:
            await self.press(control)

    @rule(seconds=st.one_of(MOMENT, st.sampled_from([20, 60, 1000, 2000])))
    @in_the_room
    async def time_passes(self, seconds):
        await asyncio.sleep(seconds)

    @rule(harmlessly=st.booleans())
    @in_the_room
    async def the_players_move(self, harmlessly):
        await self.everyone_answers(harmlessly=harmlessly)

    @rule(name=st.sampled_from(NAMES))
    @in_the_room
    async def a_player_is_removed(self, name):
        await asyncio.sleep(0.001)
        running, at = self.view.running, self.witness.now
        with suppress(RefusedError):
            if running:
                await self.host.remove_player(name, "Kim")
                self.owed.append((at, "host.removed", [name]))
                assert name not in [seat.name for seat in self.evening.seats]
        with suppress(RefusedError):
            await self.host.fill_with_bots(len(NAMES))

    @rule(name=st.sampled_from(NAMES))
    @in_the_room
    async def a_seat_is_moved(self, name):
        with suppress(RefusedError):
            code, at = await self.host.offer_seat(name, "Kim"), self.witness.now
            seat = await self.evening.moderator.seating.claim(code, None, None)
            self.evening.tokens.append(seat.token)
            assert [each.name for each in self.evening.seats].count(name) == 1
            if self.view.running:
                self.owed.append((at, "host.moved", [name]))

    @rule(fault=st.sampled_from([None, *FAULTS]), lamp_away=st.booleans(), disk_full=st.booleans())
    @in_the_room
    async def devices_fail_or_recover(self, fault, lamp_away, disk_full):
        self.witness.fault = fault
        self.evening.lamp.unplug(unplugged=lamp_away)
        self.evening.disk_full = disk_full

    @rule(crash=st.booleans())
    @in_the_room
    async def home_assistant_restarts(self, crash):
        evening = self.evening
        if not crash:
            await evening.reload()
            return
        # What a full disk has not taken is lost with the power, so that is left to the reloads.
        if evening.files_behind:
            return
        await evening.cut_the_power()
        await evening.boot()

    @invariant()
    def nobody_is_betrayed_or_left_asleep(self):
        assert self.witness.complaints == []

    @rule(mended=st.booleans())
    @in_the_room
    async def the_game_is_played_to_its_end(self, mended):
        await self.finish(mended=mended)

    async def finish(self, *, mended):
        """It ends, or is paused for a reason that one Resume clears."""
        witness = self.witness
        witness.fault = None if mended else witness.fault
        await self.play_until(lambda _: False)
        if self.view.pause:
            await asyncio.sleep(15)
            await self.press("captions" if witness.fault else "resume")
            await self.play_until(lambda _: False)
        assert not self.view.running, f"one Resume was not enough: {self.view.pause}"
        if self.view.game:
            witness.fault = None
            await asyncio.sleep(120)
            told = [n for at, key, names in witness.told for n in names if key in DEATHS]
            dead = [n for n, s in zip(self.view.names, self.view.seats, strict=True) if not s.alive]
            assert set(dead) <= set(told), "a death was never told"

    async def go_home(self):
        evening, witness = self.evening, self.witness
        evening.lamp.unplug(unplugged=False)
        evening.disk_full = False
        await self.finish(mended=True)
        await asyncio.sleep(120)
        assert witness.complaints == []
        assert not witness.asleep, "nobody has been woken"
        for at, key, names in self.owed:
            assert any(t >= at and (k, n) == (key, names) for t, k, n in witness.told), (
                f"{key} was never announced"
            )
        assert (self.view.holds_speakers, self.view.eyes_closed) == (False, False)
        assert evening.lamp.truth == evening.lamp_before, "the room was not given back"
        assert [task for task in asyncio.all_tasks() if "werewolf" in task.get_name()] == []

    def teardown(self):
        with self.stack:
            if self.evening:
                try:
                    self.runner.run(self.go_home())
                finally:
                    self.runner.run(self.evening.cut_the_power())
