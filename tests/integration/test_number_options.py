"""An option that is a number is always a finite one within its range."""

import math

from homeassistant.data_entry_flow import InvalidData
import pytest

from devtools.sim.client import CommandError

from .test_giving_back import in_a_call

SECTIONS = {"night_level": "lighting", "volume": "narration"}


@pytest.mark.parametrize("option", SECTIONS)
async def test_the_panel_and_the_form_refuse_what_is_not_a_finite_number(home, option):
    panel, flow = await home.panel(), home.hass.config_entries.options
    form = await flow.async_init(home.entry.entry_id)
    for value in ("nan", "-NaN", "inf", "-inf", "1e999"):
        with pytest.raises(CommandError):
            await panel.client.command("werewolf/set_options", options={option: value})
        with pytest.raises(InvalidData):
            await flow.async_configure(form["flow_id"], {SECTIONS[option]: {option: value}})
    assert home.entry.options == {}
    await panel.client.command("werewolf/set_options", options={option: "40"})
    assert home.entry.options == {option: 40}


@pytest.mark.parametrize("stored", [math.nan, math.inf, "nan", "loud", 101, -1, [5]])
async def test_a_bad_number_that_is_already_stored_gives_way_to_the_default(home, stored):
    lamp, speaker = await home.lamp(), await home.speaker()
    await home.voice(speaker, lights=[lamp.entity_id], night_level=stored, volume=stored)
    await in_a_call(home)
    assert (lamp.brightness, speaker.volume_level) == (13, 0.3)
    flow = home.hass.config_entries.options
    await flow.async_configure((await flow.async_init(home.entry.entry_id))["flow_id"], {})
    assert not home.entry.options.keys() & SECTIONS.keys()
