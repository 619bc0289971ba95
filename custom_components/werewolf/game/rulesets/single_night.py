"""Single Night: its deck, its wins, its night's order and its one day."""

from typing import override

from ..card_actions import Foresee, Meet, Prowl, Recognise
from ..deaths import VOTE
from ..role import ROLES, Side
from ..roles.drunk import Drunk
from ..roles.hunter import Hunter
from ..roles.insomniac import Insomniac
from ..roles.mason import Mason
from ..roles.minion import Minion
from ..roles.robber import Robber
from ..roles.seer import Seer
from ..roles.tanner import Tanner
from ..roles.troublemaker import Troublemaker
from ..roles.villager import Villager
from ..roles.werewolf import Werewolf
from ..stages import dawn, day, only_day, showdown
from ..state import Player, State
from ..wins import DRAW, Condition, Win, WinCheck
from .ruleset import THE_REST, Dealing, Ruleset


class CardsHeld(Condition):
    """Once every card has been shown, the cards that the players hold decide the game.

    Whoever had left before the vote closed counts for nothing. Its outcomes are Werewolf's.
    """

    outcomes = ()

    @override
    def judge(self, state: State, living: list[Player]) -> Win | None:
        if state.showdown is None:
            return None if living else DRAW
        if not state.showdown.all_shown:
            return None
        win = self._first_line_that_holds([state.at(seat) for seat in state.showdown.present])
        return win if win.winners else DRAW

    def _first_line_that_holds(self, present: list[Player]) -> Win:
        out = {player.seat for player in present if player.cause in (VOTE, showdown.SHOOT)}
        wolves = {player.seat for player in present if ROLES[player.holds].wolf}
        tanner = {player.seat for player in present if player.holds == Tanner.id}
        village, pack = (
            {player.seat for player in present if ROLES[player.holds].side is side}
            for side in (Side.VILLAGE, Side.WOLVES)
        )
        minions = pack - wolves
        lines = (
            (wolves & out, Side.VILLAGE.value, village | (tanner & out)),
            (tanner & out, Tanner.id, tanner),
            (wolves, Side.WOLVES.value, pack),
            (out <= minions, Side.VILLAGE.value, village),
            (minions, Side.WOLVES.value, minions),
        )
        wins = (Win(outcome, tuple(sorted(seats))) for holds, outcome, seats in lines if holds)
        return next(wins, DRAW)


_WINS = (CardsHeld(),)

SINGLE_NIGHT = Ruleset(
    "single_night",
    plain=Villager,
    wolf=Werewolf,
    specials=(Minion, Mason, Seer, Robber, Troublemaker, Drunk, Insomniac, Hunter, Tanner),
    default_specials=(Seer, Robber, Troublemaker),
    dealing=Dealing(players=range(3, 11), centre=3, usual_wolves=lambda _: 2, copies=False),
    house_rules=("ballots", "quick_night", "untimed_discussion"),
    wins=_WINS,
    night=(
        (Werewolf, Prowl),
        (Minion, Recognise),
        (Mason, Meet),
        (Seer, Foresee),
        Robber,
        Troublemaker,
        Drunk,
        Insomniac,
    ),
    waves={"main": THE_REST},
    day=(
        only_day.Morning(),
        dawn.Daybreak(),
        day.Discussion(),
        only_day.Vote(),
        only_day.Verdict(),
        showdown.Rewind(),
        showdown.Replay(),
        showdown.TurnTheCentre(),
        showdown.TurnACard(),
        showdown.LastShot(),
        WinCheck("day_end", _WINS),
    ),
    one_night=True,
)
