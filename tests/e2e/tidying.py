"""Takes out of a house whatever a test has put into it, so that the next test can use it too."""

DOMAINS = ("werewolf", "mobile_app", "hardware_sim")


async def tidy(house):
    """Removing Werewolf deletes its game, its history and its options."""
    client = house.client
    for domain in DOMAINS:
        for entry in await client.command("config_entries/get", domain=domain):
            await house.request("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    for user in await client.command("config/auth/list"):
        if not (user["is_owner"] or user["system_generated"]):
            await client.command("config/auth/delete", user_id=user["id"])
    for dashboard in await client.command("lovelace/dashboards/list"):
        await client.command("lovelace/dashboards/delete", dashboard_id=dashboard["id"])
