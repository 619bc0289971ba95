"""Every scene on a small phone: what stays in view, and what can be read from near and far."""

from playwright.async_api import expect
import pytest

from custom_components.werewolf.game.role import ROLES
from devtools.gallery.easel import Easel
from devtools.gallery.poses import POSES, strike
from devtools.gallery.recording import LONG_NAMES, NAMES
from devtools.sim.browser import SMALL_PHONE

from ..checks import serious_findings
from .looks import brightness, faint_texts, from_across_the_room, greatest_difference

pytestmark = [pytest.mark.xdist_group("phone"), pytest.mark.timeout(300)]

SCROLL_TO_THE_END = "part => { part.scrollTop = part.scrollHeight; return part.scrollTop }"
TOO_WIDE = """player => [...player.shadowRoot.querySelectorAll(".screen, .screen *")]
    .filter(each => each instanceof HTMLElement && !each.closest(".scenery, .choosing .labels"))
    .filter(each => each.getBoundingClientRect().right > innerWidth + 1
        || (each.matches("button, h1, p") && each.scrollWidth > each.clientWidth + 1))
    .map(each => each.outerHTML.slice(0, 80))"""


async def every_view(phone, recording):
    """Show each scene, and then each pose."""
    for scene in recording.scenes:
        await phone.show(recording.phone(scene))
        yield scene
    for name, pose in POSES.items():
        await strike(phone, recording, pose)
        yield name


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.long), "de"])
async def test_the_question_and_the_clock_stay_in_view_at_24_long_names(phone, recorded, language):
    page, timed = phone.page, []
    async for name in every_view(phone, await recorded(LONG_NAMES, language)):
        await page.locator(".stage").evaluate(SCROLL_TO_THE_END)
        await expect(page.get_by_role("heading", level=1), name).to_be_in_viewport(ratio=1)
        if await page.get_by_role("timer").locator("span").count():
            timed.append(name)
            await expect(page.get_by_role("timer"), name).to_be_in_viewport(ratio=1)
        assert (await page.locator(".stage").bounding_box())["height"] > 150, name
        assert await page.locator("werewolf-player").evaluate(TOO_WIDE) == [], name
    assert {"night", "witch", "poison", "discussion", "guide", "vote", "runoff"} <= set(timed)


async def test_a_step_opens_at_its_top_and_is_not_moved_while_it_lasts(phone, recorded):
    recording, stage = await recorded(LONG_NAMES, "de"), phone.page.locator(".stage")
    await phone.show(recording.phone("discussion"))
    scrolled = await stage.evaluate(SCROLL_TO_THE_END)
    await phone.show(recording.phone("discussion"))
    assert await stage.evaluate("stage => stage.scrollTop") == scrolled > 0
    await phone.show(recording.phone("vote"))
    assert await stage.evaluate("stage => stage.scrollTop") == 0


async def test_every_scene_passes_axe_and_has_enough_contrast_at_320_pixels(phone, recorded):
    page, found = phone.page, {}
    await page.set_viewport_size({"width": 320, "height": 568})
    async for name in every_view(phone, await recorded(NAMES[:12])):
        found[name] = await serious_findings(page, "werewolf-player")
        found[name] += await page.locator("werewolf-player").evaluate(TOO_WIDE)
        if name != "card":
            found[name] += await faint_texts(page, "werewolf-player", ".bar-row, .question")
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.long
async def test_everything_can_be_read_and_reached_with_text_of_twice_the_size(phone, recorded):
    page = phone.page
    browser = await page.context.new_cdp_session(page)
    await browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    async for name in every_view(phone, await recorded(LONG_NAMES, "de")):
        assert await page.locator("werewolf-player").evaluate(TOO_WIDE) == [], name
        size = await page.locator(".screen").evaluate("each => getComputedStyle(each).fontSize")
        assert size == "32px"
        on_top = page.locator(".over-the-question, .over-the-stage")
        within = on_top if await on_top.count() else page.locator(".screen")
        last = within.get_by_role("button").last
        await last.scroll_into_view_if_needed()
        await expect(last, name).to_be_in_viewport(ratio=0.9)
        if not await on_top.count() and await page.get_by_role("timer").locator("span").count():
            await expect(page.get_by_role("timer"), name).to_be_in_viewport(ratio=1)


async def test_at_night_every_phone_is_dim_and_they_all_look_alike(phone, recorded):
    recording, seen = await recorded(NAMES[:12]), []
    for scene, roles in (
        ("night", "werewolf seer"),
        ("witch", "witch seer"),
        ("look", "hunter seer"),
    ):
        for role in roles.split():
            await phone.show(recording.phone(scene, role))
            assert await brightness(phone.page) < 0.08
            seen.append(await from_across_the_room(phone.page))
        assert greatest_difference(*seen[-2:]) < 0.1, scene


async def test_an_open_card_looks_alike_from_across_the_room_whatever_it_is(phone, recorded):
    recording, seen = await recorded(NAMES), {}
    roles = recording.roles("deal") & {"werewolf", "villager", "seer", "bear_tamer", "mason"}
    for role in sorted(roles):
        await phone.show(recording.phone("lobby"))
        await phone.show(recording.phone("deal", role))
        await phone.page.locator(".face-down").dispatch_event("click")
        await expect(phone.page.locator(".own-card h2")).to_be_visible()
        seen[role] = await from_across_the_room(phone.page), await brightness(phone.page)
    assert {ROLES[role].wolf for role in roles} == {True, False}
    for role, (blurred, glow) in seen.items():
        assert greatest_difference(blurred, seen["villager"][0]) < 0.15, role
        assert glow == pytest.approx(seen["villager"][1], abs=0.015), role
    await phone.page.get_by_role("button", name="Hide").click()
    assert greatest_difference(await from_across_the_room(phone.page), seen["villager"][0]) > 0.3


MOVING = "player => player.shadowRoot.getAnimations().map(each => each.animationName)"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_the_big_moments_move_unless_motion_is_reduced(browser, recorded, motion):
    recording, moving = await recorded(NAMES[:12]), {}
    phone = await Easel.open(browser, "player", reduced_motion=motion, **SMALL_PHONE)
    for scene in ("own_death", "tie", "over", "deal"):
        await phone.show(recording.phone(scene))
        if scene == "deal":
            await phone.page.locator(".face-down").dispatch_event("click")
        moving[scene] = set(await phone.page.locator("werewolf-player").evaluate(MOVING))
    wanted = {"own_death": "rise", "tie": "grow", "over": "shine", "deal": "turn-over"}
    for scene, animation in wanted.items():
        assert moving[scene] == set() if motion == "reduce" else animation in moving[scene]
