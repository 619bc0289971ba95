"""Reads the table from disk, and checks it. If only its game is damaged, the seats are kept."""

from dataclasses import fields

from homeassistant.core import HomeAssistant

from ..common.storage import Json, Saved
from ..game import soundness
from ..game.deal import MAX_WOLVES, specials_of
from ..game.facts import Fact
from ..game.rulesets import MAX_PLAYERS, RULESETS
from ..game.settings import TIMES
from ..game.soundness import require, seats_in
from .table import SavedLobby, SavedTable
from .table_formats import MIGRATIONS


async def load(hass: HomeAssistant) -> Saved[SavedTable]:
    """The table as it was last saved."""
    saved = Saved(hass, "game", SavedTable(), MIGRATIONS)
    await saved.load(_check, _without_its_game)
    return saved


def _without_its_game(table: Json) -> Json:
    kept = {field.name for field in fields(SavedLobby)} - {"join_code"}
    return {name: value for name, value in table.items() if name in kept}


def _check(table: SavedTable) -> None:
    """Raise unless the table is usable.

    A game is not compared with the settings, which may already be those of the next game. Nor is
    any wording looked up, since a release may change any of it.
    """
    settings, players = table.settings, len(table.seats)
    for each in (settings, *table.saved_deals.values()):
        specials_of(RULESETS[each.ruleset], each.roles)
    require(
        all(1 <= getattr(settings, time) <= most for time, most in TIMES.items()),
        0 <= settings.werewolves <= MAX_WOLVES,
        players <= MAX_PLAYERS,
        table.tv_code,
        all(seat.token for seat in (*table.seats, *table.waiting)),
        all(each.facts and _fit(each.facts, len(each.names)) for each in table.untold),
    )
    if table.game:
        require(table.join_code)
        soundness.check(table.game, players)
    if news := table.news:
        require(table.game and table.game.id == news.before.id, _fit(tuple(news.said), players))
        soundness.check(news.before, players)


def _fit(facts: tuple[Fact, ...], players: int) -> bool:
    return all(1 <= seat <= players for seat in seats_in(facts))
