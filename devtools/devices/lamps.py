"""A game on MQTT lamps. The room must go dark, and each lamp must get its own look back."""

import asyncio
from contextlib import suppress

from devtools.sim.house import free_port

from . import game
from .bulbs import AT_FIRST, GROUP, Bulbs, Look
from .programs import until
from .site import Site

_DARK = 15
_RETURN_WITHIN = 60
_STAY_FOR = 40
"""Longer than the integration watches a lamp that it has put back."""
_BROKER = "listener {port} 127.0.0.1\nallow_anonymous true\nuser root\n"
"""It would change to a user of its own, and a change of user unties it from our end."""


async def check(site: Site, *, chosen: tuple[str, ...], group_says_so: bool) -> None:
    """Play the game with some of the lights chosen, and judge it by what the lamps were told."""
    port = await _start_broker(site)
    bulbs = Bulbs(port)
    site.cleanup.callback(bulbs.close)
    bulbs.announce(group_says_so=group_says_so)
    lights = await site.entities("mqtt", len({*AT_FIRST, GROUP}))
    await site.set_options(speakers=["media_player.speaker"], lights=[lights[n] for n in chosen])

    def are_back() -> bool:
        return all(str(bulbs.looks[name]) == str(look) for name, look in AT_FIRST.items())

    record = await game.play(site.house)
    with suppress(TimeoutError):
        await until("the lamps change", lambda: not are_back(), _RETURN_WITHIN)
        await until("the lamps are back", are_back, _RETURN_WITHIN)
    commands = len(bulbs.history)
    await asyncio.sleep(_STAY_FOR)

    site.note(f"the game took {record.ended - record.began:.0f} s")
    site.note(f"{commands} commands, and {len(bulbs.history) - commands} in {_STAY_FOR} s more")
    dark = any(map(_is_dark, bulbs.history))
    site.judge(f"the room {'went' if dark else 'never went'} dark", good=dark)
    for name, look in AT_FIRST.items():
        was, now = str(look), str(bulbs.looks[name])
        site.judge(f"{name}: {now}" + ("" if now == was else f", was {was}"), good=now == was)


async def _start_broker(site: Site) -> int:
    port, file = free_port(), site.folder / "mosquitto.conf"
    file.write_text(_BROKER.format(port=port))
    await site.programs.serve(port, "mosquitto", "-c", file)
    plain = {"set_client_cert": False, "set_ca_cert": "off"}
    broker = {"broker": "127.0.0.1", "port": port, "other_settings": plain}
    await site.integrate("mqtt", broker=broker)
    return port


def _is_dark(looks: dict[str, Look]) -> bool:
    return all(not look.on or look.brightness <= _DARK for look in looks.values())
