"""Keeps the games in their files, so that the cost of saving one does not grow with their number.

The history file has the people and the latest games, and is rewritten after each game. Older games
move into volumes, which know a person by id alone. Renaming, merging and forgetting therefore
change one file, in one write that either happens or does not.
"""

from typing import Self

from homeassistant.core import HomeAssistant

from ..common.storage import Saved, volume_names
from .archive import KEPT_STORIES, Archive, GameRecord, Volume, check
from .formats import MIGRATIONS

_NAME = "history"
GAMES_IN_A_VOLUME = 200


class Shelf:
    """`games` has every game, oldest first."""

    def __init__(self, hass: HomeAssistant, saved: Saved[Archive], older: list[GameRecord]) -> None:
        self._hass, self.saved = hass, saved
        # A crash may have come between writing a volume and taking its games out of the file.
        last = older[-1].number if older else 0
        saved.value.games = [game for game in saved.value.games if game.number > last]
        self.games = [*older, *saved.value.games]

    @classmethod
    async def load(cls, hass: HomeAssistant) -> Self:
        """Read every file."""
        saved = Saved(hass, _NAME, Archive(), MIGRATIONS)
        await saved.load(check)
        older: list[GameRecord] = []
        for name in await volume_names(hass, _NAME):
            volume = Saved(hass, name, Volume())
            await volume.load(check)
            older += volume.value.games
        return cls(hass, saved, older)

    @property
    def archive(self) -> Archive:
        """The content of the history file."""
        return self.saved.value

    def add(self, game: GameRecord) -> None:
        """Add a game. The one that is now too old for a story loses it, and its players' names."""
        self.games.append(game)
        self.archive.games.append(game)
        for old in self.archive.games[-KEPT_STORIES - 1 : -KEPT_STORIES]:
            old.story = old.cards = ()
            for part in old.players:
                part.name = ""
        self.saved.save_soon()

    async def move_old_games(self) -> None:
        """Fill volumes with the oldest games. A game leaves the file once its volume is on disk."""
        games = self.archive.games
        while len(games) >= KEPT_STORIES + GAMES_IN_A_VOLUME:
            oldest = Volume(games[:GAMES_IN_A_VOLUME])
            volume = Saved(self._hass, f"{_NAME}_{games[0].number:06}", oldest)
            if not await volume.save_and_confirm():
                return
            del games[:GAMES_IN_A_VOLUME]
            self.saved.save_soon()

    async def clear(self) -> None:
        """Delete every game and every person."""
        for name in await volume_names(self._hass, _NAME):
            await Saved(self._hass, name, Volume()).remove()
        self.saved.value, self.games = Archive(self.archive.last_id), []
        await self.saved.save()
