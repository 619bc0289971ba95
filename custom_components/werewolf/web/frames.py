"""The views as JSON. Sentences are worded here, so that no screen repeats a rule."""

from dataclasses import asdict
from typing import Any

from ..game.facts import Move, Phase
from ..game.roles import ROLES
from ..game.views import Prompt, PublicView, SeatView
from ..moderator.view import TableView
from ..wording.catalogue import Words

type Json = dict[str, Any]


def table_json(view: TableView, words: Words) -> Json:
    """The `table` object, all but its running clock."""
    game = view.game
    return {
        "phase": view.phase.value,
        "round": view.round,
        "step": game.serial if game else 0,
        "paused": view.pause is not None,
        "pause_reason": view.pause,
        "eyes_closed": view.eyes_closed,
        "call": view.call,
        "wait": view.wait.value,
        "caption": view.caption.caption(words) if view.caption else "",
        "seconds": view.seconds,
        "outcome": game.outcome if game else None,
        "ruleset": view.settings.ruleset,
        "rules": asdict(view.settings.rules),
        "roles": view.roles,
        "seats": [
            {"name": player.name, "bot": player.bot, **seat._asdict()}
            for player, seat in zip(view.players, view.seats, strict=True)
        ],
        "waiting": view.waiting,
        "locked": view.locked,
        "mark": game.mark if game else None,
        "ballots": [_move(ballot) for ballot in game.ballots] if game else [],
        "accusation": asdict(game.accusation) if game and game.accusation else None,
        "result": _result(game, view, words) if game else None,
        "draw_offered": bool(game and game.draw_offered),
    }


def with_clock(table: Json, view: TableView, now: float) -> Json:
    """The whole `table` object. Screens get seconds, not a time of day: their clocks drift."""
    left = None if view.deadline is None else round(max(0.0, view.deadline - now), 1)
    return {**table, "seconds_left": left}


def result_text(view: TableView, words: Words) -> str | None:
    """The last dawn or vote in a sentence or two."""
    if view.game is None or view.game.result is None:
        return None
    facts, ruleset = view.game.result.facts, view.settings.ruleset
    return " ".join(words.fact("narration", fact, view.names, ruleset) for fact in facts)


def _result(game: PublicView, view: TableView, words: Words) -> Json | None:
    if (result := game.result) is None:
        return None
    return {
        "kind": result.kind.value,
        "round": result.round,
        "text": result_text(view, words),
        "out": result.out,
        "tally": [asdict(count) for count in result.tally],
        "ballots": [_move(ballot) for ballot in result.ballots],
    }


def seat_json(
    seat: int, me: SeatView | None, prompt: Prompt | None, view: TableView, words: Words
) -> Json:
    """The `me` object. Before the deal a seat has no view, and may still have a practice prompt."""
    me = me or SeatView(seat, "", (), (), (), (), (), None, None, ())
    names, ruleset = view.names, view.settings.ruleset
    return {
        "seat": seat,
        "role": me.role or None,
        "side": ROLES[me.role].side.value if me.role else None,
        "knows": me.knows,
        "seen": [look._asdict() for look in me.seen],
        "notes": [words.fact("secret", fact, names, ruleset) for fact in me.notes],
        "told": [words.fact("secret", fact, names, ruleset) for fact in me.told],
        "picks": [_move(pick) for pick in me.picks],
        "choice": {"verb": me.choice.verb, "targets": me.choice.targets} if me.choice else None,
        "prompt": _prompt(prompt) if prompt else None,
        "all_roles": me.all_roles if view.phase is not Phase.OVER else (),
    }


def _prompt(prompt: Prompt) -> Json:
    return {"id": prompt.id, "choices": [choice._asdict() for choice in prompt.choices]}


def _move(move: Move) -> Json:
    return {"seat": move.seat, "verb": move.verb, "targets": move.targets}
