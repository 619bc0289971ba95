"""What the host can do. Actions, buttons and the panel all come through here."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from homeassistant.core import SupportsResponse

from . import schemas
from .game.errors import RefusedError
from .moderator.presets import preset
from .moderator.table import Seat
from .phones import app
from .runtime import Runtime

type Response = dict[str, Any] | None


class Request(NamedTuple):
    """One use of an action. `host` is the name of the user, if a user asked."""

    runtime: Runtime
    data: Mapping[str, Any]
    host: str | None
    wants_response: bool = False


@dataclass(frozen=True, slots=True)
class Action:
    """An action's work, its fields, and who may use it."""

    run: Callable[[Request], Awaitable[Response]]
    fields: schemas.Fields = field(default_factory=dict)
    response: SupportsResponse = SupportsResponse.NONE
    admin_only: bool = False


async def _new_game(request: Request) -> Response:
    await request.runtime.moderator.lobby.open(request.data)
    return await _links(request)


async def _links(request: Request) -> Response:
    table, links = request.runtime.moderator.board.table, request.runtime.web.links
    return {
        "join_code": table.join_code,
        "join_url": links.join(table.join_code) if table.join_code else None,
        "tv_code": table.tv_code,
        "tv_url": links.tv(table.tv_code),
    }


async def _add_player(request: Request) -> None:
    runtime, data = request.runtime, request.data
    if data["bot"] == ("device_id" in data):
        raise RefusedError("phone_or_bot")
    runtime.moderator.lobby.require_open()
    device_id = None if data["bot"] else app.require(runtime.hass, data["device_id"]).device_id
    await runtime.moderator.lobby.add(Seat(data["name"], device_id=device_id, bot=data["bot"]))


async def _remove_player(request: Request) -> None:
    moderator = request.runtime.moderator
    if moderator.board.view.running:
        await moderator.controls.remove(request.data["name"], request.host)
    else:
        await moderator.lobby.remove(request.data["name"])


async def _move_seat(request: Request) -> Response:
    runtime, name = request.runtime, request.data["name"]
    if "device_id" in request.data:
        phone = app.require(runtime.hass, request.data["device_id"])
        await runtime.moderator.moving.to_phone(name, phone.device_id, request.host)
        return {}
    if not request.wants_response:
        raise RefusedError("move_needs_response")
    invitation = runtime.web.links.invitation(runtime.moderator.moving.offer(name, request.host))
    return {**invitation, "url": f"{invitation['url']}#move"}


async def _start_game(request: Request) -> None:
    runtime = request.runtime
    runtime.moderator.lobby.require_open()
    for seat in runtime.moderator.board.table.seats:
        if seat.device_id and not app.find(runtime.hass, seat.device_id):
            raise RefusedError("phone_gone", name=seat.name)
    await runtime.moderator.controls.start()


async def _use_preset(request: Request) -> None:
    moderator = request.runtime.moderator
    players = len(moderator.board.table.seats)
    await moderator.lobby.configure(preset(request.data["preset"], players))


async def _suggest_deal(request: Request) -> Response:
    runtime, table = request.runtime, request.runtime.moderator.board.table
    runtime.moderator.lobby.require_open()
    ruleset = table.settings.ruleset
    deal = await runtime.meter.suggest(table.settings, len(table.seats))
    await runtime.moderator.lobby.configure({**deal, "ruleset": ruleset})
    return deal


async def _invite(request: Request) -> None:
    request.runtime.phones.invitations.send(request.data.get("device_id"))


async def _sound_check(request: Request) -> Response:
    room, view = request.runtime.room, request.runtime.moderator.board.view
    if view.running and (view.pause is None or view.eyes_closed):
        raise RefusedError("pause_first")
    failures = await room.check()
    heard = any(speaker.failure is None for speaker in room.narrator.speakers)
    if not request.wants_response:
        if failures:
            raise RefusedError("sound_check_failed", failures="; ".join(failures.values()))
        if not heard:
            raise RefusedError("no_voice")
    return {"heard": heard, "failures": failures}


async def _get_table(request: Request) -> Response:
    return request.runtime.web.audience.table()


async def _get_recap(request: Request) -> Response:
    return request.runtime.moderator.board.history.recap(request.runtime.home.words())


async def _get_history(request: Request) -> Response:
    history = request.runtime.moderator.board.history
    return {"games": history.games(), "leaderboard": history.leaderboard()}


_OPTIONAL, _ONLY = SupportsResponse.OPTIONAL, SupportsResponse.ONLY

ACTIONS = {
    "new_game": Action(_new_game, schemas.SETTINGS, _OPTIONAL),
    "configure": Action(lambda r: r.runtime.moderator.lobby.configure(r.data), schemas.SETTINGS),
    "use_preset": Action(_use_preset, schemas.PRESET),
    "suggest_deal": Action(_suggest_deal, response=_OPTIONAL),
    "add_player": Action(_add_player, schemas.PLAYER),
    "remove_player": Action(_remove_player, schemas.NAME),
    "rename_player": Action(
        lambda r: r.runtime.moderator.lobby.rename(r.data["name"], r.data["new_name"]),
        schemas.RENAME,
    ),
    "reorder_player": Action(
        lambda r: r.runtime.moderator.lobby.reorder(r.data["name"], r.data["position"]),
        schemas.REORDER,
    ),
    "move_seat": Action(_move_seat, {**schemas.NAME, **schemas.PHONE}, _OPTIONAL),
    "fill_with_bots": Action(
        lambda r: r.runtime.moderator.lobby.fill(r.data["players"]), schemas.FILL
    ),
    "lock_lobby": Action(
        lambda r: r.runtime.moderator.lobby.lock(locked=r.data["locked"]), schemas.LOCK
    ),
    "invite": Action(_invite, schemas.INVITE),
    "practice_call": Action(lambda r: r.runtime.moderator.lobby.practise()),
    "start_game": Action(_start_game),
    "pause": Action(lambda r: r.runtime.moderator.controls.pause(r.host)),
    "resume": Action(
        lambda r: r.runtime.moderator.controls.resume(
            r.host, captions=r.data.get("captions", False)
        ),
        schemas.RESUME,
    ),
    "advance": Action(lambda r: r.runtime.moderator.controls.advance(r.host)),
    "extend": Action(
        lambda r: r.runtime.moderator.controls.extend(r.data["seconds"], r.host), schemas.EXTEND
    ),
    "repeat": Action(lambda r: r.runtime.moderator.controls.repeat(r.host)),
    "declare_draw": Action(lambda r: r.runtime.moderator.controls.declare_draw(r.host)),
    "end_game": Action(lambda r: r.runtime.moderator.controls.end(r.host)),
    "sound_check": Action(_sound_check, response=_OPTIONAL),
    "show_on_tv": Action(lambda r: r.runtime.web.casting.show()),
    "renew_tv_code": Action(lambda r: r.runtime.moderator.lobby.renew_tv_code()),
    "get_table": Action(_get_table, response=_ONLY),
    "get_links": Action(_links, response=_ONLY),
    "get_recap": Action(_get_recap, response=_ONLY),
    "get_history": Action(_get_history, response=_ONLY),
    "clear_history": Action(lambda r: r.runtime.moderator.board.history.clear(), admin_only=True),
}
