"""The commands behind the panel's history: the games, the records, and one game's story."""

from collections.abc import Sequence
from typing import Any, TypedDict

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
import probatio

from ..common.refusals import translated
from ..history import tables
from ..history.stories import StoredGame
from ..history.tables import Board, Profile
from ..runtime import running

_LANGUAGE: dict[str | probatio.Marker, Any] = {probatio.Optional("language", default=""): str}


class RecordsPage(TypedDict):
    """What `werewolf/records` responds with. `least` is the games that a place takes."""

    people: Sequence[Profile]
    least: int
    podium: Board | None
    seasons: Sequence[str]
    games: Sequence[StoredGame]


@websocket_api.websocket_command({probatio.Required("type"): "werewolf/history", **_LANGUAGE})
@callback
def history(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """The games, the leaderboard, and the last game's story in the screen's language."""
    with translated():
        runtime = running(hass)
    records, words = runtime.history.records, runtime.preferences.words(msg["language"])
    recap = records.recap(words) if records.played else None
    connection.send_result(
        msg["id"],
        {"games": records.games(words), "leaderboard": records.leaderboard(), "recap": recap},
    )


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "werewolf/records",
        probatio.Optional("season"): str,
        probatio.Optional("tonight", default=False): bool,
        **_LANGUAGE,
    }
)
@websocket_api.async_response
async def records(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """Everyone's record in a season, in all of them or tonight, and the latest games."""
    with translated():
        runtime = running(hass)
        words = runtime.preferences.words(msg["language"])
        title, people = await runtime.history.season(msg.get("season"), words)
    now, tonight = runtime.history.records, msg["tonight"]
    people = now.profiles_tonight() if tonight else people
    page: RecordsPage = {
        "people": people,
        "least": tables.GAMES_FOR_A_PLACE_TONIGHT if tonight else tables.GAMES_FOR_A_PLACE,
        "podium": None if tonight else now.podium(title, words),
        "seasons": now.season_names(words),
        "games": now.numbered_games(words),
    }
    connection.send_result(msg["id"], page)


@websocket_api.websocket_command(
    {probatio.Required("type"): "werewolf/story", probatio.Required("number"): int, **_LANGUAGE}
)
@callback
def story(hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]) -> None:
    """The story of one of the latest games."""
    with translated():
        runtime = running(hass)
        words = runtime.preferences.words(msg["language"])
        connection.send_result(msg["id"], runtime.history.records.story(msg["number"], words))
