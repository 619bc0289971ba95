"""The one way in which a player's role changes. Nothing public shows a change."""

from typing import override

from .facts import Fact
from .role import ROLES
from .stage import Stage
from .state import Player, State


def change_role(state: State, player: Player, role_id: str, story: Fact | None = None) -> None:
    """Give a player another role. Their own card shows it at once, and the recap tells of it.

    The recap says that they have turned, unless there is another `story`. A new wolf is shown the
    pack as it was at dusk. The pack is shown them at the next dusk.
    """
    state.record(story or Fact("turned", (player.seat,), term=player.role_id))
    player.shown_as = player.shown_card
    player.role_id, player.becoming = role_id, None
    state.new_wolves += (player.seat,) * ROLES[role_id].wolf
    allies = player.role.allies(state, player)
    player.knows = tuple(seat for seat in allies if seat not in state.new_wolves)


def change_due_roles(state: State) -> None:
    """End a chain of deaths: change the roles that are due to, and let every role react."""
    for player in state.players:
        if player.alive and (role_id := player.becoming or player.role.becomes(state, player)):
            change_role(state, player, role_id)
    for player in state.players:
        player.role.after_deaths(state, player)


def introduce_allies(state: State) -> None:
    """Add to each living player's card whoever has become their ally.

    Nobody is taken off, or a Mason would learn that another has turned.
    """
    state.new_wolves = ()
    for player in state.players:
        if player.alive:
            player.knows = tuple(sorted({*player.knows, *player.role.allies(state, player)}))


class RoleChanges(Stage):
    """Roles change once a chain of deaths is complete, and before the check for a win."""

    def __init__(self, when: str) -> None:
        self.id = f"role_changes.{when}"

    @override
    def open(self, state: State) -> None:
        change_due_roles(state)
