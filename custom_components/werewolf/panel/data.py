"""Everything on the host's panel that is not in the table's view."""

from collections.abc import Mapping, Sequence
import math
from typing import TypedDict, cast

from ..config.options import Options
from ..config.presets import PRESETS, minutes_of
from ..game.deal import MAX_WOLVES
from ..game.errors import RefusedError
from ..game.own_cards import LONGEST_TEXT
from ..game.rulesets import MAX_PLAYERS, RULESETS
from ..game.settings import PACES, TIMES
from ..moderator.feed import TableView
from ..narration.script import Script
from ..phones import app
from ..room.devices import name_of
from ..room.faults import DeviceError
from ..runtime import Runtime
from ..web import frames, protocol
from ..wording import names
from ..wording.catalogue import Words
from .checks import Finding, findings
from .choosing import obstacles, rule_groups

_SHORTEST_CALL = 10
_LONGEST_CALL = 60
_STEP = 5
_TIME_TO_THINK = 5
LONG_NIGHT = 180
WORTH_A_QUICK_NIGHT = 120
"""After a game whose first night took more seconds than this, the quick night is offered."""


class HouseholdPhone(TypedDict):
    """A phone with the companion app, and who plays on it."""

    device_id: str
    name: str
    player: str | None
    suggested_name: str


class Times(TypedDict):
    """A number of seconds for each setting that is a time."""

    call_seconds: int
    discussion_seconds: int
    vote_seconds: int


class Limits(Times):
    """The fewest and most players, and the most of each number and of each text's length."""

    least: int
    most: int
    wolves: int
    name: int
    card_text: int


class ChosenSettings(Times):
    """The settings by their actions' names. The house rules are further keys."""

    ruleset: str
    werewolves: int
    roles: Sequence[str]


class NightLength(TypedDict):
    """The seconds of the first night and of a later one, and whether either is too long."""

    first: int
    later: int
    long: bool


class Nights(TypedDict):
    """How long each kind of night would take."""

    called: NightLength
    quick: NightLength


class OfferedGame(TypedDict):
    """A ruleset that fits the table, with the preset for a first game of it."""

    ruleset: str
    preset: str


class PanelData(TypedDict):
    """What `werewolf/desk` sends."""

    settings: ChosenSettings
    problem: str | None
    specials: Sequence[str]
    obstacles: Mapping[str, str]
    rule_groups: Mapping[str, Sequence[str]]
    preset_minutes: Mapping[str, int]
    own_cards: Sequence[protocol.OwnCard]
    night: NightLength
    nights: Nights
    offers_quick_night: bool
    offered_game: OfferedGame | None
    saved_deals: Mapping[str, bool]
    default_wolves: int
    limits: Limits
    presets: Mapping[str, bool]
    paces: Mapping[str, Mapping[str, int]]
    phones: Sequence[HouseholdPhone]
    moves: Mapping[str, int]
    run: str
    practice: Sequence[float | None] | None
    suggested_call: int | None
    checks: Sequence[Finding]
    options: Options
    voice: str
    tv_speaks: bool
    address: str
    tv_url: str
    tv_screens: int
    games: int
    history_changes: int
    skips_teaching: bool | None


