"""How much of what the narrator tells in an evening's third game is new to the table."""

import asyncio
from dataclasses import replace
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from homeassistant.core import HomeAssistant
from pytest_homeassistant_custom_component.common import async_test_home_assistant  # type: ignore[import-untyped]

from custom_components.werewolf.config.options import Options
from custom_components.werewolf.history.history import History
from custom_components.werewolf.moderator.moderator import Moderator
from custom_components.werewolf.narration.line import Line, reading_seconds
from custom_components.werewolf.wording import catalogue
from devtools.gallery.recording import NAMES
from devtools.sim.transcript import Transcript
from devtools.sim.virtual_time import virtual_time

from .tools import report

_EVENINGS, _PLAYERS = 20, 8
_INSTRUCTIONS = (
    "deal",
    "manners",
    "goals",
    "discussion",
    "time_short",
    "vote",
    "not_voted",
    "react",
)
"""These tell the table what to do, as does every line that opens eyes or is said at night."""
_WORDS = catalogue.load("en")


async def run() -> None:
    """Measure."""
    evenings = [await evening(seed) for seed in range(_EVENINGS)]
    masked = [[[replace(x, names=("X",) * _PLAYERS) for x in game] for game in e] for e in evenings]
    report("new among the lines that are no instructions", _new(evenings), "%", least=50)
    report("  if other names do not make a line new", _new(masked), "%", least=50)
    told = [[[x for x in game if not _is_a_count(x)] for game in e] for e in masked]
    report("  the same without the counting of votes", _new(told), "%")
    endings = [_ending(game) for each in evenings for game in each]
    report("an ending as captions, mean", mean(endings), "s")
    report("  longest", max(endings), "s")


async def evening(seed: int) -> list[list[Line]]:
    """The lines of three games in a row, in a home that has had none before."""
    with TemporaryDirectory() as folder, virtual_time(asyncio.get_running_loop()):
        async with async_test_home_assistant(config_dir=folder) as hass:
            games = await _play_three(hass, Random(seed))
            await hass.async_stop(force=True)
    return games


async def _play_three(hass: HomeAssistant, rng: Random) -> list[list[Line]]:
    narrator, games, history = Transcript(), [], await History.load(hass)
    moderator = await Moderator.load(
        hass, history, narrator, lambda: Options("en"), lambda: _WORDS, chance=rng
    )
    await moderator.host.new_game({})
    tokens = [(await moderator.seating.join(name)).token for name in NAMES[:_PLAYERS]]
    for _ in range(3):
        await moderator.host.next_round()
        while moderator.feed.view.running:
            await asyncio.sleep(2)
            for token in tokens:
                (seat,) = moderator.seating.opened_by(token)
                if seat.prompt and seat.view and not seat.view.choice:
                    choice = seat.prompt.choices[0]
                    targets = tuple(rng.sample(choice.targets, choice.max))
                    await seat.act(seat.prompt.id, choice.verb, targets)
        await asyncio.sleep(120)
        games.append(narrator.lines)
        narrator.lines = []
    await moderator.close()
    return games


def _new(evenings: list[list[list[Line]]]) -> float:
    """The percentage of the third games' lines that had not been said earlier that evening."""
    fresh = []
    for first, second, third in evenings:
        heard = {line.caption(_WORDS) for line in (*first, *second)}
        for line in third:
            if not (line.night or line.eyes or line.facts[0].key in _INSTRUCTIONS):
                fresh.append(line.caption(_WORDS) not in heard)
            heard.add(line.caption(_WORDS))
    return 100 * mean(fresh)


def _is_a_count(line: Line) -> bool:
    return line.facts[0].key.startswith("count.")


def _ending(game: list[Line]) -> float:
    start = next(n for n, line in enumerate(game) if line.facts[0].key.startswith("over."))
    return sum(reading_seconds(line.caption(_WORDS)) for line in game[start:])
