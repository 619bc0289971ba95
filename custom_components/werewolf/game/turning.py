"""Players who become Werewolves. Nothing public shows it."""

from .facts import Fact
from .state import State


def turn_whoever_is_due(state: State) -> None:
    """End a chain of deaths. A new wolf's own card changes at once."""
    for player in state.players:
        if player.alive and player.role.turns_now(state, player):
            state.record(Fact("turned", (player.seat,), term=player.role_id))
            state.new_wolves += (player.seat,)
            player.role_id = "werewolf"
            player.knows = tuple(seat for seat in state.wolves() if seat not in state.new_wolves)


def introduce_new_wolves(state: State) -> None:
    """At dusk, name them on the cards of all who know the pack."""
    if state.new_wolves:
        state.new_wolves = ()
        for player in state.players:
            if player.alive:
                player.knows = player.role.allies(state, player)
