"""The scenes that are recorded. A new step gets a line here, and is then drawn and tested."""

from collections.abc import Callable
from dataclasses import dataclass

from devtools.sim.guest import Frame

_MAIN_WAVE = 2


@dataclass(frozen=True, slots=True)
class Scene:
    """A scene is the first view whose `table` passes `test`.

    `phone` is the role whose phone is drawn. By default it is that of a player who has to choose.
    A scene with a `podium` comes only after a season has been closed.
    """

    test: Callable[[Frame], object]
    phone: str | None = None
    podium: bool = False


def _half_have(table: Frame, mark: str) -> bool:
    living = [seat for seat in table["seats"] if seat["alive"]]
    return sum(seat[mark] for seat in living) >= len(living) // 2


def _all_but_two_are_ready(table: Frame) -> bool:
    return sum(not seat["ready"] for seat in table["seats"]) == 2  # noqa: PLR2004


def _half_are_shown(table: Frame) -> bool:
    return sum(bool(seat["role"]) for seat in table["seats"]) > len(table["seats"]) // 2


def _is_told(table: Frame, scene: str) -> bool:
    """Whether the narrator has said all of this scene's result."""
    return bool(table["result"] and table["result"]["scene"] == scene and not table["telling"])


def _has_been_told(table: Frame) -> bool:
    return bool(table["outcome"] and not table["eyes_closed"] and not table["ending"])


