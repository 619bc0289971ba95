"""The actions that read and change the history."""

from homeassistant.core import SupportsResponse

from ..history.history import ALL
from . import schemas
from .action import Action, Request, Response


async def _get_recap(request: Request) -> Response:
    return request.runtime.history.records.recap(request.runtime.preferences.words())


async def _get_history(request: Request) -> Response:
    records = request.runtime.history.records
    return {
        "games": records.games(request.runtime.preferences.words()),
        "leaderboard": records.leaderboard(),
    }


async def _get_records(request: Request) -> Response:
    runtime, data = request.runtime, request.data
    wanted = ALL if data["all"] else data.get("season")
    # A script that asks as a game ends would otherwise get the ratings from before it.
    await runtime.history.rated()
    season, people = await runtime.history.season(wanted, runtime.preferences.words())
    return {"season": season, "people": people}


async def _new_season(request: Request) -> None:
    runtime = request.runtime
    await runtime.history.new_season(request.data["name"], runtime.preferences.words())


async def _rename_person(request: Request) -> None:
    data = request.data
    await request.runtime.history.rename(data["name"], data["new_name"], merge=data["merge"])


async def _forget_person(request: Request) -> None:
    had = await request.runtime.history.forget(request.data["name"])
    await request.runtime.host.forget_spoken_names(had)


async def _export_history(request: Request) -> Response:
    return {"csv": await request.runtime.history.as_csv(request.runtime.preferences.words())}


_ONLY = SupportsResponse.ONLY

RECORD_ACTIONS = {
    "get_recap": Action(_get_recap, response=_ONLY),
    "get_history": Action(_get_history, response=_ONLY),
    "get_records": Action(_get_records, schemas.RECORDS, _ONLY),
    "new_season": Action(_new_season, schemas.SEASON),
    "rename_person": Action(_rename_person, schemas.RENAME_OR_MERGE),
    "forget_person": Action(_forget_person, schemas.NAME, admin_only=True),
    "export_history": Action(_export_history, response=_ONLY),
    "clear_history": Action(lambda r: r.runtime.history.clear(), admin_only=True),
}
