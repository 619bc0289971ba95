"""What a role may choose at night, and what follows from its choice.

An action does not know how it is asked. `night_plan.py` turns a ruleset's actions into steps.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from .facts import ClaimForm, Fact, Move
from .house_rules import HouseRules, Reveal
from .role import ROLES, Role
from .state import Player, State
from .views import Choice

PACK = "attack"
"""The verb of the wolves' or the Mafia's pick, which is also its kind of attack."""
MAUL = "maul"
BY_THE_PACK = (PACK, MAUL)
"""The kinds of attack that count as the pack's."""
PASS = Choice("pass")


class Tonight(NamedTuple):
    """The public facts that decide which actions a night has. They hold until dawn."""

    number: int
    rules: HouseRules
    possible_roles: Sequence[Role]
    """The roles that a living player may hold, as far as the table can tell."""

    @classmethod
    def of(cls, state: State) -> Self:
        """The night that a game is in."""
        return cls(state.round, state.rules, _possible_roles(state))

    @property
    def peaceful(self) -> bool:
        """Whether nobody can be killed in this night."""
        return self.number == 1 and self.rules.peaceful_first_night


class NightAction:
    """One role's power at night. Whether it takes place depends on public facts alone.

    Where a method is given `moves`, they are the answers to this action and to no other.
    """

    verbs: tuple[str, ...]
    """Every verb that the action may offer, besides passing. With none, its role only learns."""
    may_pass = True
    is_final = False
    """Whether an actor's first pick stands."""
    claims: tuple[ClaimForm, ...] = ()
    """What a player who claims the role can say that they did, where claims are pinned."""
    skips_a_peaceful_night = False
    gives_an_answer = False
    """Whether the holder is given time to read what their pick has found."""
    finds_wolves = False
    """Whether that answer is about wolves, so that a player can report it to the table."""
    everyone_reads: str | None = None
    """The wording key of something that everyone looks up on their phone after the action."""

    def __init__(self, role: Role) -> None:
        self.role = role

    def is_made_by(self, role: Role) -> bool:
        """Whether the holder of a role takes part."""
        return role is self.role

    def involves(self, player: Player) -> bool:
        """Whether a player takes part, if they are alive."""
        return self.is_made_by(player.role)

    def actors(self, state: State) -> list[Player]:
        """The living players who take part."""
        return [p for p in state.players if p.alive and self.involves(p)]

    def is_due(self, tonight: Tonight) -> bool:
        """Whether this is one of the nights on which the role acts."""
        return not (self.skips_a_peaceful_night and tonight.peaceful)

    def takes_place(self, tonight: Tonight) -> bool:
        """Whether it is asked for tonight. It is, unless the table knows that the role is dead."""
        return self.is_due(tonight) and any(map(self.is_made_by, tonight.possible_roles))

    def cues(self, tonight: Tonight) -> tuple[Fact, ...]:
        """What the narrator says to the role."""
        return (Fact(f"call.{self.role.id}"),)

    def choices(self, state: State, player: Player) -> tuple[Choice, ...]:
        """What an actor may choose, besides passing."""
        return ()

    def offer(self, state: State, player: Player) -> tuple[Choice, ...]:
        """An actor's whole prompt, which is empty if they have nothing to choose."""
        choices = self.choices(state, player)
        return (*choices, PASS) if choices and self.may_pass else choices

    def told(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        """What an actor is told in private while choosing."""
        return ()

    def picks(self, player: Player, moves: list[Move]) -> tuple[Move, ...]:
        """The other actors' picks that an actor may see while choosing."""
        return ()

    def accept(self, state: State, move: Move) -> None:
        """Apply whatever a pick changes at once, before the time is up."""

    def settle(self, state: State, moves: list[Move]) -> None:
        """Apply the picks that stand when the time is up. Passes are left out."""

    def recap_entry(self, state: State, move: Move) -> Fact:
        """How the recap tells a pick."""
        return Fact(move.verb, (move.seat,), move.targets)

    def answer(self, state: State, player: Player, moves: list[Move]) -> tuple[Fact, ...]:
        """What an actor learns from the action, once it and all earlier ones are settled."""
        return ()

    def is_read_by_everyone(self, rules: HouseRules) -> bool:
        """Whether everyone looks at their phone after the action, under these house rules."""
        return self.everyone_reads is not None

    def secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        """What one player learns when everyone looks at their phone."""
        return ()

    def tell_secrets(self, state: State, player: Player) -> tuple[Fact, ...]:
        """Note a player's `secrets` on their card, and return them."""
        secrets = self.secrets(state, player)
        for fact in secrets:
            player.note(fact)
        return secrets

    @property
    def nothing_to_read(self) -> Fact:
        """What a player with no `secrets` reads in their place."""
        return Fact(f"no_{self.everyone_reads}")


def with_what_they_may_become(cards: Iterable[str]) -> list[Role]:
    """The roles of these cards, and those that their holders may take over. Each is given once."""
    ids = [each for card in cards for each in (card, *ROLES[card].may_become)]
    return [ROLES[role_id] for role_id in dict.fromkeys(ids)]


def _possible_roles(state: State) -> list[Role]:
    cards = list(state.in_play())
    somebody_may_turn = any(ROLES[card].turns for card in cards)
    for player in state.players:
        if not player.alive and (shown := player.shown_card):
            # One card more of a role than was dealt can only be that of whoever took it over.
            heirs = [card for card in cards if shown in ROLES[card].may_become]
            for card in ([shown] if shown in cards else heirs)[:1]:
                cards.remove(card)
    if somebody_may_turn:
        # A Werewolf who was shown may have been dealt something else.
        cards.append("werewolf")
    roles = with_what_they_may_become(cards)
    if state.rules.reveal is Reveal.SIDE and state.sides_are_public():
        sides = {state.side(p) for p in state.players if p.alive and not p.revealed}
        return [role for role in roles if role.side.within(state.ruleset) in sides]
    return roles
