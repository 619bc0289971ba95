"""Setting the table, and every way to get it wrong."""

from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import device_registry as dr
import probatio
import pytest

from .home import NAMES, refused


def seated(home):
    return [seat["name"] for seat in home.table["seats"]]


async def test_a_new_lobby_has_a_new_join_code_and_the_same_tv_code(home):
    first, second = await home.get("new_game"), await home.get("new_game")
    assert first["join_url"] == f"{home.hass.config.internal_url}/ww/{first['join_code']}"
    assert first["tv_url"].endswith(f"/ww/tv/{first['tv_code']}")
    assert first["join_code"] != second["join_code"]
    assert first["tv_code"] == second["tv_code"]
    assert home.state("sensor.werewolf_phase") == "lobby"


async def test_three_players_are_too_few(home):
    await home.seat_guests(3)
    with refused("too_few_players", "4", "3"):
        await home.do("start_game")
    assert home.table["phase"] == "lobby"


async def test_a_twenty_fifth_player_is_refused(home):
    await home.do("new_game")
    await home.do("fill_with_bots", players=24)
    with refused("table_full", "24"):
        await home.do("add_player", name="Zed", bot=True)
    assert len(set(seated(home))) == 24


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("", "empty_name"),
        (" \u200b ", "empty_name"),
        (" aNN ", "name_taken"),
        ("x" * 25, "long_name"),
    ],
)
async def test_a_bad_name_is_refused(home, name, key):
    await home.seat_guests(1)
    with refused(key):
        await home.do("add_player", name=name, bot=True)
    assert seated(home) == ["Ann"]


async def test_only_a_free_phone_can_be_seated(home):
    (phone,) = await home.seat_phones(1)
    (service,) = dr.async_entries_for_config_entry(dr.async_get(home.hass), home.entry.entry_id)
    with refused("not_a_phone", "Werewolf"):
        await home.do("add_player", name="Bo", device_id=service.id)
    with refused("not_a_phone", "nonsense"):
        await home.do("add_player", name="Bo", device_id="nonsense")
    with refused("phone_taken", "Ann"):
        await home.do("add_player", name="Bo", device_id=phone.device_id)
    with refused("phone_or_bot"):
        await home.do("add_player", name="Bo")
    with refused("phone_or_bot"):
        await home.do("add_player", name="Bo", device_id=phone.device_id, bot=True)
    assert seated(home) == ["Ann"]


async def test_actions_in_the_wrong_phase_say_what_to_do(home):
    for action in ("pause", "resume", "advance", "extend", "declare_draw"):
        with refused("no_game"):
            await home.do(action)
    for action in ("start_game", "configure", "invite", "practice_call", "fill_with_bots"):
        with refused("no_lobby"):
            await home.do(action)
    with refused("no_recap"):
        await home.get("get_recap")
    await home.do("end_game")

    await home.seat_guests()
    await home.night()
    before = home.table
    for action in ("new_game", "configure", "start_game", "invite"):
        with refused("game_running"):
            await home.do(action)
    for action, key in (
        ("advance", "not_at_night"),
        ("resume", "not_paused"),
        ("sound_check", "pause_first"),
    ):
        with refused(key):
            await home.do(action)
    assert home.table == before


@pytest.mark.parametrize(
    "settings",
    [
        {"call_seconds": 0},
        {"call_seconds": 121},
        {"vote_seconds": 2.5},
        {"werewolves": True},
        {"discussion_seconds": "soon"},
        {"reveal": "all"},
        {"ruleset": "chess"},
        {"colour": "red"},
    ],
)
async def test_a_malformed_setting_is_a_schema_error(home, settings):
    with pytest.raises(probatio.Invalid, match=next(iter(settings))):
        await home.do("new_game", **settings)
    assert home.table["phase"] == "idle"


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"werewolves": 3}, "too_many_wolves"),
        ({"roles": ["white_wolf"]}, "white_wolf_alone"),
        ({"roles": ["seer", "witch", "hunter", "elder", "idiot"]}, "too_many_roles"),
    ],
)
async def test_an_impossible_deal_is_refused_with_its_reason(home, settings, key):
    await home.seat_guests()
    await home.do("configure", **settings)
    with refused(key):
        await home.do("start_game")


async def test_a_role_of_the_other_ruleset_changes_nothing(home):
    with refused("unknown_role", "doctor", "seer"):
        await home.do("new_game", roles=["doctor"], call_seconds=5)
    assert home.table["phase"] == "idle"
    assert home.state("number.werewolf_call_seconds") == "20"


