"""Brings a table that an earlier release has saved into today's format.

These work on the stored JSON, and spell out every name: they must not change when the code does.
A table with no game needs no change, and a damaged game is left for the check that follows.
"""

from contextlib import suppress

from ..common.storage import Json

_KIND_BY_WAIT = {"ready": "deal", "read": "check_card", "speech": "comments"}
_KIND_BY_WAIT_AND_PHASE = {("read", "night"): "answer", ("speech", "defence"): "speech"}
_KIND_BY_PHASE = {"night": "sleep", "accusation": "lapse", "over": "ending"}
_COUNTING_STAGES = ("verdict", "runoff_verdict", "elected", "judgement")


def _to_format_2(table: Json) -> None:
    """Format 1 worked out what a player knew from the roles, which could not change."""
    wolves = ("werewolf", "white_wolf", "mafioso")
    with suppress(LookupError, TypeError):
        players = table["game"]["players"]
        pack = [player["seat"] for player in players if player["role_id"] in wolves]
        for player in players:
            player["card"] = player["role_id"]
            if player["role_id"] in (*wolves, "minion"):
                player["knows"] = [seat for seat in pack if seat != player["seat"]]
            player["seen"] = [{"seat": seat, "wolf": seat in pack} for seat in player.pop("looks")]
            if not player.pop("has_ballot"):
                player["spent"] = [*player["spent"], "pardon"]
        if table["game"]["step"]["phase"] == "night" and not table["pause"]:
            table["eyes"] = "role_awake"


def _to_format_3(table: Json) -> None:
    """In format 2 a step had no kind and no speaker, and only a discussion's time was kept."""
    with suppress(LookupError, TypeError):
        table["seconds_left"] = table["discussion_left"]
    with suppress(LookupError, TypeError):
        _declare_the_step(table["game"])
        _declare_the_step(table["news"]["before"])


def _declare_the_step(game: Json) -> None:
    step = game["step"]
    step["kind"], cue = _kind_of(step, game["stage"]), step["cues"][0]
    if step["kind"] in ("words", "decision", "speech"):
        step["speaker"] = next(iter(cue["who"] or cue["whom"]), None)
    if step["kind"] == "second" and game["accusation"]["seconder"]:
        # A second now goes into the recap when its step ends, and used to when it was made.
        day = game["story"][-1]["day"]
        del day[max(place for place, fact in enumerate(day) if fact["key"] == "second")]


def _kind_of(step: Json, stage: str) -> str:
    wait: str = step["wait"]
    if wait != "none":
        return _KIND_BY_WAIT_AND_PHASE.get((wait, step["phase"]), _KIND_BY_WAIT.get(wait, wait))
    if step["cues"][0]["key"] == "night_falls":
        return "dusk"
    if step["phase"] in _KIND_BY_PHASE:
        return _KIND_BY_PHASE[step["phase"]]
    if not step["news"]:
        return "notice"
    if stage in _COUNTING_STAGES:
        return "count"
    return "dawn" if stage == "dawn" else "result"


MIGRATIONS = (_to_format_2, _to_format_3)
