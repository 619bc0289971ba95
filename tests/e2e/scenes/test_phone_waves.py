"""In a wave every phone looks the same from across the room, and takes the same two taps."""

from itertools import combinations

from playwright.async_api import expect
import pytest
import pytest_asyncio

from devtools.gallery.recording import NAMES

from .looks import brightness, from_across_the_room, greatest_difference
from .test_phone_choices import moves, tap, tap_face

pytestmark = pytest.mark.xdist_group("phone")

ROLES = ("werewolf", "seer", "witch", "villager")


@pytest_asyncio.fixture(loop_scope="session")
async def recording(recorded):
    return await recorded(NAMES[:12])


async def test_a_wolf_a_seer_a_witch_and_a_villager_look_alike_when_blurred(phone, recording):
    page = phone.page
    for scene, tapped in (
        *[(scene, False) for scene in ("wave", "last_seconds", "wave_card", "last_wave")],
        *[(scene, True) for scene in ("wave", "last_wave")],
    ):
        seen, boxes = {}, []
        for role in ROLES:
            await phone.show(recording.phone("lobby"))
            await phone.show(recording.phone(scene, role))
            if tapped:
                await page.locator("button.seat").nth(4).dispatch_event("click")
            seen[role] = await from_across_the_room(page)
            assert await brightness(page) < 0.08
            parts = await page.locator(".secrets, .seat, .answers button").all()
            boxes.append([await part.bounding_box() for part in parts])
        assert boxes == [boxes[0]] * len(ROLES), scene
        for one, other in combinations(ROLES, 2):
            assert greatest_difference(seen[one], seen[other]) < 0.06, (scene, one, other)
    # The measure can tell two phones that do differ.
    await phone.show(recording.phone("wave_card", "villager"))
    assert greatest_difference(await from_across_the_room(page), seen["villager"]) > 0.06


@pytest.mark.parametrize(
    ("scene", "role", "taps", "move"),
    [
        ("wave", "villager", ["Léa", "Confirm"], ("suspect", [12])),
        ("wave", "werewolf", ["Léa", "Confirm"], ("attack", [12])),
        ("wave", "seer", ["Léa", "Confirm"], ("inspect", [12])),
        ("last_wave", "witch", ["Léa", "Confirm"], ("heal", [12])),
        ("last_wave", "witch", ["Bo", "Confirm"], ("poison", [2])),
        ("last_wave", "witch", ["Pass", "Confirm"], ("pass", [])),
        ("bonds", "cupid", ["Bo", "Léa"], ("link", [2, 12])),
    ],
)
async def test_every_answer_takes_two_taps(phone, recording, scene, role, taps, move):
    await phone.show(recording.phone(scene, role))
    for label in taps:
        assert moves(phone) == []
        await (tap_face if label in NAMES else tap)(phone, label)
    await expect(phone.page.locator(".status")).to_contain_text("Sending")
    assert moves(phone) == [move]


async def test_a_player_who_cannot_hear_sees_the_start_the_last_seconds_and_the_end(
    phone, tv, recording
):
    for scene, heading in (
        ("wave", "Choose in secret"),
        ("last_seconds", "Last seconds"),
        ("wave_card", "Read your phone"),
    ):
        await phone.show(recording.phone(scene, "villager"))
        await tv.show(recording.tv(scene))
        for screen in (phone, tv):
            await expect(screen.page.get_by_role("heading", level=1)).to_have_text(heading)
            assert await screen.page.locator(".nearly-over").count() == (scene == "last_seconds")
