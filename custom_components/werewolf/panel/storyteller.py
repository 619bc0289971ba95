"""The panel's commands for the owner's own wordings and sounds. They take an administrator."""

from contextlib import suppress
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant
import probatio

from ..common.refusals import translated
from ..game.errors import RefusedError
from ..game.facts import Fact
from ..narration.line import FREE_TEXT, Line
from ..room.faults import DeviceError
from ..room.own_sounds import SLOTS
from ..runtime import Runtime, running
from ..wording import own

_DO: dict[Any, Any] = {probatio.Required("do"): probatio.In(("preview", "keep", "delete"))}


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "werewolf/wording",
        probatio.Required("moment"): probatio.In(own.MOMENTS),
        probatio.Required("text"): str,
        **_DO,
    }
)
@websocket_api.require_admin
@websocket_api.async_response
async def wording(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Preview, keep or delete one of the owner's wordings, in the room's present language."""
    with translated():
        runtime, moment = running(hass), msg["moment"]
        options = runtime.preferences.options()
        mine = dict(options.wordings.get(options.language, {}))
        text = msg["text"] if msg["do"] == "delete" else own.checked(moment, msg["text"])
        if msg["do"] == "preview":
            connection.send_result(msg["id"], await _preview_wording(runtime, moment, text))
            return
        mine[moment] = [each for each in mine.get(moment, ()) if each != text]
        if msg["do"] == "keep":
            if len(mine[moment]) >= own.MOST:
                raise RefusedError("too_many_wordings", most=own.MOST)
            mine[moment] = [*mine[moment], text]
    _store(runtime, wordings={**options.wordings, options.language: mine})
    connection.send_result(msg["id"], {})


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "werewolf/sound",
        probatio.Required("moment"): probatio.In(SLOTS),
        probatio.Optional("media_id", default=""): str,
        **_DO,
    }
)
@websocket_api.require_admin
@websocket_api.async_response
async def sound(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Preview, keep or delete the owner's sound for a moment. An unplayable file is refused."""
    with translated():
        runtime, moment = running(hass), msg["moment"]
        media_id = "" if msg["do"] == "delete" else msg["media_id"]
        path = await runtime.room.narrator.preview_sound(moment, media_id)
    if msg["do"] != "preview":
        sounds = {**runtime.preferences.options().sounds, moment: media_id}
        _store(runtime, sounds={slot: each for slot, each in sounds.items() if each})
    connection.send_result(msg["id"], {"path": path})


async def _preview_wording(runtime: Runtime, moment: str, text: str) -> dict[str, str | None]:
    """Return a wording with a sample name in it, and its clip's path if there is an engine."""
    room = runtime.preferences.words()
    words = own.woven(room, room.village, {moment: [text]})
    key, name = next(iter(own.MOMENTS[moment].entries)), words.text("terms.seat", count=1)
    said, path = words.fact("narration", Fact(key, (1,)), [name], "", turn=0), None
    with suppress(DeviceError):
        path = await runtime.room.narrator.preview(Line((Fact(FREE_TEXT, term=said),)))
    return {"text": said, "path": path}


def _store(runtime: Runtime, **changes: object) -> None:
    entry = runtime.entry
    runtime.hass.config_entries.async_update_entry(entry, options={**entry.options, **changes})
