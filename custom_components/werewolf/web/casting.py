"""Gets the game onto the TV, by the route that its integration allows, and keeps it there."""

import asyncio
from collections.abc import Awaitable, Callable
import logging
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..common.const import DOMAIN
from ..common.signals import Signal
from ..config.options import Options
from ..game.errors import RefusedError
from ..moderator.feed import PublicFeed, TableView
from .links import DASHBOARD, Links
from .tvs import TvScreens

_LOGGER = logging.getLogger(__name__)

COMES_UP_WITHIN = 15
RECONNECTS_WITHIN = 10
MOST_REOPENINGS = 3
"""How often the TV is reopened in one game. After that, it is probably wanted for other things."""

type _Route = Callable[[], Awaitable[object]]


class Casting:
    """Opens the game on the owner's TV, and opens it again if it goes away.

    The screen that connects while the TV is being opened is taken to be the TV.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        feed: PublicFeed,
        tvs: TvScreens,
        links: Links,
        options: Callable[[], Options],
    ) -> None:
        self.problem: RefusedError | None = None
        """Why the last attempt failed."""
        self.changed: Signal[()] = Signal()
        self._hass = hass
        self._feed = feed
        self._tvs = tvs
        self._links = links
        self._options = options
        self._showing: tuple[str, object] | None = None
        self._task: asyncio.Task[None] | None = None
        self._reopenings = 0
        self._stops = [
            feed.changed.listen(self._table_changed),
            tvs.went.listen(self._screen_disconnected),
        ]

    async def show(self) -> None:
        """Open the game on the TV and see that it came up, or refuse with what to do."""
        await asyncio.wait([self._start(self._open)])
        if self.problem:
            raise RefusedError(self.problem.key, **self.problem.details)

    def close(self) -> None:
        """Stop looking after the TV."""
        for stop in self._stops:
            stop()
        if self._task:
            self._task.cancel()

    def _table_changed(self, view: TableView, old: TableView) -> None:
        if view.join_code and view.join_code != old.join_code and self._options().tv:
            self._reopenings = 0
            self._start(self._open)

    def _screen_disconnected(self, screen: object) -> None:
        if self._showing and self._showing[1] is screen:
            tv, self._showing = self._showing[0], None
            if self._feed.view.join_code and not self._hass.is_stopping:
                self._start(lambda: self._reopen(tv))

    def _start(self, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        async def run() -> None:
            self.problem = None
            try:
                await work()
            except RefusedError as error:
                self.problem = error
            self.changed.send()

        if self._task is None or self._task.done():
            self._task = self._hass.async_create_background_task(run(), "werewolf casting")
        return self._task

    async def _reopen(self, tv: str) -> None:
        if screen := await self._wait_for_screen(RECONNECTS_WITHIN):
            self._remember_tv_screen(tv, screen)
        elif self._feed.view.running and self._reopenings < MOST_REOPENINGS:
            self._reopenings += 1
            await self._open()

    async def _open(self) -> None:
        link = self._links.tv(self._feed.view.tv_code)
        if not (tv := self._options().tv):
            raise RefusedError("no_tv", link=link)
        if self._showing and self._showing[0] == tv:
            # Casting the same view again would send a Nest Hub back to its home screen.
            return
        state = self._hass.states.get(tv)
        if state is None or state.state == STATE_UNAVAILABLE:
            raise RefusedError("tv_away", tv=state.name if state else tv, link=link)
        if not (routes := self._routes(tv, link)):
            raise RefusedError("tv_unsupported", tv=state.name, link=link)
        for route in routes:
            if screen := await self._wait_for_screen(COMES_UP_WITHIN, route):
                self._remember_tv_screen(tv, screen)
                return
        raise RefusedError("tv_silent", tv=state.name, link=link)

    def _remember_tv_screen(self, tv: str, screen: object) -> None:
        self._showing = (tv, screen)
        self._tvs.was_cast_to(screen)

    def _routes(self, tv: str, link: str) -> list[_Route]:
        def call(domain: str, action: str, **data: Any) -> _Route:  # noqa: ANN401
            return lambda: self._hass.services.async_call(domain, action, data, blocking=True)

        entry = er.async_get(self._hass).async_get(tv)
        match entry.platform if entry else None:
            case "cast":
                view = {"dashboard_path": DASHBOARD, "view_path": "tv"}
                dashboard = call("cast", "show_lovelace_view", entity_id=tv, **view)
                # The cast integration hands this kind of media to cast.py.
                media = {"media_content_type": DOMAIN, "media_content_id": "tv"}
                page = call("media_player", "play_media", entity_id=tv, **media)
                return [dashboard, page] if self._links.has_https else [page]
            case "webostv":
                command = {"command": "system.launcher/open", "payload": {"target": link}}
                return [call("webostv", "command", entity_id=tv, **command)]
            case "fully_kiosk" if entry:
                return [call("fully_kiosk", "load_url", device_id=entry.device_id, url=link)]
        return []

    async def _wait_for_screen(self, seconds: float, route: _Route | None = None) -> object:
        """Run `route`, if given, and return the next TV screen to connect in time, or None."""
        arrived: asyncio.Queue[object] = asyncio.Queue()
        stop = self._tvs.came.listen(arrived.put_nowait)
        try:
            async with asyncio.timeout(seconds):
                if route:
                    await route()
                return await arrived.get()
        except TimeoutError:
            return None
        except Exception as error:  # noqa: BLE001
            _LOGGER.warning("The TV refused to open the game: %s", error)
            return None
        finally:
            stop()
