"""What the host chooses for a game."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any, Self, assert_never

from .deal import cards, mystery, shuffle, specials_of
from .errors import RefusedError
from .house_rules import RULE_OPTIONS, RULE_SWITCHES, HouseRules
from .needs import Length
from .own_cards import MOST_CARDS, OwnCard
from .role import ROLES, own_name
from .rulesets import RULESETS, WEREWOLF, Ruleset

TIMES = {"call_seconds": 120, "discussion_seconds": 1800, "vote_seconds": 300}
"""The settings that are a time, each with its maximum in seconds. The minimum is one second."""

PACES = {
    "relaxed": {"call_seconds": 25, "discussion_seconds": 240, "vote_seconds": 60},
    "normal": {"call_seconds": 20, "discussion_seconds": 180, "vote_seconds": 45},
    "quick": {"call_seconds": 12, "discussion_seconds": 90, "vote_seconds": 30},
}

READ_SECONDS = 8
GLANCE_SECONDS = 5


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
    own_cards: tuple[OwnCard, ...] = ()

    @classmethod
    def dealing(cls, ruleset: str, cards: Sequence[str], rules: HouseRules) -> Self:
        """The settings under which these cards would be in play."""
        usual = (RULESETS[ruleset].wolf.id, RULESETS[ruleset].plain.id)
        specials = {ruleset: tuple(card for card in cards if card not in usual)}
        return cls(ruleset, sum(ROLES[card].wolf for card in cards), specials, rules=rules)

    @property
    def _game(self) -> Ruleset:
        return RULESETS[self.ruleset]

    @property
    def rules_in_force(self) -> HouseRules:
        """The house rules, without those that are kept for another ruleset."""
        return self.rules.only(self._game.house_rules)

    @property
    def roles(self) -> tuple[str, ...]:
        """The special roles to deal."""
        default = tuple(role.id for role in self._game.default_specials)
        return self.specials.get(self.ruleset, default)

    @property
    def deal(self) -> tuple[object, ...]:
        """The settings that decide which cards a table gets, for comparing two deals."""
        return self.ruleset, self.werewolves, self.roles

    def cards(self, players: int) -> list[str]:
        """The deck for a table, or a refusal that says why there is none."""
        for role in self.roles:
            ROLES[role].check_rules(self.rules_in_force)
        return cards(self._game, players, self.werewolves, self.roles)

    def deck(self, players: int) -> tuple[str, ...]:
        """The cards for a table of this size, or an empty tuple if it cannot be dealt."""
        try:
            return tuple(self.cards(players))
        except RefusedError:
            return ()

    def draw(self, players: int, rng: Random) -> list[str]:
        """The cards for one game, in seat order and then those for the centre."""
        deck = self.cards(players)
        if self.rules_in_force.mystery_deal:
            deck = mystery(self._game, deck, rng)
        return shuffle(self._game, deck, players, rng)

    def seconds(self, length: Length, share_alive: float = 1) -> float | None:
        """How long a step of this length waits, or None if it has no clock."""
        match length:
            case Length.NO_WAIT | Length.UNLIMITED:
                return None
            case Length.GLANCE | Length.READING:
                most = GLANCE_SECONDS if length is Length.GLANCE else READ_SECONDS
                return min(self.call_seconds, most)
            case Length.CALL:
                return self.call_seconds
            case Length.TWO_CALLS:
                return 2 * self.call_seconds
            case Length.VOTE:
                return self.vote_seconds
            case Length.DISCUSSION:
                return None if self.rules.untimed_discussion else self.discussion(share_alive)
            case _:
                assert_never(length)

    def seconds_when_shared(self, length: Length, sharing: int) -> float:
        """The least time for a step in which so many players take turns on one screen."""
        each = self.seconds(Length.READING if length is Length.GLANCE else Length.CALL)
        return sharing * (each or 0) if sharing > 1 else 0

    def discussion(self, share_alive: float) -> float:
        """The seconds of a timed discussion. It shrinks with the table, down to half."""
        return self.discussion_seconds * max(0.5, share_alive)

    def own_card(self, name_or_id: str) -> OwnCard | None:
        """The owner's card of that name, in any letter case and on whichever side it now is."""
        name = (own_name(name_or_id) or name_or_id).strip().casefold()
        return next((card for card in self.own_cards if card.name.casefold() == name), None)

    def with_card(self, name: str, card: OwnCard | None) -> Self:
        """These settings with one of the owner's cards added or replaced. None deletes it."""
        old = self.own_card(name)
        if not (old or card):
            raise RefusedError("unknown_card", name=name)
        own_cards = [each for each in self.own_cards if each is not old] + [card] * bool(card)
        if len(own_cards) > MOST_CARDS:
            raise RefusedError("too_many_cards", most=MOST_CARDS)
        renamed = {old.id: card.id if card else ""} if old else {}
        specials = {
            ruleset: tuple(filter(None, [renamed.get(role, role) for role in roles]))
            for ruleset, roles in self.specials.items()
        }
        by_name = sorted(filter(None, own_cards), key=lambda each: each.name.casefold())
        return replace(self, own_cards=tuple(by_name), specials=specials)

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """These settings with some replaced, named as the actions name them."""
        plain = {key: changes[key] for key in ("ruleset", "werewolves", *TIMES) if key in changes}
        rules = {rule: changes[rule] for rule in RULE_SWITCHES if rule in changes}
        rules |= {rule: of(changes[rule]) for rule, of in RULE_OPTIONS.items() if rule in changes}
        specials = dict(self.specials)
        if "roles" in changes:
            ruleset = RULESETS[changes.get("ruleset", self.ruleset)]
            specials[ruleset.id] = specials_of(
                ruleset, [self._id_of(r, ruleset) for r in changes["roles"]]
            )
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

    def taking_over(self, saved: Self) -> dict[str, Any]:
        """A saved deal as changes to these settings, less any own card that is gone by now."""
        kept = [role for role in saved.roles if not own_name(role) or self.own_card(role)]
        return saved.flat() | {
            "roles": [self._id_of(role, RULESETS[saved.ruleset]) for role in kept]
        }

    def _id_of(self, role: str, ruleset: Ruleset) -> str:
        # One of the owner's cards may be older than a built-in role of the same name.
        if any(role == special.id for special in ruleset.specials):
            return role
        if card := self.own_card(role):
            return card.id
        if name := own_name(role):
            raise RefusedError("unknown_card", name=name)
        return role
