"""What a phone asks, what it sends for a tap, and what it tells."""

from PIL import Image
from playwright.async_api import expect
import pytest
import pytest_asyncio

from devtools.gallery.recording import NAMES

pytestmark = pytest.mark.xdist_group("phone")


@pytest_asyncio.fixture(loop_scope="session")
async def recording(recorded):
    return await recorded(NAMES[:12])


def moves(phone):
    return [(each["verb"], each["targets"]) for each in phone.sent if each["type"] == "act"]


async def tap(phone, label):
    await phone.page.get_by_role("button", name=label, exact=True).click()


async def tap_face(phone, name):
    await phone.page.locator("button.seat").get_by_text(name, exact=True).click()


async def take_the_move(phone, frame):
    """Answer as the server does once it has the last move."""
    await expect(phone.page.locator(".status")).to_contain_text("Sending")
    move = [each for each in phone.sent if each["type"] == "act"][-1]
    choice = {"verb": move["verb"], "targets": move["targets"]}
    frame["me"] |= {"taken": move["ref"], "choice": choice}
    await phone.show(frame)


async def test_the_verb_is_said_once_and_a_chosen_face_is_only_ticked(phone, recording):
    await phone.show(frame := recording.phone("vote"))
    await expect(phone.page.get_by_role("heading", level=1)).to_have_text("Who should be out?")
    await tap_face(phone, "Jonas")
    await take_the_move(phone, frame)
    await expect(phone.page.get_by_role("button", pressed=True)).to_have_text("Jonas")
    await expect(phone.page.locator(".seats .tick, .mine").filter(visible=True)).to_have_count(1)
    await expect(phone.page.get_by_text("Vote for")).to_have_text(["✓ Your choice: Vote for Jonas"])
    assert moves(phone) == [("vote", [10])]


async def test_the_witch_is_told_what_each_potion_does_and_that_one_replaces_the_other(
    phone, recording
):
    await phone.show(frame := recording.phone("witch"))
    confirm = phone.page.locator(".confirm")
    await expect(phone.page.get_by_text("A tap on a face means: Poison …")).to_be_visible()
    await tap(phone, "Heal Ines")
    await expect(confirm).to_contain_text("Ines survives the attack, and your healing potion is")
    assert moves(phone) == []
    await tap(phone, "Heal Ines")
    await take_the_move(phone, frame)
    await tap_face(phone, "Bo")
    await expect(confirm).to_contain_text("This takes the place of your choice: Heal Ines.")
    await expect(confirm).to_contain_text("Bo dies at dawn, and your poison is used up.")
    await tap(phone, "Cancel")
    await expect(phone.page.locator(".status")).to_contain_text("Your choice: Heal Ines")
    assert moves(phone) == [("heal", [9])]


async def test_a_witch_with_only_the_poison_left_still_confirms_it(phone, recording):
    frame = recording.phone("witch")
    del frame["me"]["prompt"]["choices"][0]
    await phone.show(frame)
    await tap_face(phone, "Bo")
    await expect(phone.page.get_by_role("button", name="Poison Bo")).to_be_visible()
    assert moves(phone) == []


@pytest.mark.parametrize("scene", ["seer", "shot", "decision", "bequest", "floor"])
async def test_a_final_pick_is_made_only_once_it_is_confirmed(phone, recording, scene):
    await phone.show(frame := recording.phone(scene))
    choice = frame["me"]["prompt"]["choices"][0]
    await tap_face(phone, name := NAMES[choice["targets"][0] - 1])
    await expect(phone.page.locator(".confirm p").first).to_contain_text(name)
    await expect(phone.page.locator(".confirm")).to_contain_text("This cannot be taken back.")
    assert moves(phone) == []
    await phone.page.locator(".confirm .main").click()
    await expect(phone.page.locator(".status")).to_contain_text("Sending")
    assert moves(phone) == [(choice["verb"], choice["targets"][:1])]


async def test_a_count_marks_the_sheriffs_ballot_and_the_ravens_votes(phone, recording):
    await phone.show(recording.phone("tie"))
    tally = phone.page.locator(".tally")
    await expect(tally.locator("li b")).to_have_text(["5", "5", "1"])
    await expect(tally.locator(".voters").first).to_have_text("Esi, Farid, Hana ×2, Jonas")
    await expect(tally).to_contain_text("Two of the votes for Farid are the Raven's.")


