"""The game's controls: the host's, and a player's moves. `controls.py` says when each is allowed.

A control never speaks or touches the light itself. That is left to the `Conductor`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
import secrets

from ...bots.driver import Bots
from ...common.codes import new_token
from ...game import talk
from ...game.engine import Game
from ...game.errors import RefusedError
from ...game.facts import Fact, Phase, Seats, Statement, Wait
from ...game.views import Choice, Recap, SeatView
from ...narration.line import FREE_TEXT, Eyes
from ...wording import names
from ..changes import Changes
from ..feed import Pause, PushTime
from ..table import SavedTable
from .conductor import Conductor
from .controls import Control, Effect, effect_of
from .open_step import LAST_SECONDS, OpenStep

MOST_WAITING = 3
LONGEST_MESSAGE = 250
_NEXT_GAME = 101
"""A prime above any line's number of wordings, so that each game starts at another."""


class GameRunner:
    """Its methods are called within a change."""

    def __init__(self, table: SavedTable, changes: Changes, conductor: Conductor) -> None:
        self._table = table
        self._changes = changes
        self._conductor = conductor

    def seat_view(self, seat: int) -> SeatView | None:
        """What one seat knows beyond that."""
        if self._conductor.game is None:
            return None
        view = (self._conductor.telling or self._conductor.game).seat_view(seat)
        if self._table.pause:
            view = view._replace(guessing=None)
        return (
            view
            if self._conductor.open_clock
            else view._replace(prompt=None, told=(), picks=(), awake=False)
        )

    def finished_game(self) -> tuple[str, Recap] | None:
        """The game's id and its whole truth, once it is over."""
        return (
            (self._conductor.game.state.id, self._conductor.game.recap())
            if self._conductor.game and self._conductor.game.over
            else None
        )

    def start(self) -> None:
        """Deal."""
        table, settings = self._table, self._table.settings
        with self._control(Control.START):
            listed = settings.cards(len(table.seats))
            deck = settings.draw(len(table.seats), secrets.SystemRandom())
            seed, game_id = secrets.randbits(63), new_token()[:12]
            self._conductor.game = Game.deal(
                settings.ruleset, deck, settings.rules, seed, game_id, listed=listed
            )
            table.game = self._conductor.game.state
            self._conductor.announcer.use_captions(on=False)

    def act(self, seat: int, prompt_id: str, verb: str, targets: Seats) -> Choice:
        """Take a player's answer to a prompt, and return the choice that it makes."""
        with self._control(Control.ACT):
            if (guessing := self._running.guessing(seat)) and guessing.id == prompt_id:
                return self._running.guess(seat, verb, targets)
            prompt = self._running.prompt(seat) if self._conductor.open_clock else None
            if prompt is None or prompt.id != prompt_id:
                raise RefusedError("no_prompt")
            choice = prompt.check(verb, targets)
            self._running.act(seat, verb, targets)
            self._open_step().follow_a_move()
        return choice

    def say(self, seat: int, verb: str, targets: Seats, role: str | None) -> None:
        """Take a person's statement. Saying the same again changes nothing."""
        with self._control(Control.ACT):
            game, conductor = self._running, self._conductor
            if not (conductor.open_clock and self._table.bots_are_in):
                raise RefusedError("no_prompt")
            draft = Statement(game.state.round, seat, verb, targets, role)
            said = talk.complete(game.state, game.public_view().roles, draft)
            if said not in [each for each in game.state.statements if each.seat == seat][-1:]:
                game.say(said)
                self._open_step().bots.listen()
                # It is on every screen too, so many at once need not hold up the narrator.
                if len(conductor.agenda) < MOST_WAITING:
                    conductor.remark(said.fact)

    def pause(self, host: str | None) -> None:
        """Stop the clock."""
        with self._control(Control.PAUSE):
            self._conductor.stop_the_clock(host, Pause.HOST)

    def resume(self, host: str | None, *, captions: bool) -> None:
        """Announce the present step again, and go on."""
        with self._control(Control.RESUME):
            if self._table.pause:
                self._conductor.announce(Fact("host.resumed"), host=host)
            elif not captions:
                raise RefusedError("no_game")
            self._table.pause = None
            self._conductor.announcer.use_captions(on=captions)

    def advance(self, host: str | None) -> None:
        """End the present wait. A vote or a shot gets its last seconds."""
        with self._control(Control.ADVANCE):
            step = self._running.step
            if step.phase is Phase.NIGHT:
                raise RefusedError("not_at_night")
            clock = self._open_step().clock
            if step.wait is Wait.NONE:
                raise RefusedError("no_wait")
            if step.wait in (Wait.VOTE, Wait.SHOT, Wait.DECISION):
                clock.cap(LAST_SECONDS)
                self._changes.publish(PushTime.NEW_DEADLINE)
            else:
                self._conductor.agenda.drop_lines()
                clock.finish()
            self._conductor.announce(Fact("host.advanced"), host=host)

    def extend(self, seconds: int, host: str | None) -> None:
        """Add time to the present wait."""
        with self._control(Control.EXTEND):
            clock = self._open_step().clock
            if clock.seconds is None:
                raise RefusedError("no_clock")
            clock.extend(seconds)
            self._changes.publish(PushTime.NEW_DEADLINE)
            self._conductor.announce(Fact("host.extended", count=seconds), host=host)

    def repeat(self, host: str | None) -> None:
        """Say the last line again."""
        with self._control(Control.REPEAT):
            if (line := self._conductor.agenda.last_line) is None and not self._conductor.busy:
                raise RefusedError("nothing_said")
            if host:
                self._conductor.announce(Fact("host.repeated"), host=host)
            if line:
                self._conductor.agenda.add(replace(line, silence=self._conductor.silence()))
                self._conductor.stir()

    def remove(self, seat: int, host: str | None) -> None:
        """Take a player out of the game. A refusal must not give away an untold death."""
        with self._control(Control.REMOVE):
            telling = self._conductor.telling
            has_died = telling and telling.hides(seat) and seat not in self._running.state.living()
            aftermath = () if has_died else self._running.remove(seat)[1:]
            self._conductor.announce(Fact("host.removed", (seat,)), host=host)
            for fact in aftermath:
                self._conductor.announce(fact)
            if self._conductor.step and not self._running.over:
                self._conductor.step.follow_a_move()

    def declare_draw(self, host: str | None) -> None:
        """End a game in which nobody has died for three rounds."""
        with self._control(Control.FINISH):
            self._running.accept_draw()
            self._conductor.announce(Fact("host.draw"), host=host)

    def skip_to_end(self, host: str | None) -> None:
        """Have the bots play the rest at once."""
        with self._control(Control.FINISH):
            if self._table.people_are_in or not {*self._running.asked()} <= {*self._table.bots}:
                raise RefusedError("people_are_in")
            self._conductor.agenda.drop_lines()
            self._conductor.announce(Fact("host.skipped"), host=host)
            Bots(self._running, self._table.bots, secrets.SystemRandom()).play_out()

    def show_the_ending(self) -> None:
        """Show how a game has ended without waiting for the narrator."""
        if self.finished_game():
            self._conductor.telling = None

    def end(self, host: str | None) -> None:
        """Abandon the game, or put away one that is over."""
        with self._control(Control.END):
            if self._conductor.game and not self._conductor.game.over:
                self._conductor.announce(Fact("host.ended"), host=host)
            self._forget_the_game()

    def put_away(self) -> None:
        """Make way for a new game. Whoever asks for one in a lit room can wake the others."""
        with self._control(Control.NEW_GAME):
            if self._table.eyes is Eyes.WAKING:
                self._conductor.announcer.give_up()
            self._forget_the_game()

    def seat_moved(self, seat: int | None, host: str | None) -> None:
        """Tell the table that somebody else may now have read a card."""
        if seat and self._conductor.game and not self._conductor.game.over:
            self._conductor.announce(Fact("host.moved", (seat,)), host=host)

    def relay(self, message: str) -> None:
        """Have the narrator say something of the host's."""
        table = self._table
        if table.eyes is not Eyes.OPEN:
            raise RefusedError("eyes_closed")
        if sum(each.facts[0].key == FREE_TEXT for each in table.untold) >= MOST_WAITING:
            raise RefusedError("narrator_busy", most=MOST_WAITING)
        self._conductor.announce(Fact(FREE_TEXT, term=names.sentence(message, LONGEST_MESSAGE)))

    def practice(self) -> None:
        """Announce the practice call."""
        self._conductor.remark(Fact("practice"))

    def times_changed(self, host: str | None) -> None:
        """Tell the table, since the host plays too."""
        self._conductor.announce(Fact("host.retimed"), host=host)
        self._conductor.render_ahead()

    @contextmanager
    def _control(self, control: Control) -> Iterator[None]:
        """Refuse as the table says, or let the block make its change and then follow it up."""
        effect, was_over = (
            effect_of(control, self._conductor.state),
            self._conductor.game and self._conductor.game.over,
        )
        yield
        if self._conductor.game and self._conductor.game.over and not was_over:
            self._table.pause, self._conductor.telling, effect = None, None, Effect.REDIRECT
            for line in self._conductor.agenda.news:
                self._conductor.announce(*line.facts)
        if effect is Effect.REDIRECT:
            self._conductor.redirect()
        elif self._conductor.state.playing:
            self._conductor.presence.someone_is_there()

    def _forget_the_game(self) -> None:
        table = self._table
        table.variant += _NEXT_GAME * bool(table.game)
        self._conductor.game = table.game = table.pause = table.discussion_left = None
        self._conductor.telling = None
        if table.eyes is Eyes.OPEN:
            self._conductor.announcer.caption = None
        self._conductor.agenda.drop_lines()

    @property
    def _running(self) -> Game:
        assert self._conductor.game is not None  # noqa: S101
        return self._conductor.game

    def _open_step(self) -> OpenStep:
        if self._conductor.step is None or self._conductor.step.clock.done:
            raise RefusedError("no_wait")
        return self._conductor.step
