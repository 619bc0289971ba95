"""What the host can do. Actions, buttons and the panel all come through here."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from homeassistant.core import SupportsResponse

from ..config.repairs import phones_gone
from ..game.errors import RefusedError
from ..game.own_cards import OwnCard
from ..game.role import Side
from ..moderator.feed import TableView
from ..phones import app
from ..runtime import Runtime
from . import schemas
from .action import Action, Request, Response
from .record_actions import RECORD_ACTIONS

_LONGEST_WAIT_FOR_NEWS = 30


async def _new_game(request: Request) -> Response:
    await request.runtime.host.new_game(
        request.data, same_evening=request.runtime.history.records.played_tonight
    )
    return await _links(request)


async def _links(request: Request) -> Response:
    table, links = request.runtime.feed.view, request.runtime.web.links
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
    runtime.feed.view.require_lobby()
    device_id = None if data["bot"] else app.require(runtime.hass, data["device_id"]).device_id
    await runtime.host.add_player(data["name"], device_id)


async def _remove_player(request: Request) -> None:
    """Remove a player, and wait until the narrator has said so.

    A script can then rely on the player being out when the action returns. There is no wait if the
    removal has to queue behind other news, and the wait has a time limit.
    """
    feed = request.runtime.feed
    goes_after_other_news = feed.view.untold_from is not None
    await request.runtime.host.remove_player(request.data["name"], request.user)
    if not goes_after_other_news:
        with suppress(TimeoutError):
            await asyncio.wait_for(feed.news_told(), _LONGEST_WAIT_FOR_NEWS)


async def _move_seat(request: Request) -> Response:
    runtime, name = request.runtime, request.data["name"]
    if "device_id" in request.data:
        phone = app.require(runtime.hass, request.data["device_id"])
        await runtime.host.move_to_phone(name, phone.device_id, request.user)
        return {}
    if not request.wants_response:
        raise RefusedError("move_needs_response")
    invitation = runtime.web.links.invitation(await runtime.host.offer_seat(name, request.user))
    return {**invitation, "url": f"{invitation['url']}#move"}


async def _start_game(request: Request) -> None:
    request.runtime.feed.view.require_lobby()
    _require_every_phone(request.runtime)
    await request.runtime.host.start_game()


async def _next_round(request: Request) -> None:
    if not request.runtime.feed.view.running:
        _require_every_phone(request.runtime)
    await request.runtime.host.next_round()


def _require_every_phone(runtime: Runtime) -> None:
    if gone := phones_gone(runtime.hass, runtime):
        raise RefusedError("phone_gone", name=gone[0])


async def _configure(request: Request) -> Response:
    await request.runtime.host.configure(lambda _: request.data, request.user)
    return request.runtime.feed.view.settings.flat()


async def _use_preset(request: Request) -> Response:
    await request.runtime.host.use_preset(request.data["preset"])
    return request.runtime.feed.view.settings.flat()


async def _save_card(request: Request) -> None:
    data = request.data
    card = OwnCard(data["name"], data["text"], data["emblem"], Side(data["side"]))
    await request.runtime.host.save_card(card, may_replace=data["replace"])


async def _suggest_deal(request: Request) -> Response:
    runtime, view = request.runtime, request.runtime.feed.view
    view.require_lobby()
    return await _set_deal(
        runtime, view, await runtime.meter.suggest(view.settings, len(view.players))
    )


async def _surprise_deal(request: Request) -> Response:
    runtime, view = request.runtime, request.runtime.feed.view
    view.require_lobby()
    met = runtime.history.records.roles_met(view.names)
    deal = await runtime.meter.surprise(view.settings, len(view.players), met, runtime.chance)
    return await _set_deal(runtime, view, deal)


async def _set_deal(runtime: Runtime, view: TableView, deal: Mapping[str, Any]) -> Response:
    """Set a deal that was worked out for `view`, unless the host has edited that one since."""

    def unless_edited(now: TableView) -> Mapping[str, Any]:
        if now.settings.deal != view.settings.deal:
            raise RefusedError("deal_changed")
        return {} if now.settings.changed(deal) == now.settings else deal

    await runtime.host.configure(unless_edited)
    return deal


async def _invite(request: Request) -> None:
    request.runtime.phones.invitations.send(request.data.get("device_id"))


async def _sound_check(request: Request) -> Response:
    check, words = await request.runtime.room.check(), request.runtime.preferences.words()
    failures = {entity_id: fault.text(words) for entity_id, fault in check.failures.items()}
    if not request.wants_response:
        if failures:
            raise RefusedError(
                "sound_check_failed", failures=" ".join(dict.fromkeys(failures.values()))
            )
        if not check.heard and not check.unconfirmed:
            raise RefusedError("no_voice")
    if check.unconfirmed:
        return {
            "heard": check.heard or None,
            "failures": failures,
            "unconfirmed": check.unconfirmed,
        }
    return {"heard": check.heard, "failures": failures}


async def _get_table(request: Request) -> Response:
    return request.runtime.web.screens.table()


_OPTIONAL, _ONLY = SupportsResponse.OPTIONAL, SupportsResponse.ONLY

ACTIONS = {
    "new_game": Action(_new_game, schemas.SETTINGS, _OPTIONAL),
    "configure": Action(_configure, schemas.SETTINGS, _OPTIONAL),
    "use_preset": Action(_use_preset, schemas.PRESET, _OPTIONAL),
    "suggest_deal": Action(_suggest_deal, response=_OPTIONAL),
    "surprise_deal": Action(_surprise_deal, response=_OPTIONAL),
    "save_deal": Action(
        lambda r: r.runtime.host.save_deal(r.data["name"], may_replace=r.data["replace"]),
        schemas.DEAL,
    ),
    "delete_deal": Action(lambda r: r.runtime.host.delete_deal(r.data["name"]), schemas.DEAL_NAME),
    "save_card": Action(_save_card, schemas.CARD),
    "delete_card": Action(lambda r: r.runtime.host.delete_card(r.data["name"]), schemas.CARD_NAME),
    "add_player": Action(_add_player, schemas.PLAYER),
    "remove_player": Action(_remove_player, schemas.NAME),
    "rename_player": Action(
        lambda r: r.runtime.host.rename_player(r.data["name"], r.data["new_name"]),
        schemas.RENAME,
    ),
    "set_spoken_name": Action(
        lambda r: r.runtime.host.set_spoken_name(r.data["name"], r.data["spoken"]), schemas.SPOKEN
    ),
    "reorder_player": Action(
        lambda r: r.runtime.host.reorder_player(r.data["name"], r.data["position"]),
        schemas.REORDER,
    ),
    "move_seat": Action(_move_seat, {**schemas.NAME, **schemas.PHONE}, _OPTIONAL),
    "fill_with_bots": Action(
        lambda r: r.runtime.host.fill_with_bots(r.data["players"]), schemas.FILL
    ),
    "lock_lobby": Action(
        lambda r: r.runtime.host.lock_lobby(locked=r.data["locked"]), schemas.LOCK
    ),
    "invite": Action(_invite, schemas.INVITE),
    "practice_call": Action(lambda r: r.runtime.host.practice_call()),
    "start_game": Action(_start_game),
    "next_round": Action(_next_round),
    "pause": Action(lambda r: r.runtime.host.pause(r.user)),
    "resume": Action(
        lambda r: r.runtime.host.resume(r.user, captions=r.data["captions"]),
        schemas.RESUME,
    ),
    "advance": Action(lambda r: r.runtime.host.advance(r.user)),
    "extend": Action(lambda r: r.runtime.host.extend(r.data["seconds"], r.user), schemas.EXTEND),
    "repeat": Action(lambda r: r.runtime.host.repeat(r.user)),
    "declare_draw": Action(lambda r: r.runtime.host.declare_draw(r.user)),
    "say": Action(lambda r: r.runtime.host.say(r.data["message"]), schemas.SAY),
    "skip_teaching": Action(
        lambda r: r.runtime.host.skip_teaching(skip=r.data["skip"]), schemas.SKIP
    ),
    "skip_to_end": Action(lambda r: r.runtime.host.skip_to_end(r.user)),
    "end_game": Action(lambda r: r.runtime.host.end_game(r.user)),
    "clear_table": Action(lambda r: r.runtime.host.clear_table()),
    "sound_check": Action(_sound_check, response=_OPTIONAL),
    "show_on_tv": Action(lambda r: r.runtime.web.casting.show()),
    "renew_tv_code": Action(lambda r: r.runtime.host.renew_tv_code()),
    "get_table": Action(_get_table, response=_ONLY),
    "get_links": Action(_links, response=_ONLY),
    **RECORD_ACTIONS,
}
