"""Searches what a whole game has left in a real Home Assistant for its secrets."""

from contextlib import closing
import json
import re
import sqlite3

from custom_components.werewolf.game.role import ROLES

CONFIGURATION = """
recorder:
  commit_interval: 0
logbook:
diagnostics:
"""
ECHO = "mobile_app_notification_action"
PRIVATE_WORDS = [
    "Your role",
    "You know th",
    "in love with",
    "victim is",
    "not a wolf.",
    "Your choice",
]


class Audit:
    """Start it in the lobby, take `sample` during the game, and `finish` once it is over."""

    def __init__(self, house, tv):
        self.house, self.tv, self.events, self.diagnostics = house, tv, [], ""

    async def start(self):
        await self.house.client.call("logger.set_level", **{"custom_components.werewolf": "debug"})
        for kind in ("state_changed", "werewolf_event", "call_service"):
            await self.house.client.listen(kind, self.events.append)

    async def sample(self):
        (entry,) = await self.house.client.command("config_entries/get", domain="werewolf")
        download = await self.house.request(
            "GET", f"/api/diagnostics/config_entry/{entry['entry_id']}"
        )
        self.diagnostics = json.dumps(download["data"])

    async def finish(self):
        folder = self.house.folder
        table = json.loads((folder / ".storage/werewolf.game").read_text())["data"]
        running = [view for view in self.tv.frames if not view["table"]["outcome"]]
        ours, echoes = self.recorded()
        places = {
            "recorder": ours,
            "logbook": await self.house.request("GET", "/api/logbook"),
            "events": self.events,
            "log": self.house.log,
            "TTS cache": [path.read_bytes() for path in (folder / "tts").iterdir()],
            "diagnostics": self.diagnostics,
            "TV": running,
        }
        secrets = [seat[secret] for seat in table["seats"] for secret in ("token", "key")]
        secrets += [*PRIVATE_WORDS, str(table["game"]["seed"])]
        for place, content in places.items():
            text = str(content)
            assert len(text) > 500, place
            assert [secret for secret in secrets if secret in text] == [], place
        assert "Type a name" in str(echoes)
        assert "Your role" not in str(echoes)

        # The game reveals the roles of the dead, so only the living have one to keep.
        seats = [seat for view in running for seat in view["table"]["seats"] if seat["alive"]]
        assert {seat["role"] for seat in seats} <= {None, "idiot"}
        names = [seat["name"] for seat in table["seats"]]
        for word in (*names, *ROLES.keys() - {"werewolf"}, table["join_code"], table["tv_code"]):
            assert not re.search(rf"\b{word}\b", self.diagnostics)

    def recorded(self):
        events = (
            "SELECT event_types.event_type, shared_data FROM events "
            "JOIN event_types USING (event_type_id) JOIN event_data USING (data_id)"
        )
        with closing(sqlite3.connect(self.house.folder / "home-assistant_v2.db")) as database:
            rows = [
                *database.execute(events),
                *database.execute("SELECT 'state', state FROM states"),
                *database.execute("SELECT 'attributes', shared_attrs FROM state_attributes"),
            ]
        return [row for row in rows if row[0] != ECHO], [row for row in rows if row[0] == ECHO]
