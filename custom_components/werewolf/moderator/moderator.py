"""The moderator's parts, put together from what is on disk."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Self

from homeassistant.core import HomeAssistant

from ..game.facts import Phase
from ..options import Options
from ..storage import Saved
from ..wording.catalogue import Words
from . import history, table
from .board import Board
from .conductor import Conductor
from .controls import Controls
from .encoder import Encoder
from .lobby import Lobby
from .moving import Moving
from .table import Pause
from .voice import Narrator, Voice

_LONGEST_GOODBYE = 30


@dataclass(frozen=True, slots=True)
class Moderator:
    """Read the table from `board`, and change it through `lobby`, `controls` and `moving`."""

    board: Board
    lobby: Lobby
    controls: Controls
    moving: Moving
    _conductor: Conductor

    @classmethod
    async def load(
        cls,
        hass: HomeAssistant,
        narrator: Narrator,
        options: Callable[[], Options],
        words: Callable[[], Words],
    ) -> Self:
        """Bring back the table. A game that was running comes back paused."""
        saved = Saved(hass, "game", table.Table(), Encoder())
        archive = Saved(hass, "history", history.Archive())
        await asyncio.gather(
            saved.load(partial(table.check, words=words())),
            archive.load(partial(history.check, words=words())),
        )
        board = Board(saved, history.History(archive), Voice(hass, narrator, words), options)
        if game := board.game:
            if game.over:
                await board.history.record(game.state.id, game.recap(), board.table.seats)
            elif board.table.pause is None:
                board.table.pause = Pause.RESTART
                board.live.holds_room = board.live.eyes_closed = game.step.phase is Phase.NIGHT
        board.publish()
        conductor = Conductor(hass, board)
        lobby = Lobby(board, conductor, words)
        return cls(board, lobby, Controls(board, conductor), Moving(board), conductor)

    async def wake(self) -> None:
        """Once the speakers are there, end a night that a crash has left in the dark."""
        async with self.board.held():
            if self.board.table.pause and self.board.live.eyes_closed:
                self._conductor.rest(Pause.RESTART)

    async def close(self) -> None:
        """Stop everything. At night, eyes are closed first, as the light is about to return."""
        board = self.board
        async with board.held():
            if board.view.running and board.table.pause is None:
                await self._conductor.pause(Pause.RESTART)
        with suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_GOODBYE):
                await self._conductor.lights_are_up()
        async with board.held():
            self._conductor.halt()
        await board.voice.close()
        await board.close()
