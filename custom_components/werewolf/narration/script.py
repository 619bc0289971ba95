"""Turns the game's cues into the narrator's lines. It is given public facts alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import batched, groupby

from ..game.facts import DUSK, Fact, Result
from ..game.house_rules import HouseRules
from ..game.needs import Asks, OpenEyes, Reveals
from ..game.night_action import Tonight, with_what_they_may_become
from ..game.role import Role
from ..game.rulesets import OUTCOMES, RULESETS, Ruleset
from ..game.settings import Settings
from ..game.stages.dawn import dawn_cue
from ..game.step import Step
from ..game.views import PublicView, Recap
from ..wording.catalogue import Words
from . import ending, story
from .line import CALL_ENDING, Eyes, Line, Sting
from .memory import Memory
from .teaching import at_the_deal

_STINGS = {
    DUSK: Sting.HOWL,
    "dawn": Sting.BELL,
    "died": Sting.KNELL,
    "voted_out": Sting.KNELL,
    "convicted": Sting.KNELL,
    "shoots": Sting.KNELL,
    "over": Sting.FANFARE,
}
_RULE_LINES = {"sheriff": ("election", "counts_twice"), "untimed_discussion": ("untimed",)}
_NOT_IN_EVERY_ROUND = ("died", "nobody_died", "voted_out", "convicted", "acquitted")
COUNTED = ("story.", "ending.", "award.")
"""The lines that take their wordings in turn, and are chosen by how seldom they have been heard."""
LONG_SILENCE = 12
CUE_AT = 5
"""A night's wait of `LONG_SILENCE` seconds or more gets a warning when this many are left."""
_AFTER_THE_CUE = 3
_COUNTED_TOGETHER = 3
_SPOKEN_PER_SECOND = 15
_BETWEEN_LINES = 0.4


