"""The table's game, with the news of it that the room has yet to hear. It has no clock."""

from copy import deepcopy
from random import Random

from ...common.codes import new_token
from ...game.engine import Game
from ...game.errors import RefusedError
from ...game.facts import Fact
from ...game.settings import Settings
from ...game.views import PublicView, Recap, SeatView
from ..speech.untold_news import UntoldNews
from ..table import SavedNews, SavedTable

_NEXT_GAME = 101
"""A prime above any line's number of wordings, so that each game starts at another wording."""


class CurrentGame:
    """Whatever it does to the game that the table must be told of becomes its `news`."""

    def __init__(self, table: SavedTable, chance: Random) -> None:
        self.chance = chance
        """Shuffles the cards, seeds the game and decides for the bots. It must not be guessable."""
        self.news: UntoldNews | None = None
        self._table = table
        self._game = Game(table.game) if table.game else None
        self._set_news(table.news)

    @property
    def exists(self) -> bool:
        """Whether there is a game, be it running or over."""
        return self._game is not None

    @property
    def running(self) -> bool:
        """Whether there is a game that has no outcome yet."""
        return self._game is not None and not self._game.over

    @property
    def game(self) -> Game:
        """The game. Ask only if it `exists`."""
        assert self._game is not None  # noqa: S101
        return self._game

    def public_view(self) -> PublicView | None:
        """What everyone knows of the game, together with what the narrator is about to tell."""
        return self._game.public_view() if self._game else None

    def told_view(self) -> PublicView | None:
        """What everyone knows of the game, as far as the narrator has told it."""
        view = self.public_view()
        return self.news.public_view(view) if view and self.news else view

    def seat_view(self, seat: int) -> SeatView | None:
        """The private view of one seat, without the news that has yet to be told."""
        view = self._game.seat_view(seat) if self._game else None
        return self.news.seat_view(view) if view and self.news else view

    def recap(self) -> Recap:
        """The whole truth of a game that is over, told or not."""
        return self.game.recap()

    def told_ending(self) -> tuple[str, Recap, Settings] | None:
        """The game's id, its whole truth and its deal, once the room has heard how it ended."""
        if self._game and self._game.over and self.news is None:
            state = self._game.state
            deal = Settings.dealing(state.ruleset, state.in_play(), state.rules)
            return state.id, self._game.recap(), deal
        return None

    def deal(self) -> None:
        """Start a game with the table's seats and settings."""
        settings, players = self._table.settings, len(self._table.seats)
        self._game = Game.shuffled(settings, players, self.chance, new_token()[:12])
        self._table.game = self._game.state

    def advance(self) -> None:
        """Go to the next step."""
        before = deepcopy(self.game.state)
        self.game.advance()
        self._set_news(SavedNews(before) if self.game.step.needs.is_news else None)

    def mark_as_leaving(self, seat: int) -> None:
        """Accept a removal. Only what has been told counts, so a refusal gives no death away."""
        told = self.told_view()
        if told and (told.seats[seat - 1].leaving or not told.seats[seat - 1].alive):
            raise RefusedError("already_out")
        self.game.mark_as_leaving(seat)

    def let_leavers_go(self) -> tuple[Fact, ...]:
        """Put out those who are leaving, and return the facts to tell.

        Nobody goes while earlier news is being told, nor by night.
        """
        if self.news or not (self.running and self.game.state.leaving):
            return ()
        before = deepcopy(self.game.state)
        facts = self.game.let_leavers_go()
        self._set_news(SavedNews(before) if facts else None)
        return facts

    def stop_holding_news(self) -> None:
        """Let the whole of the game's news be shown from now on."""
        self._set_news(None)

    def put_away(self) -> None:
        """Forget the game, if there is one."""
        self._table.variant += _NEXT_GAME * self.exists
        self._game = self._table.game = None
        self._set_news(None)

    def _set_news(self, saved: SavedNews | None) -> None:
        self._table.news = saved
        self.news = UntoldNews(saved, self.game.public_view()) if saved else None
