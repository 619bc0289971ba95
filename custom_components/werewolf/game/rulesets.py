"""The two games: each is its roles, its order of calls, its day and its order of wins."""

from . import day, trial, wins
from .dawn import Dawn, Daybreak, ShowMark
from .deaths import Shot, ShotResult
from .night import Dusk
from .role import ROLES, Role, Side
from .roles.bodyguard import Bodyguard
from .roles.cupid import Cupid, LoversAlone
from .roles.detective import Detective
from .roles.doctor import Doctor
from .roles.elder import Elder
from .roles.hunter import Hunter
from .roles.idiot import Idiot
from .roles.mafioso import Mafioso
from .roles.minion import Minion
from .roles.piper import AllCharmed, Piper
from .roles.raven import Raven
from .roles.seer import Seer
from .roles.serial_killer import SerialKiller
from .roles.tanner import Tanner, TannerVotedOut
from .roles.townsperson import Townsperson
from .roles.villager import Villager
from .roles.werewolf import Werewolf
from .roles.white_wolf import WhiteWolf
from .roles.witch import Witch
from .stage import Stage

type _Roles = tuple[type[Role], ...]


class Ruleset:
    """One game that the engine can play."""

    def __init__(  # noqa: PLR0913
        self,
        ruleset_id: str,
        *,
        plain: type[Role],
        wolf: type[Role],
        specials: _Roles,
        default_specials: _Roles,
        night: _Roles,
        day: tuple[Stage, ...],
        wins: tuple[wins.Condition, ...],
    ) -> None:
        self.id = ruleset_id
        self.plain, self.wolf = ROLES[plain.id], ROLES[wolf.id]
        self.specials = tuple([ROLES[role.id] for role in specials])
        self.default_specials = tuple([ROLES[role.id] for role in default_specials])
        self.roles = (self.wolf, *self.specials, self.plain)
        """Every role, in the order in which lists show them."""
        self.calls = tuple([role.call(ROLES[role.id]) for role in night if role.call])
        self.day = day
        self.wins = wins

    def round(self, dealt: frozenset[str]) -> tuple[Stage, ...]:
        """The stages of one round, with the calls of the cards that were dealt."""
        calls = [call for call in self.calls if any(call.wakes(ROLES[card]) for card in dealt)]
        return (
            Dusk(),
            *[stage for call in calls for stage in call.stages()],
            Dawn(),
            Shot("dawn"),
            ShotResult("dawn"),
            wins.Check("night_end", self.wins),
            ShowMark(),
            Daybreak(),
            *self.day,
            wins.Check(trial.DAY_END, self.wins),
            day.Stalemate(),
        )


WEREWOLF = Ruleset(
    "werewolf",
    plain=Villager,
    wolf=Werewolf,
    specials=(
        Seer,
        Bodyguard,
        Hunter,
        Witch,
        Elder,
        Idiot,
        Raven,
        Cupid,
        Tanner,
        Minion,
        WhiteWolf,
        SerialKiller,
        Piper,
    ),
    default_specials=(Seer, Bodyguard),
    night=(Cupid, Bodyguard, Werewolf, WhiteWolf, SerialKiller, Witch, Seer, Raven, Piper),
    day=(day.Discussion(), day.Vote(), day.Verdict(), Shot("day"), ShotResult("day")),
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
    specials=(Detective, Doctor),
    default_specials=(Detective, Doctor),
    night=(Mafioso, Detective, Doctor),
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
