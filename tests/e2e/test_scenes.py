"""Every scene of two real games, with the longest names, on every size of screen."""

from copy import deepcopy
from io import BytesIO

from PIL import Image, ImageStat
from playwright.async_api import expect
import pytest
import pytest_asyncio

from custom_components.werewolf.wording.catalogue import LANGUAGES
from devtools.sim import tour
from devtools.sim.browser import TV, hide_the_sidebar, open_page

from .checks import misfits, serious_findings, watch_for_errors
from .conftest import furnished

pytestmark = [
    pytest.mark.xdist_group("scenes"),
    pytest.mark.timeout(500),
]

SIZES = [(1024, 600), (1280, 720), (1920, 1080), (3840, 2160)]
PAGED = ("over", "discussion")
TURN_PAGE = """async tv => {
    tv.turnPage();
    clearTimeout(tv.timer);
    await tv.updateComplete;
    return tv.page;
}"""
NAMES = [
    *["W" * 23 + letter for letter in "ABCD"],
    "Bartholomew Featherstone",
    "Maximiliane von Hohenloh",
    "狼" * 23 + "人",
    "🐺" * 23 + "🌙",
    "Александра Константиновн",
    "<img src=x onerror=a()>!",
    "عبد الرحمن بن عبد العزيز",
    "Wolfeschlegelsteinhausen",
    "María de los Ángeles Paz",
    "Jean-Baptiste Poquelin J",
    "MMMMMMMMMMM WWWWWWWWWWWW",
    *[f"Anastasia Papadopoulou {letter}" for letter in "ABCD"],
    *["W" * 23 + letter for letter in "EFGHI"],
]


@pytest_asyncio.fixture(
    scope="module", loop_scope="session", params=[24, pytest.param(15, marks=pytest.mark.long)]
)
async def evening(shared_house, shared_browser, request):
    """The fullest table of each of the TV's two layouts."""
    async with furnished(shared_house) as house:
        await house.client.command("werewolf/set_options", options={"style": "teaching"})
        games = await tour.take(house, NAMES[: request.param], LANGUAGES)
        yield house, games, shared_browser, await house.client.get("new_game")
    for context in shared_browser.contexts:
        await context.close()


async def every_scene(page, tv):
    """Show each scene and each page of the story, and gather what does not fit."""
    found = {}
    for name in tour.SCENES:
        frame = tour.scene(tv, name)
        await tour.show(page, "werewolf-tv", frame)
        if name != "idle":
            shown = await page.locator(".seat .name").all_text_contents()
            assert shown == [seat["name"] for seat in frame["table"]["seats"]]
        await page.locator("werewolf-tv").evaluate("tv => clearTimeout(tv.timer)")
        found[name] = await misfits(page)
        while name in PAGED and (number := await page.locator("werewolf-tv").evaluate(TURN_PAGE)):
            found[f"{name} {number}"] = await misfits(page)
    assert {"over 4", "discussion 3"} <= found.keys()
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize("door", ["page", pytest.param("dashboard", marks=pytest.mark.long)])
async def test_the_tv_fits_at_four_sizes(evening, door):
    house, games, browser, links = evening
    url = links["tv_url"] if door == "page" else f"{house.url}/werewolf-tv"
    page = await open_page(browser, url, house.token, reduced_motion="reduce", **TV)
    await expect(page.get_by_text("Scan to join")).to_be_visible()
    if door == "dashboard":
        await hide_the_sidebar(page)
    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        await page.wait_for_timeout(700)
        assert await every_scene(page, games.tvs["en"]) == {}, (width, height)
    # The measure itself must be able to fail.
    await page.locator(".name").first.evaluate("name => name.style.fontSize = '4em'")
    await page.locator(".name").last.evaluate("name => name.style.fontSize = '0.9em'")
    assert {fault.split(":")[0] for fault in await misfits(page)} >= {"spills", "too small"}
    await page.context.close()


@pytest.mark.long
async def test_the_tv_fits_in_every_language(evening):
    _, games, browser, links = evening
    smallest = {"viewport": {"width": 1024, "height": 600}, "reduced_motion": "reduce"}
    page = await open_page(browser, links["tv_url"], **smallest)
    errors = watch_for_errors(page)
    await expect(page.get_by_text("Scan to join")).to_be_visible()
    for language, tv in games.tvs.items():
        assert await every_scene(page, tv) == {}, language
    assert errors == []


