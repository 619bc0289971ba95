"""The game: it takes moves, goes from step to step when told to, and gives out views."""

from collections.abc import Sequence
from random import Random
from typing import Self

from . import leaving, predictions, sight
from .deal import DEAL_STEP, Deal, in_order
from .errors import RefusedError
from .facts import Departures, Fact, Move, Seats, Statement
from .house_rules import HouseRules
from .needs import OnLeaving, OpenEyes
from .night_action import Tonight
from .role_changes import change_due_roles
from .rulesets import RULESETS
from .settings import Settings
from .stage import Offers, Stage
from .state import Player, State
from .step import Step
from .views import Choice, Prompt, PublicView, Recap, SeatView
from .wins import DRAW, Win, finish, judge


class Game:
    """One game. It has no clock: whoever runs it calls `advance` when a step's time is up.

    A move never changes the step. At most it makes the step `settled`, which means that there is
    nothing left to wait for.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.ruleset = RULESETS[state.ruleset]
        self._roles = tuple(in_order(self.ruleset, state.in_play()))
        self.night_plan = self.ruleset.night_plan(self._roles, state.rules)
        day = self.ruleset.day_stages(self._roles, state.rules)
        self._stages: tuple[Stage, ...] = (Deal(), *self.night_plan.stages, *day)
        self._index = {stage.id: index for index, stage in enumerate(self._stages)}
        self._stage = self._stages[self._index[state.stage]]
        self._offers: Offers = {}
        self._update_offers()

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
        centre: Sequence[str] = (),
    ) -> Self:
        """Start a game with these roles in seat order. `seed` decides every draw, so is secret.

        In a mystery deal, `listed` is the deck before some of its special roles were left out.
        """
        players = [Player(seat, card, card) for seat, card in enumerate(roles, 1)]
        in_force = rules.only(RULESETS[ruleset].house_rules)
        state = State(game_id, seed, ruleset, in_force, players, Deal.id, DEAL_STEP)
        state.listed = tuple(listed)
        state.dealt_to_the_centre, state.centre = tuple(centre), list(centre)
        for player in players:
            player.knows = player.role.allies(state, player)
        return cls(state)

    @classmethod
    def shuffled(cls, settings: Settings, players: int, rng: Random, game_id: str = "game") -> Self:
        """Start a game with the deck that the settings give, shuffled and seeded by `rng`."""
        cards = settings.draw(players, rng)
        return cls.deal(
            settings.ruleset,
            cards[:players],
            settings.rules,
            rng.getrandbits(63),
            game_id,
            listed=settings.cards(players),
            centre=cards[players:],
        )

    @property
    def stage(self) -> Stage:
        """The rules of the present step."""
        return self._stage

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
        """Whether this step closes one role's eyes and the next opens another's.

        The answer follows from public facts alone.
        """
        needs = self.step.needs
        if needs.open_eyes is not OpenEyes.NOBODY or needs.begins_a_round:
            return False
        following = next(self.night_plan.steps(Tonight.of(self.state), self.state.stage), None)
        return following is not None and following.call is not None

    def asked(self) -> Seats:
        """The seats that have a prompt. At night this is a secret."""
        return tuple(self._offers)

    def unanswered(self) -> Seats:
        """The seats that have a prompt and no standing answer. At night this is a secret."""
        answered = {move.seat for move in self.state.moves}
        return tuple(seat for seat in self._offers if seat not in answered)

    def still_awaited(self) -> Seats:
        """The seats that the table is seen to be waiting for, in a step that asks in public."""
        answered = sight.seen_to_have_answered(self.state)
        return tuple(seat for seat in self._offers if seat not in answered)

    def prompt(self, seat: int) -> Prompt | None:
        """What a seat may choose now."""
        choices = self._offers.get(seat)
        return Prompt(f"{self.state.id}-{self.state.serial}", choices) if choices else None

    def public_view(self) -> PublicView:
        """What everyone knows."""
        return sight.public_view(self.state, self._roles, self.ruleset)

    def seat_view(self, seat: int) -> SeatView:
        """The private view of one seat: its role, what it has learnt, and its prompt."""
        return sight.seat_view(self.state, self._stage, seat, self.prompt(seat))

    def recap(self) -> Recap:
        """The whole truth, once the game is over."""
        return sight.recap(self.state)

    def act(self, seat: int, verb: str, targets: Seats = ()) -> None:
        """Take a seat's answer, in place of its earlier one unless both may stand."""
        prompt = self.prompt(seat)
        if prompt is None:
            raise RefusedError("no_prompt")
        choice = prompt.check(verb, targets)
        # Centre cards are looked at in the order in which they were named.
        move = Move(seat, verb, targets if choice.of_the_centre else tuple(sorted(targets)))
        state = self.state
        kept = [
            each.verb for each in prompt.choices if choice.adds and each.adds and each != choice
        ]
        state.moves = [m for m in state.moves if m.seat != seat or m.verb in kept]
        state.moves.append(move)
        state.void = [earlier for earlier in state.void if earlier.seat != seat]
        self._stage.accept(state, move)
        if choice.final:
            self._update_offers()

    def say(self, statement: Statement) -> None:
        """Put a statement on the record."""
        self.state.statements += (statement,)
        if statement.role:
            self.state.at(statement.seat).claim = statement.role

    def guessing(self, seat: int) -> Prompt | None:
        """The prompt with which a player who is out may guess the wolves, if there is one."""
        return sight.guessing(self.state, self.state.at(seat))

    def guess(self, seat: int, verb: str, targets: Seats = ()) -> Choice:
        """Take a guess at the wolves from a player who is out, in place of their earlier one."""
        if (prompt := self.guessing(seat)) is None:
            raise RefusedError("no_prompt")
        choice = prompt.check(verb, targets)
        self.state.at(seat).guess = tuple(sorted(targets))
        return choice

    def predicting(self, seat: int) -> Prompt | None:
        """The prompt with which a player who is out may predict the vote, if there is one."""
        return sight.predicting(self.state, self._stage, self.state.at(seat))

    def predict(self, seat: int, verb: str, targets: Seats = ()) -> Choice:
        """Take a prediction from a player who is out, in place of their earlier one."""
        if (prompt := self.predicting(seat)) is None:
            raise RefusedError("no_prompt")
        choice = prompt.check(verb, targets)
        self.state.at(seat).prediction = targets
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
        if self.over:
            raise RefusedError("no_game")
        if seat not in self.state.staying():
            raise RefusedError("already_out")
        self.mark_as_leaving(seat)
        return self.let_leavers_go()

    def mark_as_leaving(self, seat: int) -> None:
        """Show that a player is leaving. They are out at `let_leavers_go`, or else at dawn."""
        self.state.leaving.append(seat)

    def let_leavers_go(self) -> tuple[Fact, ...]:
        """Put out those who are leaving, unless it is night. Return what to tell the table."""
        state, departures = self.state, Departures()
        if self.step.needs.on_leaving is OnLeaving.WAIT_FOR_DAWN:
            return ()
        while state.leaving:
            if state.at(seat := state.leaving.pop(0)).alive:
                departures += leaving.take_out(state, seat)
                self._follow_a_departure()
        state.departures += departures
        return departures.facts

    def _follow_a_departure(self) -> None:
        state = self.state
        # While a shot or last words are still due, the check for a win is left until after them.
        if not state.chain_is_open():
            change_due_roles(state)
            if win := judge(state, self.ruleset.wins):
                self._end(win)
                return
        self._stage.after_leaving(state)
        self._update_offers()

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
        state.moves, state.void, state.departures = [], [], Departures()
        state.settled = False
        if self.over or not self._stage.candidates(state):
            predictions.forget(state)
        self._update_offers()

    def _update_offers(self) -> None:
        state = self.state
        self._offers = {} if state.settled or self.over else self._stage.offers(state)
