"""The one way in which a player's role changes. Nothing public shows a change."""

from typing import override

from .facts import Fact
from .role import ROLES
from .stage import Stage
from .state import Player, State


def change_role(state: State, player: Player, role_id: str) -> None:
    """Give a player another role. Their own card shows it at once, and the recap tells of it.

    A new wolf is shown the pack as it was at dusk. The pack is shown them at the next dusk.
    """
    state.record(Fact("turned", (player.seat,), term=player.role_id))
    player.role_id = role_id
    state.new_wolves += (player.seat,) * ROLES[role_id].wolf
    allies = player.role.allies(state, player)
    player.knows = tuple(seat for seat in allies if seat not in state.new_wolves)


def change_due_roles(state: State) -> None:
    """Change the role of every living player for whom the last deaths have made that due."""
    for player in state.players:
        if player.alive and (role_id := player.role.becomes(state, player)):
            change_role(state, player, role_id)


def introduce_new_wolves(state: State) -> None:
    """Name the wolves who have turned since the last dusk on the cards of all who know the pack."""
    if state.new_wolves:
        state.new_wolves = ()
        for player in state.players:
            if player.alive:
                player.knows = player.role.allies(state, player)


class RoleChanges(Stage):
    """Roles change once a chain of deaths is complete, and before the check for a win."""

    def __init__(self, when: str) -> None:
        self.id = f"role_changes.{when}"

    @override
    def open(self, state: State) -> None:
        change_due_roles(state)