SCENES: dict[str, Scene] = {
    "lobby": Scene(lambda t: t["phase"] == "lobby"),
    "deal": Scene(lambda t: t["phase"] == "deal" and _all_but_two_are_ready(t)),
    "night": Scene(lambda t: t["call"] == "werewolf" and t["seconds"]),
    "asleep": Scene(lambda t: t["call"] == "werewolf" and t["seconds"], phone="seer"),
    "witch": Scene(lambda t: t["call"] == "witch" and t["seconds"]),
    "seer": Scene(lambda t: t["call"] == "seer" and t["seconds"]),
    "answer": Scene(lambda t: t["call"] == "seer" and t["wait"] == "read", phone="seer"),
    "cupid": Scene(lambda t: t["call"] == "cupid" and t["seconds"]),
    "look": Scene(lambda t: t["wait"] == "look", phone="hunter"),
    "dawn": Scene(lambda t: t["scene"] == "dawn" and not t["telling"], phone="seer"),
    "own_death": Scene(lambda t: t["scene"] == "dawn" and not t["telling"], phone="tanner"),
    "shot": Scene(lambda t: t["wait"] == "shot" and t["seconds"]),
    "shot_result": Scene(lambda t: t["scene"] == "shot" and t["open"] and t["wait"] == "none"),
    "check_card": Scene(lambda t: t["scene"] == "check_card" and t["open"]),
    "election": Scene(lambda t: t["scene"] == "election" and t["seconds"]),
    "elected": Scene(lambda t: t["scene"] == "election" and t["sheriff"]),
    "discussion": Scene(lambda t: t["wait"] == "discussion" and t["seconds"]),
    "ghost": Scene(lambda t: t["wait"] == "discussion" and t["seconds"], phone="tanner"),
    "paused": Scene(lambda t: t["paused"]),
    "vote": Scene(lambda t: t["scene"] == "vote" and _half_have(t, "voted")),
    "count": Scene(
        lambda t: t["phase"] == "verdict" and t["telling"] and t["telling"]["ballots"],
    ),
    "tie": Scene(lambda t: t["phase"] == "verdict" and t["tied"] and not t["telling"]),
    "decision": Scene(lambda t: t["scene"] == "decision" and t["seconds"]),
    "plea": Scene(lambda t: t["scene"] == "plea" and t["seconds"]),
    "runoff": Scene(lambda t: t["scene"] == "runoff" and t["seconds"]),
    "pardon": Scene(lambda t: t["scene"] == "verdict" and _is_told(t, "runoff")),
    "second_day": Scene(lambda t: t["wait"] == "discussion" and t["seconds"] and t["round"] > 1),
    "voted_out": Scene(lambda t: _is_told(t, "verdict") and not t["tied"], phone="seer"),
    "last_words": Scene(lambda t: t["scene"] == "last_words" and t["seconds"]),
    "bequest": Scene(lambda t: t["scene"] == "bequest" and t["seconds"]),
    "react": Scene(lambda t: t["scene"] == "react" and t["seconds"]),
    "outcome": Scene(lambda t: t["ending"] and not t["eyes_closed"], phone="seer"),
    "unmasking": Scene(lambda t: t["ending"] and t["ending"]["unmasked"], phone="seer"),
    "award": Scene(lambda t: t["ending"] and "award" in str(t["ending"]["what"]), phone="seer"),
    "over": Scene(_has_been_told, phone="seer"),
    "lost": Scene(_has_been_told, phone="werewolf"),
    "second_lobby": Scene(lambda t: t["phase"] == "lobby" and t["ruleset"] == "mafia"),
    "floor": Scene(lambda t: t["wait"] == "floor"),
    "accusation": Scene(lambda t: t["wait"] == "second" and t["seconds"]),
    "defence": Scene(lambda t: t["phase"] == "defence" and t["seconds"]),
    "ballot": Scene(
        lambda t: t["ruleset"] == "mafia" and t["phase"] == "vote" and _half_have(t, "voted")
    ),
    "verdict": Scene(
        lambda t: t["ruleset"] == "mafia" and t["scene"] == "verdict" and not t["telling"]
    ),
    "bonds": Scene(lambda t: t["wave"] == 1 and t["seconds"], phone="cupid"),
    "lovers": Scene(lambda t: t["wave"] == 1 and t["wait"] == "look", phone="cupid"),
    "wave": Scene(lambda t: t["wave"] == _MAIN_WAVE and t["seconds"], phone="seer"),
    "last_seconds": Scene(lambda t: t["wave"] == _MAIN_WAVE and t["nearly_over"], phone="werewolf"),
    "wave_card": Scene(lambda t: t["wave"] == _MAIN_WAVE and t["wait"] == "look", phone="seer"),
    "last_wave": Scene(lambda t: t["wave"] == _MAIN_WAVE + 1 and t["seconds"], phone="witch"),
    "thief": Scene(lambda t: t["call"] == "thief" and t["seconds"]),
    "howl": Scene(lambda t: t["call"] == "wolf_hound" and t["seconds"]),
    "both_potions": Scene(
        lambda t: t["rules"]["both_potions"] and t["call"] == "witch" and t["seconds"]
    ),
    "howl_wave": Scene(
        lambda t: "wolf_hound" in t["roles"] and t["wave"] == _MAIN_WAVE and t["seconds"],
        phone="wolf_hound",
    ),
    "centre": Scene(lambda t: t["deck"] and t["call"] == "seer" and t["seconds"]),
    "robbed": Scene(lambda t: t["call"] == "robber" and t["wait"] == "read", phone="robber"),
    "swap": Scene(lambda t: t["call"] == "troublemaker" and t["seconds"]),
    "claims": Scene(lambda t: t["deck"] and t["done"] == 1, phone="seer"),
    "one_vote": Scene(lambda t: t["deck"] and t["scene"] == "vote" and _half_have(t, "voted")),
    "replay": Scene(lambda t: any(move["role"] == "troublemaker" for move in t["replay"])),
    "cards": Scene(lambda t: t["scene"] == "cards" and _half_are_shown(t)),
    "score": Scene(lambda t: t["deck"] and _has_been_told(t), phone="robber"),
    "centre_wave": Scene(lambda t: t["deck"] and t["wave"] and t["seconds"], phone="seer"),
    "idle": Scene(lambda t: t["phase"] == "idle" and not t["eyes_closed"]),
    "podium": Scene(lambda t: t["phase"] == "lobby", podium=True),
}
