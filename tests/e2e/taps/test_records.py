"""The records in the real panel, and a guest who comes back."""

import os

import pytest

from ..checks import serious_findings
from .conftest import name


async def play(evening, count=7):
    """A game that the village wins, since the wolf leaves."""
    await evening.client.call("end_game")
    await evening.client.call("clear_table")
    await evening.lobby(count, werewolves=1)
    by_role = await evening.deal()
    await evening.client.call("remove_player", name=name(by_role["werewolf"]))
    await evening.until(phase="over")


@pytest.mark.skipif(
    "TAPS_IN_WEBKIT" in os.environ, reason="the audit and the download need Playwright"
)
@pytest.mark.long
async def test_a_host_reads_merges_forgets_exports_and_closes_a_season(evening, tmp_path):
    for _ in range(3):
        await play(evening)
    host = await evening.host()
    page = host.driver.page

    async def look(moment):
        assert await serious_findings(page, "werewolf-panel") == []
        (tmp_path / f"{moment}.png").write_bytes(await host.driver.screenshot())

    await host.tap("History")
    await host.shows("A win against the odds counts for more.")
    await look("records")
    await page.get_by_role("button", name="The village wins").last.click()
    await host.shows("left the game.")
    await look("story")
    await host.tap("← Back to the list")
    await page.locator(".entry", has_text="Gus").click()
    await host.shows("Wins by role")
    await look("person")
    await host.fill("Name", "flo\n")
    await host.sees("Gus and flo become one record")
    await host.tap("Merge")
    await host.shows(" of 6")
    await page.locator(".entry", has_text="Ed").click()
    await host.tap("Forget this person")
    await host.sees("The record of Ed is deleted")
    await host.tap("Forget this person", "Start a new season")
    await host.fill("The new season's name", "Winter\n")
    await host.shows("The best of Season 1")
    await look("podium")

    async with page.expect_download() as download:
        await host.tap("Export for a spreadsheet")
    saved = (await (await download.value).path()).read_bytes()
    assert saved.startswith(b"\xef\xbb\xbffinished,")
    assert [saved.count(each) for each in (b",Flo,", b",Gus,", b",Ed,")] == [6, 0, 0]


@pytest.mark.long
async def test_a_guest_who_comes_back_finds_their_face_and_name(evening, tmp_path):
    async def come(*taps, typed):
        await evening.client.call("clear_table")
        await evening.lobby(0)
        await guest.open(evening.links["join_url"])
        await guest.sees("Your name")
        assert bool(await guest.has("Welcome back")) == (typed != "Zoë")
        (tmp_path / f"{typed}.png").write_bytes(await guest.driver.screenshot())
        await guest.tap(*taps)
        await guest.fill("Your name", f"{typed}\n")
        await evening.client.until(lambda table: table["seats"])
        await evening.client.call("fill_with_bots")
        await evening.client.call("start_game")
        await evening.client.call("remove_player", name=typed)
        await evening.client.call("skip_to_end")
        await evening.until(phase="over")
        await evening.client.call("end_game")

    guest = await evening.phone()
    await come(typed="Zoë")
    await come(typed="Zo")
    await come("I am someone else", typed="Max")
    people = (await evening.client.get("get_records"))["people"]
    assert {each["name"]: each["games"] for each in people} == {"Zoë": 2, "Max": 1}
