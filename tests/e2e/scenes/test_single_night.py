"""The centre, the claims and the travelling cards of Single Night, on the phone and the TV."""

from itertools import combinations

from playwright.async_api import expect
import pytest
import pytest_asyncio

from devtools.gallery.recording import NAMES

from .looks import from_across_the_room, greatest_difference
from .test_phone_choices import moves, tap

pytestmark = pytest.mark.xdist_group("phone")


@pytest_asyncio.fixture(loop_scope="session")
async def recording(recorded):
    return await recorded(NAMES[:12])


async def test_the_centre_and_a_pair_are_picked_in_both_kinds_of_night(phone, recording):
    for scene, role, taps, move in (
        ("centre", "seer", ["Centre 3", "Centre 1", "Look at centre 3 and 1"], ("peek", [3, 1])),
        ("centre", "seer", ["Centre 3", "Bo", "Look at Bo"], ("inspect", [2])),
        ("swap", "troublemaker", ["Ann", "Bo", "Swap Ann and Bo"], ("swap", [1, 2])),
        ("centre_wave", "seer", ["Bo", "Centre 2", "Centre 3"], ("peek", [2, 3])),
        ("centre_wave", "drunk", ["Pass", "Cancel", "Bo", "Centre 2", "Confirm"], ("take", [2])),
    ):
        await phone.show(recording.phone("lobby"))
        await phone.show(frame := recording.phone(scene, role))
        sent = len(moves(phone))
        for label in taps:
            assert len(moves(phone)) == sent
            control = phone.page.get_by_role("button", name=label, exact=True)
            face = phone.page.locator("button.seat").get_by_text(label, exact=True)
            await (face if label in NAMES else control).dispatch_event("click")
        await expect(phone.page.locator(".status")).to_contain_text("Sending")
        assert moves(phone)[sent:] == [move]
        frame["me"]["taken"] = phone.sent[-1]["ref"]
        await phone.show(frame)


async def test_every_role_looks_alike_in_the_wave(phone, recording):
    seen = []
    for role in ("werewolf", "seer", "troublemaker", "drunk", "tanner"):
        await phone.show(recording.phone("centre_wave", role))
        seen.append(await from_across_the_room(phone.page))
    assert max(greatest_difference(*pair) for pair in combinations(seen, 2)) < 0.06


async def test_what_was_seen_is_only_on_the_open_card(phone, recording):
    await phone.show(recording.phone("claims", "insomniac"))
    note = phone.page.get_by_text("At the end of the night you hold")
    await expect(note).to_have_count(0)
    await tap(phone, "Keep it open")
    await expect(note).to_be_visible()


async def test_a_claim_is_pinned_in_a_few_taps_and_a_disputed_card_stands_out(phone, tv, recording):
    await phone.show(recording.phone("claims", "tanner"))
    for taps, said in (
        (["Robber", "Bo", "Villager"], {"verb": "rob", "targets": [2], "cards": ["villager"]}),
        (["Robber", "Bo", "Pin it, and say no more"], {"verb": "rob", "targets": [2], "cards": []}),
        (["Villager"], {"verb": "claim"}),
    ):
        for label in ("Pin a claim, true or not", *taps):
            await tap(phone, label)
        await expect(phone.page.locator(".pin-claim")).to_be_visible()
        assert phone.sent[-1] == {"type": "say", "seat": 8, "role": taps[0].lower(), **said}
    await tv.show(recording.tv("claims"))
    for screen in (phone, tv):
        await expect(screen.page.locator(".deck .disputed b")).to_have_text(["Seer"])
        await expect(screen.page.get_by_text("Too many claims")).to_be_visible()
        roles = await screen.page.locator(".deck b").all_inner_texts()
        assert [role.split()[-1] for role in roles[:4]] == ["Werewolf", "Minion", "Mason", "Seer"]


async def test_two_cards_change_places_when_their_swap_is_told_and_stay_face_down(tv, recording):
    frame, page = recording.tv("replay"), tv.page
    swap = frame["table"]["replay"].pop()

    async def positions():
        await tv.show(frame)
        return [await card.evaluate("c => c.style.transform") for card in await cards.all()]

    cards = page.locator(".travels")
    before = await positions()
    frame["table"]["replay"].append(swap)
    after = await positions()
    assert swap["places"] == [1, 2]
    assert after == [before[1], before[0], *before[2:]] != before
    await expect(page.locator(".face-up")).to_have_count(0)
