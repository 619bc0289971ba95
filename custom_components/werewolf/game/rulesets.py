"""The two games: each is its roles, its order of calls, its day and its order of wins."""

from dataclasses import dataclass

from . import calls, day, roles, trial, wins
from .dawn import Dawn, Daybreak, ShowMark
from .deaths import Shot, ShotResult
from .night import Call, Dusk
from .roles import Role, Side
from .stage import Stage


@dataclass(frozen=True, slots=True)
class Ruleset:
    """One game that the engine can play."""

    id: str
    plain: Role
    wolf: Role
    specials: tuple[Role, ...]
    default_specials: tuple[Role, ...]
    calls: tuple[Call, ...]
    day: tuple[Stage, ...]
    wins: tuple[wins.Condition, ...]

    @property
    def roles(self) -> tuple[Role, ...]:
        """Every role, in the order in which lists show them."""
        return (self.wolf, *self.specials, self.plain)

    def round(self, dealt: frozenset[str]) -> tuple[Stage, ...]:
        """The stages of one round, with the calls of the roles that were dealt."""
        calls = [call for call in self.calls if any(call.wakes(roles.ROLES[r]) for r in dealt)]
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
    id="werewolf",
    plain=roles.VILLAGER,
    wolf=roles.WEREWOLF,
    specials=(
        roles.SEER,
        roles.BODYGUARD,
        roles.HUNTER,
        roles.WITCH,
        roles.ELDER,
        roles.IDIOT,
        roles.RAVEN,
        roles.CUPID,
        roles.TANNER,
        roles.MINION,
        roles.WHITE_WOLF,
        roles.SERIAL_KILLER,
        roles.PIPER,
    ),
    default_specials=(roles.SEER, roles.BODYGUARD),
    calls=(
        calls.Link(),
        calls.Protect(roles.BODYGUARD, repeats=False),
        calls.Hunt(roles.WEREWOLF),
        calls.Betray(),
        calls.Stab(),
        calls.Potions(),
        calls.Inspect(),
        calls.Mark(),
        calls.Charm(),
    ),
    day=(day.Discussion(), day.Vote(), day.Verdict(), Shot("day"), ShotResult("day")),
    wins=(
        wins.tanner_voted_out,
        wins.nobody_alive,
        wins.lovers_alone,
        wins.all_charmed,
        wins.lone_killer,
        wins.no_wolves(Side.VILLAGE),
        wins.parity(Side.WOLVES),
    ),
)

MAFIA = Ruleset(
    id="mafia",
    plain=roles.TOWNSPERSON,
    wolf=roles.MAFIOSO,
    specials=(roles.DETECTIVE, roles.DOCTOR),
    default_specials=(roles.DETECTIVE, roles.DOCTOR),
    calls=(
        calls.Hunt(roles.MAFIOSO),
        calls.Investigate(),
        calls.Protect(roles.DOCTOR, repeats=True),
    ),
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
    wins=(wins.nobody_alive, wins.no_wolves(Side.TOWN), wins.parity(Side.MAFIA)),
)

RULESETS = {ruleset.id: ruleset for ruleset in (WEREWOLF, MAFIA)}
OUTCOMES = (
    "village",
    "wolves",
    "lovers",
    "tanner",
    "piper",
    "white_wolf",
    "serial_killer",
    "town",
    "mafia",
    "draw",
)
