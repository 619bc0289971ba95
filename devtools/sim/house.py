"""A real `hass` process on loopback, in a scratch config folder."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
import json
import os
from pathlib import Path
import secrets
import shutil
import signal
import socket
import sys
from typing import Any

from aiohttp import ClientError, ClientSession, TCPConnector

from .client import Client

ROOT = Path(__file__).parents[2]
USER = "host"
LAMPS = ["light.colour", "light.white", "light.dimmer", "light.plain"]
_SETPRIV = shutil.which("setpriv")
ENDS_WITH_US = (_SETPRIV, "--pdeathsig", "KILL") if _SETPRIV else ()
"""Goes before a command, so that a test run that is killed leaves no process behind."""

_CONFIGURATION = """
homeassistant:
  name: Home
  internal_url: {url}
  country: GB
logger:
  default: warning
frontend:
config:
my:
mobile_app:
automation:
script:
"""
_STARTS_WITHIN = 180


def free_port() -> int:
    """A loopback port that nothing is listening on."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class House:
    """`configuration` is added to configuration.yaml, and `environment` to the process's.

    `python` has Home Assistant installed.
    """

    client: Client

    def __init__(
        self,
        folder: Path,
        configuration: str = "",
        python: str = sys.executable,
        port: int = 0,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        port = port or free_port()
        self.folder = folder
        self.url = f"http://127.0.0.1:{port}"
        self.password = secrets.token_urlsafe(9)
        self.token = ""
        self.http = ClientSession(self.url, connector=TCPConnector(limit=0))
        self._python = python
        self._environment = dict(environment or {})
        self._process: asyncio.subprocess.Process | None = None

        (folder / "custom_components").mkdir(parents=True, exist_ok=True)
        (folder / "configuration.yaml").write_text(
            _CONFIGURATION.format(url=self.url) + configuration
        )
        self._link("hardware_sim", Path(__file__).parent / "hardware")
        self._link("werewolf", ROOT / "custom_components" / "werewolf")
        # `http:` in YAML would be a trial, after which it listens on every interface.
        stable = {"server_host": ["127.0.0.1"], "server_port": port, **_HTTP_DEFAULTS}
        self._store(
            "http", (2, 2), {"stable": stable, "pending": None, "yaml_migration_done": True}
        )
        # The other steps of onboarding would set up integrations that reach for the internet.
        self._store("onboarding", (4, 1), {"done": ["core_config", "analytics", "integration"]})

    @property
    def pid(self) -> int:
        """The process's id."""
        return self._process.pid if self._process else 0

    @property
    def is_running(self) -> bool:
        """Whether the process has been started, and has not ended."""
        return self._process is not None and self._process.returncode is None

    @property
    def log(self) -> str:
        """All that the process has printed."""
        return (self.folder / "output.log").read_text()

    async def start(self) -> None:
        """Start the process, create the owner if there is none, and wait until it is running."""
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        with (self.folder / "output.log").open("a") as output:
            self._process = await asyncio.create_subprocess_exec(
                *ENDS_WITH_US,
                *(self._python, "-m", "homeassistant", "--skip-pip", "--config", self.folder),
                stdout=output,
                stderr=output,
                cwd=self.folder,
                env=environment | self._environment,
                start_new_session=True,
            )
        async with asyncio.timeout(_STARTS_WITHIN):
            while not await self._is_up():
                if self._process.returncode is not None:
                    raise RuntimeError(f"Home Assistant has stopped:\n{self.log[-3000:]}")
                await asyncio.sleep(0.1)
            self.token = self.token or await self._onboard()
            self.client = await Client.connect(self.http, self.token)
            while (await self.client.command("get_config"))["state"] != "RUNNING":  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        """Stop the process. It can be started again."""
        if self._process and self._process.returncode is None:
            self._process.send_signal(how)
            try:
                await asyncio.wait_for(self._process.wait(), 60)
            except TimeoutError:
                self._process.kill()
                await self._process.wait()
        if hasattr(self, "client"):
            await self.client.close()

    async def close(self) -> None:
        """Stop for good."""
        await self.stop()
        await self.http.close()

    async def request(self, method: str, path: str, data: object = None) -> Any:  # noqa: ANN401
        """Use the REST API as the owner."""
        headers = {"Authorization": f"Bearer {self.token}"}
        response = await self.http.request(method, path, json=data, headers=headers)
        response.raise_for_status()
        return await response.json()

    async def add_integration(self, domain: str, **answers: object) -> str:
        """Go through a config flow of one step, and return the entry's id."""
        path = "/api/config/config_entries/flow"
        step = await self.request("POST", path, {"handler": domain})
        if step["type"] == "form":
            step = await self.request("POST", f"{path}/{step['flow_id']}", answers)
        if step["type"] != "create_entry":
            raise RuntimeError(f"{domain} could not be set up: {step}")
        return str(step["result"]["entry_id"])

    async def furnish(self) -> str:
        """Set Werewolf up on the simulated hardware, with few words, for quick games."""
        devices = {"speakers": ["media_player.speaker"], "voice": "tts.hum", "lights": LAMPS}
        entry_id = await self.add_integration("werewolf", **devices)
        options = {"style": "brief", "ambience": False}
        await self.client.command("werewolf/set_options", options=options)
        return entry_id

    async def add_user(self, name: str) -> str:
        """Create a user who is no administrator, and return an access token of theirs."""
        made = await self.client.command(
            "config/auth/create", name=name, group_ids=["system-users"]
        )
        login = {"username": name.lower(), "password": self.password}
        await self.client.command(
            "config/auth_provider/homeassistant/create", user_id=made["user"]["id"], **login
        )
        client = {"client_id": f"{self.url}/"}
        start = {**client, "handler": ["homeassistant", None], "redirect_uri": f"{self.url}/"}
        flow = await self.request("POST", "/auth/login_flow", start)
        done = await self.request(
            "POST", f"/auth/login_flow/{flow['flow_id']}", {**client, **login}
        )
        return await self._lasting_token(done["result"])

    async def _is_up(self) -> bool:
        with suppress(ClientError):
            path = "/manifest.json" if self.token else "/api/onboarding"
            return (await self.http.get(path)).ok
        return False

    async def _onboard(self) -> str:
        owner = {"name": "Host", "username": USER, "password": self.password, "language": "en"}
        made = await self.http.post(
            "/api/onboarding/users", json={**owner, "client_id": f"{self.url}/"}
        )
        return await self._lasting_token((await made.json())["auth_code"])

    async def _lasting_token(self, code: str) -> str:
        grant = {"grant_type": "authorization_code", "code": code, "client_id": f"{self.url}/"}
        tokens = await (await self.http.post("/auth/token", data=grant)).json()
        client = await Client.connect(self.http, tokens["access_token"])
        token = await client.command("auth/long_lived_access_token", client_name="sim", lifespan=7)
        await client.close()
        return str(token)

    def _link(self, domain: str, source: Path) -> None:
        """Link an integration in, unless a copy has been installed."""
        if not (target := self.folder / "custom_components" / domain).exists():
            target.symlink_to(source)

    def _store(self, key: str, version: tuple[int, int], data: dict[str, Any]) -> None:
        content = {"version": version[0], "minor_version": version[1], "key": key, "data": data}
        (self.folder / ".storage").mkdir(exist_ok=True)
        (self.folder / ".storage" / key).write_text(json.dumps(content))


_HTTP_DEFAULTS = {
    "cors_allowed_origins": [],
    "login_attempts_threshold": -1,
    "ip_ban_enabled": True,
    "ssl_profile": "modern",
    "use_x_frame_options": True,
    "created_at": "2026-01-01T00:00:00+00:00",
    "error": None,
    "error_message": None,
}
