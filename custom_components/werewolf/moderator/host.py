"""The host's commands. Each is one change, and none gives away a secret."""

from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from typing import Any

from ..game.errors import RefusedError
from ..game.facts import Fact
from ..game.own_cards import OwnCard
from ..game.settings import TIMES
from .changes import Changes
from .feed import PublicFeed, PushTime, TableView
from .lobby.lobby import Lobby
from .lobby.saved_deals import SavedDeals
from .play.host_controls import HostControls
from .play.runner import GameRunner
from .speech.planner import SpeechPlanner
from .table import SavedSeat

type Edit = Callable[[TableView], Mapping[str, Any]]
"""A function that returns the settings to change.

It is called while the table is locked for the change, so it sees every earlier change.
"""


class HostCommands:
    """The commands with which the host runs the lobby and the game.

    A method's `host` argument is the name of whoever gave the command. The table is told that name,
    since the host plays too.
    """

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        feed: PublicFeed,
        changes: Changes,
        lobby: Lobby,
        saved_deals: SavedDeals,
        controls: HostControls,
        runner: GameRunner,
        planner: SpeechPlanner,
    ) -> None:
        self._feed = feed
        self._changes = changes
        self._lobby = lobby
        self._saved_deals = saved_deals
        self._controls = controls
        self._runner = runner
        self._planner = planner

    async def new_game(self, changes: Mapping[str, Any], *, same_evening: bool = True) -> None:
        """Open a lobby, with the last table and those who have been waiting."""
        async with self._changes.saving():
            self._require_no_game()
            self._lobby.configure(changes)
            self._controls.put_away()
            self._lobby.open()
            if not same_evening:
                self._lobby.skip_teaching(skip=False)

    async def skip_teaching(self, *, skip: bool) -> None:
        """Leave out the lessons and tips for the rest of the evening, or bring them back."""
        async with self._changes.saving():
            self._lobby.skip_teaching(skip=skip)

    async def say(self, message: str) -> None:
        """Have the narrator say something, in its turn."""
        async with self._changes.saving():
            self._planner.relay(message)

    async def configure(
        self, edit: Edit, host: str | None = None, *, lobby_only: bool = True
    ) -> None:
        """Change some settings.

        During a game only the times can be changed, and they apply from the next wait on.
        """
        async with self._changes.saving():
            view = self._feed.view
            changes = edit(view)
            if not (view.running and changes and changes.keys() <= TIMES.keys()):
                self._require_no_game()
                if lobby_only:
                    view.require_lobby()
            self._lobby.configure(changes)
            if view.running and view.settings.changed(changes) != view.settings:
                self._planner.announce(Fact("host.retimed"), host=host)
                self._planner.render_ahead()

    async def use_preset(self, name: str) -> None:
        """Apply a saved deal or a preset.

        A preset then adapts to the number of players, until the deal is edited.
        """
        async with self._changes.saving():
            self._feed.view.require_lobby()
            self._saved_deals.use(name)

    async def save_card(self, card: OwnCard, *, may_replace: bool) -> None:
        """Add one of the owner's cards, or replace the one of that name."""
        async with self._changes.saving():
            self._require_no_game()
            self._saved_deals.save_card(card, may_replace=may_replace)

    async def delete_card(self, name: str) -> None:
        """Forget one of the owner's cards."""
        async with self._changes.saving():
            self._require_no_game()
            self._saved_deals.delete_card(name)

    async def save_deal(self, name: str, *, may_replace: bool) -> None:
        """Keep the present settings under a name that is not one of the presets'."""
        async with self._changes.saving():
            self._saved_deals.save_deal(name, may_replace=may_replace)

    async def delete_deal(self, name: str) -> None:
        """Forget a saved deal."""
        async with self._changes.saving():
            self._saved_deals.delete_deal(name)

    async def add_player(self, name: str, device_id: str | None) -> None:
        """Seat a phone, or without one a bot."""
        async with self._in_the_lobby() as lobby:
            lobby.add(SavedSeat(name, device_id=device_id, bot=device_id is None))

    async def fill_with_bots(self, players: int) -> None:
        """Add bots until the table has so many players."""
        async with self._in_the_lobby() as lobby:
            lobby.fill(players)

    async def rename_player(self, name: str, new_name: str) -> None:
        """Give a player another name."""
        async with self._in_the_lobby() as lobby:
            lobby.rename(lobby.named(name), new_name)

    async def set_spoken_name(self, name: str, spoken: str) -> None:
        """Set how the narrator says the name of a player, or of somebody who has a record."""
        lobby = self._lobby
        async with self._changes.saving():
            seat = lobby.find(name) if lobby.regulars.has_a_record(name) else lobby.named(name)
            lobby.names.respell(seat.name if seat else name, spoken, seat)
            if seat and self._feed.view.in_lobby:
                self._planner.say_a_name(lobby.number(seat))

    async def forget_spoken_names(self, names: Iterable[str]) -> None:
        """Forget how these names are said."""
        async with self._changes.saving():
            for name in names:
                self._lobby.names.forget(name)

    async def reorder_player(self, name: str, position: int) -> None:
        """Put a player in another place at the table."""
        async with self._in_the_lobby() as lobby:
            lobby.reorder(lobby.named(name), position)

    async def remove_player(self, name: str, host: str | None) -> None:
        """Free a seat, or take its player out of the running game."""
        lobby = self._lobby
        async with self._changes.saving():
            if not self._feed.view.running:
                self._feed.view.require_lobby()
                lobby.remove(lobby.named(name))
            elif number := lobby.number(seat := lobby.named(name)):
                self._controls.remove(number, host)
                lobby.mark_as_left(seat)
            else:
                lobby.drop(seat)

    async def move_to_phone(self, name: str, device_id: str, host: str | None) -> None:
        """Move a seat to a phone with the companion app."""
        async with self._changes.saving():
            self._lobby.move(seat := self._lobby.named(name), device_id)
            self._planner.announce_moved_seat(self._lobby.number(seat), host)

    async def offer_seat(self, name: str, host: str | None) -> str:
        """Return a one-time code with which a browser can take a seat over.

        The seat stays on its old device until the code is used.
        """
        async with self._changes.showing():
            return self._lobby.offer(self._lobby.named(name), host)

    async def lock_lobby(self, *, locked: bool) -> None:
        """Keep new guests out, or let them in again."""
        async with self._changes.saving():
            self._lobby.lock(locked=locked)

    async def renew_tv_code(self) -> None:
        """Shut out every screen that has the old code."""
        async with self._changes.saving():
            self._lobby.renew_tv_code()

    async def practice_call(self) -> None:
        """Call everyone at once, as a rehearsal."""
        async with self._changes.showing():
            self._feed.view.require_lobby()
            self._lobby.begin_practice()
            self._planner.remark(Fact("practice"))
            self._changes.publish(PushTime.PRACTICE)

    async def start_game(self) -> None:
        """Deal the cards and start the game."""
        async with self._in_the_lobby() as lobby:
            self._controls.start()
            lobby.end_practice()

    async def next_round(self) -> None:
        """Deal another game to the same table, without stopping in the lobby."""
        self._require_no_game()
        self._lobby.require_a_next_deal()
        await self.new_game({})
        await self.start_game()

    async def pause(self, host: str | None) -> None:
        """Stop the clock."""
        async with self._changes.saving():
            self._runner.pause(host)

    async def resume(self, host: str | None, *, captions: bool = False) -> None:
        """Announce the present step again, and go on."""
        async with self._changes.saving():
            self._runner.resume(host, captions=captions)

    async def advance(self, host: str | None) -> None:
        """End the present wait. A vote or a shot gets its last seconds."""
        async with self._changes.saving():
            self._controls.advance(host)

    async def extend(self, seconds: int, host: str | None) -> None:
        """Add time to the present wait."""
        async with self._changes.saving():
            self._controls.extend(seconds, host)

    async def repeat(self, host: str | None) -> None:
        """Say the last line again."""
        async with self._changes.saving():
            self._controls.repeat(host)

    async def declare_draw(self, host: str | None) -> None:
        """End a game in which nobody has died for three rounds."""
        async with self._changes.saving():
            self._controls.declare_draw(host)

    async def skip_to_end(self, host: str | None) -> None:
        """Finish at once a game that only bots are left in."""
        async with self._changes.saving():
            self._controls.skip_to_end(host)

    async def end_game(self, host: str | None) -> None:
        """Abandon the game, or close the lobby. A game that is just being won counts as won."""
        async with self._changes.saving():
            self._controls.end(host)
            self._lobby.close()
            self._changes.publish(PushTime.END)

    async def clear_table(self) -> None:
        """Empty the seats. A lobby stays open, and a game that is over is put away."""
        async with self._changes.saving():
            self._require_no_game()
            if self._feed.view.game:
                self._controls.end(None)
                self._lobby.close()
            self._lobby.clear()

    @asynccontextmanager
    async def _in_the_lobby(self) -> AsyncIterator[Lobby]:
        async with self._changes.saving():
            self._feed.view.require_lobby()
            yield self._lobby

    def _require_no_game(self) -> None:
        if self._feed.view.running:
            raise RefusedError("game_running")
