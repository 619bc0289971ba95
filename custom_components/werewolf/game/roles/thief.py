"""The Thief."""

from typing import override

from ..facts import Fact, Move
from ..night_action import PASS, NightAction, Tonight
from ..role import ROLES, Level, Role, Side
from ..role_changes import change_role, introduce_allies
from ..shared_actions import new_role_notice
from ..state import Player, State
from ..views import Choice
from ..wins import PLAY_ON, Condition, Win

TAKE = "take"


class Steal(NightAction):
    """On the first night he sees the two centre cards, and may become one of them."""

    verbs = (TAKE,)
    gives_an_answer = True

    @override
    def involves(self, player: Player) -> bool:
        # He is still awake, to read his new role, when he is no Thief any more.
        return player.card == self.role.id

    @override
    def is_due(self, tonight: Tonight) -> bool:
        return tonight.number == 1

    @override
    def offer(self, state: State, player: Player) -> tuple[Choice, ...]:
        if wolves := _wolves_to_take(state):
            return (Choice(TAKE, wolves, 1, 1, once=True),)
        return Choice(TAKE, tuple(range(1, len(state.centre) + 1)), 1, 1, once=True), PASS

    @override
    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        must = (Fact("must_take_a_wolf"),) if _wolves_to_take(state) else ()
        return *_centre_cards(state), *must

    @override
    def recap_entry(self, state: State, move: Move) -> Fact:
        return Fact("stole", (move.seat,), cards=(state.centre[move.targets[0] - 1],))

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for thief in self.actors(state):
            thief.notes += _centre_cards(state)
            if moves:
                self._take(state, thief, moves[0].targets[0])
            elif wolves := _wolves_to_take(state):
                number = state.chance(TAKE).choice(wolves)
                state.record(Fact("stole_drawn", (thief.seat,), cards=(state.centre[number - 1],)))
                self._take(state, thief, number)

    @override
    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        return (Fact("still_thief"),) if player.role is self.role else new_role_notice(player)

    def _take(self, state: State, thief: Player, number: int) -> None:
        card, state.centre[number - 1] = state.centre[number - 1], self.role.id
        change_role(state, thief, card, Fact("left_in_the_centre", cards=tuple(state.centre)))
        introduce_allies(state)


def _centre_cards(state: State) -> list[Fact]:
    cards = enumerate(state.centre, 1)
    return [Fact("centre_card", centre=(number,), cards=(card,)) for number, card in cards]


def _wolves_to_take(state: State) -> tuple[int, ...]:
    """The wolves' cards in the centre, if he has to take one of them."""
    wolves = tuple(number for number, card in enumerate(state.centre, 1) if ROLES[card].wolf)
    return wolves if len(wolves) == len(state.centre) or not state.wolves() else ()


class Thief(Role):
    """May trade his card for one of two that were not dealt."""

    id = "thief"
    side = Side.VILLAGE
    emblem = "robber"
    level = Level.EXPERT
    adds_to_the_centre = 2
    action = Steal


class ThiefHasYetToChoose(Condition):
    """The village has not won while the only wolves lie in the centre, waiting to be taken."""

    outcomes = ()

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        waiting = not state.wolves() and any(isinstance(p.role, Thief) for p in living)
        return PLAY_ON if waiting and state.round == 0 else None
