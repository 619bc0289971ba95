"""Rygel, a DLNA renderer."""

import asyncio
from contextlib import suppress
import re
from typing import Any, override

from aiohttp import web
from async_upnp_client.aiohttp import AiohttpRequester
from async_upnp_client.client import UpnpDevice
from async_upnp_client.client_factory import UpnpFactory
from async_upnp_client.exceptions import UpnpError

from devtools.sim.house import free_port

from .player import POSITION, TRACK, Playback, Player
from .programs import until

_CONFIGURATION = """
[general]
interface=lo
port={port}
ipv6=false
[Playbin]
enabled=true
[MediaExport]
enabled=false
"""


class Rygel(Player):
    """It has no queue, only the address of one track."""

    domain = "dlna_dmr"
    _device: UpnpDevice

    @override
    async def start(self) -> str:
        site, settings = self._site, self._site.folder / ".config"
        settings.mkdir(exist_ok=True)
        (settings / "rygel.conf").write_text(_CONFIGURATION.format(port=self._port))
        await site.programs.serve(self._port, "rygel")
        description = settings / "Rygel" / "Playbin.xml"
        await until("Rygel has described itself", description.exists)
        await asyncio.sleep(2)
        name = re.findall(r"uuid:([\w-]+)", description.read_text())[0]
        url = f"http://127.0.0.1:{self._port}/{name}.xml"
        factory = UpnpFactory(AiohttpRequester(), non_strict=True)
        self._device = await factory.async_create_device(url)
        await site.integrate(self.domain, user={}, manual={"url": url})
        return (await site.programs.output("rygel", "--version")).strip()

    @override
    async def put_music_on(self) -> None:
        track = f"{await self._serve_music()}/{TRACK}"
        await self._ask("SetAVTransportURI", CurrentURI=track, CurrentURIMetaData="")
        await self._ask("Play", Speed="1")
        await asyncio.sleep(2)
        await self._ask("Seek", Unit="REL_TIME", Target=f"0:{POSITION // 60:02}:{POSITION % 60:02}")
        await self._ask("SetVolume", Channel="Master", DesiredVolume=58)
        # A renderer need not have any mode but NORMAL.
        with suppress(UpnpError):
            await self._ask("SetPlayMode", NewPlayMode="REPEAT_ALL")

    @override
    async def playback(self) -> Playback:
        place = await self._ask("GetPositionInfo")
        hours, minutes, seconds = map(float, place["RelTime"].split(":"))
        return Playback(
            queue=[(await self._ask("GetMediaInfo"))["CurrentURI"].rpartition("/")[2]],
            track=place["TrackURI"].rpartition("/")[2],
            position=3600 * hours + 60 * minutes + seconds,
            repeat=(await self._ask("GetTransportSettings"))["PlayMode"],
            volume=(await self._ask("GetVolume", Channel="Master"))["CurrentVolume"],
            state=(await self._ask("GetTransportInfo"))["CurrentTransportState"],
        )

    async def _serve_music(self) -> str:
        application, port = web.Application(), free_port()
        application.router.add_static("/", self._music)
        runner = web.AppRunner(application, shutdown_timeout=0.1)
        await runner.setup()
        self._site.cleanup.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", port).start()
        return f"http://127.0.0.1:{port}"

    async def _ask(self, action: str, **arguments: object) -> dict[str, Any]:
        service = next(each for each in self._device.all_services if each.has_action(action))
        return dict(await service.action(action).async_call(InstanceID=0, **arguments))
