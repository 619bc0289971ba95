"""Runs the bots: gives each its own view, and passes its statements and moves to the game."""

from collections.abc import Collection, Container, Iterator
from random import Random

from ..game.engine import Game
from ..game.facts import Statement
from ..game.needs import Asks
from . import tactics, words
from .mind import Mind
from .reading import Reading
from .skill import PEOPLE, Skill


class Bots:
    """The bots in one game."""

    def __init__(
        self, game: Game, seats: Collection[int], rng: Random, skill: Skill = PEOPLE
    ) -> None:
        self.seats = seats
        self._game, self._rng, self._skill = game, rng, skill
        people = [player.seat for player in game.state.players if player.seat not in seats]
        self._only_person = people[0] if len(people) == 1 else None
        self._reading: Reading | None = None
        self._read_at: object = None
        self._heard = 0

    def take_turns(self, only: Container[int] | None = None) -> None:
        """Let the bots that are asked answer, starting with a random one."""
        game, seats = self._game, self.seats if only is None else only
        if not (asked := [seat for seat in game.asked() if seat in seats]):
            return
        table, first = self._current_reading(), self._rng.randrange(len(asked))
        spared = None if table.day else self._only_person
        for seat in asked[first:] + asked[:first]:
            if game.settled:
                return
            if move := tactics.answer(self._mind(seat, table), game.state.accusation, spared):
                game.act(seat, move.verb, move.targets)

    def conversation(self) -> Iterator[list[Statement]]:
        """Go round the table until no bot has more to say, and yield each turn's statements.

        Which bot starts depends only on the day's number, so the order gives no role away.
        """
        game = self._game
        first = game.state.round * len(self.seats) // 3 % (len(self.seats) or 1)
        order = sorted(self.seats)
        answered = game.step.needs.takes_statements
        while answered:
            answered, table = False, self._current_reading()
            for seat in order[first:] + order[:first]:
                if seat not in table.living:
                    continue
                if said := words.turn(self._mind(seat, table), game.state.accusation):
                    for statement in said:
                        game.say(statement)
                    yield said
                    answered, table = True, self._current_reading()

    def play_step(self) -> None:
        """Say and do everything for the present step at once, and go to the next."""
        for _ in self.conversation():
            pass
        if self._game.step.needs.asks is not Asks.DONE_TALKING:
            self.take_turns()
        self._game.advance()

    def play_out(self) -> None:
        """Play the game to its end, with no clock."""
        while not self._game.over:
            self.play_step()

    def _mind(self, seat: int, table: Reading) -> Mind:
        return Mind(self._game.seat_view(seat), table, self._skill, self._rng)

    def _current_reading(self) -> Reading:
        """The current `Reading` of the public record.

        It is rebuilt after a dawn or a count, or when somebody is out or leaving. Otherwise it only
        takes in the new statements.
        """
        state = self._game.state
        now = (state.result, state.living(), state.staying())
        if self._reading is None or now != self._read_at:
            self._reading, self._read_at = Reading(self._game.public_view(), state.rules), now
        else:
            for statement in state.statements[self._heard :]:
                self._reading.hear(statement)
        self._heard = len(state.statements)
        return self._reading


def take_turns(game: Game, seats: Collection[int], rng: Random) -> None:
    """Let bots answer for these seats."""
    Bots(game, seats, rng).take_turns()


def play_out(game: Game, rng: Random) -> None:
    """Play a game to its end with a bot in every seat."""
    Bots(game, range(1, len(game.state.players) + 1), rng).play_out()
