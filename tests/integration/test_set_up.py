"""The flows, the panel's commands, and leaving nothing behind."""

import asyncio
from pathlib import Path
from unittest.mock import patch

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.werewolf.bots.simulation import Simulation

from .home import refused

ENTITIES = {
    "sensor": "phase round players_alive deadline narration winner last_result",
    "binary_sensor": "running paused",
    "event": "game",
    "image": "join_code",
}


@pytest.mark.parametrize("language", ["en", "de"])
async def test_one_step_sets_it_up_once_with_the_same_ids_in_every_language(bare_home, language):
    hass = bare_home.hass
    hass.config.language = language
    with refused("not_set_up"):
        await bare_home.do("new_game")
    form = await hass.config_entries.flow.async_init("werewolf", context={"source": "user"})
    devices = {
        "speakers": ["media_player.a"],
        "voice": "tts.b",
        "lights": ["light.c"],
        "tv": "media_player.d",
    }
    bare_home.entry = (await hass.config_entries.flow.async_configure(form["flow_id"], devices))[
        "result"
    ]
    assert bare_home.entry.options == devices
    assert bare_home.runtime.preferences.words().language == language
    for domain, keys in ENTITIES.items():
        assert all(hass.states.get(f"{domain}.werewolf_{key}") for key in keys.split())
    again = await hass.config_entries.flow.async_init("werewolf", context={"source": "user"})
    assert again["reason"] == "single_instance_allowed"


@pytest.mark.parametrize(
    "broken",
    [
        "custom_components.werewolf.phones.outbox.Outbox.load",
        "homeassistant.components.panel_custom.async_register_panel",
        "homeassistant.config_entries.ConfigEntries.async_forward_entry_setups",
    ],
)
async def test_a_set_up_that_fails_leaves_nothing_running_and_can_be_tried_again(
    home, caplog, broken
):
    hass, entry_id = home.hass, home.entry.entry_id
    await home.seat_guests()
    await home.night()
    await hass.config_entries.async_unload(entry_id)
    await asyncio.sleep(30)
    listeners = hass.bus.async_listeners()
    with patch(broken, side_effect=RuntimeError):
        assert not await hass.config_entries.async_setup(entry_id)
    caplog.get_records("call").clear()
    await asyncio.sleep(30)
    for event in ("mobile_app_notification_action", "homeassistant_stop"):
        assert hass.bus.async_listeners().get(event) == listeners.get(event)
    assert not {"werewolf", "werewolf-tv"} & set(hass.data["frontend_panels"])
    assert (ours(asyncio.all_tasks()), (await home.http.get("/ww")).status) == ([], 503)
    await home.reload()
    await home.do("resume")
    await home.until(phase="dawn")


async def test_options_apply_in_the_middle_of_a_game(home):
    await home.voice(await home.speaker(), night_level=9)
    await home.set_options(speakers=[])
    await home.seat_guests()
    await home.day()
    flow = home.hass.config_entries.options
    form = await flow.async_init(home.entry.entry_id)
    assert "en_US-low" in str(
        form["data_schema"].schema["narration"].schema.schema["voice_name"].config
    )
    entered = {"narration": {"language": "fr"}, "guests": {"address": "my house"}}
    refusal = await flow.async_configure(form["flow_id"], entered)
    assert refusal["errors"] == {"guests": "bad_address"}
    assert not refusal["data_schema"].schema["guests"].options["collapsed"]
    await flow.async_configure(
        form["flow_id"], {**entered, "guests": {"address": "http://ha.invalid/"}}
    )
    await home.settle()
    assert home.entry.options == {
        "language": "fr",
        "night_level": 9,
        "address": "http://ha.invalid/",
    }
    assert not home.table["paused"]
    assert home.state("sensor.werewolf_last_result") == "Personne n’est mort cette nuit."
    assert (await home.get("get_links"))["join_url"].startswith("http://ha.invalid/ww/")


