"""In a quick night, whoever has no power names a suspect. That changes nothing but the recap."""

from .facts import Fact, Look
from .stage import pick_one
from .state import State
from .views import Choice

SUSPECT = "suspect"


def choices(state: State, seat: int) -> tuple[Choice, ...]:
    """The choice of any other living player."""
    return pick_one(SUSPECT, state.living(but=seat))


def note(state: State) -> None:
    """Keep a wave's suspicions, each with whether it was right at the time.

    Those of players who know the pack are only a cover, and are not kept.
    """
    wolves = set(state.wolves())
    for move in state.moves:
        player = state.at(move.seat)
        if move.verb == SUSPECT and not wolves & {player.seat, *player.knows}:
            player.suspicions.append(Look(move.targets[0], move.targets[0] in wolves))


def scores(state: State) -> list[Fact]:
    """Whom each player has suspected. `count` is how often rightly, and `term` how often in all."""
    return [
        Fact(
            "suspected",
            (player.seat,),
            tuple(dict.fromkeys(look.seat for look in player.suspicions)),
            count=sum(look.wolf for look in player.suspicions),
            term=str(len(player.suspicions)),
        )
        for player in state.players
        if player.suspicions
    ]
