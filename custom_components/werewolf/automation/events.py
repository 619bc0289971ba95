"""Public happenings for automations, found by comparing two views of the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..game.step_names import Phase, Wait
from ..game.views import PublicView
from ..moderator.feed import TableView

TYPES = (
    "lobby_opened",
    "game_started",
    "night_falls",
    "role_called",
    "dawn",
    "discussion",
    "vote",
    "verdict",
    "new_sheriff",
    "runoff",
    "last_words",
    "growl",
    "player_out",
    "paused",
    "resumed",
    "game_over",
    "game_abandoned",
)
_ON_ENTERING = {
    Phase.DEAL: "game_started",
    Phase.NIGHT: "night_falls",
    Phase.DISCUSSION: "discussion",
}


def happenings(view: TableView, old: TableView) -> Iterator[dict[str, Any]]:
    """Yield the data of an event for each thing that happened between two views, in order."""
    view, old = _without_partly_told_news(view), _without_partly_told_news(old)
    for kind, facts in _events_between(view, old):
        yield {"type": kind, "round": view.round, "ruleset": view.ruleset, **facts}


def _without_partly_told_news(view: TableView) -> TableView:
    """The view without any news that the narrator is still in the middle of telling.

    An event carries all of a step's news, so it must not fire until the last of that is told.
    """
    return replace(view, game=view.untold_from) if view.untold_from else view


def _events_between(view: TableView, old: TableView) -> Iterator[tuple[str, dict[str, Any]]]:
    if view.join_code and view.join_code != old.join_code:
        yield "lobby_opened", {}
    if view.game is None:
        if old.running:
            yield "game_abandoned", {}
        return
    if old.pause and not view.pause and view.running:
        yield "resumed", {}
    before = old.game.seats if old.game else view.seats
    out = [now for now, was in zip(view.seats, before, strict=True) if was.alive and not now.alive]
    if view.phase is not old.phase and (kind := _ON_ENTERING.get(view.phase)):
        yield kind, {}
    yield from _events_of_new_step(view.game, old.game, view.names)
    if view.wait is Wait.CALL and (old.wait, old.call) != (view.wait, view.call):
        yield "role_called", {"role": view.call}
    for seat in out:
        name = view.names[seat.seat - 1]
        yield "player_out", {"name": name, "seat": seat.seat, "role": seat.role, "side": seat.side}
    if view.pause and not old.pause:
        yield "paused", {"reason": view.pause.value}
    if old.running and not view.running:
        winners = [view.names[seat.seat - 1] for seat in view.seats if seat.won]
        yield "game_over", {"outcome": view.game.outcome, "winners": winners}


def _events_of_new_step(
    game: PublicView, old: PublicView | None, names: Sequence[str]
) -> Iterator[tuple[str, dict[str, Any]]]:
    if old is None or game.serial == old.serial:
        return
    step, is_a_new_phase = game.step, game.step.phase is not old.step.phase
    if step.needs.tells_a_result and step.phase in (Phase.DAWN, Phase.VERDICT) and is_a_new_phase:
        # With last words to come, whoever has been voted out is still alive.
        going = [*(game.result.out if game.result else ()), *filter(None, [game.condemned])]
        yield step.phase.value, {"out": [names[seat - 1] for seat in going]}
    if step.wait is Wait.VOTE:
        yield "vote", {"scene": step.scene} if step.scene else {}
    if game.sheriff and game.sheriff != old.sheriff:
        yield "new_sheriff", {"name": names[game.sheriff - 1], "seat": game.sheriff}
    if step.scene == "runoff":
        yield "runoff", {"tied": [names[seat - 1] for seat in step.cues[0].whom]}
    elif step.scene == "last_words" and step.speaker:
        yield "last_words", {"name": names[step.speaker - 1], "seat": step.speaker}
    elif step.scene == "growl":
        yield "growl", {}
