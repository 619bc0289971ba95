"""What the two pages weigh on a first visit."""

from devtools.sim.browser import TV, bytes_fetched, chromium, join, open_page

from .tools import report, running_house


async def run() -> None:
    """Measure."""
    async with running_house() as house, chromium() as browser:
        await house.add_integration("werewolf")
        links = await house.client.get("new_game")
        phone = await join(browser, links["join_url"], "Ann")
        await phone.get_by_text("You are in.").wait_for()
        report("the player's page", await bytes_fetched(phone) / 1000, "KB", most=130)
        tv = await open_page(browser, links["tv_url"], **TV)
        await tv.get_by_text("Scan to join").wait_for()
        report("the TV's page", await bytes_fetched(tv) / 1000, "KB", most=200)
