"""Runs the bots: gives each its own view, and passes its statements and moves to the game."""

from collections.abc import Collection, Container, Iterator
from random import Random

from ..game.engine import Game
from ..game.facts import Move, Statement
from ..game.needs import Asks, Talk
from ..game.stages.trial import accusations_today
from . import tactics, words
from .mind import Mind
from .one_night import tactics as one_night_tactics
from .one_night import words as one_night_words
from .one_night.beliefs import Beliefs
from .reading import Reading
from .skill import PEOPLE, Skill

_GIVE_UP_AFTER = 20
"""After so many accusations in a day, the bots take it that the table will convict nobody."""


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
        if game.step.needs.talk is Talk.FREE and accusations_today(game.state) >= _GIVE_UP_AFTER:
            return
        first = self._rng.randrange(len(asked))
        for seat in asked[first:] + asked[:first]:
            if game.settled:
                return
            for move in self._answers(seat):
                game.act(seat, move.verb, move.targets)

    def think_again(self) -> None:
        """Let those bots answer anew who can see other players' standing choices, and heed them."""
        game = self._game
        sees_ballots = game.ruleset.one_night and bool(game.public_view().ballots)
        self.take_turns([s for s in self.seats if sees_ballots or game.seat_view(s).picks])

    def conversation(self) -> Iterator[list[Statement]]:
        """Go round the table until no bot has more to say, and yield each turn's statements.

        Which bot starts depends only on the day's number, so the order gives no role away.
        """
        game = self._game
        first = game.state.round * len(self.seats) // 3 % (len(self.seats) or 1)
        order = sorted(self.seats)
        answered = game.step.needs.takes_statements
        while answered:
            answered = False
            for seat in order[first:] + order[:first]:
                if game.state.at(seat).alive and (said := self._turn(seat)):
                    for statement in said:
                        game.say(statement)
                    yield said
                    answered = True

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

    def _answers(self, seat: int) -> list[Move]:
        if self._game.ruleset.one_night:
            move = one_night_tactics.answer(self._beliefs(seat), self._rng)
            return [move] if move else []
        mind = self._mind(seat)
        spared = None if mind.table.day else self._only_person
        return tactics.answers(mind, self._game.state.accusation, spared)

    def _turn(self, seat: int) -> list[Statement]:
        if self._game.ruleset.one_night:
            return one_night_words.turn(self._beliefs(seat), self._rng)
        return words.turn(self._mind(seat), self._game.state.accusation)

    def _beliefs(self, seat: int) -> Beliefs:
        return Beliefs(self._game.seat_view(seat), self._game.public_view())

    def _mind(self, seat: int) -> Mind:
        return Mind(self._game.seat_view(seat), self._current_reading(), self._skill, self._rng)

    def _current_reading(self) -> Reading:
        """The current `Reading` of the public record.

        It is rebuilt after a dawn or a count, or when somebody is out or leaving. Otherwise it only
        takes in the new statements.
        """
        state = self._game.state
        now = (state.result, state.living(), state.staying())
        if self._reading is None or now != self._read_at:
            self._reading = Reading(self._game.public_view(), state.rules, self._skill)
            self._read_at = now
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
