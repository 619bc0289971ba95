"""Choices that name nobody, or that stand together, and what any player can look up."""

from playwright.async_api import expect
import pytest
import pytest_asyncio

from devtools.gallery.recording import NAMES

from .looks import from_across_the_room, greatest_difference
from .test_phone_choices import moves, take_the_move, tap, tap_face

pytestmark = pytest.mark.xdist_group("phone")


@pytest_asyncio.fixture(loop_scope="session")
async def recording(recorded):
    return await recorded(NAMES[:12])


async def test_a_howl_is_confirmed_and_in_a_wave_takes_a_face_like_any_other_answer(
    phone, recording
):
    await phone.show(frame := recording.phone("howl"))
    await tap(phone, "Howl")
    await expect(phone.page.locator(".confirm")).to_contain_text("You become a Werewolf")
    await tap(phone, "Howl")
    await take_the_move(phone, frame)

    await phone.show(recording.phone("howl_wave", "villager"))
    villager = await from_across_the_room(phone.page)
    await phone.show(frame := recording.phone("howl_wave"))
    assert greatest_difference(await from_across_the_room(phone.page), villager) < 0.06
    await tap_face(phone, NAMES[frame["me"]["seat"] - 1])
    await tap(phone, "Confirm")
    await expect(phone.page.locator(".status")).to_contain_text("Sending")
    assert moves(phone) == [("howl", [])] * 2


async def test_a_second_potion_is_not_said_to_replace_the_first_and_both_are_shown(
    phone, recording
):
    frame, page = recording.phone("both_potions"), phone.page
    frame["me"]["choice"] = heal = {"verb": "heal", "targets": [12]}
    await phone.show(frame)
    await tap_face(phone, "Bo")
    await expect(page.locator(".confirm")).to_contain_text("Bo dies at dawn")
    await expect(page.locator(".confirm .warning")).to_have_count(0)
    await tap(phone, "Poison Bo")
    frame["me"]["also_chosen"] = [heal]
    await take_the_move(phone, frame)
    await expect(page.locator(".status")).to_contain_text("Heal Léa, Poison Bo")
    await expect(page.locator(".mine")).to_have_count(2)


async def test_the_partner_of_a_loyal_lover_looks_like_any_face_and_says_why_not(phone, recording):
    await phone.show(frame := recording.phone("vote"))
    before = await from_across_the_room(phone.page)
    frame["me"]["prompt"]["choices"][0]["targets"].remove(10)
    await phone.show(frame)
    assert greatest_difference(await from_across_the_room(phone.page), before) < 0.01
    await phone.page.locator("button.seat").filter(has_text="Jonas").dispatch_event("click")
    await expect(phone.page.locator(".status")).to_have_text("You cannot pick Jonas.")
    assert moves(phone) == []


async def test_the_guide_is_the_same_on_every_phone_and_has_the_house_rules(phone, recording):
    guides = set()
    for role in ("thief", "werewolf", "villager"):
        await phone.show(recording.phone("lobby"))
        await phone.show(recording.phone("thief", role))
        await tap(phone, "Roles and rules")
        guides.add(await phone.page.locator(".over-the-stage").inner_text())
        await phone.page.keyboard.press("Escape")
    (guide,) = guides
    assert "Wolf-Hound" in guide
    assert "The Witch may use both potions in one night" in guide
