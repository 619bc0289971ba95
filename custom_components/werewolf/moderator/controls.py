"""What people do to a game that is running: the players' moves, and the host's controls."""

from dataclasses import replace
import secrets

from ..game.engine import Game
from ..game.errors import RefusedError
from ..game.facts import Fact, Phase, Seats, Wait
from .board import Board
from .clock import LAST_SECONDS, Clock
from .conductor import Conductor
from .table import Pause, new_token
from .view import Moment

_MOST_ASIDES = 6
"""A host who keeps pressing a button cannot keep the narrator talking for ever."""


class Controls:
    """`host` is the name of whoever used a control. The table is told, since they play too."""

    def __init__(self, board: Board, conductor: Conductor) -> None:
        self._board = board
        self._conductor = conductor

    async def act(self, seat: int, prompt_id: str, verb: str, targets: Seats) -> None:
        """Take a player's answer to a prompt."""
        board = self._board
        async with board.held():
            game, clock, practice = board.game, board.live.clock, board.live.practice
            if board.table.pause:
                raise RefusedError("paused")
            prompt = None
            if game and clock and not clock.done:
                prompt = game.prompt(seat)
            elif practice:
                prompt = practice.prompt(seat)
            if prompt is None or prompt.id != prompt_id:
                raise RefusedError("no_prompt")
            choice = prompt.check(verb, targets)
            if practice:
                practice.answer(seat)
            elif game:
                game.act(seat, verb, targets)
                self._conductor.someone_is_there()
                self._conductor.bots_follow(game)
                self._conductor.review(game)
                board.save_soon()
                if choice.final:
                    # Or a crash could give a Seer who has seen her answer a second look.
                    await board.save()

    async def start(self) -> None:
        """Deal."""
        board, table = self._board, self._board.table
        async with board.held():
            if board.game or not table.join_code:
                raise RefusedError("game_running" if board.view.running else "no_lobby")
            settings = table.settings
            deck = settings.cards(len(table.seats))
            secrets.SystemRandom().shuffle(deck)
            seed, game_id = secrets.randbits(63), new_token()[:12]
            board.game = Game.deal(settings.ruleset, deck, settings.rules, seed, game_id)
            table.game = board.game.state
            board.live.practice = None
            await board.save()
            self._conductor.captions_will_do = False
            self._conductor.play(board.game)

    async def pause(self, host: str | None) -> None:
        """Stop the clock."""
        async with self._board.held():
            self._unpaused_game()
            await self._conductor.pause(Pause.HOST, host)

    async def resume(self, host: str | None, *, captions: bool = False) -> None:
        """Announce the present step again, and go on."""
        board = self._board
        async with board.held():
            game = board.running_game()
            if board.table.pause is None:
                raise RefusedError("not_paused")
            self._conductor.halt()
            board.table.pause = None
            await board.save()
            board.voice.drop_backlog()
            self._tell(Fact("host.resumed"), host)
            self._conductor.captions_will_do = captions
            self._conductor.play(game, resumed=True)

    async def advance(self, host: str | None) -> None:
        """End the present wait. A vote or a shot gets its last seconds."""
        board = self._board
        async with board.held():
            game = self._unpaused_game()
            if game.step.phase is Phase.NIGHT:
                raise RefusedError("not_at_night")
            clock = self._clock()
            if game.step.wait is Wait.NONE:
                raise RefusedError("no_wait")
            if game.step.wait in (Wait.VOTE, Wait.SHOT):
                clock.cap(LAST_SECONDS)
            else:
                board.voice.drop_backlog()
                clock.finish()
            self._tell(Fact("host.advanced"), host)

    async def extend(self, seconds: int, host: str | None) -> None:
        """Add time to the present wait."""
        async with self._board.held():
            self._unpaused_game()
            clock = self._clock()
            if clock.seconds is None:
                raise RefusedError("no_clock")
            clock.extend(seconds)
            self._tell(Fact("host.extended", count=seconds), host)

    async def repeat(self, host: str | None) -> None:
        """Say the last line again."""
        voice = self._board.voice
        async with self._board.held():
            if self._board.game is None or (line := voice.last_told) is None:
                raise RefusedError("nothing_said")
            if voice.backlog < _MOST_ASIDES:
                if host:
                    self._tell(Fact("host.repeated"), host)
                voice.say(replace(line, silence=self._silence(), leads_on=False))

    async def remove(self, name: str, host: str | None) -> None:
        """Take a player out of a running game."""
        board = self._board
        async with board.held():
            game, seat = board.running_game(), board.table.named(name)
            if (number := board.table.number(seat)) is None:
                board.table.waiting.remove(seat)
                await board.save()
                return
            aftermath = game.remove(number)
            seat.left = True
            await self._after_a_change(game, Fact("host.removed", (number,)), host, aftermath[1:])

    async def declare_draw(self, host: str | None) -> None:
        """End a game in which nobody has died for three rounds."""
        async with self._board.held():
            game = self._board.running_game()
            game.accept_draw()
            await self._after_a_change(game, Fact("host.draw"), host)

    async def end(self, host: str | None) -> None:
        """Abandon the game or close the lobby."""
        board, table = self._board, self._board.table
        async with board.held():
            if table.join_code is None:
                return
            abandoned = board.view.running
            self._conductor.halt()
            board.clear()
            table.join_code = None
            await board.save()
            board.voice.drop_backlog()
            if abandoned:
                board.voice.say(board.script().line(Fact("host.ended"), host=host))
        board.moments.send(Moment.END)

    async def _after_a_change(
        self, game: Game, fact: Fact, host: str | None, aftermath: tuple[Fact, ...] = ()
    ) -> None:
        board = self._board
        if game.over:
            self._conductor.halt()
            board.table.pause = None
        await board.save()
        script = board.script()
        board.voice.say(script.line(fact, host=host, night=board.live.eyes_closed))
        board.voice.say(*[script.line(fact) for fact in aftermath])
        if game.over:
            self._conductor.play(game)
        else:
            self._conductor.someone_is_there()
            self._conductor.review(game)

    def _tell(self, fact: Fact, host: str | None) -> None:
        board = self._board
        self._conductor.someone_is_there()
        if board.voice.backlog < _MOST_ASIDES:
            line = board.script().line(fact, host=host, night=board.live.eyes_closed)
            board.voice.say(replace(line, silence=self._silence() if fact.count else 0))

    def _silence(self) -> int:
        """The seconds of a night's wait that a remark in the middle of it leaves."""
        live = self._board.live
        return int(live.clock.left or 0) if live.clock and live.eyes_closed else 0

    def _unpaused_game(self) -> Game:
        game = self._board.running_game()
        if self._board.table.pause:
            raise RefusedError("paused")
        return game

    def _clock(self) -> Clock:
        clock = self._board.live.clock
        if clock is None or clock.done:
            raise RefusedError("no_wait")
        return clock
