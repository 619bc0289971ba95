"""The game: it takes moves, goes from step to step when told to, and gives out views."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Self

from . import sight
from .deal import DEAL_STEP, Deal, in_order
from .deaths import LEFT, kill_in_public
from .errors import RefusedError
from .facts import Fact, Move, Phase, Seats, Statement, Step
from .house_rules import HouseRules
from .rulesets import RULESETS
from .stage import Offers, Stage
from .stages.night import call_follows
from .state import Player, State
from .views import Choice, Prompt, PublicView, Recap, SeatView
from .wins import DRAW, Win, finish, judge


@lru_cache(maxsize=32)
def _plan(ruleset: str, dealt: frozenset[str]) -> tuple[tuple[Stage, ...], dict[str, int]]:
    stages = (Deal(), *RULESETS[ruleset].round(dealt))
    return stages, {stage.id: index for index, stage in enumerate(stages)}


class Game:
    """One game. It has no clock: whoever runs it calls `advance` when a step's time is up.

    A move never changes the step. It can only settle it, which says that the wait is over.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self._ruleset = RULESETS[state.ruleset]
        self._roles = tuple(in_order(self._ruleset, state.in_play()))
        self._stages, self._index = _plan(state.ruleset, frozenset(self._roles))
        self._stage = self._stages[self._index[state.stage]]
        self._offers: Offers = {}
        self._refresh()

    @classmethod
    def deal(  # noqa: PLR0913
        cls,
        ruleset: str,
        roles: Sequence[str],
        rules: HouseRules,
        seed: int,
        game_id: str = "game",
        *,
        listed: Sequence[str] = (),
    ) -> Self:
        """Start a game with these roles in seat order. `seed` decides every draw, so is secret.

        In a mystery deal, `listed` is the deck before some of its special roles were left out.
        """
        players = [Player(seat, card, card) for seat, card in enumerate(roles, 1)]
        state = State(
            game_id, seed, ruleset, rules, players, Deal.id, DEAL_STEP, listed=tuple(listed)
        )
        for player in players:
            player.knows = player.role.allies(state, player)
        return cls(state)

    @property
    def step(self) -> Step:
        """The present step."""
        return self.state.step

    @property
    def over(self) -> bool:
        """Whether the game has its outcome."""
        return self.state.outcome is not None

    @property
    def settled(self) -> bool:
        """Whether the step has nothing left to wait for. Never true at night."""
        return self.state.settled

    def call_follows(self) -> bool:
        """Whether this step closes one role's eyes and the next opens another's. It is public."""
        return call_follows(self.state, self._stages[self._index[self.state.stage] :])

    def asked(self) -> Seats:
        """The seats that have a prompt. At night this is a secret."""
        return tuple(self._offers)

    def unanswered(self) -> Seats:
        """The seats that have a prompt and no standing answer. At night this is a secret."""
        answered = {move.seat for move in self.state.moves}
        return tuple(seat for seat in self._offers if seat not in answered)

    def prompt(self, seat: int) -> Prompt | None:
        """What a seat may choose now."""
        choices = self._offers.get(seat)
        return Prompt(f"{self.state.id}-{self.state.serial}", choices) if choices else None

    def public_view(self) -> PublicView:
        """What everyone knows."""
        return sight.public_view(self.state, self._roles)

    def seat_view(self, seat: int) -> SeatView:
        """What one seat knows beyond that."""
        return sight.seat_view(self.state, self._stage, seat, self.prompt(seat))

    def recap(self) -> Recap:
        """The whole truth, once the game is over."""
        return sight.recap(self.state)

    def act(self, seat: int, verb: str, targets: Seats = ()) -> None:
        """Take a seat's answer, in place of its earlier one."""
        prompt = self.prompt(seat)
        if prompt is None:
            raise RefusedError("no_prompt")
        choice = prompt.check(verb, targets)
        move = Move(seat, verb, tuple(sorted(targets)))
        state = self.state
        state.moves = [earlier for earlier in state.moves if earlier.seat != seat]
        state.moves.append(move)
        self._stage.accept(state, move)
        if choice.final:
            self._refresh()

    def say(self, statement: Statement) -> None:
        """Put a statement on the record."""
        self.state.statements += (statement,)
        if statement.role:
            self.state.at(statement.seat).claim = statement.role

    def guessing(self, seat: int) -> Prompt | None:
        """What a player who is out may guess."""
        return sight.guessing(self.state, self.state.at(seat))

    def guess(self, seat: int, verb: str, targets: Seats = ()) -> Choice:
        """Take a guess at the wolves from a player who is out, in place of their earlier one."""
        if (prompt := self.guessing(seat)) is None:
            raise RefusedError("no_prompt")
        choice = prompt.check(verb, targets)
        self.state.at(seat).guess = tuple(sorted(targets))
        return choice

    def advance(self) -> None:
        """Close the present step and open the next."""
        state = self.state
        if self.over:
            raise RefusedError("no_game")
        jump = self._stage.close(state)
        index = self._index[jump] if jump else self._index[state.stage] + 1
        state.closed = state.moves
        while (step := self._stages[index % len(self._stages)].open(state)) is None:
            index += 1
        self._stage = self._stages[index % len(self._stages)]
        self._enter(step)

    def remove(self, seat: int) -> tuple[Fact, ...]:
        """Take out a player who has to leave, and return what to tell the table now."""
        state = self.state
        if self.over:
            raise RefusedError("no_game")
        if seat not in state.living() or seat in state.leaving:
            raise RefusedError("already_out")
        if state.step.phase is Phase.NIGHT:
            state.leaving.append(seat)
            return ()

        aftermath, out = kill_in_public(state, seat, LEFT, may_act=False)
        state.moves = [m for m in state.moves if set(out).isdisjoint((m.seat, *m.targets))]
        # A chain of deaths that is still open has its own check.
        if not state.chain_is_open() and (win := judge(state, self._ruleset.wins)):
            self._end(win)
        else:
            self._stage.review(state)
            self._refresh()
        return (Fact(LEFT, (seat,)), *aftermath)

    def accept_draw(self) -> None:
        """End the game as the draw that it has offered."""
        if not self.state.draw_offered:
            raise RefusedError("no_draw_offered")
        self.state.record(Fact("draw_accepted"))
        self._end(DRAW)

    def _end(self, win: Win) -> None:
        self._enter(finish(self.state, win))

    def _enter(self, step: Step) -> None:
        state = self.state
        state.stage = self._stage.id
        state.step = step
        state.serial += 1
        state.moves = []
        state.settled = False
        self._refresh()

    def _refresh(self) -> None:
        state = self.state
        self._offers = {} if state.settled or self.over else self._stage.offers(state)
