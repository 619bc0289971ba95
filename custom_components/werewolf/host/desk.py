"""Everything on the host's panel that is not in the table's view."""

from dataclasses import asdict
from typing import Any

from ..game.deal import MAX_PLAYERS, MAX_WOLVES, MIN_PLAYERS, default_wolves
from ..game.errors import RefusedError
from ..game.rulesets import RULESETS
from ..moderator.practice import suggested_call
from ..moderator.presets import PRESETS, preset
from ..moderator.settings import PACES, TIMES
from ..phones import app
from ..runtime import Runtime
from .checks import findings


async def desk(runtime: Runtime, language: str) -> dict[str, Any]:
    """The panel's data."""
    board, words = runtime.moderator.board, runtime.home.words(language)
    seats = {seat.device_id: seat.name for seat in (*board.table.seats, *board.table.waiting)}
    phones = [
        {
            "device_id": phone.device_id,
            "name": phone.name,
            "player": seats.get(phone.device_id),
            "suggested_name": await runtime.phones.invitations.name_for(phone),
        }
        for phone in app.every_phone(runtime.hass)
        if phone.can_be_notified
    ]
    view, problem = board.view, None
    settings, players = view.settings.flat(), len(view.players)
    try:
        view.settings.cards(players)
    except RefusedError as error:
        problem = words.error(error.key, error.details)
    return {
        "settings": settings,
        "problem": problem,
        "specials": [role.id for role in RULESETS[view.settings.ruleset].specials],
        "default_wolves": default_wolves(players),
        "limits": {"least": MIN_PLAYERS, "most": MAX_PLAYERS, "wolves": MAX_WOLVES, **TIMES},
        "presets": {name: _matches(preset(name, players), settings) for name in PRESETS},
        "paces": PACES,
        "phones": phones,
        "practice": [player.practice for player in view.players] if view.practising else None,
        "suggested_call": suggested_call(player.practice for player in view.players),
        "checks": findings(runtime),
        "options": asdict(runtime.home.options()),
        "address": runtime.web.links.address,
        "tv_url": runtime.web.links.tv(board.table.tv_code),
        "tv_screens": len(runtime.web.audience.tvs.screens),
        "games": board.history.played,
    }


def _matches(some: dict[str, Any], settings: dict[str, Any]) -> bool:
    return all(settings[name] == value for name, value in some.items())
