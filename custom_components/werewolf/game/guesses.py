"""The dead guess who the wolves are. It changes nothing but the recap."""

from .facts import Fact
from .role import ROLES
from .state import Player, State
from .views import Choice

GUESS = "guess"


def choices(state: State, player: Player) -> tuple[Choice, ...]:
    """The choices with which a player who is out can guess the wolves.

    A dead wolf is asked too, because a screen without the question would give its owner away.
    """
    if not state.is_watching(player) or state.rules.dead_see_all or state.outcome:
        return ()
    most = sum(ROLES[card].wolf + ROLES[card].turns for card in state.in_play())
    return Choice(GUESS, tuple(sorted({*state.living(), *player.guess})), 1, most), Choice("pass")


def scores(state: State) -> list[Fact]:
    """How many wolves each guess has named, for those who did not know the pack."""
    wolves = set(state.wolves())
    return [
        Fact("guessed", (player.seat,), player.guess, count=len(wolves & {*player.guess}))
        for player in state.players
        if player.guess and not (player.role.wolf or wolves & {*player.knows})
    ]
