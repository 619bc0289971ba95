"""Classic Mafia: its wins, its night's order and its day."""

from ..house_rules import OF_MANY_NIGHTS
from ..role import Side
from ..roles.detective import Detective
from ..roles.doctor import Doctor
from ..roles.mafioso import Mafioso
from ..roles.townsperson import Townsperson
from ..roles.vigilante import Vigilante
from ..stages import dawn, evening, trial
from ..wins import NobodyAlive, NoWolves, Parity, WinCheck
from .ruleset import THE_REST, Ruleset, roles_on

_WINS = (NobodyAlive(), NoWolves(Townsperson), Parity(Mafioso))

MAFIA = Ruleset(
    "mafia",
    plain=Townsperson,
    wolf=Mafioso,
    specials=roles_on(Side.TOWN, Side.MAFIA),
    default_specials=(Detective, Doctor),
    house_rules=(*OF_MANY_NIGHTS, "detective_eliminates", "lawyer", "trial"),
    wins=_WINS,
    night=(Mafioso, Detective, Doctor, Vigilante),
    waves={"main": THE_REST},
    day=(
        dawn.Dawn(),
        WinCheck("night_end", _WINS),
        dawn.Daybreak(),
        *trial.STAGES,
        evening.LastWords(),
        evening.Sentence(),
        WinCheck("day_end", _WINS),
        evening.Stalemate(),
        evening.React(),
    ),
)
