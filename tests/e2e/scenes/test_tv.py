"""Every scene on the TV, at tables of every size."""

from pathlib import Path

from playwright.async_api import expect
import pytest

from custom_components.werewolf.wording.catalogue import LANGUAGES
from devtools.gallery.easel import Easel
from devtools.gallery.recording import LONG_NAMES, NAMES
from devtools.sim.browser import TV, hide_the_sidebar, open_page

from ..checks import serious_findings
from .looks import brightness, faint_texts

pytestmark = [pytest.mark.xdist_group("tv"), pytest.mark.timeout(300)]

MISFITS = (Path(__file__).parent / "misfits.js").read_text()
SIZES = [(1024, 600), (1280, 720), (1920, 1080), (3840, 2160)]
PAGED = ("over", "second_day")
TURN_PAGE = """async tv => {
    tv.turnPage();
    clearTimeout(tv.timer);
    await tv.updateComplete;
    return tv.page;
}"""
BROKEN_WORDS = """tv => [...tv.shadowRoot.querySelectorAll(".stage *")]
    .flatMap(element => [...element.childNodes].filter(node => node.nodeType === Node.TEXT_NODE))
    .flatMap(node => [...node.data.matchAll(/[\\p{L}\\d]+/gu)].filter(({ 0: word, index }) => {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => `broken: ${word}`))"""
LONG_BUT_REAL = ["Maximiliane", "Bartholomew", "Anna-Katharina", "Großtante Wilhelmine"]


async def every_scene(page, show, recording, *measures):
    """Show each scene and each page of the story, and gather what the measures find."""
    found, screen = {}, page.locator("werewolf-tv")

    async def measure(name):
        found[name] = [fault for each in measures for fault in await screen.evaluate(each)]

    for name in recording.scenes:
        await show(frame := recording.tv(name))
        if name != "idle":
            shown = await page.locator(".name").all_text_contents()
            assert shown == [seat["name"] for seat in frame["table"]["seats"]]
        await screen.evaluate("tv => clearTimeout(tv.timer)")
        await measure(name)
        while name in PAGED and (number := await screen.evaluate(TURN_PAGE)):
            await measure(f"{name} {number}")
    assert "over 3" in found
    return {name: faults for name, faults in found.items() if faults}


async def resize(page, width, height):
    await page.set_viewport_size({"width": width, "height": height})
    await page.wait_for_timeout(700)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(24, SIZES[:1]), *[pytest.param(each, SIZES, marks=pytest.mark.long) for each in (24, 15)]],
)
async def test_the_fullest_table_of_each_layout_fits(tv, recorded, players, sizes):
    recording, page = await recorded(LONG_NAMES[:players], "de"), tv.page
    for size in sizes:
        await resize(page, *size)
        assert await every_scene(page, tv.show, recording, MISFITS) == {}, size
    # The measure itself must be able to fail.
    await tv.show(recording.tv("vote"))
    await page.locator(".name").first.evaluate("name => name.style.cssText = 'white-space: pre'")
    await page.locator(".name").last.evaluate("name => name.style.fontSize = '0.9em'")
    faults = await page.locator("werewolf-tv").evaluate(MISFITS)
    assert {fault.split(":")[0] for fault in faults} >= {"spills", "too small"}


@pytest.mark.long
async def test_the_card_fits_on_its_dashboard(house, browser, recorded):
    recording = await recorded(LONG_NAMES)
    url = f"{house.url}/werewolf-tv"
    page = await open_page(browser, url, house.token, reduced_motion="reduce", **TV)
    await expect(page.get_by_text("No game is on")).to_be_visible()
    await hide_the_sidebar(page)

    async def show(frame):
        receive = "async (tv, frame) => { tv.session.receive(frame); await tv.updateComplete }"
        await page.locator("werewolf-tv").evaluate(receive, frame)

    for size in SIZES:
        await resize(page, *size)
        assert await every_scene(page, show, recording, MISFITS) == {}, size


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_longest_names_fit_in_every_language(tv, recorded, language):
    await resize(tv.page, *SIZES[0])
    assert await every_scene(tv.page, tv.show, await recorded(LONG_NAMES, language), MISFITS) == {}


@pytest.mark.parametrize("players", [7, pytest.param(24, marks=pytest.mark.long)])
async def test_no_real_name_or_german_word_is_broken_or_cut(tv, recorded, players):
    recording = await recorded([*LONG_BUT_REAL, *NAMES][:players], "de")
    assert await every_scene(tv.page, tv.show, recording, MISFITS, BROKEN_WORDS) == {}
    await tv.show(recording.tv("vote"))
    await tv.page.locator(".name").first.evaluate("name => name.style.width = '2em'")
    assert await tv.page.locator("werewolf-tv").evaluate(BROKEN_WORDS) == ["broken: Maximiliane"]


