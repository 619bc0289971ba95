"""Werewolf: its wins, its night's order and its day."""

from ..house_rules import OF_MANY_NIGHTS
from ..role import Side
from ..role_changes import RoleChanges
from ..roles.apprentice_seer import EveningCheck
from ..roles.bear_tamer import Growl
from ..roles.big_bad_wolf import BigBadWolf
from ..roles.bodyguard import Bodyguard
from ..roles.cupid import Cupid, LoversAlone
from ..roles.fox import Fox
from ..roles.piper import AllCharmed, Piper
from ..roles.raven import Raven
from ..roles.seer import Seer
from ..roles.serial_killer import SerialKiller
from ..roles.sorcerer import Sorcerer
from ..roles.tanner import TannerVotedOut
from ..roles.thief import Thief, ThiefHasYetToChoose
from ..roles.villager import Villager
from ..roles.werewolf import Werewolf
from ..roles.white_wolf import WhiteWolf
from ..roles.wild_child import WildChild
from ..roles.witch import Witch
from ..roles.wolf_father import WolfFather
from ..roles.wolf_hound import WolfHound
from ..stages import dawn, day, evening, sheriff, shot, ties, trial
from ..step_names import Phase
from ..wins import LastAlive, NobodyAlive, NoWolves, Parity, WinCheck
from .ruleset import THE_REST, Ruleset, roles_on

_WINS = (
    TannerVotedOut(),
    NobodyAlive(),
    ThiefHasYetToChoose(),
    LoversAlone(),
    AllCharmed(),
    LastAlive(WhiteWolf, SerialKiller),
    NoWolves(Villager),
    Parity(Werewolf),
)

_MORNING = (
    # The night's deaths, and what follows from them.
    dawn.Dawn(),
    *shot.stages("dawn"),
    RoleChanges("dawn"),
    WinCheck("night_end", _WINS),
    *sheriff.handing_on("dawn", Phase.DAWN),
    dawn.ShowMark(),
    Growl(),
    dawn.CheckCard(),
    dawn.Daybreak(),
    sheriff.Election(),
    sheriff.Elected(),
)
_TALK_AND_VOTE = (
    # A Sheriff may die during the talk, of grief for a player who leaves.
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
)
_EVENING = (
    # The day's deaths, and what follows from them.
    evening.LastWords(),
    evening.Sentence(),
    *shot.stages("day"),
    RoleChanges("day"),
    WinCheck("day_end", _WINS),
    *sheriff.handing_on("day", Phase.VERDICT),
    # Here too a Sheriff may die of grief.
    evening.Stalemate(),
    evening.React(),
    EveningCheck(),
    *sheriff.handing_on("evening", Phase.VERDICT),
)

WEREWOLF = Ruleset(
    "werewolf",
    plain=Villager,
    wolf=Werewolf,
    specials=roles_on(Side.VILLAGE, Side.WOLVES, Side.ALONE),
    default_specials=(Seer, Bodyguard),
    house_rules=(
        *OF_MANY_NIGHTS,
        *("tell_charmed", "both_potions", "blind_witch", "loyal_lovers", "cupid_wins"),
        *("sheriff", "runoff", "untimed_discussion", "accusations", "lawyer", "trial"),
    ),
    wins=_WINS,
    night=(
        Thief,
        Cupid,
        WildChild,
        WolfHound,
        Bodyguard,
        Werewolf,
        WhiteWolf,
        WolfFather,
        BigBadWolf,
        SerialKiller,
        Witch,
        Seer,
        Sorcerer,
        Fox,
        Raven,
        Piper,
    ),
    # A role is in a later wave only if who acts, or what they are shown, depends on an earlier one.
    waves={
        "thief": (Thief,),
        "bonds": (Cupid, WildChild, WolfHound),
        "main": THE_REST,
        "after_the_pack": (WhiteWolf, WolfFather, BigBadWolf, Witch),
    },
    day=(*_MORNING, *_TALK_AND_VOTE, *_EVENING),
    day_of_accusations=(*_MORNING, *trial.STAGES, *_EVENING),
)