async def panel_data(runtime: Runtime, language: str) -> PanelData:
    """Collect the data that the host's panel shows now."""
    phones, view, problem = await _phones(runtime), runtime.feed.view, None
    words = runtime.preferences.words(language)
    settings, players = view.settings.flat(), len(view.players)
    dealing = RULESETS[view.settings.ruleset].dealing
    limits = {"least": dealing.players[0], "most": MAX_PLAYERS, "wolves": MAX_WOLVES, **TIMES}
    limits |= {"name": names.MAX_CHARACTERS, "card_text": LONGEST_TEXT}
    practice = [player.practice for player in view.players]
    offers_a_skip = view.knows_the_game or (
        view.teaching and runtime.history.records.played_tonight
    )
    called, quick = (_night_length(runtime, quick=each) for each in (False, True))
    try:
        view.settings.cards(players)
    except RefusedError as error:
        problem = words.error(error.key, error.details)
    return {
        "settings": cast("ChosenSettings", settings),
        "problem": problem,
        "specials": [role.id for role in RULESETS[view.settings.ruleset].specials],
        "obstacles": obstacles(view.settings, players, words) if view.in_lobby else {},
        "rule_groups": rule_groups(view.settings),
        "preset_minutes": {name: minutes_of(name, players) for name in PRESETS},
        "own_cards": [frames.own_card(card) for card in view.settings.own_cards],
        "night": quick if view.settings.rules.quick_night else called,
        "nights": {"called": called, "quick": quick},
        "offers_quick_night": _offers_quick_night(view, called),
        "offered_game": _offered_game(view),
        "saved_deals": {
            name: view.settings.taking_over(deal) == settings for name, deal in view.saved_deals
        },
        "default_wolves": dealing.usual_wolves(players),
        "limits": cast("Limits", limits),
        "presets": {
            name: name == view.preset
            for name, rules in PRESETS.items()
            if rules["ruleset"] == view.settings.ruleset
        },
        "paces": PACES,
        "phones": phones,
        "moves": {player.name: player.moves for player in view.players},
        "run": runtime.id,
        "practice": practice if view.practising else None,
        "suggested_call": _suggested_call([time for time in practice if time is not None]),
        "checks": findings(runtime),
        "options": runtime.preferences.options(),
        "voice": _voice(runtime, words),
        "tv_speaks": runtime.room.narrator.tv_speaks,
        "address": runtime.web.links.address,
        "tv_url": runtime.web.links.tv(view.tv_code),
        "tv_screens": len(runtime.web.tvs),
        "games": runtime.history.records.played,
        "history_changes": runtime.history.changes,
        "skips_teaching": view.knows_the_game if offers_a_skip else None,
    }


async def _phones(runtime: Runtime) -> list[HouseholdPhone]:
    players = runtime.feed.view.phones
    return [
        {
            "device_id": phone.device_id,
            "name": phone.name,
            "player": players.get(phone.device_id),
            "suggested_name": await runtime.phones.invitations.name_for(phone),
        }
        for phone in app.every_phone(runtime.hass)
        if phone.can_play
    ]


def _night_length(runtime: Runtime, *, quick: bool) -> NightLength:
    """Estimate how long the first night and a later night take, with the present deal.

    Night 2 stands for the later ones, because every role that wakes after night 1 wakes then.
    """
    view, words = runtime.feed.view, runtime.preferences.words()
    settings = view.settings.changed({"quick_night": quick})
    varied = runtime.preferences.options().style != "brief"
    first, later = (
        round(
            Script(settings, (), view.roles, night, 0, view.teaching, varied).night_seconds(words)
        )
        for night in (1, 2)
    )
    return {"first": first, "later": later, "long": max(first, later) > LONG_NIGHT}


def _offers_quick_night(view: TableView, called: NightLength) -> bool:
    """Whether a game has just ended whose nights were long, and could have been quick."""
    were_long = not view.settings.rules.quick_night and called["first"] > WORTH_A_QUICK_NIGHT
    if not (view.over and were_long):
        return False
    return bool(view.settings.changed({"quick_night": True}).deck(len(view.players)))


def _offered_game(view: TableView) -> OfferedGame | None:
    """Another game, for a table that is too small or too large for the one that is chosen."""
    players = len(view.players)
    if players not in RULESETS[view.settings.ruleset].dealing.players:
        for preset, rules in PRESETS.items():
            if players in RULESETS[rules["ruleset"]].dealing.players:
                return {"ruleset": rules["ruleset"], "preset": preset}
    return None


def _voice(runtime: Runtime, words: Words) -> str:
    """The name of the voice that is heard, or would be on a speaker or the TV."""
    narrator = runtime.room.narrator
    if narrator.joins_lines:
        return words.text("host.voice.own")
    try:
        voice = narrator.voice()
    except DeviceError:
        return words.text("host.voice.browser" if narrator.tv_speaks else "host.voice.captions")
    return ", ".join(filter(None, (name_of(runtime.hass, voice.engine), voice.name)))


def _suggested_call(times: list[float]) -> int | None:
    """A call length that leaves the slowest player a moment to think."""
    if not times:
        return None
    rounded = math.ceil((max(times) + _TIME_TO_THINK) / _STEP) * _STEP
    return min(_LONGEST_CALL, max(_SHORTEST_CALL, rounded))
