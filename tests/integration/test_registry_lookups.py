"""Lights are found and dimmed whatever their entries in Home Assistant's registries look like."""

from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from devtools.sim.hardware.light import BlindGroup, Lamp

from .test_giving_back import in_a_call


def put_on_a_child_device(home, entity, area):
    """Only the parent device is in the area."""
    devices, entry_id = dr.async_get(home.hass), home.entry.entry_id
    hub = devices.async_get_or_create(config_entry_id=entry_id, identifiers={("test", "hub")})
    devices.async_update_device(hub.id, area_id=area.id)
    child = devices.async_get_or_create_child(
        config_entry_id=entry_id, identifiers={("test", entity.entity_id)}, parent_device_id=hub.id
    )
    er.async_get(home.hass).async_update_entity(entity.entity_id, device_id=child.id)


async def test_a_light_whose_unique_id_is_a_number_is_offered_and_dimmed(home):
    class Numbered(Lamp):
        unique_id = 7

    lamp = await home.add_entity("light", Numbered("Seven", "dimmer"))
    den = ar.async_get(home.hass).async_create("Den")
    er.async_get(home.hass).async_update_entity(lamp.entity_id, area_id=den.id)
    (area,) = (await (await home.panel()).client.command("werewolf/devices"))["areas"]
    await home.set_options(lights=area["options"]["lights"])
    assert "blind_group" not in await home.warnings()
    await in_a_call(home)
    assert lamp.brightness == 13


async def test_the_entities_of_a_child_device_are_in_its_parents_area(home):
    lamp, speaker = await home.lamp(), await home.speaker()
    den = ar.async_get(home.hass).async_create("Den")
    for entity in (lamp, speaker):
        put_on_a_child_device(home, entity, den)
    (area,) = (await (await home.panel()).client.command("werewolf/devices"))["areas"]
    assert (area["name"], area["options"]["lights"], area["options"]["speakers"]) == (
        "Den",
        [lamp.entity_id],
        [speaker.entity_id],
    )


async def test_a_group_gives_way_to_its_lamps_on_child_devices(home):
    lamp, den = await home.lamp(), ar.async_get(home.hass).async_create("Den")
    put_on_a_child_device(home, lamp, den)
    group = await home.add_entity("light", BlindGroup("zha_group_1", [lamp]))
    er.async_get(home.hass).async_update_entity(group.entity_id, area_id=den.id)
    await home.set_options(lights=[group.entity_id, lamp.entity_id])
    await in_a_call(home)
    assert (group.commands, lamp.brightness) == ([], 13)