@dataclass(frozen=True, slots=True)
class Script:
    """The lines of one round."""

    settings: Settings
    names: tuple[str, ...]
    roles: Sequence[str]
    round: int
    variant: int
    teaching: bool
    varied: bool = True
    """Whether wordings vary and the story is remarked on. If not, each line is its briefest."""
    days: Sequence[Result] = ()
    memory: Memory = field(default_factory=Memory)
    respellings: tuple[tuple[str, str], ...] = ()
    gentle: bool = False
    heard: Mapping[str, int] = field(default_factory=dict)
    """How often each remark, and each line of an ending, has been said lately."""

    def line(self, *facts: Fact, night: bool = False, host: str | None = None) -> Line:
        """Build a line from facts, with its sound and the next of its wordings."""
        key = facts[0].key
        sting = _STINGS.get(key.partition(".")[0])
        if sting is Sting.HOWL and not self._ruleset.has_werewolves:
            sting = None
        if sting is Sting.KNELL and self.gentle:
            sting = None
        variant = self.variant + self._wording_number(key) if self.varied else 0
        if key.startswith(COUNTED):
            variant = self.heard.get(key, 0)
        line = Line(facts, self.names, self.settings.ruleset, variant, host, sting, night)
        turn = self._turn(key) if self.varied else None
        return replace(line, turn=turn, respellings=self.respellings)

    def step(self, view: PublicView) -> list[Line]:
        """What is said as a step begins."""
        step, reveals = view.step, view.step.needs.reveals
        if step.needs.asks is Asks.READY:
            remarks = self._remarks(story.at_the_deal(self.memory))
            return [*self._deal(), *[self.line(*facts) for facts in remarks]]
        if step.needs.dark:
            return self._night(step)
        cues: list[tuple[Fact, ...]] = [(cue,) for cue in step.cues]
        if view.result and reveals is Reveals.COUNT:
            # It is not said which option has the double ballot, since ballots may be secret.
            double = [(Fact("counts_twice"),)] if view.result.counted_twice else []
            count = [(Fact("votes_in"),), *double, *_tally_lines(view.result)]
            cues = [*count, *self._remarks(story.after_the_count(view, self.memory)), *cues]
        elif reveals is Reveals.DAWN:
            cues += self._remarks(story.after_the_dawn(view, self.memory))
        elif reveals is Reveals.ENDING and (winners := step.cues[0].who):
            cues.append((Fact("winners", winners),))
        else:
            cues = [*self._remarks(story.before_the_talk(view)), *cues]
        before = replace(self, days=view.days[:-1])
        lines = [before.line(*facts) for facts in cues]
        if reveals is Reveals.DAWN:
            lines[0] = replace(lines[0], eyes=Eyes.OPEN)
        return lines

    def epilogue(self, recap: Recap, awards: Sequence[Fact]) -> list[Line]:
        """What is told between a game's outcome and the thanks to its winners."""
        told = ending.facts(recap, awards, self.memory) if self.varied else []
        return [self.line(fact) for fact in told]

    def call_ending(self) -> Line:
        """Says that a long silence is nearly over."""
        return replace(self.line(Fact(CALL_ENDING), night=True), silence=_AFTER_THE_CUE)

    def phones_down(self) -> Line:
        """Closes everyone's eyes before the light comes up."""
        return replace(self.line(Fact("phones_down"), night=True), eyes=Eyes.CLOSED)

    def back_to_sleep(self) -> Line:
        """Closes everyone's eyes for a night that goes on."""
        return replace(self.line(Fact("back_to_sleep"), night=True), eyes=Eyes.CLOSED)

    def wake(self) -> Line:
        """Wakes a table that has missed the dawn."""
        return replace(self.line(Fact("wake")), eyes=Eyes.OPEN)

    def ahead(self) -> list[Line]:
        """The lines without names that this round may need, in the order in which it would."""
        if self.round == 0:
            return self._deal()
        night, rules = self._night_lines(self._in_play), self._rules
        # The wolves are no longer warned of a role that is known to be gone.
        unwatched = self._night_lines([role for role in self._in_play if not role.peeks])
        night += [line for line in unwatched if line not in night]
        if not rules.quick_night:
            # A pause can come as soon as the first role has been called.
            night.insert(2, self.phones_down())
        if self.settings.call_seconds >= LONG_SILENCE:
            night.insert(1 if rules.quick_night else 3, self.call_ending())
        return [*night, self.line(dawn_cue(rules)), *self.day_ahead()]

    def day_ahead(self) -> list[Line]:
        """The lines without names that the day may need, then the one that resumes a night."""
        stages = self._ruleset.day_stages(self._cards, self._rules)
        day = list(dict.fromkeys(key for stage in stages for key in stage.lines))
        for rule, keys in _RULE_LINES.items():
            day += keys if getattr(self._rules, rule) else ()
        teams = {role.team for role in self._in_play}
        endings = [f"over.{outcome}" for outcome in OUTCOMES if outcome in teams]
        return [*[self.line(Fact(key)) for key in (*day, *endings)], self.back_to_sleep()]

    def night_seconds(self, words: Words) -> float:
        """About how long this round's night takes, while every role is still called."""
        lines, steps = self._night_lines(self._in_play), self._night_steps(self._in_play)
        spoken = sum(
            len(each.caption(words)) / _SPOKEN_PER_SECOND + _BETWEEN_LINES for each in lines
        )
        return spoken + sum(self.settings.seconds(step.needs.length) or 0 for step in steps)

    @property
    def _ruleset(self) -> Ruleset:
        return RULESETS[self.settings.ruleset]

    @property
    def _rules(self) -> HouseRules:
        return self.settings.rules_in_force

    @property
    def _cards(self) -> Sequence[str]:
        """The cards in play. A lobby that is too small for a deal has its special roles already."""
        return self.roles or (self._ruleset.wolf.id, *self.settings.roles, self._ruleset.plain.id)

    @property
    def _in_play(self) -> list[Role]:
        return with_what_they_may_become(self._cards)

    def _wording_number(self, key: str) -> int:
        """The number by which a line's wording is chosen.

        It is about how often the game has had the line, so that no wording is repeated before the
        others have been used.
        """
        if key in _NOT_IN_EVERY_ROUND:
            return sum(fact.key == key for day in self.days for fact in day.facts)
        return 0 if key.startswith("over.") else self.round

    def _turn(self, key: str) -> int:
        """How often the game has had a line before, not counting when it was about several."""
        if key not in _NOT_IN_EVERY_ROUND:
            return max(0, self.round - 1)
        told = [fact for day in self.days for fact in day.facts]
        return sum(fact.key == key and len(fact.who) <= 1 for fact in told)

    def _remarks(self, true_now: Iterable[Fact]) -> list[tuple[Fact]]:
        """Of the remarks that could be made, the one that has been heard least."""
        remarks = sorted(true_now, key=lambda fact: self.heard.get(fact.key, 0))
        return [(fact,) for fact in remarks[:1] if self.varied]

    def _deal(self) -> list[Line]:
        said = at_the_deal(
            self.settings, self.roles, self.memory, teaching=self.teaching, varied=self.varied
        )
        return [self.line(*facts) for facts in said]

    def _night(self, step: Step) -> list[Line]:
        facts = list(step.cues)
        if facts[0].key.startswith("call.") and self._teaches(step.call):
            facts.insert(1, Fact(f"teach.{step.call}"))
        silence = until_the_cue(self.settings.seconds(step.needs.length) or 0)
        if step.needs.in_plain_sight:
            return [replace(self.line(*facts, night=True), silence=silence)]
        eyes = Eyes.CLOSED if step.needs.open_eyes is OpenEyes.NOBODY else Eyes.ROLE_AWAKE
        line = replace(self.line(*facts, night=True), silence=silence, eyes=eyes)
        # The first night is long enough with its lessons, so it has the briefest wordings.
        lines = [
            replace(line, variant=0) if self.round == 1 and not step.needs.begins_a_round else line
        ]
        if step.needs.begins_a_round and self.round == 1 and self.teaching:
            dealt = [role.id for role in self._ruleset.specials if role.id in self._cards]
            sleepers = [role for role in dealt if not self._ruleset.action_of(role)]
            lines += [self.line(Fact(f"teach.{role}"), night=True) for role in sleepers]
        return lines

    def _teaches(self, role: str | None) -> bool:
        """Whether a role is explained in this night's call.

        That is so on night 1, and on night 2 if the role may not have been able to act before.
        """
        first = Tonight(1, self._rules, self._in_play)
        late = any(each.role.id == role and not each.is_due(first) for each in self._ruleset.night)
        waited = first.peaceful or late
        return self.teaching and self.round <= 1 + waited

    def _night_lines(self, possible_roles: Sequence[Role]) -> list[Line]:
        return [line for step in self._night_steps(possible_roles) for line in self._night(step)]

    def _night_steps(self, possible_roles: Sequence[Role]) -> Iterator[Step]:
        plan = self._ruleset.night_plan(self._cards, self._rules)
        return plan.steps(Tonight(self.round, self._rules, possible_roles))


def until_the_cue(wait: float) -> float:
    """The seconds of a night's wait that pass before its warning, or all if it has none."""
    return wait - CUE_AT if wait >= LONG_SILENCE else wait


def joined(close: Line, call: Line) -> Line:
    """Join one role's closing line and the next role's call, so that neither is lost alone."""
    return replace(call, facts=close.facts + call.facts)


def _tally_lines(result: Result) -> list[tuple[Fact, ...]]:
    """Group a vote's tally into lines, from the fewest votes to the most.

    Each line is short enough to be rendered in time.
    """
    facts = [Fact(f"count.{c.verb}", whom=c.targets, count=c.votes) for c in result.tally[::-1]]
    return [
        tuple(_with_the_mark(line, result.marked))
        for _, equal in groupby(facts, lambda fact: (fact.key, fact.count))
        for line in batched(equal, _COUNTED_TOGETHER, strict=False)
    ]


def _with_the_mark(counts: Sequence[Fact], marked: int | None) -> Iterator[Fact]:
    """Follow the marked player's count with a word on the votes that nobody has cast."""
    for count in counts:
        yield count
        if marked in count.whom:
            yield Fact("includes_mark")
