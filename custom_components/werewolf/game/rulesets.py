"""The two games: each is its plain cards, its day and its order of wins."""

from . import wins
from .deaths import Shot, ShotResult
from .facts import Phase
from .role import ROLES, Role, Side
from .roles.cupid import LoversAlone
from .roles.mafioso import Mafioso
from .roles.piper import AllCharmed
from .roles.serial_killer import SerialKiller
from .roles.tanner import TannerVotedOut
from .roles.townsperson import Townsperson
from .roles.villager import Villager
from .roles.werewolf import Werewolf
from .roles.white_wolf import WhiteWolf
from .stage import Stage
from .stages import day, evening, sheriff, ties, trial
from .stages.dawn import Dawn, Daybreak, ShowMark
from .stages.night import Dusk


class Ruleset:
    """One game that the engine can play. Its roles are those whose side it has."""

    def __init__(  # noqa: PLR0913
        self,
        ruleset_id: str,
        *,
        plain: type[Role],
        wolf: type[Role],
        sides: tuple[Side, ...],
        default_specials: tuple[str, ...],
        day: tuple[Stage, ...],
        wins: tuple[wins.Condition, ...],
    ) -> None:
        self.id = ruleset_id
        self.plain, self.wolf = ROLES[plain.id], ROLES[wolf.id]
        mine = [role for role in ROLES.values() if role.side in sides or role.in_both_games]
        mine.sort(key=lambda role: (role.place, role.id))
        self.specials = tuple(role for role in mine if role not in (self.plain, self.wolf))
        self.default_specials = tuple(ROLES[role] for role in default_specials)
        self.roles = (self.wolf, *self.specials, self.plain)
        """Every role, in the order in which lists show them."""
        mine.sort(key=lambda role: role.wakes_at)
        self.calls = tuple(role.call(role) for role in mine if role.call)
        self.day = day
        self.wins = wins

    def round(self, in_play: frozenset[str]) -> tuple[Stage, ...]:
        """The stages of one round, with those of the cards that are in play."""
        calls = [call for call in self.calls if any(call.wakes(ROLES[card]) for card in in_play)]
        return (
            Dusk(),
            *[stage for call in calls for stage in call.stages()],
            Dawn(),
            Shot("dawn"),
            ShotResult("dawn"),
            wins.Check("night_end", self.wins),
            *sheriff.handing_on("dawn", Phase.DAWN),
            ShowMark(),
            *[role.at_dawn() for role in self.specials if role.at_dawn and role.id in in_play],
            Daybreak(),
            *self.day,
            evening.LastWords(),
            evening.Sentence(),
            Shot("day"),
            ShotResult("day"),
            wins.Check("day_end", self.wins),
            *sheriff.handing_on("day", Phase.VERDICT),
            evening.Stalemate(),
            evening.React(),
        )


WEREWOLF = Ruleset(
    "werewolf",
    plain=Villager,
    wolf=Werewolf,
    sides=(Side.VILLAGE, Side.WOLVES, Side.ALONE),
    default_specials=("seer", "bodyguard"),
    day=(
        sheriff.Election(),
        sheriff.Elected(),
        day.Discussion(),
        # For a Sheriff who has died of grief for a player who left.
        *sheriff.handing_on("noon", Phase.VERDICT),
        day.Vote(),
        day.Verdict(),
        ties.Decide(),
        ties.Decision(),
        ties.Plea(),
        ties.Revote(),
        ties.RunoffVerdict(),
        ties.TieStands(),
    ),
    wins=(
        TannerVotedOut(),
        wins.NobodyAlive(),
        LoversAlone(),
        AllCharmed(),
        wins.LastAlive(WhiteWolf, SerialKiller),
        wins.NoWolves(Villager),
        wins.Parity(Werewolf),
    ),
)

MAFIA = Ruleset(
    "mafia",
    plain=Townsperson,
    wolf=Mafioso,
    sides=(Side.TOWN, Side.MAFIA),
    default_specials=("detective", "doctor"),
    day=(
        trial.Floor(),
        trial.Second(),
        trial.Lapse(),
        trial.Comments(),
        trial.Speech("prosecution", trial.prosecution),
        trial.Speech("defence", trial.defence),
        trial.Ballot(),
        trial.Judgement(),
        trial.Adjourn(),
    ),
    wins=(wins.NobodyAlive(), wins.NoWolves(Townsperson), wins.Parity(Mafioso)),
)

RULESETS = {ruleset.id: ruleset for ruleset in (WEREWOLF, MAFIA)}


def _outcomes() -> dict[str, wins.Outcome]:
    """For each game its sides, then its other winners, with the lone ones last. Then the draw."""
    listed: list[wins.Outcome] = []
    for ruleset in RULESETS.values():
        own = [outcome for condition in ruleset.wins for outcome in condition.outcomes]
        listed += sorted(own, key=lambda outcome: (outcome.id not in Side, outcome.id in ROLES))
    return {each.id: each for each in sorted(listed, key=lambda o: o.id == wins.DRAW.outcome)}


OUTCOMES = _outcomes()