async def test_a_crowd_sees_the_whole_tie_the_extra_votes_and_the_candidates(tv, recorded):
    recording, page = await recorded(NAMES), tv.page
    await tv.show(frame := recording.tv("tie"))
    table = frame["table"]
    tied = [NAMES[seat - 1] for seat in table["tied"]]
    assert len(tied) == 3
    await expect(page.locator(".tally .leads .option")).to_have_text(tied)
    marked, sheriff = (NAMES[table["result"][key] - 1] for key in ("marked", "counted_twice"))
    await expect(page.locator(".tally .note")).to_have_text(
        [
            f"The ballot of the Sheriff, {sheriff}, counts twice.",
            f"Two of the votes for {marked} are the Raven's.",
        ]
    )
    await expect(page.locator(".seat").nth(NAMES.index(marked))).to_contain_text("Raven: +2 votes")
    await tv.show(recording.tv("runoff"))
    await expect(page.locator("main bdi")).to_have_text(tied)


async def test_whoever_has_the_floor_is_the_only_one_who_is_lit(tv, recorded):
    recording = await recorded(NAMES)
    for scene in ("plea", "last_words", "defence"):
        await tv.show(frame := recording.tv(scene))
        speaker = NAMES[frame["table"]["speaker"] - 1]
        await expect(tv.page.locator(".seat.lit .name")).to_have_text([speaker])
        await expect(tv.page.locator("main bdi")).to_have_text([speaker])


async def test_the_tv_names_who_is_late_and_keeps_the_dawn_through_the_election(tv, recorded):
    recording = await recorded(NAMES)
    await tv.show(recording.tv("deal"))
    await expect(tv.page.locator("main")).to_contain_text("Waiting for Yusuf and Zoë")
    await tv.show(recording.tv("election"))
    await expect(tv.page.locator("main")).to_contain_text("died in the night")


async def test_a_vote_in_which_nobody_voted_draws_no_empty_panel(tv, recorded):
    frame = (await recorded(NAMES)).tv("elected")
    frame["table"]["result"] |= {"tally": [], "ballots": []}
    await tv.show(frame)
    await expect(tv.page.locator("main")).to_contain_text("is the Sheriff")
    await expect(tv.page.locator(".panel")).to_have_count(0)


@pytest.mark.parametrize("players", [4, pytest.param(24, marks=pytest.mark.long)])
async def test_every_scene_has_enough_contrast(tv, recorded, players):
    recording, found = await recorded(NAMES[:players]), {}
    for scene in recording.scenes:
        await tv.show(recording.tv(scene))
        await tv.page.locator("werewolf-tv").evaluate("tv => clearTimeout(tv.timer)")
        found[scene] = await faint_texts(tv.page, "werewolf-tv", "header, main")
        if players == 4 or scene in ("night", "tie", "over"):
            found[scene] += await serious_findings(tv.page, "werewolf-tv")
    assert {scene: faults for scene, faults in found.items() if faults} == {}
    await tv.show(recording.tv("vote"))
    await tv.page.locator("h1").evaluate("heading => heading.style.color = '#456'")
    assert len(await faint_texts(tv.page, "werewolf-tv", "main")) == 1


@pytest.mark.long
async def test_the_story_pages_by_itself_and_names_the_best_ghost(tv, recorded):
    page, over = tv.page, (await recorded(NAMES)).tv("over")
    await page.clock.install()
    await tv.show(over)
    await page.locator("werewolf-tv").evaluate("tv => tv.session.close()")
    titles, story = [], ""
    for _ in range(60):
        titles.append(await page.locator("main h1, main h2").first.text_content())
        story += await page.locator("main").inner_text()
        await page.clock.fast_forward("01:00")
    assert "win" in titles[0]
    assert {"Awards", "Night 1", "Day 1", titles[0]} <= set(titles[1:])
    assert "Best ghost: " in story


MOVING = "tv => tv.shadowRoot.getAnimations().map(each => each.effect.target.className)"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_ballots_fly_and_cards_land_unless_motion_is_reduced(browser, recorded, motion):
    recording = await recorded(NAMES)
    tv = await Easel.open(browser, "tv", reduced_motion=motion, **TV)
    uncounted, counted = recording.tv("count"), recording.tv("count")
    uncounted["table"]["telling"] |= {"tally": [], "ballots": []}
    counted["table"]["telling"] = recording.tv("tie")["table"]["result"]
    moving = set()
    for frame in (recording.tv("over"), uncounted, counted):
        await tv.show(frame)
        moving |= set(map(str, await tv.page.locator("werewolf-tv").evaluate(MOVING)))
    assert moving == set() if motion == "reduce" else moving >= {"paper", "pin card-pin"}


async def test_the_tvs_night_does_not_light_faces(tv, recorded):
    await tv.show((await recorded(NAMES)).tv("night"))
    assert await brightness(tv.page) < 0.07
