"""What the host chooses for a game."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self, assert_never

from .deal import cards, check_specials
from .errors import RefusedError
from .facts import Wait
from .house_rules import RULE_OPTIONS, RULE_SWITCHES, HouseRules
from .rulesets import RULESETS, WEREWOLF

TIMES = {"call_seconds": 120, "discussion_seconds": 1800, "vote_seconds": 300}
"""The settings that are a time, each with its most. The least is one second."""

PACES = {
    "relaxed": {"call_seconds": 25, "discussion_seconds": 240, "vote_seconds": 60},
    "normal": {"call_seconds": 20, "discussion_seconds": 180, "vote_seconds": 45},
    "quick": {"call_seconds": 12, "discussion_seconds": 90, "vote_seconds": 30},
}

READ_SECONDS = 8


@dataclass(frozen=True, slots=True)
class Settings:
    """The deal, the pace and the house rules."""

    ruleset: str = WEREWOLF.id
    werewolves: int = 0
    specials: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The special roles that were last chosen, for each ruleset."""
    call_seconds: int = 20
    discussion_seconds: int = 180
    vote_seconds: int = 45
    rules: HouseRules = field(default_factory=HouseRules)

    @property
    def roles(self) -> tuple[str, ...]:
        """The special roles to deal."""
        default = tuple(role.id for role in RULESETS[self.ruleset].default_specials)
        return self.specials.get(self.ruleset, default)

    def cards(self, players: int) -> list[str]:
        """The deck for a table, or a refusal that says why there is none."""
        return cards(RULESETS[self.ruleset], players, self.werewolves, self.roles)

    def deck(self, players: int) -> tuple[str, ...]:
        """The same, but empty if there is none."""
        try:
            return tuple(self.cards(players))
        except RefusedError:
            return ()

    def seconds(self, wait: Wait, share_alive: float = 1) -> float | None:
        """How long a wait lasts, or None if it has no limit."""
        match wait:
            case Wait.NONE | Wait.READY | Wait.FLOOR:
                return None
            case Wait.CALL | Wait.LOOK | Wait.SECOND:
                return self.call_seconds
            case Wait.READ:
                return min(self.call_seconds, READ_SECONDS)
            case Wait.SHOT | Wait.SPEECH:
                return 2 * self.call_seconds
            case Wait.VOTE:
                return self.vote_seconds
            case Wait.DISCUSSION:
                return self.discussion_seconds * max(0.5, share_alive)
            case _:
                assert_never(wait)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """These settings with some replaced, named as the actions name them."""
        plain = {key: changes[key] for key in ("ruleset", "werewolves", *TIMES) if key in changes}
        rules = {rule: changes[rule] for rule in RULE_SWITCHES if rule in changes}
        rules |= {rule: of(changes[rule]) for rule, of in RULE_OPTIONS.items() if rule in changes}
        specials = dict(self.specials)
        if "roles" in changes:
            ruleset = RULESETS[changes.get("ruleset", self.ruleset)]
            check_specials(ruleset, changes["roles"])
            specials[ruleset.id] = tuple(r.id for r in ruleset.specials if r.id in changes["roles"])
        return replace(self, **plain, specials=specials, rules=replace(self.rules, **rules))

    def flat(self) -> dict[str, Any]:
        """Every setting, named as the actions name them."""
        return {
            "ruleset": self.ruleset,
            "werewolves": self.werewolves,
            "roles": list(self.roles),
            **{time: getattr(self, time) for time in TIMES},
            **asdict(self.rules),
        }
