"""The Wild Child."""

from typing import override

from ..facts import Fact, Move
from ..night_action import NightAction, Tonight
from ..role import Level, Role, Side
from ..stage import pick_one
from ..state import Player, State
from ..views import Choice
from .werewolf import Werewolf

MODEL = "model"


class Idolise(NightAction):
    """Picks the Wild Child's model on the first night. If he is silent, one is drawn."""

    verbs = ("idolise",)

    @override
    def is_due(self, tonight: Tonight) -> bool:
        return tonight.number == 1

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("idolise", state.living(but=player.seat))

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for child in self.actors(state):
            if moves:
                child.note(Fact(MODEL, whom=moves[0].targets))
            elif others := state.staying(but=child.seat):
                model = tuple(state.chance(MODEL).sample(others, 1))
                child.note(Fact(MODEL, whom=model))
                state.record(Fact("model_drawn", (child.seat,), model))


class WildChild(Role):
    """Becomes a Werewolf when his model is gone."""

    id = "wild_child"
    side = Side.VILLAGE
    emblem = "caveman"
    level = Level.EXPERT
    turns = True
    action = Idolise

    @override
    def becomes(self, state: State, player: Player) -> str | None:
        models = [note.whom[0] for note in player.notes if note.key == MODEL]
        return Werewolf.id if any(not state.at(seat).alive for seat in models) else None
