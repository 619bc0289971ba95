"""A game followed on Home Assistant's own cards alone."""

from playwright.async_api import expect
import pytest

from devtools.gallery.recording import NAMES
from devtools.sim.browser import TV, hide_the_sidebar, open_page
from devtools.sim.guest import Guest

MARKUP = ["<b>*a*</b> [b](c)", "{{ 7*7 }} www.a.org"]
PLAYERS = [*NAMES[:22], *MARKUP]


async def rename_every_entity(client):
    for entity in await client.command("config/entity_registry/list"):
        if entity["platform"] == "werewolf":
            old = entity["entity_id"]
            new = old.replace(".werewolf_", ".party_")
            await client.command("config/entity_registry/update", entity_id=old, new_entity_id=new)


@pytest.mark.timeout(400)
@pytest.mark.long
async def test_a_full_table_follows_a_game_in_the_rooms_language_after_a_renaming(
    own_house, browser, tmp_path
):
    house, client = own_house, own_house.client
    await house.furnish()
    await rename_every_entity(client)
    await client.command("werewolf/set_options", options={"language": "de"})
    rules = {"runoff": True, "call_seconds": 1, "roles": [], "werewolves": 1, "vote_seconds": 300}
    code = (await client.get("new_game", **rules))["join_code"]
    guests = [await Guest.connect(house.http) for _ in PLAYERS]
    for guest, name in zip(guests, PLAYERS, strict=True):
        await guest.ask("join", code=code, name=name)
    page = await open_page(browser, f"{house.url}/werewolf-tv/stock", house.token, **TV)
    await hide_the_sidebar(page)
    cards = page.get_by_role("heading", level=4)
    heading, stage, seats = (cards.nth(number) for number in range(3))

    async def all_is_in_view(name):
        await page.screenshot(path=tmp_path / f"{name}.png")
        for card in (stage, seats):
            await expect(card, name).to_be_in_viewport(ratio=1)

    for name in MARKUP:
        await expect(seats.get_by_text(name, exact=True)).to_be_visible()
    await expect(cards.locator("a")).to_have_count(0)
    await expect(stage.get_by_role("img")).to_be_in_viewport(ratio=1)
    await all_is_in_view("lobby")

    await client.call("start_game")
    for wait in ("ready", "discussion"):
        await client.until(lambda table, wait=wait: table["wait"] == wait)
        await client.call("advance")
    await client.until(lambda table: table["wait"] == "vote" and table["seconds"])
    await expect(heading).to_contain_text("Die Abstimmung")
    assert (await heading.get_by_role("img").bounding_box())["height"] > 60
    for number, guest in enumerate(guests[:-1]):
        await guest.act("vote", 1 + number % 3)
    await expect(stage).to_contain_text("Abgestimmt: 23 von 24")
    await guests[-1].act("vote", 3)
    await expect(stage).to_contain_text("Gleichstand zwischen Ann, Bo und Clara.")
    await expect(stage.locator("td:first-child")).to_have_text(["8", "8", "8"])
    await expect(seats.locator("td").nth(4)).to_contain_text("→ Bo")
    await all_is_in_view("tie")
    await expect(heading).to_contain_text("Die Stichwahl")
    await expect(stage).to_contain_text("Gleichauf: Ann, Bo und Clara")
    await all_is_in_view("runoff")

    wolf = next(guest for guest in guests if guest.me["role"] == "werewolf")
    await client.call("remove_player", name=PLAYERS[wolf.me["seat"] - 1])
    await expect(heading).to_contain_text("Das Dorf gewinnt")
    await all_is_in_view("over")

    await client.call("new_game", ruleset="mafia", roles=[], call_seconds=2)
    await client.call("start_game")
    await client.call("advance")
    accuser, accused = [guest for guest in guests if guest is not wolf][:2]
    await accuser.until(lambda: accuser.table["wait"] == "floor")
    await accuser.act("accuse", accused.me["seat"])
    name = accused.table["seats"][accused.me["seat"] - 1]["name"]
    await expect(stage).to_contain_text(f"Angeklagt: {name}")
    await expect(page.locator("hui-error-card, hui-warning")).to_have_count(0)
