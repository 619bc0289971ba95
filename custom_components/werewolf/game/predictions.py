"""The dead predict each vote. It changes nothing but the recap, and the living never see it."""

from .facts import Fact, Seats
from .house_rules import Ballots
from .needs import Asks
from .stage import Stage, pick_one
from .state import Player, State
from .views import Choice

PREDICT = "predict"
PREDICT_NOBODY = "predict_nobody"


def choices(state: State, stage: Stage, player: Player) -> tuple[Choice, ...]:
    """The choices with which a player who is out can predict the coming count.

    There are none while ballots are shown as they are cast, since those could simply be copied.
    """
    can_be_copied = state.rules.ballots is Ballots.LIVE and state.step.needs.asks is Asks.BALLOT
    if not state.is_watching(player) or state.outcome or can_be_copied:
        return ()
    candidates = pick_one(PREDICT, stage.candidates(state))
    return (*candidates, Choice(PREDICT_NOBODY)) if candidates else ()


def settle(state: State, leaders: Seats) -> None:
    """Score the predictions of a count. `leaders` have the most votes, and may be nobody."""
    for player in state.players:
        if player.prediction is not None:
            named_a_leader = any(seat in leaders for seat in player.prediction)
            player.predicted_right += named_a_leader or player.prediction == leaders
    forget(state)


def forget(state: State) -> None:
    """Drop the standing predictions, since their vote is over or will not be held."""
    for player in state.players:
        player.prediction = None


def scores(state: State) -> list[Fact]:
    """How many votes each of the dead has predicted rightly, for those who have any."""
    return [
        Fact("predicted", (player.seat,), count=player.predicted_right)
        for player in state.players
        if player.predicted_right
    ]
