"""What the host can do to the game itself. `controls.py` says when each control is allowed.

None of them speaks or touches the light. Each changes what is saved and queues what is to be said.
Pause and Resume are not here but in `runner.py`, which alone writes the pause.
"""

from dataclasses import replace

from ...bots.driver import Bots
from ...game.errors import RefusedError
from ...game.facts import Fact
from ...narration.line import Eyes
from ..changes import Changes
from ..speech.announcer import Announcer
from ..speech.planner import SpeechPlanner
from ..table import SavedTable
from .controls import Control
from .current_game import CurrentGame
from .open_step import OpenStep
from .runner import GameRunner
from .steps import Steps


class HostControls:
    """Its methods are called within a change.

    `host` is the name of whoever has used a control. The table is told, since they play too.
    """

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        table: SavedTable,
        changes: Changes,
        current: CurrentGame,
        steps: Steps,
        planner: SpeechPlanner,
        announcer: Announcer,
        runner: GameRunner,
    ) -> None:
        self._table, self._changes, self._current, self._steps = table, changes, current, steps
        self._planner, self._announcer, self._runner = planner, announcer, runner

    def start(self) -> None:
        """Deal, and begin the game."""
        with self._runner.control(Control.START):
            self._current.deal()
            self._announcer.use_captions(on=False)

    def advance(self, host: str | None) -> None:
        """Hurry the present step, in the way that it allows, or skip the story of an ending."""
        if self._skip_the_epilogue(host):
            return
        with self._runner.control(Control.ADVANCE):
            if self._current.game.step.needs.dark:
                raise RefusedError("not_at_night")
            self._waiting_step().hurry()
            self._planner.announce(Fact("host.advanced"), host=host)

    def extend(self, seconds: int, host: str | None) -> None:
        """Add time to the present step."""
        with self._runner.control(Control.EXTEND):
            self._waiting_step().extend(seconds)
            self._planner.announce(Fact("host.extended", count=seconds), host=host)

    def repeat(self, host: str | None) -> None:
        """Say the last line again."""
        with self._runner.control(Control.REPEAT):
            if (line := self._planner.queue.last_line) is None and not self._runner.busy:
                raise RefusedError("nothing_said")
            if host:
                self._planner.announce(Fact("host.repeated"), host=host)
            if line:
                self._planner.add_line(replace(line, silence=self._steps.silence_left()))

    def remove(self, seat: int, host: str | None) -> None:
        """Take a player out of the game."""
        with self._runner.control(Control.REMOVE):
            self._steps.remove(seat, host)

    def declare_draw(self, host: str | None) -> None:
        """End a game in which nobody has died for three rounds."""
        with self._runner.control(Control.FINISH):
            if not self._current.game.state.draw_offered:
                raise RefusedError("no_draw_offered")
            self._prepare_to_finish(Fact("host.draw"), host)
            self._current.game.accept_draw()

    def skip_to_end(self, host: str | None) -> None:
        """Have the bots play the rest at once, if no person has anything left to do."""
        if self._skip_the_epilogue(host):
            return
        with self._runner.control(Control.FINISH):
            game, bots = self._current.game, self._table.bots
            if self._table.people_are_in or not {*game.asked()} <= {*bots}:
                raise RefusedError("people_are_in")
            self._prepare_to_finish(Fact("host.skipped"), host)
            Bots(game, bots, self._current.chance).play_out()

    def end(self, host: str | None) -> None:
        """Abandon the game, or put away one that is over. One that is just being won counts."""
        with self._runner.control(Control.END):
            if self._current.running:
                self._planner.announce(Fact("host.ended"), host=host)
            else:
                self._show_all_news()
            self._forget_the_game()

    def put_away(self) -> None:
        """Make way for a new game. Whoever asks for one in a lit room can wake the others."""
        with self._runner.control(Control.NEW_GAME):
            if self._table.eyes is Eyes.WAKING:
                self._announcer.assume_eyes_open()
            self._forget_the_game()

    def _skip_the_epilogue(self, host: str | None) -> bool:
        """Drop the rest of it, if the room has heard the outcome and it is being told."""
        if is_being_told := bool(self._planner.epilogue.view and self._current.told_ending()):
            self._planner.skip_the_epilogue()
            self._planner.announce(Fact("host.advanced"), host=host)
        return is_being_told

    def _waiting_step(self) -> OpenStep:
        if (step := self._steps.under_way) is None or step.clock.done:
            raise RefusedError("no_wait")
        return step

    def _prepare_to_finish(self, announcement: Fact, host: str | None) -> None:
        """The game is about to end at once. The table still hears the news that it was owed."""
        news = self._current.news
        self._planner.announce(announcement, host=host)
        for fact in news.unsaid_of_the_step if news else ():
            self._planner.announce(fact)
        self._show_all_news()
        self._table.forget_the_steps_time()

    def _show_all_news(self) -> None:
        """Show the news without waiting for the narrator, so that its events are not lost."""
        if self._current.news:
            self._current.stop_holding_news()
            self._changes.publish_midway()

    def _forget_the_game(self) -> None:
        self._current.put_away()
        self._table.forget_the_steps_time()
        self._planner.drop_lines()
        if self._table.eyes is Eyes.OPEN:
            self._announcer.caption = None
