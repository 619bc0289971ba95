"""Finds problems with the set-up that would spoil a game, for the panel's check list."""

from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import TypedDict

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.helpers.recorder import DATA_INSTANCE
from yarl import URL

from ..config.repairs import phones_gone
from ..phones.app import TAP_EVENT
from ..phones.outbox import DAILY_LIMIT
from ..room.devices import integration_of, name_of
from ..room.faults import DeviceError
from ..runtime import Runtime

type _Findings = Iterator[tuple[str, dict[str, str]]]

PUSHES_PER_GAME = 150
_CONTAINER_NETWORKS = (ip_network("172.17.0.0/16"), ip_network("172.30.32.0/23"))


class Finding(TypedDict):
    """The key of a sentence, and the values for it."""

    key: str
    values: dict[str, str]


def findings(runtime: Runtime) -> list[Finding]:
    """Run every check, and return the findings with the most serious kinds first."""
    checks = (_check_address, _check_room, _check_phones, _check_tv, _check_recorder)
    return [{"key": key, "values": values} for check in checks for key, values in check(runtime)]


def _check_address(runtime: Runtime) -> _Findings:
    address = runtime.web.links.address
    host = URL(address).host or "localhost"
    unreachable = host == "localhost"
    with suppress(ValueError):
        ip = ip_address(host)
        inside = any(ip in network for network in _CONTAINER_NETWORKS)
        unreachable = ip.is_loopback or ip.is_link_local or inside
    if unreachable:
        yield "address", {"address": address}


def _check_room(runtime: Runtime) -> _Findings:
    hass, narrator, options = runtime.hass, runtime.room.narrator, runtime.preferences.options()
    speakers, faults = narrator.speakers, list[DeviceError]()
    if not speakers:
        yield "no_voice", {}
    elif any(speaker.plays_clips for speaker in speakers):
        try:
            narrator.voice()
        except DeviceError as fault:
            faults.append(fault)
    for entity_id in (*options.speakers, *options.lights):
        if (state := hass.states.get(entity_id)) is None or state.state == STATE_UNAVAILABLE:
            faults.append(DeviceError("unavailable", name=name_of(hass, entity_id)))
    faults += [speaker.failure for speaker in speakers if speaker.failure]
    found = [(fault.key, fault.values) for fault in (*faults, *runtime.room.warnings())]
    yield from [each for number, each in enumerate(found) if each not in found[:number]]
    if sum(integration_of(hass, speaker.entity_id) == "sonos" for speaker in speakers) > 1:
        yield "echo", {}


def _check_phones(runtime: Runtime) -> _Findings:
    view, join = runtime.feed.view, runtime.preferences.words().join
    if gone := phones_gone(runtime.hass, runtime):
        yield "phone_gone", {"name": join(gone)}
    seated = [seat for seat in view.players if seat.device_id]
    if view.practising:
        if silent := [p.name for p in view.players if not p.bot and p.practice is None]:
            yield "no_answer", {"name": join(silent)}
    elif seated and view.game is None:
        yield "no_practice", {}
    sent = runtime.phones.outbox.sent_today
    if near := [s.name for s in seated if sent(s.device_id or "") > DAILY_LIMIT - PUSHES_PER_GAME]:
        yield "push_limit", {"name": join(near), "limit": str(DAILY_LIMIT)}


def _check_tv(runtime: Runtime) -> _Findings:
    tv = runtime.preferences.options().tv
    if problem := runtime.web.casting.problem:
        yield "tv", {"cause": runtime.preferences.words().error(problem.key, problem.details)}
    if tv and integration_of(runtime.hass, tv) == "cast" and not runtime.web.links.has_https:
        yield "no_https", {}


def _check_recorder(runtime: Runtime) -> _Findings:
    recorder = runtime.hass.data.get(DATA_INSTANCE)
    phones = any(seat.device_id for seat in runtime.feed.view.players)
    if phones and recorder and TAP_EVENT not in recorder.exclude_event_types:
        yield "recorder", {}
