"""Each person's record: whose it is, what it counts, and who is shown it."""

import asyncio
import csv
from datetime import timedelta
from io import StringIO
from pathlib import Path

from homeassistant.exceptions import Unauthorized
from homeassistant.util import dt as dt_util
import pytest

from .home import FIVE, NAMES, refused
from .test_quick_night import act


async def finish(home, roles=FIVE):
    """Deal to those who are seated. The wolf in the first seat is voted out by all."""
    await home.vote(roles, call_seconds=1)
    for seat in range(2, len(roles) + 1):
        await act(home, seat, "vote", 1)
    await act(home, 1, "vote", 2)
    await home.until(phase="over")


async def play(home, names=NAMES[:5], **browsers):
    """One game with a fresh table. A keyword gives the id of that guest's browser."""
    await home.do("end_game")
    await home.do("clear_table")
    code = (await home.get("new_game"))["join_code"]
    guests = [await home.connect() for _ in names]
    for guest, name in zip(guests, names, strict=True):
        await guest.ask("join", code=code, name=name, browser=browsers.get(name, ""))
    await finish(home)
    return guests


async def rematch(home):
    await home.do("new_game")
    await finish(home)


async def people(home, **which):
    return {each["name"]: each for each in (await home.get("get_records", **which))["people"]}


async def games(home, **which):
    return {name: each["games"] for name, each in (await people(home, **which)).items()}


async def test_a_record_has_what_happened_and_no_place_before_the_third_game(home):
    await play(home)
    await rematch(home)
    assert {each["place"] for each in (await people(home)).values()} == {None}
    await rematch(home)
    await home.reload()
    everyone = await people(home)
    ann, bo = everyone["Ann"], everyone["Bo"]
    assert (ann["place"], ann["games"], ann["wins"], ann["votes"]) == (5, 3, 0, 0)
    assert ann["sides"] == {"wolves": {"games": 3, "wins": 0}}
    assert ann["life"] == {"games": 3, "survived": 0, "percent": 50}
    assert (ann["partner"], ann["nemesis"]) == (None, {"name": "Bo", "games": 3, "wins": 3})
    assert (bo["place"], bo["votes"], bo["hits"], bo["streak"]) == (1, 3, 3, 3)
    assert bo["roles"] == {"seer": {"games": 3, "wins": 3}}
    assert (bo["awards"], bo["nemesis"]) == ({"voter": 3}, None)
    assert bo["partner"] == {"name": "Cy", "games": 3, "wins": 3}
    assert ann["rating"] < 1000 < bo["ratings"][0] < bo["ratings"][2] == bo["rating"]


async def test_a_guest_is_known_by_name_or_browser_and_finds_their_face(home):
    _, bo, *_ = await play(home, Ann="one", Bo="two")
    await home.do("new_game")
    await bo.ask("portrait", portrait="turtle")
    await finish(home)
    _, bobby, *_ = await play(home, ["ANN", "Bobby", "Di", "Cy", "Flo"], Bobby="two", Di="one")
    assert await games(home) == {"ANN": 3, "Bo": 3, "Cy": 3, "Di": 3, "Ed": 2, "Flo": 1}
    assert home.table["seats"][1]["portrait"] == "turtle"
    assert bobby.me["record"]["name"] == "Bo"
    assert "Bobby" in (await home.get("get_recap"))["winners"]


async def test_a_person_is_known_on_a_new_phone_but_a_shared_login_tells_nobody_apart(home):
    (ann, anns), (family, ours) = await home.add_user("Ann"), await home.add_user("Family")
    for user in (ann, family):
        home.hass.states.async_set(f"person.{user.name}", "home", {"user_id": user.id})
    kept = await home.phone("Bo's", token=ours)
    for seated in (("Ann", "Bo", "Cy"), ("Annie", "Bob", "Di")):
        await home.do("end_game")
        await home.do("clear_table")
        await home.do("new_game")
        phones = (await home.phone("New", token=anns), kept, await home.phone("New", token=ours))
        for name, phone in zip(seated, phones, strict=True):
            await home.do("add_player", name=name, device_id=phone.device_id)
        await home.join("Ed"), await home.join("Flo")
        await finish(home)
    assert await games(home) == {"Ann": 2, "Bo": 2, "Cy": 1, "Di": 1, "Ed": 2, "Flo": 2}
    await home.do("clear_table")
    offered = {each["device_id"]: each["suggested_name"] for each in (await home.desk())["phones"]}
    assert offered[kept.device_id] == "Bo"


async def test_bots_have_no_record_and_the_meter_learns_only_from_people(home):
    await play(home)
    await home.do("end_game")
    await home.do("clear_table")
    await home.seat_guests(1)
    await home.do("fill_with_bots")
    await home.deal()
    await home.do("remove_player", name="Ann")
    await home.until(phase="over")
    assert await games(home) == {"Ann": 2, "Bo": 1, "Cy": 1, "Di": 1, "Ed": 1}
    await home.do("new_game")
    await home.do("fill_with_bots")
    estimate = await anext(home.runtime.meter.estimates(home.runtime.feed.view.settings, 5))
    assert estimate["learned_from"] == 1