async def test_the_story_pages_by_itself_and_comes_round_again(evening):
    _, games, browser, links = evening
    page = await open_page(browser, links["tv_url"], reduced_motion="reduce", **TV)
    await expect(page.get_by_text("Scan to join")).to_be_visible()
    await page.locator("werewolf-tv").evaluate("tv => tv.session.close()")
    await page.clock.install()
    await tour.show(page, "werewolf-tv", tour.scene(games.tvs["en"], "over"))
    titles = []
    for _ in range(60):
        titles.append(await page.locator("main h1, main h2").first.text_content())
        await page.clock.fast_forward("01:00")
    assert "win" in titles[0]
    assert {"Awards", "Night 1", "Day 1", titles[0]} <= set(titles[1:])
    await page.context.close()


MOVING = "tv => tv.shadowRoot.getAnimations().map(each => each.effect.target.className)"


async def test_ballots_fly_and_a_card_turns_unless_motion_is_reduced(evening):
    _, games, browser, links = evening
    counted = tour.scene(games.tvs["en"], "count")
    uncounted = deepcopy(counted)
    uncounted["table"]["telling"] |= {"tally": [], "ballots": []}
    for motion in ("no-preference", "reduce"):
        page = await open_page(browser, links["tv_url"], reduced_motion=motion, **TV)
        await expect(page.get_by_text("Scan to join")).to_be_visible()
        moving = set()
        for frame in (tour.scene(games.tvs["en"], "over"), uncounted, counted):
            await tour.show(page, "werewolf-tv", frame)
            moving |= set(map(str, await page.locator("werewolf-tv").evaluate(MOVING)))
        assert moving == set() if motion == "reduce" else moving >= {"paper", "token turned"}
        await page.context.close()


async def brightness(page):
    return ImageStat.Stat(Image.open(BytesIO(await page.screenshot())).convert("L")).mean[0] / 255


async def test_the_tvs_night_does_not_light_faces(evening):
    _, games, browser, links = evening
    page = await open_page(browser, links["tv_url"], reduced_motion="reduce", **TV)
    await expect(page.get_by_text("Scan to join")).to_be_visible()
    await tour.show(page, "werewolf-tv", tour.scene(games.tvs["en"], "night"))
    assert await brightness(page) < 0.07


async def test_every_players_screen_works_at_320_pixels_and_passes_axe(evening):
    house, games, browser, links = evening
    await house.client.call("remove_player", name=NAMES[0])
    page = await open_page(browser, links["join_url"], viewport={"width": 320, "height": 568})
    errors = watch_for_errors(page)
    await page.get_by_label("Your name").fill("Ann")
    assert await serious_findings(page, "werewolf-player-page") == []
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("You are in.")).to_be_visible()

    roles = {"night": "werewolf", "witch": "witch", "look": "hunter", "shot": "hunter"}
    roles |= {"decision": "minion", "bequest": "minion", "react": "tanner"}
    for name in tour.SCENES:
        await tour.show(
            page, "werewolf-player", tour.scene(games.players[roles.get(name, "seer")], name)
        )
        if name == "discussion":
            for section in ("Earlier dawns and votes", "Your notes"):
                await page.get_by_text(section, exact=True).click()
            await page.get_by_text("Show it without holding").click()
        assert await serious_findings(page, "werewolf-player") == [], name
        assert await page.evaluate("document.documentElement.scrollWidth") == 320, name

    glow = []
    for role in ("werewolf", "seer"):
        # With the long names, the deal would decide how many bright emoji are in view.
        frame = deepcopy(tour.scene(games.players[role], "night"))
        for seat in frame["table"]["seats"]:
            seat["name"] = f"Player {seat['seat']}"
        await tour.show(page, "werewolf-player", frame)
        await page.evaluate("scrollTo(0, 0)")
        glow.append(await brightness(page))
    assert max(glow) < 0.08
    assert glow[0] == pytest.approx(glow[1], abs=0.015)
    assert errors == []
