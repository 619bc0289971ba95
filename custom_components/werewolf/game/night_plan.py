"""The plan of a game's nights: which actions they have, and in which steps those are asked for.

The game plays this plan. The narrator renders its lines ahead from it, the bots' games are timed by
it, and a scenario file's moves are matched to it. None of them works out the order for itself.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from .house_rules import HouseRules
from .night_action import NightAction, Tonight, with_what_they_may_become
from .role import Role
from .stages.night import Answer, Call, Dusk, EveryoneLooks, EveryoneSleeps, NightStage, Sleep
from .stages.waves import QuickDusk, Wave, WaveCard
from .step import Step


class NightPlan:
    """The actions and the stages of one game's nights.

    It is built from a ruleset's order and waves, the cards in play and the house rules. All of
    those are public, so the plan cannot give away who holds which card.
    """

    def __init__(
        self,
        order: Iterable[NightAction],
        waves: Mapping[str, Sequence[NightAction]],
        cards: Sequence[str],
        rules: HouseRules,
    ) -> None:
        roles = with_what_they_may_become(cards)
        self.actions = tuple(action for action in order if any(map(action.is_made_by, roles)))
        quick = rules.quick_night
        self.stages = tuple(_waves(self.actions, waves) if quick else _calls(self.actions, rules))

    def steps(self, tonight: Tonight, after: str | None = None) -> Iterator[Step]:
        """The steps of one night, in order, without the stages that are skipped in it.

        `after` is the id of a stage. With it, only the steps that follow that stage are given.
        """
        first = [stage.id for stage in self.stages].index(after) + 1 if after else 0
        return filter(None, (stage.plan(tonight) for stage in self.stages[first:]))

    def actions_of(self, role: Role) -> list[NightAction]:
        """The actions in which a role's holder takes part, in the night's order."""
        return [action for action in self.actions if action.is_made_by(role)]


def _waves(
    actions: Sequence[NightAction], waves: Mapping[str, Sequence[NightAction]]
) -> Iterator[NightStage]:
    yield QuickDusk()
    earlier: list[Wave] = []
    for name, members in waves.items():
        wave = Wave(name, [action for action in actions if action in members], earlier, actions)
        earlier.append(wave)
        yield from (wave, WaveCard(wave))


def _calls(actions: Iterable[NightAction], rules: HouseRules) -> Iterator[NightStage]:
    yield Dusk()
    for action in actions:
        yield Call(action)
        if action.gives_an_answer:
            yield Answer(action)
        yield Sleep(action)
        if action.is_read_by_everyone(rules):
            yield EveryoneLooks(action)
            yield EveryoneSleeps(action)
