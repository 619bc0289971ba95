"""The screens keep pace with the ending, are gentle when asked, and help with names."""

from playwright.async_api import expect
import pytest_asyncio

from devtools.gallery.recording import NAMES

LEFT_EDGES = """(element, names) => {
    const text = [...element.childNodes].find((node) => node.data?.includes(names[0]));
    return names.map((name) => {
        const range = document.createRange();
        range.setStart(text, text.data.indexOf(name));
        range.setEnd(text, text.data.indexOf(name) + name.length);
        return range.getBoundingClientRect().left;
    });
}"""


@pytest_asyncio.fixture(loop_scope="session")
async def recording(recorded):
    return await recorded(NAMES[:12])


async def test_no_card_is_shown_before_the_narrator_names_the_wolves(tv, phone, recording):
    for screen, frame_of in ((tv, recording.tv), (phone, recording.phone)):
        await screen.show(frame_of("outcome"))
        await expect(screen.page.locator(".seats")).not_to_contain_text("Werewolf")
        await screen.show(frame := frame_of("unmasking"))
        wolves = [NAMES[seat - 1] for seat in frame["table"]["ending"]["seats"]]
        await expect(screen.page.locator(".spotlight bdi")).to_have_text(wolves)
        await expect(screen.page.locator(".seats")).to_contain_text("Werewolf")


async def test_the_gentle_tone_has_no_graves_and_its_own_words(tv, phone, recording):
    await tv.show(recording.tv("dawn"))
    stone = await tv.page.locator(".tombstone path").first.get_attribute("d")
    await expect(tv.page.locator(".graves")).not_to_have_attribute("d", "")
    await tv.show(recording.tv("dawn") | {"gentle": True})
    await expect(tv.page.locator(".graves")).to_have_attribute("d", "")
    await expect(tv.page.locator(".tombstone path").first).not_to_have_attribute("d", stone)
    await phone.show(recording.phone("witch") | {"gentle": True})
    await expect(phone.page.locator(".question")).to_contain_text("send a player to sleep")


async def test_a_guest_whose_name_is_transliterated_is_asked_how_to_say_it(phone, recording):
    frame = recording.phone("lobby")
    await phone.show(frame)
    await expect(phone.page.get_by_role("button", name="Hear it")).to_be_hidden()
    seat = frame["me"]["seat"]
    frame["table"]["seats"][seat - 1] |= {"name": "王芳", "spoken": "Wang Fang"}
    await phone.show(frame)
    await phone.page.get_by_label("How to say").fill("Wong Fong")
    await phone.page.get_by_role("button", name="Hear it").click()
    await phone.show(frame)
    assert phone.sent[-1] == {"type": "say_name", "seat": seat, "spoken": "Wong Fong"}


async def test_names_that_run_from_right_to_left_stay_in_their_order(tv, recording):
    frame, names = recording.tv("deal"), ["דנה", "عمر", "Ann"]
    for seat in frame["table"]["seats"]:
        seat["ready"] = seat["seat"] > len(names)
        seat["name"] = seat["name"] if seat["ready"] else names[seat["seat"] - 1]
    await tv.show(frame)
    edges = await tv.page.locator(".waiting").evaluate(LEFT_EDGES, names)
    assert edges == sorted(edges)