async def test_settings_and_seats_are_remembered_and_each_ruleset_keeps_its_roles(home):
    await home.seat_guests()
    await home.do("configure", roles=["witch"], call_seconds="7", reveal="side")
    await home.do("configure", ruleset="mafia", roles=[])
    await home.do("end_game")
    await home.reload()
    await home.do("new_game")
    assert home.table["roles"] == ["mafioso", *["townsperson"] * 4]
    await home.do("configure", ruleset="werewolf")
    assert home.table["roles"] == ["werewolf", "witch", *["villager"] * 3]
    assert home.table["rules"]["reveal"] == "side"
    assert home.state("number.werewolf_call_seconds") == "7"
    assert seated(home) == NAMES[:5]


async def test_players_are_renamed_reordered_and_removed_in_any_letter_case(home):
    ann, _, cy = await home.seat_guests(3)
    await home.do("rename_player", name="ANN", new_name="Anna")
    await home.do("reorder_player", name="anna", position=3)
    await home.do("remove_player", name="cy")
    with refused("unknown_player", "Zed"):
        await home.do("remove_player", name="Zed")
    await home.settle()
    assert seated(home) == ["Bo", "Anna"]
    assert ann.me["seat"] == 2
    assert cy.frames[-1]["code"] == "unknown_token"


async def test_a_locked_lobby_keeps_guests_out_but_not_the_hosts_choice(home):
    code = (await home.get("new_game"))["join_code"]
    await home.do("lock_lobby")
    guest = await home.connect()
    assert (await guest.ask("join", code=code, name="Ann"))["code"] == "locked"
    await home.do("add_player", name="Bo", bot=True)
    await home.do("lock_lobby", locked=False)
    assert (await guest.ask("join", code=code, name="Ann"))["me"]["seat"] == 2


async def test_a_late_guest_watches_and_takes_a_bots_seat_at_a_full_table(home):
    await home.do("new_game")
    await home.do("fill_with_bots", players=24)
    await home.do("start_game")
    late = await home.join("Late")
    assert "me" not in late.view
    assert late.view["next"] == ["Late"]
    await home.until(phase="over", seconds=20000)
    await home.do("new_game")
    await home.settle()
    assert late.me["seat"] == 24


async def test_a_late_guest_can_rename_and_leave_but_a_player_cannot(home):
    ann, *_ = await home.seat_guests()
    await home.do("start_game")
    late = await home.join("Late")
    await late.ask("add", name="Later")
    assert (await late.ask("rename", waiting="Late", name="bo"))["code"] == "name_taken"
    assert (await late.ask("rename", waiting="Late", name="Lea"))["next"] == ["Lea", "Later"]
    assert (await late.ask("leave", waiting="Later"))["next"] == ["Lea"]
    assert (await ann.ask("leave", waiting="Lea"))["code"] == "not_seated"
    assert (await ann.ask("leave"))["code"] == "game_running"
    await late.ask("leave")
    assert (home.table["waiting"], len(home.table["seats"])) == ([], 5)


async def test_the_settings_work_as_entities(home):
    await home.do("button.press", entity_id="button.werewolf_new_game")
    await home.do("button.press", entity_id="button.werewolf_fill_with_bots")
    await home.do("switch.turn_on", entity_id="switch.werewolf_deal_witch")
    await home.do("switch.turn_off", entity_id="switch.werewolf_deal_seer")
    await home.do("switch.turn_on", entity_id="switch.werewolf_dead_see_all")
    await home.do("select.select_option", entity_id="select.werewolf_ballots", option="live")
    await home.do("number.set_value", entity_id="number.werewolf_werewolves", value=2)
    assert home.table["roles"] == ["werewolf", "werewolf", "bodyguard", "witch", "villager"]
    assert home.table["rules"].items() >= {"dead_see_all": True, "ballots": "live"}.items()
    assert home.state("switch.werewolf_deal_doctor") == "unavailable"
    await home.do("button.press", entity_id="button.werewolf_start_game")
    with refused("game_running"):
        await home.do("switch.turn_on", entity_id="switch.werewolf_lawyer")


async def test_settings_that_are_changed_at_the_same_moment_all_count(home):
    await home.seat_guests(9)
    switches = [f"switch.werewolf_deal_{role}" for role in ("witch", "hunter", "elder")]
    await home.do("switch.turn_on", entity_id=[*switches, "switch.werewolf_dead_see_all"])
    assert [home.state(switch) for switch in switches] == ["on"] * 3
    assert home.table["rules"]["dead_see_all"]
    assert home.hass.states.get(switches[0]).name == "Werewolf Deal: Witch"


async def test_any_user_can_host_but_only_an_admin_can_clear_the_history(home):
    user, _ = await home.add_user("Kim")
    await home.do("new_game", user=user)
    with pytest.raises(Unauthorized):
        await home.do("clear_history", user=user)
