"""Everything that is not one seat's own, compared by content and by timing.

Two games with every role are played with the cards in different seats and different choices at
night. Until the rules make a difference public, all that can be observed must be equal.
tests/e2e/audit.py searches the records of a whole game.
"""

import asyncio
import re
from unittest.mock import patch

from homeassistant.core import callback
from homeassistant.helpers.json import json_dumps
import pytest

from custom_components.werewolf.game.role import ROLES
from custom_components.werewolf.game.settings import Settings

from .home import FULL_CAST, TALKING

CHANGING = re.compile(
    r'"(context|last_\w+|time_fired)":(\{[^}]*\}|"[^"]*")|\d{4}-\d\d-\d\dT[\d:.+]+'
)
# Clips are compared by their sound, and an image's access token changes on its own timer.
RANDOM = re.compile(r"media_player|tts\.hum|image\.")
ECHO = "mobile_app_notification_action"
VILLAGER = 23


class Observer:
    """Notes what anyone but the seat itself can see or hear, with when."""

    def __init__(self, home, speaker, lamp, phones, screens):
        self.home, self.began, self.events = home, home.now, []
        self.logs = [speaker.played, lamp.commands, *[p.received for p in phones]]
        self.logs += [log for screen in screens for log in (screen.frames, screen.times)]
        self.starts = [len(log) for log in self.logs]
        self.phones = len(phones)
        self.stop = home.hass.bus.async_listen("*", self.note)

    @callback
    def note(self, event):
        # Taps are the apps' own doing, and only an administrator can listen to them.
        if event.event_type not in (ECHO, "hardware_sim_played") and not RANDOM.search(
            str(event.data)
        ):
            self.events.append(
                (
                    self.since(self.home.now),
                    event.event_type,
                    CHANGING.sub("", json_dumps(event.data)),
                )
            )

    def since(self, time):
        return round(time - self.began, 3)

    def report(self):
        self.stop()
        played, commands, *rest = (
            log[start:] for log, start in zip(self.logs, self.starts, strict=True)
        )
        pushes, screens = rest[: self.phones], rest[self.phones :]
        return {
            "events": sorted(self.events),
            "sound": [(self.since(clip.started), hash(clip.sound)) for clip in played],
            "light": [(self.since(time), command) for time, command in commands],
            "pushes": [
                [(self.since(p.arrived), p.title, p.text.splitlines()[0]) for p in each]
                for each in pushes
            ],
            "frames": screens[::2],
            "frame times": [[self.since(time) for time in times] for times in screens[1::2]],
        }


async def harmless_night(home, roles, busy, victim):
    """Everyone who is called acts, if `busy`, in a way that comes to nothing at dawn."""
    seat = {role: number for number, role in enumerate(roles, 1)}
    moves = {
        "cupid": ("link", seat["seer"], seat["witch"]),
        "wild_child": ("idolise", seat["seer"]),
        "bodyguard": ("protect", seat["elder"]),
        "werewolf": ("attack", seat[victim]),
        "witch": ("heal", seat[victim]) if victim == "serial_killer" else ("pass",),
        "seer": ("inspect", seat["werewolf"]),
        "fox": ("sniff", seat["elder"]),
        "piper": ("charm", seat["seer"], seat["idiot"]),
    }
    for role, (verb, *targets) in moves.items():
        await home.until(call=role, clock=True)
        await asyncio.sleep(3)
        mine = home.seat(seat[role])
        if mine.prompt and (busy or role == "cupid"):
            await mine.act(mine.prompt.id, verb, tuple(targets) if busy else (1, 2))
    await home.until(**TALKING)


@pytest.mark.parametrize("victim", ["serial_killer", "cursed"])
async def test_two_games_that_differ_in_secrets_cannot_be_told_apart(home, victim):
    """With the Cursed, one game has a turn, and the other is a mystery deal that left most out."""
    mystery = victim == "cursed"
    # Whether the bear growls is public, so he sits where it does not.
    deck = sorted(FULL_CAST[1:], key=lambda role: role not in ("bear_tamer", "bodyguard", "hunter"))
    deck[1:3] = deck[2], deck[1]
    speaker, lamp = await home.speaker(), await home.lamp()
    await home.voice(speaker, lights=[lamp.entity_id], style="brief")
    phones = await home.seat_phones(VILLAGER)
    villager, tv = await home.join("Xia"), await home.watch()
    reports = []
    for roles, busy in ((deck[::-1], True), (deck, False)):
        roles = [*roles, "villager"]  # noqa: PLW2901
        with patch(
            "custom_components.werewolf.moderator.lobby.lobby.new_code", return_value="SAMECODE"
        ):
            await home.do("new_game")
        plain = ["werewolf" if ROLES[role].wolf else "villager" for role in roles]
        with (
            patch.object(Settings, "draw", return_value=plain if mystery and not busy else roles),
            patch(
                "custom_components.werewolf.moderator.play.current_game.new_token",
                return_value="same",
            ),
        ):
            await home.deal(roles, call_seconds=8, mystery_deal=mystery)
        await asyncio.sleep(100)
        observer = Observer(home, speaker, lamp, phones, [tv, villager])
        await home.do("advance")
        await harmless_night(home, roles, busy, victim)
        reports.append(observer.report())
        await home.do("end_game")
        await asyncio.sleep(100)
    for kind, first in reports[0].items():
        assert len(str(first)) > 100
        second = reports[1][kind]
        assert [item for item in (*first, *second) if (item in first) != (item in second)] == []
        assert first == second, kind