async def test_the_nights_news_stays_in_view_through_the_election(phone, recording):
    for scene in ("election", "discussion"):
        await phone.show(recording.phone(scene))
        await expect(
            phone.page.locator(".news").get_by_text("died in the night")
        ).to_be_in_viewport()


async def test_the_last_few_who_have_not_answered_are_named(phone, recording):
    for scene, late in (("deal", "Kofi and Léa"), ("vote", "Grandma Jo, Hana, Jonas and Léa")):
        await phone.show(recording.phone(scene))
        await expect(phone.page.get_by_text(f"Waiting for {late}")).to_be_in_viewport()
    await phone.show(recording.phone("night"))
    await expect(phone.page.get_by_text("Waiting for")).to_have_count(0)


async def test_a_ghost_predicts_the_vote_and_guesses_the_wolves(phone, recording):
    heading = phone.page.get_by_role("heading", level=1)
    await phone.show(recording.phone("own_death"))
    await expect(heading).to_have_text("You are out")
    await phone.show(frame := recording.phone("ghost"))
    await expect(heading).to_have_text("Who will get the most votes?")
    await tap_face(phone, "Ann")
    frame["me"]["prediction"] = [1]
    await take_the_move(phone, frame)
    await expect(phone.page.locator(".status")).to_contain_text("Your choice: Bet on Ann")
    await tap(phone, "The wolves")
    await tap_face(phone, "Jonas")
    await expect(phone.page.locator(".status")).to_contain_text("Suspect Jonas")
    assert moves(phone) == [("predict", [1]), ("guess", [10])]

    frame["me"]["guessing"], frame["table"]["rules"]["dead_see_all"] = None, True
    await phone.show(frame)
    await expect(phone.page.get_by_text("so there are no roles to guess")).to_be_visible()
    await expect(heading).to_have_text("Who will get the most votes?")


async def test_the_story_is_told_night_by_night_and_its_picture_can_be_saved(phone, recording):
    page = phone.page
    await phone.show(recording.phone("over"))
    await expect(page.locator(".story h3")).to_have_text(["Night 1", "Day 1", "Night 2", "Day 2"])
    await expect(page.locator(".awards")).to_contain_text("Best ghost: Dmitri.")
    assert await page.locator(".story li > .emblem path[d='']").count() == 0
    await tap(phone, "A picture of the result")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Save").click()
    saved = Image.open(await (await download.value).path())
    assert (saved.format, saved.width) == ("PNG", 1080)
    faces = saved.convert("RGB").crop((0, 600, 1080, saved.height - 100))
    assert len(faces.getcolors(1 << 24)) > 1000


async def test_nothing_tells_a_player_to_look_at_a_tv(phone, recording):
    await phone.show(recording.phone("lobby"))
    words = "player => Object.values(player.session.words.catalogue.entries)"
    entries = await phone.page.locator("werewolf-player").evaluate(words)
    assert len(entries) > 300
    assert [entry for entry in entries if "TV" in str(entry)] == []


SPOKEN = """player => {
    const root = player.shadowRoot;
    const live = root.querySelectorAll("[aria-live], [role=status], [role=alert], [role=log]");
    return [...live, root.activeElement].map(each => each?.textContent.trim());
}"""


async def test_a_screen_reader_says_the_same_on_every_phone_until_it_is_asked(phone, recording):
    """It speaks the live regions, and whatever gets the focus."""
    player, heard = phone.page.locator("werewolf-player"), {}
    scenes = ("deal", "cupid", "look", "night", "witch", "seer", "answer", "wave", "wave_card")
    for role in ("werewolf", "witch", "seer", "cupid"):
        await phone.show(recording.phone("lobby"))
        for scene in scenes:
            await phone.show(recording.phone(scene, role))
            heard.setdefault(scene, []).append(await player.evaluate(SPOKEN))
    for scene, by_role in heard.items():
        assert by_role == [by_role[0]] * 4, scene
    assert heard["witch"][0] == [recording.tv("witch")["table"]["caption"], "Night 1"]
    await phone.page.get_by_role("button", name="Hold to see your card").press("Enter")
    assert "Cupid" in (await player.evaluate(SPOKEN))[-1]
