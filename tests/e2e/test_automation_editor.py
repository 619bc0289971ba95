"""The triggers and conditions in Home Assistant's own automation editor."""

from playwright.async_api import expect
import pytest

from custom_components.werewolf.trigger import TRIGGERS
from devtools.sim.browser import open_page

TALL = {"viewport": {"width": 1280, "height": 1400}}


@pytest.mark.long
async def test_a_search_for_werewolf_finds_every_trigger_and_condition(house, browser):
    page = await open_page(browser, f"{house.url}/config/automation/edit/new", house.token, **TALL)
    dialog = page.locator("add-automation-element-dialog")
    found = dialog.locator("ha-combo-box-item").filter(has_text="Werewolf: ")
    await page.get_by_role("button", name="Add trigger").click()
    await dialog.get_by_placeholder("Search").fill("werewolf")
    await dialog.get_by_text("more triggers").click()
    await expect(found).to_have_count(len(TRIGGERS))
    await found.filter(has_text="Night falls").click()
    await expect(page.locator("ha-automation-trigger-row")).to_contain_text("Werewolf: Night falls")

    await page.get_by_role("button", name="Add condition").click()
    await dialog.get_by_placeholder("Search").fill("werewolf")
    await expect(found).to_contain_text(["Game is running", "It is night in the game"])
