"""A game on a player that has music on. Each line must be heard, and the music come back."""

import asyncio
from contextlib import suppress
import math
from time import monotonic

from . import game
from .ear import Ear
from .player import TRACK, Playback, Player
from .programs import until
from .site import Site
from .tones import TRACKS, Frame, Hum, hums, loudness, music_seconds

_TRACK_SECONDS = 600
_GAME_VOLUME = 80
_RETURNS_WITHIN = 60
_STAYS_FOR = 12
"""Longer than Home Assistant waits between two polls."""
_LOUDNESS_TOLERANCE = 0.015
"""Less than one step. The ear decides, since Rygel may report 57 when it is set to 58."""
_POSITION_TOLERANCE = 3
"""Positions are in whole seconds, and a player may sound a moment before it seeks."""


async def check(kind: type[Player], site: Site) -> None:
    """Play the game, and judge it."""
    ear, player = Ear(site), kind(site)
    await _make_music(site)
    await ear.open()
    site.note(await player.start())
    [speaker] = (await site.entities(player.domain, 1)).values()
    await site.set_options(speakers=[speaker], volume=_GAME_VOLUME)
    await player.put_music_on()
    await asyncio.sleep(3)
    await until("the music is heard", lambda: _has_music(ear))

    start, before = monotonic(), await player.playback()
    level = loudness(ear.since(start - 1))
    record = await game.play(site.house)
    with suppress(TimeoutError):
        await until("the music is back", lambda: _has_music(ear), _RETURNS_WITHIN)
    await asyncio.sleep(_STAYS_FOR)
    after, sounds, frames = await player.playback(), _has_music(ear), ear.since(start)
    gain = loudness(ear.since(monotonic() - 1)) / level

    site.note(f"the game took {record.ended - record.began:.0f} s")
    _judge_lines(site, record, hums(frames))
    _judge_quiet(site, frames)
    site.judge(f"the music is {'heard' if sounds else 'not heard'} afterwards", good=sounds)
    _judge_playback(site, before, after, music_seconds(frames, TRACK))
    site.judge(
        f"volume: {after.volume}, was {before.volume}, and it sounds {gain:.1%} as loud",
        good=abs(gain - 1) <= _LOUDNESS_TOLERANCE,
    )


async def _make_music(site: Site) -> None:
    (music := site.folder / "music").mkdir()
    for name, pitch in TRACKS.items():
        tone = f"sine=frequency={pitch}:sample_rate=16000:duration={_TRACK_SECONDS}"
        await site.programs.output("ffmpeg", "-f", "lavfi", "-i", tone, "-b:a", "32k", music / name)


def _has_music(ear: Ear) -> bool:
    return music_seconds(ear.since(monotonic() - 1), TRACK) > 1 / 2


def _judge_lines(site: Site, record: game.Record, sounds: list[Hum]) -> None:
    """A line is heard if a hum of its length begins while it is the caption."""
    captions, heard = record.captions, dict[game.Caption, Hum]()
    ends = [*[caption.at for caption in captions[1:]], math.inf]
    for caption, end in zip(captions, ends, strict=True):
        during = [hum for hum in sounds if caption.at <= hum.at < end]
        if whole := [hum for hum in during if hum.says(caption.text)]:
            heard[caption] = whole[0]
        else:
            lengths = ", ".join(f"{hum.seconds:.2f} s" for hum in during) or "nothing"
            site.note(f'for "{caption.text}" there was {lengths}')
    site.judge(f"{len(heard)} of {len(captions)} lines heard", good=len(heard) == len(captions))
    others = [hum for hum in sounds if hum not in heard.values()]
    site.judge(f"{len(others)} repeated or broken lines", good=not others)
    first = next((caption for caption in captions if caption.at > record.paused), None)
    if first in heard:
        site.note(f"{heard[first].at - record.paused:.2f} s from a pause in a call to its words")


def _judge_quiet(site: Site, frames: list[Frame]) -> None:
    times = [hum.at for hum in hums(frames)] or [0]
    during = [frame for frame in frames if times[0] < frame.at < times[-1]]
    seconds = sum(music_seconds(during, track) for track in TRACKS)
    site.judge(f"{seconds:.1f} s of music between the lines", good=not seconds)


def _judge_playback(site: Site, before: Playback, after: Playback, played: float) -> None:
    for fact in ("queue", "track", "repeat", "state"):
        was, now = getattr(before, fact), getattr(after, fact)
        site.judge(f"{fact}: {now}" + ("" if now == was else f", was {was}"), good=now == was)
    due = before.position + played
    site.judge(
        f"position: {after.position:.1f} s, and {due:.1f} s by the music that was heard",
        good=abs(after.position - due) <= _POSITION_TOLERANCE,
    )