async def test_a_rename_a_merge_and_their_refusals(home):
    await play(home)
    await play(home, ["Ann", "Beau", "Cy", "Di", "Ed"])
    with refused("record_exists", "Bo has a record"):
        await home.do("rename_person", name="beau", new_name=" BO ")
    with refused("unknown_person", "Zed"):
        await home.do("rename_person", name="Zed", new_name="Zoe")
    with refused("empty_name"):
        await home.do("rename_person", name="Bo", new_name=" ")
    await home.do("rename_person", name="beau", new_name="bo", merge=True)
    await home.do("rename_person", name="Bo", new_name="Boris")
    before = await people(home)
    assert (before["Boris"]["games"], before["Boris"]["rating"]) == (2, before["Cy"]["rating"])
    assert all("Boris" in game["roles"] for game in (await home.get("get_history"))["games"])
    await home.reload()
    assert await people(home) == before
    await rematch(home)
    assert await games(home) == dict.fromkeys(["Ann", "Boris", "Cy", "Di", "Ed"], 3)


async def test_two_records_of_one_game_can_be_merged_and_keep_their_seats(home):
    await play(home)
    await home.do("rename_person", name="Ann", new_name="Bo", merge=True)
    bo = (await people(home))["Bo"]
    assert (bo["games"], bo["wins"], len(bo["ratings"])) == (2, 1, 1)
    assert len((await home.get("get_recap"))["roles"]) == 5


async def test_forgetting_takes_an_administrator_and_leaves_the_name_nowhere(home, hass_admin_user):
    await play(home, ["Ann", "Zebedee", "Cy", "Di", "Ed"], Zebedee="zebs-browser")
    await rematch(home)
    await rematch(home)
    await home.do("rename_person", name="Zebedee", new_name="Zeb")
    await home.do("new_season", name="Winter")
    await home.do("clear_table")
    tv, others = await home.watch(), await people(home, season="all")
    with pytest.raises(Unauthorized):
        await home.do("forget_person", name="Zeb", user=(await home.add_user("Guest"))[0])
    await home.do("forget_person", name="ZEB", user=hass_admin_user)
    await home.settle()
    shown = [await home.get(a) for a in ("get_recap", "get_history", "export_history")]
    shown += [await people(home, season="Season 1"), tv.view, home.hass.states.async_all("sensor")]
    storage = home.hass.config.path(".storage")
    files = await asyncio.to_thread(
        lambda: [p.read_text() for p in Path(storage).glob("werewolf.*")]
    )
    assert "zeb" not in repr((shown, files)).lower()
    assert "Player 2" in shown[0]["roles"]
    await home.reload()
    assert (await people(home, all=True))["Ann"]["rating"] == others["Ann"]["rating"]


async def test_a_season_closes_with_a_podium_and_the_next_starts_afresh(home):
    guest, *_ = await play(home)
    await rematch(home)
    await rematch(home)
    assert [board["title"] for board in guest.view["records"]["boards"]] == ["Tonight", "All time"]
    await home.do("new_season", name="Winter")
    for name in ("winter ", "Season 1", "ALL"):
        with refused("season_exists"):
            await home.do("new_season", name=name)
    with refused("unknown_season", "Season 1, Winter"):
        await home.get("get_records", season="Spring")
    assert await home.get("get_records") == {"season": "Winter", "people": []}
    await home.settle()
    podium = guest.view["records"]["podium"]
    assert [(row["name"], row["place"]) for row in podium["rows"]] == [(n, 1) for n in NAMES[1:5]]
    await rematch(home)
    assert guest.view["records"]["podium"] is None
    await home.reload()
    seasons = ("WINTER", "season 1", "all")
    assert [(await games(home, season=season))["Bo"] for season in seasons] == [1, 3, 4]
    assert home.hass.states.get("sensor.werewolf_leaderboard").attributes["ranking"][0]["wins"] == 4


async def test_tonight_ends_with_a_break_of_six_hours(home, monkeypatch):
    await play(home)
    tomorrow = dt_util.utcnow() + timedelta(hours=7)
    monkeypatch.setattr(dt_util, "utcnow", lambda: tomorrow)
    assert home.runtime.history.records.profiles_tonight() == []
    await rematch(home)
    for _ in range(2):
        assert {each["games"] for each in home.runtime.history.records.profiles_tonight()} == {1}
        await home.reload()


async def test_nothing_in_the_records_changes_before_the_ending_is_told(home):
    guest, *_ = await play(home)
    await home.do("new_game")
    await home.vote()
    before, sent = await people(home), len(guest.frames)
    for seat in range(1, 6):
        await act(home, seat, "vote", 1 if seat > 1 else 2)
    while not home.table["outcome"]:
        assert await people(home) == before
        await asyncio.sleep(0.2)
    during = [frame for frame in guest.frames[sent:] if not frame["table"]["outcome"]]
    assert during
    assert not [frame for frame in during if "records" in frame or "record" in frame["me"]]
    assert await people(home) != before


async def test_the_export_keeps_accents_and_lets_no_name_become_a_formula(home):
    await home.do("new_season", name="@home")
    await play(home, ["=1+1", 'Zoë, "Z"', "-2", "a;=A1", "王芳"])
    text = (await home.get("export_history"))["csv"]
    header, *rows = csv.reader(StringIO(text.encode().decode("utf-8-sig")))
    assert text[0] == "\ufeff"
    assert header == ["finished", "season", "ruleset", "name", "role", "side", "won"]
    assert [row[3] for row in rows] == ["'=1+1", 'Zoë, "Z"', "'-2", "a;'=A1", "王芳"]
    assert rows[0][1:] == ["'@home", "werewolf", "'=1+1", "werewolf", "wolves", "false"]
    finished = dt_util.as_utc(dt_util.parse_datetime(rows[0][0]))
    assert abs(finished - dt_util.utcnow()) < timedelta(hours=1)
