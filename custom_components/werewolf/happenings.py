"""Public happenings for automations, found by comparing two views of the table."""

from collections.abc import Iterator
from typing import Any

from .game.facts import Phase, Wait
from .moderator.feed import TableView

TYPES = (
    "lobby_opened",
    "game_started",
    "night_falls",
    "role_called",
    "dawn",
    "discussion",
    "vote",
    "verdict",
    "player_out",
    "paused",
    "resumed",
    "game_over",
    "game_abandoned",
)
_ON_ENTERING = {
    Phase.DEAL: "game_started",
    Phase.NIGHT: "night_falls",
    Phase.DAWN: "dawn",
    Phase.DISCUSSION: "discussion",
    Phase.VOTE: "vote",
    Phase.VERDICT: "verdict",
}


def happenings(view: TableView, old: TableView) -> Iterator[dict[str, Any]]:
    """What has happened between two views, in order."""
    for kind, facts in _between(view, old):
        yield {"type": kind, "round": view.round, "ruleset": view.settings.ruleset, **facts}


def _between(view: TableView, old: TableView) -> Iterator[tuple[str, dict[str, Any]]]:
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
        news = view.phase in (Phase.DAWN, Phase.VERDICT)
        yield kind, {"out": [view.names[seat.seat - 1] for seat in out]} if news else {}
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
