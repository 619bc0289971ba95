"""Diagnostics. They are built up from harmless facts: no role, name, token or code."""

from dataclasses import asdict
from typing import Any

from homeassistant.core import HomeAssistant

from .phones import app
from .runtime import WerewolfEntry


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: WerewolfEntry
) -> dict[str, Any]:
    """Return the options, settings and counts that help to find a fault."""
    runtime = entry.runtime_data
    view, seats = runtime.feed.view, runtime.feed.view.players
    phones = [app.find(hass, seat.device_id) for seat in seats if seat.device_id]
    options = asdict(runtime.preferences.options())
    settings = view.settings.flat()
    return {
        # Entity ids and addresses often hold a person's name, so only their presence is told.
        "options": {
            name: len(value) if isinstance(value, list | tuple) else bool(value)
            for name, value in options.items()
        },
        "language": options["language"],
        "settings": {**settings, "roles": len(settings["roles"])},
        "phase": view.phase,
        "round": view.round,
        "pause": view.pause,
        "seats": {
            "all": len(seats),
            "bots": sum(seat.bot for seat in seats),
            "apple": sum(bool(phone and phone.apple) for phone in phones),
            "android": sum(bool(phone and not phone.apple) for phone in phones),
            "phone_gone": phones.count(None),
        },
        "screens": len(runtime.web.screens),
        "tv_screens": len(runtime.web.tvs),
        "tv_problem": problem.key if (problem := runtime.web.casting.problem) else None,
        "has_https": runtime.web.links.has_https,
        "speakers": [
            {"kind": type(speaker).__name__, "failing": speaker.failure is not None}
            for speaker in runtime.room.narrator.speakers
        ],
        "games_kept": runtime.history.records.played,
    }