async def test_a_speaker_that_is_gone_raises_a_repair_until_it_is_replaced(home, issue_registry):
    speaker = await home.speaker()
    await home.set_options(speakers=[speaker.entity_id])
    assert not issue_registry.async_get_issue("werewolf", "entities_gone")
    er.async_get(home.hass).async_remove(speaker.entity_id)
    await asyncio.sleep(5)
    issue = issue_registry.async_get_issue("werewolf", "entities_gone")
    assert issue.translation_placeholders == {"gone": "media_player.speaker"}
    await home.set_options(speakers=[])
    assert not issue_registry.async_get_issue("werewolf", "entities_gone")


async def test_only_an_admin_changes_the_houses_devices(home, hass_ws_client):
    _, token = await home.add_user("Kim")
    command = {"type": "werewolf/set_options", "options": {"lights": ["light.a"], "tv": None}}
    for access_token, allowed in ((token, False), (home.token, True)):
        client = await hass_ws_client(home.hass, access_token)
        await client.send_json_auto_id(dict(command))
        assert (await client.receive_json())["success"] == allowed
    for bad in ({"lights": ["switch.a"]}, {"address": "javascript:alert(1)"}, {"colour": 1}):
        await client.send_json_auto_id({**command, "options": bad})
        assert not (await client.receive_json())["success"]
    assert home.entry.options == {"lights": ["light.a"]}


async def test_the_meter_refines_remembers_and_stops_when_unwanted(
    home, hass_ws_client, monkeypatch
):
    played, play = [], Simulation.play
    monkeypatch.setattr(
        Simulation, "play", lambda trials, games, _: played.append(games) or play(trials, games)
    )
    await home.seat_guests()
    client = await hass_ws_client(home.hass)

    async def figures(count):
        await client.send_json_auto_id({"type": "werewolf/balance"})
        number = (await client.receive_json())["id"]
        return number, [(await client.receive_json())["event"] for _ in range(count)]

    _, (rough, _, fine) = await figures(3)
    assert (rough["games"], fine["games"], sum(played)) == (40, 1000, 1000)
    assert sum(fine["chances"].values()) == pytest.approx(1)
    assert (await figures(1))[1] == [fine]
    assert sum(played) == 1000

    await home.do("configure", roles=[])
    number, (plain,) = await figures(1)
    assert plain["chances"]["wolves"] > fine["chances"]["wolves"]
    await client.send_json_auto_id({"type": "unsubscribe_events", "subscription": number})
    await asyncio.sleep(5)
    assert sum(played) < 2000


@pytest.mark.long
async def test_a_suggested_deal_is_fairer_than_the_one_before(home):
    await home.do("new_game", roles=[], werewolves=2)
    with refused("too_few_players"):
        await home.do("suggest_deal")
    await home.do("fill_with_bots", players=6)

    def unfairness():
        trials = Simulation(home.runtime.feed.view.settings, 6)
        trials.play(300)
        return trials.unfairness()

    assert unfairness() > 0.4
    await home.do("suggest_deal")
    assert unfairness() < 0.12


def ours(things):
    return [
        thing
        for thing in map(repr, things)
        if "custom_components/werewolf" in thing or "werewolf " in thing
    ]


async def test_with_no_game_there_are_no_timers_no_tasks_and_no_writes(home):
    hass, lamp = home.hass, await home.lamp()
    await home.set_options(lights=[lamp.entity_id])
    listeners = hass.bus.async_listeners()["mobile_app_notification_action"]
    home.autoplay(await home.seat_phones())
    await home.deal()

    def timers():
        live = [timer for timer in hass.loop._scheduled if not timer.cancelled()]  # noqa: SLF001
        return [t for t in live if "werewolf" in getattr(t._callback, "__module__", "")]  # noqa: SLF001

    assert ours(asyncio.all_tasks())
    assert timers()
    await home.until(phase="over")
    await asyncio.sleep(60)
    files = list(Path(hass.config.path(".storage")).glob("werewolf.*"))
    written = [path.stat().st_mtime_ns for path in files]
    assert (ours(asyncio.all_tasks()), timers()) == ([], [])
    await asyncio.sleep(3600)
    assert [path.stat().st_mtime_ns for path in files] == written

    await hass.config_entries.async_remove(home.entry.entry_id)
    assert hass.bus.async_listeners().get("mobile_app_notification_action", 0) == listeners - 1
    assert not any(path.exists() for path in files)
    assert not [entity for entity in hass.states.async_entity_ids() if "werewolf" in entity]
