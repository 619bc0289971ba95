"""The manual's examples load, its links lead somewhere, and its lists are whole."""

from dataclasses import fields
from pathlib import Path
import re

from homeassistant.components import lovelace, recorder
from homeassistant.setup import async_setup_component
import pytest
import yaml

from custom_components.werewolf.automation.actions import ACTIONS
from custom_components.werewolf.automation.events import TYPES
from custom_components.werewolf.config.options import Options
from devtools.scenario.player import Replay
from devtools.scenario.reader import read

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    pytest.param(example, id=page.stem)
    for page in PAGES
    for example in re.findall(r"```yaml\n(.*?)```", page.read_text(), re.DOTALL)
]


@pytest.mark.parametrize("example", EXAMPLES)
async def test_an_example_loads(home, tmp_path, example):
    match config := yaml.safe_load(example):
        case {"automation": automations}:
            assert await async_setup_component(home.hass, "automation", config)
            states = home.hass.states.async_all("automation")
            assert [state.state for state in states] == ["on"] * len(automations)
        case {"lovelace": _}:
            (resource,) = lovelace.CONFIG_SCHEMA(config)["lovelace"]["resources"]
            assert (await home.http.get(resource["url"])).ok
        case {"recorder": _}:
            assert recorder.CONFIG_SCHEMA(config)["recorder"]["exclude"]["event_types"]
        case _:
            (tmp_path / "game.yaml").write_text(example)
            (game,) = read(tmp_path / "game.yaml")
            assert Replay(game).result() == {"name": game.name, **game.expect}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")([^)":]+)[)"]', page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], link
    for path in re.findall(r"/blob/main/(\S+)", page.read_text()):
        assert (ROOT / path).is_file()


async def test_every_action_event_entity_and_option_is_in_the_manual(home):
    sensors = home.hass.states.async_entity_ids(("sensor", "binary_sensor", "event", "image"))
    for page, names in (
        ("reference", [*ACTIONS, *TYPES, *sensors]),
        ("room", [field.name for field in fields(Options)]),
    ):
        text = (ROOT / f"docs/{page}.md").read_text()
        assert [name for name in names if f"`{name}`" not in text] == []
