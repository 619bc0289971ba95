"""Werewolf: its wins, its night's order and its day."""

from ..house_rules import OF_MANY_NIGHTS
from ..role import Side
from ..role_changes import RoleChanges
from ..roles.bear_tamer import Growl
from ..roles.bodyguard import Bodyguard
from ..roles.cupid import Cupid, LoversAlone
from ..roles.cursed import CheckCard
from ..roles.fox import Fox
from ..roles.piper import AllCharmed, Piper
from ..roles.raven import Raven
from ..roles.seer import Seer
from ..roles.serial_killer import SerialKiller
from ..roles.tanner import TannerVotedOut
from ..roles.villager import Villager
from ..roles.werewolf import Werewolf
from ..roles.white_wolf import WhiteWolf
from ..roles.wild_child import WildChild
from ..roles.witch import Witch
from ..stages import dawn, day, evening, sheriff, shot, ties
from ..step_names import Phase
from ..wins import LastAlive, NobodyAlive, NoWolves, Parity, WinCheck
from .ruleset import THE_REST, Ruleset, roles_on

_WINS = (
    TannerVotedOut(),
    NobodyAlive(),
    LoversAlone(),
    AllCharmed(),
    LastAlive(WhiteWolf, SerialKiller),
    NoWolves(Villager),
    Parity(Werewolf),
)

WEREWOLF = Ruleset(
    "werewolf",
    plain=Villager,
    wolf=Werewolf,
    specials=roles_on(Side.VILLAGE, Side.WOLVES, Side.ALONE),
    default_specials=(Seer, Bodyguard),
    house_rules=(*OF_MANY_NIGHTS, "tell_charmed", "sheriff", "runoff", "untimed_discussion"),
    wins=_WINS,
    night=(
        Cupid,
        WildChild,
        Bodyguard,
        Werewolf,
        WhiteWolf,
        SerialKiller,
        Witch,
        Seer,
        Fox,
        Raven,
        Piper,
    ),
    # A role is in a later wave only if who acts, or what they are shown, depends on an earlier one.
    waves={"bonds": (Cupid, WildChild), "main": THE_REST, "after_the_pack": (WhiteWolf, Witch)},
    day=(
        # The night's deaths, and what follows from them.
        dawn.Dawn(),
        *shot.stages("dawn"),
        RoleChanges("dawn"),
        WinCheck("night_end", _WINS),
        *sheriff.handing_on("dawn", Phase.DAWN),
        dawn.ShowMark(),
        Growl(),
        CheckCard(),
        dawn.Daybreak(),
        # The talk. A Sheriff may die during it, of grief for a player who leaves.
        sheriff.Election(),
        sheriff.Elected(),
        day.Discussion(),
        *sheriff.handing_on("noon", Phase.VERDICT),
        # The vote, and the ways of settling a tie.
        day.Vote(),
        day.Verdict(),
        ties.Decide(),
        ties.Decision(),
        ties.Plea(),
        ties.Revote(),
        ties.RunoffVerdict(),
        ties.TieStands(),
        # The day's deaths, and what follows from them.
        evening.LastWords(),
        evening.Sentence(),
        *shot.stages("day"),
        RoleChanges("day"),
        WinCheck("day_end", _WINS),
        *sheriff.handing_on("day", Phase.VERDICT),
        # The evening. Here too a Sheriff may die of grief.
        evening.Stalemate(),
        evening.React(),
        *sheriff.handing_on("evening", Phase.VERDICT),
    ),
    day_lines=(
        *("nobody_died", "discussion", "time_short", "vote"),
        *("votes_in", "abstains_win", "react"),
    ),
)
