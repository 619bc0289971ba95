"""What one player sees of the game, and can do in it: answer a prompt, or make a statement."""

from ...game import talk
from ...game.errors import RefusedError
from ...game.facts import Seats, Statement
from ...game.talk import Said
from ...game.views import Choice, SeatView
from ..speech.planner import SpeechPlanner
from ..table import SavedTable
from .controls import Control
from .current_game import CurrentGame
from .runner import GameRunner
from .steps import Steps


class PlayerMoves:
    """`act` and `say` are called within a change."""

    def __init__(
        self,
        table: SavedTable,
        current: CurrentGame,
        steps: Steps,
        runner: GameRunner,
        planner: SpeechPlanner,
    ) -> None:
        self._table = table
        self._current = current
        self._steps = steps
        self._runner = runner
        self._planner = planner

    def seat_view(self, seat: int) -> SeatView | None:
        """The private view of one seat. It has a prompt only while the step's prompts are shown."""
        if (view := self._current.seat_view(seat)) is None:
            return None
        if self._table.pause:
            view = view._replace(guessing=None, predicting=None)
        if self._steps.answerable is None:
            view = view._replace(prompt=None, told=(), picks=(), awake=False)
        return view

    def act(self, seat: int, prompt_id: str, verb: str, targets: Seats) -> Choice:
        """Take a player's answer to a prompt, and return the choice that it makes."""
        with self._runner.control(Control.ACT):
            step = self._steps.answerable
            game = self._current.game
            if (guessing := game.guessing(seat)) and guessing.id == prompt_id:
                return game.guess(seat, verb, targets)
            if (predicting := game.predicting(seat)) and predicting.id == prompt_id:
                return game.predict(seat, verb, targets)
            prompt = game.prompt(seat)
            if step is None or prompt is None or prompt.id != prompt_id:
                raise RefusedError("no_prompt")
            choice = prompt.check(verb, targets)
            game.act(seat, verb, targets)
            step.follow_a_move()
            return choice

    def say(self, seat: int, said: Said) -> None:
        """Take a person's statement. Saying the same again changes nothing."""
        with self._runner.control(Control.ACT):
            if (step := self._steps.answerable) is None:
                raise RefusedError("no_prompt")
            game, bots = self._current.game, self._table.bots_are_in
            draft = Statement(
                game.state.round, seat, said.verb, said.targets, said.role, cards=said.cards
            )
            statement = talk.complete(game.state, game.public_view().roles, draft, bots=bots)
            own_statements = [each for each in game.state.statements if each.seat == seat]
            if own_statements[-1:] != [statement]:
                game.say(statement)
                # Without bots the player has said it aloud, and the narrator would only interrupt.
                if bots:
                    step.bots.let_them_reply()
                    self._planner.remark_unless_busy(*statement.facts)
