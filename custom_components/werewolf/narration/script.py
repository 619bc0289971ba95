"""Turns the game's cues into the narrator's lines. It is given public facts alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..game.facts import DUSK, Fact, Phase, Result, Step, Wait
from ..game.role import ROLES
from ..game.rulesets import OUTCOMES, RULESETS
from ..game.settings import Settings
from ..game.views import PublicView
from .line import Eyes, Line, Sting

_STINGS = {
    DUSK: Sting.HOWL,
    "dawn": Sting.BELL,
    "died": Sting.KNELL,
    "voted_out": Sting.KNELL,
    "convicted": Sting.KNELL,
    "shoots": Sting.KNELL,
    "over": Sting.FANFARE,
}
_DAY_LINES = {
    "werewolf": ("discussion", "time_short", "vote", "votes_in", "abstains_win"),
    "mafia": ("floor", "floor_again", "votes_in", "adjourned"),
}


@dataclass(frozen=True, slots=True)
class Script:
    """The lines of one round."""

    settings: Settings
    names: tuple[str, ...]
    roles: Sequence[str]
    round: int
    variant: int
    teaching: bool

    def line(self, *facts: Fact, night: bool = False, host: str | None = None) -> Line:
        """A line with this round's wording."""
        sting = _STINGS.get(facts[0].key.partition(".")[0])
        if sting is Sting.HOWL and self.settings.ruleset != "werewolf":
            sting = None
        variant = self.variant + self.round if self.teaching else 0
        return Line(facts, self.names, self.settings.ruleset, variant, host, sting, night)

    def step(self, view: PublicView) -> list[Line]:
        """What is said as a step begins."""
        step = view.step
        if step.phase is Phase.DEAL:
            return self._deal()
        if step.phase is Phase.NIGHT:
            return self._night(step)
        lines = [self.line(cue) for cue in step.cues]
        if step.phase is Phase.DAWN and step.news:
            lines[0] = replace(lines[0], eyes=Eyes.OPEN)
        if step.phase is Phase.VERDICT and step.news and view.result and view.result.tally:
            return [self.line(Fact("votes_in")), self.line(*_count(view.result)), *lines]
        if step.phase is Phase.OVER and (winners := step.cues[0].who):
            lines.append(self.line(Fact("winners", winners)))
        return lines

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
        night = [line for step in self._night_steps() for line in self._night(step)]
        # A pause can come as soon as the first role has been called.
        night.insert(2, self.phones_down())
        return [*night, self.line(Fact("dawn")), *self.day_ahead()]

    def day_ahead(self) -> list[Line]:
        """The same from the dawn on, and then those that only an interruption needs."""
        day = ("nobody_died", *_DAY_LINES[self.settings.ruleset])
        teams = {ROLES[role].team for role in self._likely_roles}
        endings = [f"over.{outcome}" for outcome in OUTCOMES if outcome in teams]
        return [*[self.line(Fact(key)) for key in (*day, *endings)], self.back_to_sleep()]

    @property
    def _likely_roles(self) -> Sequence[str]:
        """A lobby that is still too small for a deal knows its special roles already."""
        ruleset = RULESETS[self.settings.ruleset]
        return self.roles or (ruleset.wolf.id, *self.settings.roles, ruleset.plain.id)

    def _deal(self) -> list[Line]:
        lines = [self.line(Fact("deal"))]
        if self.roles:
            ruleset = RULESETS[self.settings.ruleset]
            cards = [
                Fact(f"cards.{role if role == ruleset.wolf.id else 'special'}", (), (), role, count)
                for role, count in Counter(self.roles).items()
                if role != ruleset.plain.id
            ]
            lines.append(self.line(Fact("in_play"), *cards))
        return [*lines, self.line(Fact("manners"))] if self.teaching else lines

    def _night(self, step: Step) -> list[Line]:
        facts = list(step.cues)
        if facts[0].key.startswith("call.") and self._teaches(step.call):
            facts.append(Fact(f"teach.{step.call}"))
        silence = self.settings.seconds(step.wait) or 0
        eyes = Eyes.CLOSED if step.wait is Wait.NONE else Eyes.ROLE_AWAKE
        line = replace(self.line(*facts, night=True), silence=silence, eyes=eyes)
        # The first night is long enough with its lessons, so it has the briefest wordings.
        lines = [replace(line, variant=0) if self.round == 1 else line]
        if step.is_dusk and self.round == 1 and self.teaching:
            ruleset = RULESETS[self.settings.ruleset]
            sleepers = [r.id for r in ruleset.specials if r.id in self._likely_roles and not r.call]
            lines += [self.line(Fact(f"teach.{role}"), night=True) for role in sleepers]
        return lines

    def _teaches(self, role: str | None) -> bool:
        """A role is explained on night 1, and on night 2 if it may have had to wait until then."""
        rules, calls = self.settings.rules, RULESETS[self.settings.ruleset].calls
        late = any(call.role.id == role and not call.is_due(1, rules) for call in calls)
        waited = rules.peaceful_first_night or late
        return self.teaching and self.round <= 1 + waited

    def _night_steps(self) -> Iterator[Step]:
        def step(key: str, wait: Wait = Wait.NONE, call: str | None = None) -> Step:
            return Step(Phase.NIGHT, (Fact(key),), wait, call)

        yield step(DUSK)
        rules = self.settings.rules
        for call in RULESETS[self.settings.ruleset].calls:
            role = call.role.id
            if role not in self._likely_roles or not call.is_due(self.round, rules):
                continue
            yield step(call.cue(self.round, rules).key, Wait.CALL, role)
            if call.answered:
                yield step(f"answer.{role}", Wait.READ)
            yield step(f"sleep.{role}")
            if call.look and call.has_its_look(rules):
                yield step(f"look.{call.look}", Wait.LOOK)
                yield step("sleep.everyone")


def joined(close: Line, call: Line) -> Line:
    """One role's close and the next one's call as one line, so that neither is lost alone."""
    return replace(call, facts=close.facts + call.facts)


def _count(result: Result) -> list[Fact]:
    return [
        Fact(f"count.{count.verb}", whom=(count.seat,) if count.seat else (), count=count.votes)
        for count in result.tally
    ]
