"""An Assist satellite narrates without cutting off whoever is speaking to it."""

import asyncio

from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
import pytest

from devtools.sim.client import CommandError

from .home import refused
from .test_giving_back import in_a_call
from .test_speakers import Satellite


class Listening(Satellite):
    def on_pipeline_event(self, event):
        """The base class has already changed the state."""

    async def hears_a_command(self, seconds):
        """Run as a pipeline does, and return whether the command was heard to its end."""

        async def pipeline():
            self._internal_on_pipeline_event(PipelineEvent(PipelineEventType.STT_START))
            await asyncio.sleep(seconds)
            self._internal_on_pipeline_event(PipelineEvent(PipelineEventType.RUN_END))

        self._pipeline_task = task = asyncio.create_task(pipeline())
        await asyncio.wait([task])
        return not task.cancelled()


class WithoutAnnouncements(Satellite):
    _attr_name = _attr_unique_id = "Old satellite"
    _attr_supported_features = AssistSatelliteEntityFeature(0)


@pytest.fixture
async def satellite(home):
    satellite = await home.add_entity("assist_satellite", Listening())
    await home.voice(satellite)
    return satellite


async def test_the_ambience_comes_from_the_tv_and_never_cuts_off_a_command(home, satellite):
    tv = await home.watch()
    await tv.socket.send_json({"type": "sound", "on": True})
    await in_a_call(home)
    await asyncio.sleep(2)
    assert await satellite.hears_a_command(20)
    assert len(satellite.announcements) == len(home.lines)
    assert [frame["loop"] for frame in tv.frames if frame["type"] == "audio"] == [True]


@pytest.mark.parametrize(("seconds", "heard_out"), [(5, True), (300, False)])
async def test_a_line_waits_for_a_command_but_not_for_ever(home, satellite, seconds, heard_out):
    command = asyncio.create_task(satellite.hears_a_command(seconds))
    await home.settle()
    await home.do("say", message="Pizza is here.")
    await asyncio.sleep(15)
    assert (await command, len(satellite.announcements)) == (heard_out, 1)


async def test_a_satellite_that_cannot_announce_is_not_offered_or_accepted(home, satellite):
    old, panel = (
        await home.add_entity("assist_satellite", WithoutAnnouncements()),
        await home.panel(),
    )
    offered = (await panel.client.command("werewolf/devices"))["speakers"]
    assert [each["id"] for each in offered] == [satellite.entity_id]
    with pytest.raises(CommandError, match="cannot make announcements"):
        await panel.client.command("werewolf/set_options", options={"speakers": [old.entity_id]})

    flow = home.hass.config_entries.options
    form = await flow.async_init(home.entry.entry_id)
    assert {
        "domain": ["assist_satellite"],
        "supported_features": [AssistSatelliteEntityFeature.ANNOUNCE],
    } in form["data_schema"].schema["speakers"].config["filter"]
    form = await flow.async_configure(form["flow_id"], {"speakers": [old.entity_id]})
    assert form["errors"] == {"speakers": "cannot_announce"}


async def test_a_chosen_satellite_that_cannot_announce_is_named_as_the_cause(home):
    await home.voice(await home.add_entity("assist_satellite", WithoutAnnouncements()))
    with refused("sound_check_failed", "Old satellite cannot make announcements"):
        await home.do("sound_check")
