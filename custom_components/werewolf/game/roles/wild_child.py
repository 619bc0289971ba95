"""The Wild Child."""

from typing import override

from ..facts import Fact, Move
from ..house_rules import HouseRules
from ..role import Role, Side
from ..stage import pick_one
from ..stages.night import Call
from ..state import Player, State
from ..views import Choice

MODEL = "model"


class Idolise(Call):
    """On the first night only. Chance picks for a Wild Child who is silent."""

    @override
    def is_due(self, night: int, rules: HouseRules) -> bool:
        return night == 1

    @override
    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        return pick_one("idolise", state.living(but=player.seat))

    @override
    def settle(self, state: State, moves: list[Move]) -> None:
        for child in self.awake(state):
            others = state.living(but=child.seat)
            model = moves[0].targets if moves else tuple(state.chance().sample(others, 1))
            child.note(Fact(MODEL, whom=model))
            if not moves:
                state.record(Fact("model_drawn", (child.seat,), model))


class WildChild(Role):
    """Becomes a Werewolf when his model is gone."""

    id = "wild_child"
    side = Side.VILLAGE
    emblem = "caveman"
    turns = True
    call = Idolise
    wakes_at = 20

    @override
    def turns_now(self, state: State, player: Player) -> bool:
        return any(note.key == MODEL and not state.at(note.whom[0]).alive for note in player.notes)
