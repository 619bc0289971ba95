"""Triggers, conditions, events, and each blueprint at work."""

import asyncio
from pathlib import Path
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import condition, trigger
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.werewolf import logbook
from custom_components.werewolf.automation import blueprint_installer

from .home import TALKING


async def automate(home, *automations):
    assert await async_setup_component(home.hass, "automation", {"automation": list(automations)})
    assert all(state.state == "on" for state in home.hass.states.async_all("automation"))


def blueprint(name, **inputs):
    return {"use_blueprint": {"path": f"werewolf/{name}.yaml", "input": inputs}}


async def short_game(home):
    wolf, *_ = await home.seat_guests()
    await home.night()
    await home.until(call="werewolf")
    await wolf.act("attack", 2)
    await home.until(**TALKING)
    await home.do("remove_player", name="Ann")
    await home.until(phase="over")


async def test_the_triggers_fire_with_public_facts_and_the_conditions_hold(home):
    calls = async_mock_service(home.hass, "test", "note")

    def noting(kind, text, conditions=(), **options):
        return {
            "triggers": [{"trigger": f"werewolf.{kind}", "options": options}],
            "conditions": [{"condition": f"werewolf.{each}"} for each in conditions],
            "actions": [{"action": "test.note", "data": {"text": text}}],
        }

    await automate(
        home,
        noting("night_falls", "night {{ trigger.round }}", ["is_night", "is_running"]),
        noting("role_called", "{{ trigger.role }} wakes", role="seer"),
        noting("dawn", "dawn without {{ trigger.out | join }}"),
        noting("dawn", "never", ["is_night"]),
        noting("player_out", "{{ trigger.name }} was {{ trigger.role }}"),
        noting("game_over", "never", outcome="wolves"),
        noting("game_over", "never", ["is_running"]),
        noting("game_over", "{{ trigger.outcome }}: {{ trigger.winners | count }}"),
    )
    await short_game(home)
    assert [call.data["text"] for call in calls] == [
        "night 1",
        "seer wakes",
        "dawn without Bo",
        "Bo was None",
        "Ann was werewolf",
        "village: 4",
    ]


async def test_the_editor_is_given_a_description_of_each(home):
    triggers = await trigger.async_get_all_descriptions(home.hass)
    conditions = await condition.async_get_all_descriptions(home.hass)
    assert (
        sum(name.startswith("werewolf.") and about is not None for name, about in triggers.items())
        == 9
    )
    assert (
        sum(
            name.startswith("werewolf.") and about is not None for name, about in conditions.items()
        )
        == 2
    )


async def test_every_happening_reaches_the_event_entity_and_the_logbook(home):
    events, changes = (
        async_capture_events(home.hass, kind) for kind in ("werewolf_event", "state_changed")
    )
    await short_game(home)
    describers = {}
    logbook.async_describe_events(
        home.hass, lambda _, kind, describe: describers.update({kind: describe})
    )
    assert [describers["werewolf_event"](event)["message"] for event in events] == [
        "A lobby opened",
        "The cards were dealt",
        "Night 1 fell",
        "Called: Bodyguard",
        "Called: Werewolf",
        "Called: Seer",
        "Day 1 dawned",
        "Bo is out",
        "The discussion began",
        "Ann is out",
        "Game over: The village wins",
    ]
    shown = [c.data["new_state"] for c in changes if c.data["entity_id"] == "event.werewolf_game"]
    assert [state.attributes["event_type"] for state in shown] == [
        event.data["type"] for event in events
    ]


async def test_voice_control(home):
    assert await async_setup_component(home.hass, "conversation", {})
    await automate(home, blueprint("voice_control"))

    async def say(sentence):
        result = await conversation.async_converse(home.hass, sentence, None, Context())
        return result.response.speech["plain"]["speech"]

    assert (await say("pause the game")).startswith("That is not possible")
    assert await say("Start a game of werewolf") == "Done."
    assert (await say("start the game")).startswith("That is not possible")
    for name in ("Ann", "{{ 1 + 1 }}", "Cy", "Di", "Ed"):
        await home.join(name)
    assert await say("start the game") == "Done."
    await home.do("advance")
    await home.until(**TALKING)
    assert await say("who is still alive") == "Ann, {{ 1 + 1 }}, Cy, Di, Ed."
    assert await say("more time") == "Done."
    assert home.table["seconds"] == 210
    assert (await say("pause the game"), home.table["paused"]) == ("Done.", True)
    assert (await say("resume the game"), home.table["paused"]) == ("Done.", False)


async def test_a_button_pauses_and_resumes_and_the_doorbell_only_pauses(home):
    hass = home.hass
    hass.states.async_set("binary_sensor.bell", "off")
    press = [{"trigger": "event", "event_type": "pressed"}]
    await automate(
        home,
        blueprint("pause_button", press=press),
        blueprint("doorbell", doorbell="binary_sensor.bell"),
    )

    async def paused_after(happening, *args):
        happening(*args)
        await asyncio.sleep(1)
        return home.table["paused"]

    assert not await paused_after(hass.bus.async_fire, "pressed")
    await home.seat_guests()
    await home.day()
    assert [await paused_after(hass.bus.async_fire, "pressed") for _ in range(2)] == [True, False]
    for state, paused in (
        ("unavailable", False),
        ("off", False),
        ("on", True),
        ("off", True),
        ("on", True),
    ):
        assert await paused_after(hass.states.async_set, "binary_sensor.bell", state) == paused


async def test_a_scene_or_script_for_each_phase(home):
    calls = async_mock_service(home.hass, "test", "note")
    scripts = {
        name: {"sequence": [{"action": "test.note", "data": {"text": name}}]}
        for name in ("covers", "fire")
    }
    assert await async_setup_component(home.hass, "script", {"script": scripts})
    await automate(
        home,
        blueprint("phase_scenes", night=["script.covers"], over=["script.fire", "script.covers"]),
    )
    await short_game(home)
    assert [call.data["text"] for call in calls] == ["covers", "fire", "covers"]


async def test_game_night_opens_a_lobby_invites_and_casts(home):
    phone, tv = await home.phone("Pixel"), await home.speaker("LG", integration="webostv")
    calls = async_mock_service(home.hass, "webostv", "command")
    await home.set_options(tv=tv.entity_id)
    config = {"script": {"game_night": blueprint("game_night", ruleset="mafia")}}
    assert await async_setup_component(home.hass, "script", config)
    await home.do("script.game_night")
    assert (home.table["phase"], home.table["ruleset"], len(calls)) == ("lobby", "mafia", 1)
    assert "Join" in phone.received[0].titles


@pytest.mark.parametrize("configuration", [{"automation": [], "script": {}}])
async def test_blueprints_are_updated_but_never_over_an_owners_edit_or_deletion(home, tmp_path):
    folder = Path(home.hass.config.path("blueprints/automation/werewolf"))
    assert (folder.parent / "homeassistant").is_dir()
    (folder / "doorbell.yaml").write_text("mine")
    (folder / "pause_button.yaml").unlink()
    (newer := tmp_path / "newer/automation").mkdir(parents=True)
    for source in (blueprint_installer.SOURCE / "automation").iterdir():
        (newer / source.name).write_text(f"{source.read_text()}# newer")
    with patch.object(blueprint_installer, "SOURCE", newer.parent):
        await home.reload()
        await home.hass.async_block_till_done()
    assert {path.name: path.read_text()[-5:] for path in folder.iterdir()} == {
        "doorbell.yaml": "mine",
        "phase_scenes.yaml": "newer",
        "voice_control.yaml": "newer",
    }
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert [path.name for path in folder.iterdir()] == ["doorbell.yaml"]
