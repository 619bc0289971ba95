"""Triggers, conditions, events, and each blueprint at work."""

import asyncio
import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import condition, trigger
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.werewolf import logbook
from custom_components.werewolf.automation import blueprint_installer
from custom_components.werewolf.wording import catalogue

from .home import NAMES, TALKING


async def automate(home, *automations):
    assert await async_setup_component(home.hass, "automation", {"automation": list(automations)})
    assert all(state.state == "on" for state in home.hass.states.async_all("automation"))


def blueprint(name, **inputs):
    return {"use_blueprint": {"path": f"werewolf/{name}.yaml", "input": inputs}}


async def rename_every_entity(home):
    registry = er.async_get(home.hass)
    for each in er.async_entries_for_config_entry(registry, home.entry.entry_id):
        renamed = each.entity_id.replace("werewolf_", "lounge_")
        registry.async_update_entity(each.entity_id, new_entity_id=renamed)
    await home.hass.async_block_till_done()


async def scenes_set_off(home, *phases, **inputs):
    """A list that fills with each phase whose script is run, and the table's scene just then."""
    noted = []

    async def note(call):
        noted.append((call.data["phase"], home.table["scene"]))

    home.hass.services.async_register("test", "note", note)
    scripts = {
        phase: {"sequence": [{"action": "test.note", "data": {"phase": phase}}]} for phase in phases
    }
    assert await async_setup_component(home.hass, "script", {"script": scripts})
    inputs |= {phase: [f"script.{phase}"] for phase in phases}
    await automate(home, blueprint("phase_scenes", **inputs))
    return noted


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


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_each_trigger_and_condition_is_named_after_the_integration(language):
    """The editor searches their names, and does not say whose they are."""
    strings = json.loads((catalogue.FOLDER.parent / f"translations/{language}.json").read_text())
    names = [each["name"] for kind in ("triggers", "conditions") for each in strings[kind].values()]
    assert [name for name in names if not name.startswith(strings["title"])] == []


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


@pytest.fixture
async def say(home):
    """Says a sentence to Assist, with the voice control blueprint, and returns the answer."""
    assert await async_setup_component(home.hass, "conversation", {})
    await automate(home, blueprint("voice_control"))

    async def converse(sentence):
        result = await conversation.async_converse(home.hass, sentence, None, Context())
        return result.response.speech["plain"]["speech"]

    return converse


@pytest.mark.parametrize("renamed", [False, True])
async def test_voice_control(home, say, renamed):
    if renamed:
        await rename_every_entity(home)
    assert (await say("who is alive")).startswith("That is not possible")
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


async def test_voice_control_names_all_who_are_alive_at_a_full_table(home, say):
    names = [f"{name} of the Long Valley" for name in NAMES]
    await home.do("new_game")
    for name in names:
        await home.join(name)
    await home.day(["werewolf", *["villager"] * 23])
    await home.do("remove_player", name=names.pop(3))
    assert await say("who is alive") == f"{', '.join(names)}."


async def test_voice_control_answers_while_the_integration_is_not_loaded(home, say):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    for sentence in ("who is alive", "start the game"):
        assert (await say(sentence)).startswith("That is not possible")


@pytest.mark.parametrize("renamed", [False, True])
async def test_a_button_pauses_and_resumes_and_the_doorbell_only_pauses(home, renamed):
    hass = home.hass
    if renamed:
        await rename_every_entity(home)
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


async def test_the_votes_scene_is_for_each_ballot_and_not_for_a_decision_or_a_plea(home):
    noted = await scenes_set_off(home, "vote")
    guests = await home.seat_guests()
    await home.night(sheriff=True, runoff=True)
    await home.until(scene="election", clock=True)
    await guests[0].act("elect", 5)
    await home.until(scene="vote", clock=True)
    for guest, seat in zip(guests, (2, 2, 2, 1, 1), strict=True):
        await guest.act("vote", seat)
    for scene in ("decision", "plea", "runoff", "night"):
        await home.until(scene=scene)
    assert noted == [("vote", "election"), ("vote", "vote"), ("vote", "runoff")]


async def test_the_dawns_scene_is_not_set_off_again_after_the_hunters_shot(home):
    noted = await scenes_set_off(home, "dawn")
    wolf, *_ = await home.seat_guests(6)
    await home.night(["werewolf", "bear_tamer", "villager", "hunter", "villager", "villager"])
    await home.until(call="werewolf")
    await wolf.act("attack", 4)
    for scene in ("shot", "growl", "discussion"):
        await home.until(scene=scene)
    assert noted == [("dawn", "dawn")]


async def test_the_scenes_follow_a_phase_sensor_that_has_been_renamed(home):
    await rename_every_entity(home)
    noted = await scenes_set_off(home, "night", "over", phase_sensor="sensor.lounge_phase")
    await short_game(home)
    assert noted == [("night", "night"), ("over", "over")]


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
