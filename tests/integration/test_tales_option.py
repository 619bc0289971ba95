"""Only an AI Task entity that can write text is offered for the tales."""

import asyncio

from homeassistant.components.ai_task import AITaskEntity, AITaskEntityFeature
from homeassistant.helpers import entity_registry as er
import pytest

from devtools.sim.client import CommandError


class Model(AITaskEntity):
    def __init__(self, name, features):
        self._attr_name = self._attr_unique_id = name
        self._attr_supported_features = features


@pytest.fixture
async def writer(home):
    return await home.add_entity("ai_task", Model("Writer", AITaskEntityFeature.GENERATE_DATA))


async def test_a_model_that_only_draws_is_not_offered_or_accepted(home, writer):
    painter = await home.add_entity("ai_task", Model("Painter", AITaskEntityFeature.GENERATE_IMAGE))
    panel, flow = await home.panel(), home.hass.config_entries.options
    offered = (await panel.client.command("werewolf/devices"))["tales"]
    assert [each["id"] for each in offered] == [writer.entity_id]
    with pytest.raises(CommandError, match="Painter cannot write text"):
        await panel.client.command("werewolf/set_options", options={"tales": painter.entity_id})

    form = await flow.async_init(home.entry.entry_id)
    assert form["data_schema"].schema["narration"].schema.schema["tales"].config["filter"] == [
        {"domain": ["ai_task"], "supported_features": [AITaskEntityFeature.GENERATE_DATA]}
    ]
    form = await flow.async_configure(form["flow_id"], {"narration": {"tales": painter.entity_id}})
    assert form["errors"] == {"narration": "cannot_write_tales"}
    await flow.async_configure(form["flow_id"], {"narration": {"tales": writer.entity_id}})
    assert home.entry.options == {"tales": writer.entity_id}


async def test_a_model_that_is_gone_raises_a_repair(home, writer, issue_registry):
    await home.set_options(tales=writer.entity_id)
    assert not issue_registry.async_get_issue("werewolf", "entities_gone")
    er.async_get(home.hass).async_remove(writer.entity_id)
    await asyncio.sleep(5)
    issue = issue_registry.async_get_issue("werewolf", "entities_gone")
    assert issue.translation_placeholders == {"gone": "ai_task.writer"}
    await home.set_options(tales=None)
    assert not issue_registry.async_get_issue("werewolf", "entities_gone")
