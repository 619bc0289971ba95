"""A whole game by keyboard alone, from the door to the story."""

from playwright.async_api import expect
import pytest

from devtools.sim.browser import SMALL_PHONE, open_page
from devtools.sim.guest import Guest

from .checks import serious_findings

HAS_FOCUS = """selector => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element.matches(selector);
}"""


async def press(page, selector):
    """Tab to a control, and press Enter on it."""
    await expect(page.locator(selector).first).to_be_attached()
    for _ in range(30):
        await page.keyboard.press("Tab")
        if await page.evaluate(HAS_FOCUS, selector):
            await page.keyboard.press("Enter")
            return
    raise AssertionError(f"Tab does not reach {selector}")


@pytest.mark.timeout(300)
async def test_a_whole_game_is_played_without_a_pointer(house, browser):
    client = house.client
    rules = {"peaceful_first_night": True, "untimed_discussion": True}
    links = await client.get("new_game", roles=[], call_seconds=1, **rules)
    page = await open_page(browser, links["join_url"], **SMALL_PHONE)
    await expect(page.get_by_label("Your name")).to_be_visible()
    assert await serious_findings(page, "werewolf-player-page") == []
    await page.keyboard.press("Tab")
    await page.keyboard.type("Kit\n")
    await expect(page.get_by_text("You are in.")).to_be_visible()
    guests = [await Guest.connect(house.http) for _ in range(3)]
    for guest, name in zip(guests, ("Ann", "Bo", "Cy"), strict=True):
        await guest.ask("join", code=links["join_code"], name=name)
    await client.call("start_game")
    for guest in guests:
        await guest.until(lambda guest=guest: guest.me["role"])
        await guest.act("ready")
    wolf = next((guest.me["seat"] for guest in guests if guest.me["role"] == "werewolf"), 1)

    await press(page, ".face-down")
    await expect(page.get_by_role("group", name="Your card")).to_be_focused()
    await expect(page.locator(".own-card h2")).to_have_text("Werewolf" if wolf == 1 else "Villager")
    await press(page, ".veil .main")
    await press(page, ".verbs .main")
    await expect(page.get_by_role("heading", level=1)).to_have_text("Who is a wolf?")
    await press(page, ".bar-row button")
    await expect(page.get_by_role("dialog", name="Roles and rules")).to_be_focused()
    await page.keyboard.press("Escape")
    await press(page, ".verbs button")
    for guest in guests:
        await guest.act("done")
    await press(page, f".seats li:nth-child({wolf}) button")
    await expect(page.locator(".status")).to_contain_text("Your choice: Vote for")
    for guest in guests:
        await guest.act("vote", wolf)
    await expect(page.get_by_role("heading", level=1)).to_have_text("The village wins")
    await press(page, ".foot .main")
    await expect(page.get_by_role("link", name="Save")).to_be_visible()
