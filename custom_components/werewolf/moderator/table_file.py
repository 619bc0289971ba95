"""Reads the table from disk: migrates it, proves it, and keeps the seats if the game is damaged."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields
from random import Random

from homeassistant.core import HomeAssistant

from ..bots.driver import Bots
from ..common.storage import Json, Saved
from ..game.codec import DamagedError
from ..game.deal import MAX_PLAYERS, MAX_WOLVES, specials_of
from ..game.engine import Game
from ..game.facts import Fact, Phase
from ..game.role import ROLES
from ..game.rulesets import OUTCOMES, RULESETS
from ..game.settings import TIMES
from .table import SavedLobby, SavedTable

_LONGEST_REHEARSAL = 5000


async def load(hass: HomeAssistant) -> Saved[SavedTable]:
    """The table as it was last saved."""
    saved = Saved(hass, "game", SavedTable(), [_to_format_2])
    await saved.load(_check, _without_its_game)
    return saved


def _to_format_2(table: Json) -> None:
    """Format 1 worked out what a player knew from the roles, which could not change."""
    wolves = ("werewolf", "white_wolf", "mafioso")
    # With no game there is nothing to do, and one that is damaged is caught by the check.
    with suppress(LookupError, TypeError):
        players = table["game"]["players"]
        pack = [player["seat"] for player in players if player["role_id"] in wolves]
        for player in players:
            player["card"] = player["role_id"]
            if player["role_id"] in (*wolves, "minion"):
                player["knows"] = [seat for seat in pack if seat != player["seat"]]
            player["seen"] = [{"seat": seat, "wolf": seat in pack} for seat in player.pop("looks")]
            if not player.pop("has_ballot"):
                player["spent"] = [*player["spent"], "pardon"]
        if table["game"]["step"]["phase"] == "night" and not table["pause"]:
            table["eyes"] = "role_awake"


def _without_its_game(table: Json) -> Json:
    kept = {field.name for field in fields(SavedLobby)} - {"join_code"}
    return {name: value for name, value in table.items() if name in kept}


def _check(table: SavedTable) -> None:
    """Raise unless the table is usable. No wording is asked: a release may change any of it."""
    settings = table.settings
    for each in (settings, *table.saved_deals.values()):
        specials_of(RULESETS[each.ruleset], each.roles)
    _require(
        all(1 <= getattr(settings, time) <= most for time, most in TIMES.items()),
        0 <= settings.werewolves <= MAX_WOLVES,
        len(table.seats) <= MAX_PLAYERS,
        all([table.tv_code, *[seat.token for seat in (*table.seats, *table.waiting)]]),
        all(each.facts and _fit(each.facts, len(each.names)) for each in table.untold),
    )
    if table.game:
        _require(table.join_code, table.game.ruleset == settings.ruleset)
        _rehearse(Game(deepcopy(table.game)), len(table.seats))
    if news := table.news:
        _require(table.game and table.game.id == news.before.id, _fit(news.said, len(table.seats)))
        _rehearse(Game(deepcopy(news.before)), len(table.seats))


def _rehearse(game: Game, players: int) -> None:
    """Check what is shown of a game now, and play a copy of it to the end."""
    seats, view, step = range(1, players + 1), game.public_view(), game.step
    _require(
        [seat.seat for seat in view.seats] == list(seats),
        all(ROLES[player.role_id] for player in game.state.players),
        step.cues,
        step.call in (None, *ROLES),
        step.phase not in (Phase.IDLE, Phase.LOBBY),
        view.outcome in OUTCOMES if step.phase is Phase.OVER else view.outcome is None,
        _fit(_shown(game), players),
    )
    bots = Bots(game, seats, Random(0))
    for _ in range(_LONGEST_REHEARSAL):
        if game.over:
            break
        bots.play_step()
    _require(*[_fit((*each.night, *each.day), players) for each in game.recap().rounds])


def _shown(game: Game) -> Iterator[Fact]:
    """Every fact that is on show, and every other mention of a seat in the shape of one."""
    view = game.public_view()
    yield from view.step.cues
    yield Fact("", view.tied, tuple(filter(None, (view.sheriff, view.condemned))))
    yield from [said.fact for said in view.statements]
    for result in view.days:
        yield from result.facts
        yield Fact("", result.out, tuple(count.seat for count in result.tally if count.seat))
        yield from [Fact("", (move.seat,), move.targets) for move in result.ballots]
    for me in [game.seat_view(seat.seat) for seat in view.seats]:
        yield from (*me.notes, *me.told)
        yield Fact("", me.knows, tuple(look.seat for look in me.seen))
    yield from [Fact("", (move.seat,), move.targets) for move in game.state.moves]


def _fit(facts: Iterable[Fact], players: int) -> bool:
    return all(1 <= seat <= players for fact in facts for seat in (*fact.who, *fact.whom))


def _require(*conditions: object) -> None:
    if not all(conditions):
        raise DamagedError("the table is impossible")
